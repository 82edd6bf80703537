package cellar

import (
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
)

// Movement is one entry in a cellar's history.
type Movement struct {
	ID     uuid.UUID `json:"id"`
	Time   time.Time `json:"time"`
	Wine   string    `json:"wine"`
	Change Count     `json:"change"`
	Note   string    `json:"note,omitempty"`
	// Correction cancels movements whose bottles were lost when the file was overwritten.
	Correction bool `json:"correction,omitempty"`
}

// Ledger is the movements that are not in the cellar's file yet. They are filed
// when the wines are saved, so that the history tells only of what the file has.
// Like a cellar, a ledger never changes.
type Ledger []Movement

// Record notes some changes.
func (l Ledger) Record(changes []Change, now time.Time) Ledger {
	l = slices.Clip(l)
	for _, change := range changes {
		if change.By != 0 {
			l = append(l, Movement{ID: uuid.New(), Time: now, Wine: change.Wine.Label(), Change: change.By, Note: strings.TrimSpace(change.Note)})
		}
	}
	return l
}

// Revoke notes that some changes were undone. One that was never filed leaves no trace.
func (l Ledger) Revoke(changes []Change, now time.Time) Ledger {
	for _, change := range slices.Backward(changes) {
		last := len(l) - 1
		if last >= 0 && l[last].Wine == change.Wine.Label() && l[last].Change == change.By {
			l = l[:last]
		} else {
			change.By, change.Note = -change.By, ""
			l = l.Record([]Change{change}, now)
		}
	}
	return l
}

// AfterFiling is what is left to file, once an earlier state of the ledger has been.
// A movement that was undone during the save must now be undone in the history too.
func (l Ledger) AfterFiling(filed Ledger, now time.Time) Ledger { return Reconcile(filed, l, now) }

// Reconcile lists what to append to a history, so that it adds up to the same
// stock as another: a correction for what only it has, then what only the other has.
func Reconcile(history, wanted []Movement, now time.Time) []Movement {
	var wines []string
	surplus := map[string]Count{}
	for _, movement := range onlyIn(history, wanted) {
		if _, listed := surplus[movement.Wine]; !listed {
			wines = append(wines, movement.Wine)
		}
		surplus[movement.Wine] += movement.Change
	}
	var added []Movement
	for _, wine := range wines {
		if surplus[wine] != 0 {
			added = append(added, Movement{ID: uuid.New(), Time: now, Wine: wine, Change: -surplus[wine], Correction: true})
		}
	}
	return append(added, onlyIn(wanted, history)...)
}

func onlyIn(movements, others []Movement) []Movement {
	shared := make(map[uuid.UUID]bool, len(others))
	for _, other := range others {
		shared[other.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(movements), func(m Movement) bool { return shared[m.ID] })
}

// SearchMovements keeps those whose wine, note or date has each of some words.
func SearchMovements(movements []Movement, words string, dateOf func(time.Time) string) []Movement {
	wanted := strings.Fields(Fold(words))
	if len(wanted) == 0 {
		return movements
	}
	return slices.DeleteFunc(slices.Clone(movements), func(m Movement) bool {
		text := Fold(m.Wine + " " + m.Note + " " + dateOf(m.Time))
		return slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
	})
}
