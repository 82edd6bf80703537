// Package archive goes through the files in a ZIP, RAR, 7z or tar archive, whichever it really is.
package archive

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"tavoliere/internal/persist/problem"
)

// Entry is a file, a folder or a link.
type Entry struct {
	// Name has slashes. It is the archive's own word, and may lead anywhere.
	Name string
	Mode fs.FileMode
	Size int64
	// Open works only while the entry is being visited.
	Open func() (io.ReadCloser, error)
}

// Visit is called for each entry. Its error ends the walk, and is returned as it is.
type Visit func(Entry) error

// Extensions is how the names of archives end.
var Extensions = []string{".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".tbz2", ".xz", ".txz"}

// Is goes by a file's name.
func Is(name string) bool { return slices.Contains(Extensions, strings.ToLower(path.Ext(name))) }

// Walk visits the entries of an archive of size bytes. It goes by the content, since
// students rename archives. The errors are problem.BadArchive and problem.Encrypted.
func Walk(ctx context.Context, file io.Reader, size int64, visit Visit) (err error) {
	defer func() {
		if recover() != nil { // a decoder that trips over one student's file must not end the class
			err = problem.BadArchive
		}
		if ctx.Err() != nil {
			err = ctx.Err()
		}
	}()
	stream := bufio.NewReader(cancellable{ctx: ctx, stream: file})
	start, _ := stream.Peek(512) // a shorter file is told apart by what it has
	var walk func(io.ReaderAt, int64, Visit) error
	switch {
	case bytes.HasPrefix(start, []byte("Rar!")):
		return walkRar(stream, visit)
	case bytes.HasPrefix(start, []byte("7z\xbc\xaf")):
		walk = walk7z
	case compressionOf(start) != nil:
		return walkTar(stream, compressionOf(start), visit)
	default:
		walk = walkZip // its signature is at the end
	}
	whole, release, err := seekable(file, stream, size)
	if err != nil {
		return err
	}
	defer release()
	return walk(cancellable{ctx: ctx, whole: whole}, size, visit)
}

// largestInMemory is for an archive within an archive. A larger one waits in a temporary file.
const largestInMemory = 4 << 20

// seekable gives a file that can be read in any order, as a ZIP and a 7z must be.
func seekable(file, stream io.Reader, size int64) (whole io.ReaderAt, release func(), err error) {
	if whole, ok := file.(io.ReaderAt); ok {
		return whole, func() {}, nil
	}
	stream = io.LimitReader(stream, size+1) // reaching the end checks the checksum
	if size <= largestInMemory {
		data, err := io.ReadAll(stream)
		return bytes.NewReader(data), func() {}, err
	}
	spare, err := os.CreateTemp("", "tavoliere-archive-")
	if err != nil {
		return nil, nil, err
	}
	_ = os.Remove(spare.Name()) // where an open file can be removed, not even a kill leaves it behind
	release = func() {
		_ = spare.Close()
		_ = os.Remove(spare.Name())
	}
	if _, err := io.Copy(spare, stream); err != nil {
		release()
		return nil, nil, err
	}
	return spare, release, nil
}

// cancellable stops a decoder in the middle of a long file.
type cancellable struct {
	ctx    context.Context
	stream io.Reader
	whole  io.ReaderAt
}

func (c cancellable) Read(into []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.stream.Read(into)
}

func (c cancellable) ReadAt(into []byte, offset int64) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.whole.ReadAt(into, offset)
}
