// Package cellarstore opens and saves a cellar together with what is kept
// about it: its movements, and what its columns are.
package cellarstore

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarpdf"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
	"tavoliere/internal/persist/safefile"
	"tavoliere/internal/persist/save"
)

// Store is a user's cellars.
type Store struct {
	Home home.Folder
	Now  func() time.Time
}

// Choices adds to some choices those remembered for a file, if they still fit it.
func (s Store) Choices(ctx context.Context, path string, file *cellarfile.File, given mapping.Choices) mapping.Choices {
	if path == "" {
		return given
	}
	remembered, err := s.Home.Choices(ctx, path)
	if err != nil || file.Check(remembered) != nil {
		return given
	}
	return given.Over(remembered)
}

// Saved is what a save leaves to carry on from.
type Saved struct {
	Layout forms.Layout
	Past   Past
	// Filed is false if the movements could be written nowhere, and must be offered again.
	Filed bool
	// Notices says how the layout had to change, and what could not be kept in the user's folder.
	Notices problem.List
}

// Save writes a cellar, and then files its movements under the same lock. The
// wine file is the truth, so a history that cannot be written is only a notice.
func (s Store) Save(ctx context.Context, target *save.Target, document cellarfile.Document, past Past, ledger cellar.Ledger) (Saved, error) {
	encoded, err := document.EncodeFor(ctx, target.Path, recognise.MayBeCellar)
	if err != nil {
		return Saved{}, problem.In(target.Path, err)
	}
	filed, unreadable := s.current(ctx, target.Path, past)
	var opening []cellar.Movement
	if !cellar.HasOpening(past.Entries) {
		opening = append(opening, document.Cellar.Opening(ledger, s.Now()))
		// The opening goes first, so that a kill between the wines and their movements can be found out.
		if unreadable == nil && safefile.Same(past.Path, target.Path) && len(filed.Entries) == len(past.Entries) {
			opened, _, err := s.file(ctx, filed, opening, isDetailed(document))
			if err == nil && slices.EqualFunc(filed.Entries, past.Entries, cellar.Movement.Same) {
				past, opening = opened, nil
			}
			filed = opened
		}
	}
	if err := target.Document(ctx, exercise.Cellar, encoded.Data); err != nil {
		return Saved{}, err
	}
	ctx = context.WithoutCancel(ctx) // the wines are saved, so it is too late to cancel
	saved := Saved{Layout: encoded.Layout, Notices: encoded.Notices}
	if err := s.Home.RememberChoices(ctx, target.Path, encoded.Layout.Choices); err != nil {
		saved.Notices.Add(0, err)
	}
	var notices problem.List
	if unreadable != nil || past.Err != nil {
		saved.Past, notices, err = s.fileBlindly(ctx, target.Path, ledger, cmp.Or(unreadable, past.Err))
	} else {
		added := cellar.Reconcile(filed.Entries, past.Entries, s.Now(), slices.Concat(opening, ledger)...)
		corrections := document.Cellar.Audit(s.Now(), filed.Entries, added)
		saved.Past, notices, err = s.file(ctx, filed, append(added, corrections...), isDetailed(document))
		notices.Append(Drifts(corrections))
	}
	saved.Notices.Append(notices)
	saved.Filed = err == nil
	if err != nil {
		saved.Past = Past{Path: target.Path, Entries: slices.Concat(past.Entries, opening), Err: past.Err}
		saved.Notices.Add(0, problem.HistoryNotSaved)
		saved.Notices.Add(0, err)
	}
	return saved, nil
}

// Export writes a listing of a cellar afresh, in the format of the target's extension.
func (s Store) Export(ctx context.Context, target *save.Target, document cellarfile.Document, listing cellar.Listing, labels cellarpdf.Labels) (problem.List, error) {
	encoded, err := document.Export(ctx, target.Path, listing, labels, recognise.MayBeCellar)
	switch {
	case err != nil:
		return problem.List{}, problem.In(target.Path, err)
	case cellarfile.Extension(target.Path) == cellarfile.PDF:
		return encoded.Notices, target.Export(ctx, encoded.Data)
	}
	if err := target.Document(ctx, exercise.Cellar, encoded.Data); err != nil {
		return problem.List{}, err
	}
	// What was said of the columns of a file that stood here does not hold for this one.
	_ = s.Home.RememberChoices(ctx, target.Path, mapping.Choices{})
	return encoded.Notices, nil
}

// Draft writes a cellar for recovery.
func Draft(ctx context.Context, document cellarfile.Document) ([]byte, error) {
	encoded, err := document.EncodeFor(ctx, "draft"+cellarfile.CSV, recognise.MayBeCellar)
	return encoded.Data, err
}
