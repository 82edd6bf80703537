package home

import (
	"context"
	"path/filepath"
	"runtime"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

// cellarFile names what is kept about the cellar at a path.
func (f Folder) cellarFile(cellarPath, extension string) string {
	const nameLength, stampLength = 40, 16
	path := safefile.Resolve(cellarPath)
	if runtime.GOOS == "windows" {
		path = strings.ToLower(path)
	}
	name := []rune(filepath.Base(path))
	return f.path("cellar", string(name[:min(len(name), nameLength)])+"-"+string(safefile.StampOf([]byte(path))[:stampLength])+extension)
}

// Movements is the history that this folder keeps for the cellar at a path.
func (f Folder) Movements(cellarPath string) versioned.Journal[cellar.Movement] {
	return versioned.Journal[cellar.Movement]{
		Format: versioned.Format[cellar.Movement]{Name: "tavoliere/movements", Version: 1},
		Path:   f.cellarFile(cellarPath, ".jsonl"),
	}
}

// AddMovements appends to that history.
func (f Folder) AddMovements(ctx context.Context, cellarPath string, movements []cellar.Movement) error {
	if len(movements) == 0 {
		return nil
	}
	journal := f.Movements(cellarPath)
	if err := prepare(journal.Path); err != nil {
		return err
	}
	return journal.Append(ctx, movements...)
}
