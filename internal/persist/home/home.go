// Package home keeps what belongs to a user and not to a document: settings,
// the learner's memories, histories, autosaves and crash logs.
package home

import (
	"os"
	"path/filepath"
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
