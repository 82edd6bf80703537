// Package safefile reads files within a limit, and writes them so that a crash,
// a full disk or a second writer never loses anything.
package safefile

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"

	"tavoliere/internal/persist/problem"
)

// Limit is the largest size of a file, in MB of 2²⁰ bytes.
type Limit int64

// BoardLimit is for boards, records and slips; DataLimit for cellars and memories.
const (
	BoardLimit Limit = 1
	DataLimit  Limit = 100
)

// Bytes is the limit in bytes.
func (l Limit) Bytes() int64 { return int64(l) << 20 }

// Exceeded is the error for something larger.
func (l Limit) Exceeded() error { return problem.TooLarge.With(int(l)) }

// Read returns a regular file's bytes. It looks before opening, because opening
// a pipe would wait for ever.
func Read(ctx context.Context, path string, limit Limit) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if err := checkRegular(info); err != nil {
		return nil, err
	}
	if info.Size() > limit.Bytes() {
		return nil, limit.Exceeded()
	}
	file, err := os.Open(path)
	if isHeldOpen(err, false) {
		return nil, problem.InUse
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()

	const chunk = 4 << 20
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	for err == nil {
		_, err = io.CopyN(data, file, chunk)
		if err == nil {
			err = ctx.Err()
		}
		if int64(data.Len()) > limit.Bytes() {
			return nil, limit.Exceeded()
		}
	}
	if isHeldOpen(err, false) {
		return nil, problem.InUse
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return data.Bytes(), nil
}

func checkRegular(info os.FileInfo) error {
	switch {
	case info.IsDir():
		return problem.IsFolder
	// Windows calls a file that OneDrive keeps in the cloud irregular, but it reads like any other.
	case info.Mode().Type()&^fs.ModeIrregular != 0:
		return problem.NotRegular
	}
	return nil
}

// Stamp identifies a file's content, to notice when another program changes it.
type Stamp string

// StampOf is the stamp of some content.
func StampOf(data []byte) Stamp {
	sum := sha256.Sum256(data)
	return Stamp(hex.EncodeToString(sum[:]))
}
