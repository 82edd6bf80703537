package cellarstore

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"slices"

	"github.com/google/uuid"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

// A cellar with details keeps its history beside it, so that the two travel
// together. An exercise's is in the user's folder, so that its own stays clean.

// HistorySuffix is added to a cellar's name to make that of the history beside it.
const HistorySuffix = ".movements.jsonl"

// Past is the history that a cellar's stock rests on: that of the file that it
// was read from, as it was then. Another writer may have added more since.
type Past struct {
	Path    string
	Entries []cellar.Movement
	// Err says why the history could not be read, if so.
	Err error
	// beside counts the first entries, which lie beside the cellar; the rest are in the user's folder.
	beside int
	// stamp, if not empty, is that of the files while they hold just these entries.
	stamp string
}

// WholeHistory is a length that takes in whatever is there.
const WholeHistory = math.MaxInt32

// Until is the past as it was when it had some length.
func (p Past) Until(length int) Past {
	if length >= len(p.Entries) {
		return p
	}
	return Past{Path: p.Path, Entries: p.Entries[:max(length, 0)]}
}

func isDetailed(document cellarfile.Document) bool { return len(document.Listing().Fields) > 2 }

func (s Store) beside(path string) versioned.Journal[cellar.Movement] {
	journal := s.Home.Movements(path)
	journal.Path = safefile.Resolve(path) + HistorySuffix
	return journal
}

func (s Store) stampOf(path string) (stamp string) {
	for _, file := range []string{s.beside(path).Path, s.Home.Movements(path).Path} {
		if info, err := os.Stat(file); err == nil {
			stamp += fmt.Sprint(info.Size(), info.ModTime().UnixNano())
		}
		stamp += ";"
	}
	return stamp
}

// PastOf reads what lies beside a cellar, and then whatever else the user's folder has for it.
func (s Store) PastOf(ctx context.Context, path string) Past {
	if path == "" {
		return Past{}
	}
	stamp := s.stampOf(path)
	beside, besideErr := s.beside(path).Read(ctx)
	atHome, homeErr := s.Home.Movements(path).Read(ctx)
	if err := cmp.Or(besideErr, homeErr); err != nil {
		return Past{Path: path, Err: err}
	}
	seen := make(map[uuid.UUID]bool, len(beside)+len(atHome))
	isRepeat := func(m cellar.Movement) bool {
		repeat := seen[m.ID]
		seen[m.ID] = true
		return repeat
	}
	beside = slices.DeleteFunc(beside, isRepeat)
	return Past{Path: path, Entries: append(beside, slices.DeleteFunc(atHome, isRepeat)...), beside: len(beside), stamp: stamp}
}

// current is the history at a path, which is read again only if it is no longer the known one.
func (s Store) current(ctx context.Context, path string, known Past) (Past, error) {
	if known.Path != path || known.stamp != s.stampOf(path) {
		known = s.PastOf(ctx, path)
	}
	return known, known.Err
}

// file adds entries to a history, which must be current. What cannot go beside the
// cellar waits in the user's folder, and goes over with the next entries that can.
func (s Store) file(ctx context.Context, past Past, added []cellar.Movement, detailed bool) (_ Past, notices problem.List, err error) {
	whole := past
	whole.Entries = slices.Concat(past.Entries, added)
	waiting := whole.Entries[past.beside:]
	if len(waiting) > 0 && (detailed || past.beside > 0) {
		err = s.beside(past.Path).Extend(ctx, waiting...)
		if err == nil {
			// The old file must not be taken for the history of the next cellar at this path.
			old := s.Home.Movements(past.Path).Path
			_ = os.Rename(old, old+".moved") // usually there is none
			whole.beside, whole.stamp = len(whole.Entries), s.stampOf(past.Path)
			return whole, notices, nil
		}
		notices.Add(0, problem.HistoryKeptAtHome)
		notices.Add(0, err)
	}
	if err := s.Home.AddMovements(ctx, past.Path, added); err != nil {
		return past, problem.List{}, err
	}
	whole.stamp = s.stampOf(past.Path)
	return whole, notices, nil
}

// fileBlindly keeps movements in the user's folder while the history cannot be read. They rejoin it once it can.
func (s Store) fileBlindly(ctx context.Context, path string, ledger cellar.Ledger, cause error) (_ Past, notices problem.List, err error) {
	if err := s.Home.AddMovements(ctx, path, ledger); err != nil {
		return Past{}, notices, err
	}
	notices.Add(0, problem.HistoryKeptAtHome)
	notices.Add(0, cause)
	return s.PastOf(ctx, path), notices, nil
}
