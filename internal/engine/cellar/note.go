package cellar

import (
	"context"
	"errors"
	"slices"
)

// Why a line of a delivery note was not applied, besides a refusal.
var (
	ErrUndecided = errors.New("several rows fit the line")
	ErrLeftOut   = errors.New("the line was left out")
)

// What NoteLine.Chosen holds in place of an index.
const (
	Undecided = -1
	LeftOut   = -2
)

// NoteLine is one line of a delivery note, and what it may mean.
type NoteLine struct {
	Written Wine
	// Ways starts with those of the name as written, and goes on with those of a
	// name that it may be a typo for.
	Ways   []Delivery
	Chosen int
}

// Note is a delivery note, matched with a cellar.
type Note []NoteLine

// Match works out what each delivered wine may mean. A line that can only be
// about one row starts with a way chosen. Match gives up if ctx ends.
func (c Cellar) Match(ctx context.Context, delivered Cellar) (Note, error) {
	note := make(Note, delivered.Len())
	detailed := map[int]bool{}
	for i, wine := range delivered.All() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		wine.Other = nil // the note's own columns are not the cellar's
		line := NoteLine{Written: wine, Ways: c.Ways(wine, NoRow)}
		first := line.Ways[0]
		switch {
		case first.Placement == AsNewWine:
			line.Ways = append(line.Ways, c.waysOfTypo(wine)...)
		case len(RowsOf(line.Ways)) > 1:
			line.Chosen = Undecided
		case detailed[first.Row]:
			line.Chosen = len(line.Ways) - 1 // beside the row, or it would overwrite an earlier line's details
		case wine.Details != Details{}:
			detailed[first.Row] = true
		}
		note[i] = line
	}
	return note, nil
}

func (c Cellar) waysOfTypo(wine Wine) []Delivery {
	meant, found := c.Resembling(wine.Name)
	if !found {
		return nil
	}
	wine.Name = meant
	return c.Ways(wine, NoRow)
}

// With is the note with another meaning for one line.
func (n Note) With(line, chosen int) Note {
	n = slices.Clone(n)
	n[line].Chosen = chosen
	return n
}

// Receipt is what became of one line of a delivery note.
type Receipt struct {
	Change Change
	Err    error
}

// Outcome is a cellar after a delivery note.
type Outcome struct {
	Cellar   Cellar
	Receipts []Receipt
	// Changes has one for each line that was applied.
	Changes []Change
}

// Apply takes each line of a note in turn, skipping those that are refused. It gives up if ctx ends.
func (c Cellar) Apply(ctx context.Context, note Note, capacity int) (Outcome, error) {
	outcome := Outcome{Cellar: c, Receipts: make([]Receipt, len(note))}
	for i, line := range note {
		if err := ctx.Err(); err != nil {
			return Outcome{}, err
		}
		receipt := &outcome.Receipts[i]
		switch line.Chosen {
		case Undecided:
			receipt.Err = ErrUndecided
		case LeftOut:
			receipt.Err = ErrLeftOut
		default:
			outcome.Cellar, receipt.Change, receipt.Err = outcome.Cellar.Receive(line.Ways[line.Chosen], capacity)
		}
		if receipt.Err == nil {
			outcome.Changes = append(outcome.Changes, receipt.Change)
		}
	}
	return outcome, nil
}
