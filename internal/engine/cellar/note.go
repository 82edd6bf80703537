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
	// Ways starts with the likeliest, and goes on with those of a wine that the name may be a slip for.
	Ways   []Delivery
	Chosen int
}

// Note is a delivery note, matched with a cellar.
type Note []NoteLine

// Match works out what each delivered wine may mean. A line that can only be about
// one wine starts with a way chosen, which overwrites nothing. Match gives up if ctx ends.
func (c Cellar) Match(ctx context.Context, delivered Cellar) (Note, error) {
	note := make(Note, delivered.Len())
	filledIn := map[int]bool{}
	for i, wine := range delivered.All() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		line := c.lineOf(wine)
		if line.Chosen != Undecided && line.Ways[line.Chosen].Placement == OnRow {
			way := line.Ways[line.Chosen]
			hasNews := len(c.News(way.Row, way.Wine)) > 0
			if hasNews && filledIn[way.Row] {
				line.Chosen++ // beside the row, or it would overwrite an earlier line's details
			}
			filledIn[way.Row] = filledIn[way.Row] || hasNews
		}
		note[i] = line
	}
	return note, nil
}

func (c Cellar) lineOf(written Wine) NoteLine {
	meant, _, _ := c.AsVintage(c.loosened(written))
	line := NoteLine{Written: written, Ways: c.Ways(meant, NoRow)}
	isNew, others := line.Ways[0].Placement == AsNewWine, c.otherVintages(meant)
	switch {
	case !isNew && len(RowsOf(line.Ways)) > 1:
		line.Chosen = Undecided
	case !isNew:
		line.Chosen = harmless(line.Ways)
	case len(others) > 0:
		line.Ways = nil
		for _, index := range others {
			line.Ways = append(line.Ways, Delivery{c.NextVintage(index, meant), AsNewWine, NoRow})
		}
		if len(others) > 1 {
			line.Chosen = Undecided // whose new vintage is it?
		}
	default:
		if near, found := c.NearMiss(written); found {
			line.Ways = append(line.Ways, c.Ways(near, NoRow)...)
		}
	}
	if meant.Name != written.Name || meant.Details != written.Details {
		line.Ways = append(line.Ways, Delivery{written, AsNewWine, NoRow})
	}
	return line
}

// loosened drops the producer and the size of a known wine if the cellar does not record them, or it would never be found.
func (c Cellar) loosened(wine Wine) Wine {
	named, _, _ := c.AsVintage(Wine{Name: wine.Name})
	rows := c.Fitting(Wine{Name: named.Name})
	for _, field := range []Field{Producer, Size} {
		if len(rows) > 0 && !slices.ContainsFunc(rows, func(index int) bool { return c.rows[index].Details[field] != "" }) {
			wine.Details[field] = ""
		}
	}
	return wine
}

// harmless picks, among the ways onto one row, the one that adds to it and overwrites nothing.
func harmless(ways []Delivery) int {
	return max(slices.IndexFunc(ways, func(way Delivery) bool { return way.Placement == KeepingRow }), 0)
}

// PointedAt is a note with one line meant for a row, whatever name the line has.
func (c Cellar) PointedAt(note Note, line, row int) Note {
	wine := note[line].Written
	wine.Name = c.rows[row].Name
	for _, field := range Identifying {
		wine.Details[field] = ""
	}
	ways := c.waysOnto(row, wine)
	note = note.With(line, harmless(ways))
	note[line].Ways = slices.Concat(ways, slices.DeleteFunc(slices.Clone(note[line].Ways), func(way Delivery) bool { return way.Row == row }))
	return note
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
