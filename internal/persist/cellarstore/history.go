package cellarstore

import (
	"context"
	"math"
	"os"
	"slices"

	"github.com/google/uuid"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/versioned"
)

// A cellar with details keeps its history beside it, so that the two travel
// together. An exercise's is in the user's folder, so that its own stays clean.

// Past is the history that a cellar's stock rests on: that of the file that it
// was read from, as long as it was then. Another writer may have added more since.
type Past struct {
	Path   string
	Length int
}

// WholeHistory is the Length of a past that takes in whatever is there.
const WholeHistory = math.MaxInt32

func isDetailed(document cellarfile.Document) bool { return len(document.Listing().Fields) > 2 }

func (s Store) beside(path string) versioned.Journal[cellar.Movement] {
	journal := s.Home.Movements(path)
	journal.Path = safefile.Resolve(path) + ".movements.jsonl"
	return journal
}

// history is what lies beside a cellar, and then whatever else the user's folder has for it.
func (s Store) history(ctx context.Context, path string) (beside, atHome []cellar.Movement, err error) {
	if beside, err = s.beside(path).Read(ctx); err != nil {
		return nil, nil, err
	}
	atHome, err = s.Home.Movements(path).Read(ctx)
	seen := map[uuid.UUID]bool{}
	isRepeat := func(m cellar.Movement) bool {
		repeat := seen[m.ID]
		seen[m.ID] = true
		return repeat
	}
	beside = slices.DeleteFunc(beside, isRepeat)
	return beside, slices.DeleteFunc(atHome, isRepeat), err
}

// PastOf is the past of a file that is being read now.
func (s Store) PastOf(ctx context.Context, path string) Past {
	history, err := s.Movements(ctx, Past{path, WholeHistory})
	if err != nil {
		return Past{path, WholeHistory} // saving will report what is wrong with it
	}
	return Past{path, len(history)}
}

// Movements lists a past, the oldest first.
func (s Store) Movements(ctx context.Context, past Past) ([]cellar.Movement, error) {
	if past.Path == "" {
		return nil, nil
	}
	beside, atHome, err := s.history(ctx, past.Path)
	history := slices.Concat(beside, atHome)
	return history[:min(len(history), past.Length)], err
}

// BringHistory moves the history of a cellar with details from the user's folder to beside it.
// If that fails, it stays where it is and is still read.
func (s Store) BringHistory(ctx context.Context, path string, document cellarfile.Document) {
	if path == "" || document.Source != sheet.Own || !isDetailed(document) {
		return
	}
	if _, atHome, err := s.history(ctx, path); err == nil {
		_ = s.appendBeside(ctx, path, atHome)
	}
}

// file makes a cellar's history add up to the same as the wanted one, only ever
// by adding to it. It returns the history's new length.
func (s Store) file(ctx context.Context, path string, wanted []cellar.Movement, detailed bool) (int, error) {
	beside, atHome, err := s.history(ctx, path)
	if err != nil {
		return 0, err
	}
	added := cellar.Reconcile(slices.Concat(beside, atHome), wanted, s.Now())
	length := len(beside) + len(atHome) + len(added)
	if detailed || len(beside) > 0 {
		return length, s.appendBeside(ctx, path, slices.Concat(atHome, added))
	}
	return length, s.Home.AddMovements(ctx, path, added)
}

// appendBeside is given all that the user's folder still had, and so sets that aside:
// it must not be taken for the history of the next cellar at this path.
func (s Store) appendBeside(ctx context.Context, path string, movements []cellar.Movement) error {
	if len(movements) == 0 {
		return nil
	}
	if err := s.beside(path).Append(ctx, movements...); err != nil {
		return err
	}
	old := s.Home.Movements(path).Path
	_ = os.Rename(old, old+".moved") // usually there is none
	return nil
}
