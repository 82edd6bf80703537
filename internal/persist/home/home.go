// Package home keeps what belongs to a user and not to a document: settings,
// the learner's memories, histories, autosaves and crash logs.
package home

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

// Variable names the environment variable that moves the folder.
const Variable = "TAVOLIERE_HOME"

// Folder is the per-user folder. It is created when first written to.
type Folder string

// Locate finds the folder. A user with no home gets a temporary one.
func Locate() Folder {
	if dir := os.Getenv(Variable); dir != "" {
		return Folder(dir)
	}
	base, err := os.UserConfigDir()
	if err != nil {
		base = os.TempDir()
	}
	return Folder(filepath.Join(base, "tavoliere"))
}

func (f Folder) path(parts ...string) string {
	return filepath.Join(append([]string{string(f)}, parts...)...)
}

// prepare makes sure that a path's folder exists.
func prepare(path string) error { return os.MkdirAll(filepath.Dir(path), 0o700) }

// ReadOptional reads a small file of one of our formats; one that is not there holds the zero value.
func ReadOptional[T any](ctx context.Context, path string, format versioned.Format[T]) (T, error) {
	var value T
	data, err := safefile.Read(ctx, path, safefile.BoardLimit)
	if errors.Is(err, fs.ErrNotExist) {
		return value, nil
	}
	if err == nil {
		value, err = format.Decode(data)
	}
	return value, problem.In(path, err)
}

// Drafts is the folder of the autosaves.
func (f Folder) Drafts() string { return f.path("drafts") }

// Marks is the folder of what a teacher has said of hand-ins.
func (f Folder) Marks() string { return f.path("marks") }
