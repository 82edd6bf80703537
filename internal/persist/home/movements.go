package home

import (
	"context"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

// cellarFile names what is kept about the cellar at a path. It lives here and not
// beside the cellar, so that an exercise's folder holds only the exercise.
func (f Folder) cellarFile(cellarPath, extension string) string {
	const nameLength, stampLength = 40, 16
	path := safefile.Resolve(cellarPath)
	if runtime.GOOS == "windows" {
		path = strings.ToLower(path)
	}
	name := []rune(filepath.Base(path))
	return f.path("cellar", string(name[:min(len(name), nameLength)])+"-"+string(safefile.StampOf([]byte(path))[:stampLength])+extension)
}

func (f Folder) movements(cellarPath string) versioned.Journal[cellar.Movement] {
	return versioned.Journal[cellar.Movement]{
		Format: versioned.Format[cellar.Movement]{Name: "tavoliere/movements", Version: 1},
		Path:   f.cellarFile(cellarPath, ".jsonl"),
	}
}

// Movements lists a cellar's history, the oldest first.
func (f Folder) Movements(ctx context.Context, cellarPath string) ([]cellar.Movement, error) {
	return f.movements(cellarPath).Read(ctx)
}

// FileMovements makes a cellar's history add up to the same as the wanted one,
// only ever by adding to it. It returns the history's new length.
func (f Folder) FileMovements(ctx context.Context, cellarPath string, wanted []cellar.Movement, now time.Time) (int, error) {
	journal := f.movements(cellarPath)
	history, err := journal.Read(ctx)
	added := cellar.Reconcile(history, wanted, now)
	if err != nil || len(added) == 0 {
		return len(history), err
	}
	if err := prepare(journal.Path); err != nil {
		return len(history), err
	}
	if err := journal.Append(ctx, added...); err != nil {
		return len(history), err
	}
	return len(history) + len(added), nil
}
