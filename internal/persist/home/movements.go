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

// movements is the history of the cellar at a path. It lives here and not
// beside the cellar, so that an exercise's folder holds only the exercise.
func (f Folder) movements(cellarPath string) versioned.Journal[cellar.Movement] {
	path := safefile.Resolve(cellarPath)
	if runtime.GOOS == "windows" {
		path = strings.ToLower(path)
	}
	name := []rune(filepath.Base(path))
	file := string(name[:min(len(name), 40)]) + "-" + string(safefile.StampOf([]byte(path))[:16]) + ".jsonl"
	return versioned.Journal[cellar.Movement]{
		Format: versioned.Format[cellar.Movement]{Name: "tavoliere/movements", Version: 1},
		Path:   f.path("cellar", file),
	}
}

// Movements lists a cellar's history, the oldest first.
func (f Folder) Movements(ctx context.Context, cellarPath string) ([]cellar.Movement, error) {
	return f.movements(cellarPath).Read(ctx)
}

// AddMovements records what was saved to a cellar. When it was read from another
// path and has no history yet, it inherits the one of that path.
func (f Folder) AddMovements(ctx context.Context, readFrom, savedTo string, added []cellar.Movement) error {
	journal := f.movements(savedTo)
	if readFrom != "" && f.movements(readFrom).Path != journal.Path {
		own, err := journal.Read(ctx)
		if err != nil {
			return err
		}
		if inherited, err := f.Movements(ctx, readFrom); err == nil && len(own) == 0 {
			added = append(inherited, added...)
		}
	}
	if len(added) == 0 {
		return nil
	}
	if err := prepare(journal.Path); err != nil {
		return err
	}
	return journal.Append(ctx, added...)
}
