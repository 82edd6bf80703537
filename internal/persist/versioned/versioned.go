// Package versioned wraps Tavoliere's own JSON formats in a name and a version,
// so that a file is never misread by an older or a different reader.
package versioned

import (
	"bytes"
	"encoding/json"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// Format is a kind of file whose data is a T.
type Format[T any] struct {
	Name    string
	Version int
}

// Header is what every such file starts with.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type envelope[T any] struct {
	Header
	Data *T `json:"data"`
}

// Encode writes a file.
func (f Format[T]) Encode(data T) ([]byte, error) {
	encoded, err := json.MarshalIndent(envelope[T]{Header{f.Name, f.Version}, &data}, "", "  ")
	return append(encoded, '\n'), err
}

// Decode reads a file of this or an earlier version.
func (f Format[T]) Decode(data []byte) (T, error) {
	var none T
	if err := f.Check(HeaderOf(data)); err != nil {
		return none, err
	}
	var file envelope[T]
	if err := unmarshal(data, &file); err != nil || file.Data == nil {
		return none, problem.Corrupt
	}
	return *file.Data, nil
}

// Check says why a file with that header cannot be read, if so.
func (f Format[T]) Check(header Header) error {
	switch {
	case header.Format != f.Name || header.Version < 1:
		return problem.Corrupt
	case header.Version > f.Version:
		return problem.NewerVersion.With(header.Version, f.Version)
	}
	return nil
}

// HeaderOf is a file's header; it is zero for anything that is not ours.
func HeaderOf(data []byte) Header {
	var header Header
	if !bytes.ContainsRune(data[:min(len(data), 64)], '{') || unmarshal(data, &header) != nil {
		return Header{}
	}
	return header
}

func unmarshal[T any](data []byte, into *T) error {
	decoded, err := text.Decode(data)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(decoded.Content), into)
}
