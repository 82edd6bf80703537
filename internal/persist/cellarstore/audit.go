package cellarstore

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

// Drifts words the corrections that an audit made.
func Drifts(entries []cellar.Movement) (warnings problem.List) {
	for _, m := range entries {
		if m.Change != 0 {
			warnings.Add(0, problem.Drift.With(m.Wine, int(m.Change)))
		}
	}
	return warnings
}

// Audited is a past that agrees with a cellar, and the warnings that say what it took. Nothing is written until the next save.
func (s Store) Audited(past Past, wines cellar.Cellar) (Past, problem.List) {
	if !cellar.HasOpening(past.Entries) {
		return past, problem.List{}
	}
	corrections := wines.Audit(s.Now(), past.Entries)
	if len(corrections) > 0 {
		past.Entries, past.stamp = slices.Concat(past.Entries, corrections), ""
	}
	return past, Drifts(corrections)
}

// Open is the past of a cellar that has just been read from some data. Whatever the stock differs by is
// recorded at once, and a history that is still in the user's folder goes beside a cellar with details.
func (s Store) Open(ctx context.Context, path string, data []byte, document cellarfile.Document) (Past, problem.List) {
	read := s.PastOf(ctx, path)
	if len(read.Entries) == 0 || document.Source != sheet.Own {
		return read, problem.List{}
	}
	past, warnings := s.Audited(read, document.Cellar)
	if !cellar.HasOpening(past.Entries) {
		past.Entries, past.stamp = append(slices.Clip(past.Entries), document.Cellar.Opening(nil, s.Now())), ""
	}
	added, detailed := past.Entries[len(read.Entries):], isDetailed(document)
	if len(added) == 0 && (!detailed || read.beside == len(read.Entries)) {
		return past, warnings
	}
	// What cannot be written now stays in the past, and is filed by the next save.
	_ = safefile.Lock(ctx, path, func(file safefile.Locked) error {
		now, err := file.Read(ctx, safefile.DataLimit)
		if err != nil {
			return err
		}
		if !bytes.Equal(now, data) || s.stampOf(path) != read.stamp {
			past, warnings = read, problem.List{} // another writer was half way through its save
			return nil
		}
		filed, _, err := s.file(ctx, read, added, detailed)
		if err == nil {
			past = filed
		}
		return err
	})
	return past, warnings
}

// Orphan finds, for a cellar with no history, one in its folder that has lost its own cellar and tells mostly of these wines.
func (s Store) Orphan(ctx context.Context, past Past, wines cellar.Cellar) (path string, movements int) {
	if past.Path == "" || past.Err != nil || len(past.Entries) > 0 {
		return "", 0
	}
	folder := filepath.Dir(safefile.Resolve(past.Path))
	files, _ := os.ReadDir(folder) // a folder that cannot be listed has nothing to offer
	most := 0
	for _, file := range files {
		owner, isHistory := strings.CutSuffix(filepath.Join(folder, file.Name()), HistorySuffix)
		if !isHistory {
			continue
		}
		if _, err := os.Stat(owner); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		entries, _ := s.beside(owner).Read(ctx) // nor has a history that cannot be read
		balance, shared := cellar.Balance(entries), 0
		for label := range wines.Tally() {
			if _, named := balance[label]; named {
				shared++
			}
		}
		// Of two copies of one history, the longer is the later.
		told := len(cellar.Told(entries))
		if shared > 0 && 2*shared >= len(balance) && cmp.Or(shared-most, told-movements) > 0 {
			path, movements, most = owner+HistorySuffix, told, shared
		}
	}
	return path, movements
}

// Adopt makes an orphan the history of the cellar at a path. Any movements that the cellar has come after it.
func (s Store) Adopt(ctx context.Context, path, orphan string) error {
	if _, err := os.Stat(orphan); err != nil {
		return problem.In(orphan, err)
	}
	return safefile.Lock(ctx, path, func(safefile.Locked) error {
		own, adopted := s.beside(path), s.beside(path)
		adopted.Path = orphan
		later, err := own.Read(ctx)
		if err != nil || safefile.Same(orphan, own.Path) {
			return err
		}
		if err := adopted.Append(ctx, later...); err != nil {
			return err
		}
		return problem.In(orphan, os.Rename(orphan, own.Path))
	})
}
