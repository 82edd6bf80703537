package versioned

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// Journal is a file that only grows: a header line, then a line of JSON for
// each entry. A last line that a crash cut short is ignored.
type Journal[T any] struct {
	Format Format[T]
	Path   string
}

// Read returns the entries, oldest first.
func (j Journal[T]) Read(ctx context.Context) ([]T, error) {
	data, err := safefile.Read(ctx, j.Path, safefile.DataLimit)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, problem.In(j.Path, err)
	}
	entries, err := j.decode(wholeLines(data))
	return entries, problem.In(j.Path, err)
}

func wholeLines(data []byte) []byte { return data[:bytes.LastIndexByte(data, '\n')+1] }

func (j Journal[T]) decode(data []byte) ([]T, error) {
	entries := make([]T, 0, bytes.Count(data, []byte{'\n'}))
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if number == 1 {
			if err := j.Format.Check(HeaderOf(line)); err != nil {
				return nil, err
			}
			continue
		}
		var entry T
		if json.Unmarshal(line, &entry) != nil {
			return nil, problem.Problem{Line: number, Cause: problem.Corrupt}
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// Append adds entries. It leaves alone a file that it cannot read.
func (j Journal[T]) Append(ctx context.Context, entries ...T) error {
	return j.add(ctx, entries, func(data []byte) []byte { return data })
}

// Extend is Append for a caller who has just read the file: only its header is checked again.
func (j Journal[T]) Extend(ctx context.Context, entries ...T) error {
	return j.add(ctx, entries, func(data []byte) []byte { return data[:bytes.IndexByte(data, '\n')+1] })
}

func (j Journal[T]) add(ctx context.Context, entries []T, checked func(data []byte) []byte) error {
	return problem.In(j.Path, safefile.Lock(ctx, j.Path, func(file safefile.Locked) error {
		data, err := file.Read(ctx, safefile.DataLimit)
		if err != nil {
			return err
		}
		data = wholeLines(data)
		if _, err := j.decode(checked(data)); err != nil {
			return err
		}
		var added bytes.Buffer
		encoder := json.NewEncoder(&added)
		if len(data) == 0 {
			err = encoder.Encode(Header{j.Format.Name, j.Format.Version})
		}
		for _, entry := range entries {
			err = errors.Join(err, encoder.Encode(entry))
		}
		if err != nil {
			return err
		}
		if int64(len(data)+added.Len()) > safefile.DataLimit.Bytes() {
			return safefile.DataLimit.Exceeded() // it could never be read again
		}
		return file.Append(int64(len(data)), added.Bytes())
	}))
}
