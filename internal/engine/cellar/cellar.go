// Package cellar holds the rules of the wine cellar.
//
// A cellar is a list of 0 to N wines, each a name and a number of bottles. A
// delivery of a known wine adds to its bottles; an unknown wine goes to the end
// of the list. This file is that exercise; the others add what a real cellar needs.
package cellar

import (
	"iter"
	"slices"
	"time"
)

// Count is a number of bottles.
type Count int

// MaxBottles limits both stock and deliveries.
const MaxBottles Count = 1_000_000

// DefaultCapacity is N, unless the user sets another.
const DefaultCapacity = 200_000

// Cellar is an ordered list of wines. It never changes: every operation returns
// a new cellar, so a refused one alters nothing, and undo is keeping the old one.
type Cellar struct{ rows []*row }

// Change is what an operation did to one row.
type Change struct {
	Index int
	// Wine is the row afterwards.
	Wine Wine
	By   Count
	// Note is what the person said of it.
	Note string
	// Reason may be left empty for bottles that were delivered or taken out.
	Reason Reason
	// Date is set if the change happened before it was entered.
	Date time.Time
	// Relabelled is set if an edit changed what the wine is called.
	Relabelled *Relabelling
}

// New returns a cellar of the given wines.
func New(wines []Wine) Cellar { return Cellar{newRows(wines)} }

// Len counts the rows.
func (c Cellar) Len() int { return len(c.rows) }

// At is a copy of one row.
func (c Cellar) At(index int) Wine { return c.rows[index].Wine }

// All yields copies of the rows in order.
func (c Cellar) All() iter.Seq2[int, Wine] {
	return func(yield func(int, Wine) bool) {
		for index := range c.rows {
			if !yield(index, c.At(index)) {
				return
			}
		}
	}
}

// Deliver adds wine.Bottles to the first row of a known wine, or appends an
// unknown one while there are fewer rows than capacity.
func (c Cellar) Deliver(wine Wine, capacity int) (Cellar, Change, error) {
	if wine.Bottles < 1 {
		return c, Change{}, ErrNoBottles
	}
	known, err := c.Find(wine)
	if err != nil {
		return c, Change{}, err
	}
	if len(known) > 0 {
		return c.Receive(Delivery{wine, OnRow, known[0]}, capacity)
	}
	return c.Receive(Delivery{wine, AsNewWine, NoRow}, capacity)
}

// Receive takes a delivery in the way that was chosen. Every delivery comes through here.
func (c Cellar) Receive(delivery Delivery, capacity int) (Cellar, Change, error) {
	if delivery.Wine.Bottles < 1 {
		return c, Change{}, ErrNoBottles
	}
	wine, err := c.rowFor(delivery)
	if err != nil {
		return c, Change{}, err
	}
	// Two rows alike would read back as one, so the bottles join a row that is there.
	if twin := c.twinOf(wine, NoRow); twin != NoRow {
		return c.AddBottles(twin, delivery.Wine.Bottles)
	}
	if delivery.Placement == OnRow || delivery.Placement == KeepingRow {
		return c.replace(delivery.Row, wine).AddBottles(delivery.Row, delivery.Wine.Bottles)
	}
	return c.appendRow(wine, capacity)
}

// AddBottles changes one row's stock; a negative number takes bottles out.
func (c Cellar) AddBottles(index int, bottles Count) (Cellar, Change, error) {
	wine := c.At(index)
	stock := wine.Bottles + bottles
	if stock < 0 || stock > MaxBottles {
		return c, Change{}, StockError{wine.Label(), wine.Bottles, bottles}
	}
	wine.Bottles, wine.Uncounted = stock, false
	return c.replace(index, wine), Change{Index: index, Wine: wine, By: bottles}, nil
}

func (c Cellar) appendRow(wine Wine, capacity int) (Cellar, Change, error) {
	if c.Len() >= capacity {
		return c, Change{}, FullError{capacity}
	}
	rows := append(slices.Clone(c.rows), newRow(wine))
	return Cellar{rows}, Change{Index: c.Len(), Wine: wine, By: wine.Bottles}, nil
}

func (c Cellar) replace(index int, wine Wine) Cellar {
	rows := slices.Clone(c.rows)
	rows[index] = newRow(wine)
	return Cellar{rows}
}
