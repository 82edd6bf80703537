package cellar

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// The ways a change can be refused. A refused change alters nothing.
var (
	ErrNoName    = errors.New("a wine needs a name")
	ErrControl   = errors.New("the text has control characters")
	ErrNoBottles = errors.New("at least one bottle is needed")
	ErrTwin      = errors.New("an identical row exists")
)

// FullError reports a cellar with no room for a new wine.
type FullError struct{ Capacity int }

func (e FullError) Error() string { return fmt.Sprintf("the cellar is full at %d wines", e.Capacity) }

// UnknownError reports a wine that is not in the cellar.
type UnknownError struct{ Label string }

func (e UnknownError) Error() string { return "no such wine: " + e.Label }

// AmbiguousError reports a name that fits several wines.
type AmbiguousError struct{ Candidates []Wine }

func (e AmbiguousError) Error() string { return fmt.Sprintf("%d wines fit", len(e.Candidates)) }

// StockError reports a change that would leave a stock below 0 or above MaxBottles.
type StockError struct {
	Label         string
	Stock, Change Count
}

func (e StockError) Error() string { return fmt.Sprintf("%s: %d%+d", e.Label, e.Stock, e.Change) }

// row is a wine with its search keys. Rows are replaced, never changed, so
// copies of a cellar can share them.
type row struct {
	Wine
	key, foldedName, foldedDetails string
}

func newRow(wine Wine) *row {
	r := &row{Wine: wine, key: nameKey(wine.Name), foldedName: Fold(wine.Name)}
	if wine.Details != (Details{}) {
		r.foldedDetails = Fold(strings.Join(wine.Details[:], " "))
	}
	return r
}

// Cellar is an ordered list of wines. It is an immutable value: every change
// returns a new cellar, which makes undo a matter of keeping the old one.
type Cellar struct{ rows []*row }

// New returns a cellar of the given wines.
func New(wines []Wine) Cellar {
	const batch = 4096 // the search keys are a quarter of the work of loading
	rows := make([]*row, len(wines))
	var batches sync.WaitGroup
	for first := 0; first < len(wines); first += batch {
		batches.Go(func() {
			for i := first; i < min(first+batch, len(wines)); i++ {
				rows[i] = newRow(wines[i])
			}
		})
	}
	batches.Wait()
	return Cellar{rows}
}

// Len counts the rows.
func (c Cellar) Len() int { return len(c.rows) }

// At is a copy of one row.
func (c Cellar) At(index int) Wine { return c.rows[index].Wine }

// All yields copies of the rows in order.
func (c Cellar) All() iter.Seq2[int, Wine] {
	return func(yield func(int, Wine) bool) {
		for i, r := range c.rows {
			if !yield(i, r.Wine) {
				return
			}
		}
	}
}

// Change is what an operation did to one row.
type Change struct {
	Index int
	Wine  Wine
	By    Count
}

// Find lists the rows of the wine that fits a name and whichever of producer,
// vintage and size are given. There are several if it stands on several shelves.
func (c Cellar) Find(wanted Wine) ([]int, error) {
	key := nameKey(wanted.Name)
	var rows []int
	var distinct []Wine
	for i, r := range c.rows {
		if r.key != key || !r.fits(&wanted) {
			continue
		}
		rows = append(rows, i)
		if !slices.ContainsFunc(distinct, func(w Wine) bool { return w.SameWine(&r.Wine) }) {
			distinct = append(distinct, r.Wine)
		}
	}
	if len(distinct) > 1 {
		return nil, AmbiguousError{distinct}
	}
	return rows, nil
}

// Exactly narrows Find to this very wine, by asking for no detail where it has none.
func (w Wine) Exactly() Wine {
	for _, field := range Identifying {
		if w.Details[field] == "" {
			w.Details[field] = noDetail
		}
	}
	return w
}

// noDetail stands for the lack of a producer, a vintage or a size.
const noDetail = "-"

// Deliver adds wine.Bottles to the first row of a known wine, or appends an
// unknown one while there are fewer rows than capacity.
func (c Cellar) Deliver(wine Wine, capacity int) (Cellar, Change, error) {
	rows, err := c.rowsFor(&wine)
	if err != nil {
		return c, Change{}, err
	}
	if len(rows) > 0 {
		return c.adjust(rows[0], wine.Bottles)
	}
	if c.Len() >= capacity {
		return c, Change{}, FullError{capacity}
	}
	for _, field := range Identifying {
		if wine.Details[field] == noDetail {
			wine.Details[field] = ""
		}
	}
	return Cellar{append(slices.Clip(c.rows), newRow(wine))}, Change{c.Len(), wine, wine.Bottles}, nil
}

// Take removes wine.Bottles, emptying the wine's rows in order.
func (c Cellar) Take(wine Wine) (Cellar, Change, error) {
	rows, err := c.rowsFor(&wine)
	if err != nil {
		return c, Change{}, err
	}
	if len(rows) == 0 {
		return c, Change{}, UnknownError{wine.Label()}
	}
	after, wanted, last := c, wine.Bottles, 0
	for _, index := range rows {
		if taken := min(wanted, c.rows[index].Bottles); taken > 0 {
			after, _, _ = after.adjust(index, -taken)
			wanted, last = wanted-taken, index
		}
	}
	if wanted > 0 {
		return c, Change{}, StockError{c.rows[rows[0]].Label(), wine.Bottles - wanted, -wine.Bottles}
	}
	return after, Change{last, after.At(last), -wine.Bottles}, nil
}

func (c Cellar) rowsFor(wine *Wine) ([]int, error) {
	if wine.Bottles < 1 {
		return nil, ErrNoBottles
	}
	rows, err := c.Find(*wine)
	if err != nil {
		return nil, err
	}
	var known *Wine
	if len(rows) > 0 {
		known = &c.rows[rows[0]].Wine
	}
	return rows, wine.tidy(known)
}

func (c Cellar) adjust(index int, by Count) (Cellar, Change, error) {
	wine := c.At(index)
	if wine.Bottles+by > MaxBottles {
		return c, Change{}, StockError{wine.Label(), wine.Bottles, by}
	}
	wine.Bottles += by
	return c.with(index, wine), Change{index, wine, by}, nil
}

func (c Cellar) with(index int, wine Wine) Cellar {
	rows := slices.Clone(c.rows)
	rows[index] = newRow(wine)
	return Cellar{rows}
}

// Edit rewrites a row. It refuses a twin of another row, because a file that
// held both would read back as one.
func (c Cellar) Edit(index int, wine Wine) (Cellar, Change, error) {
	before := c.At(index)
	if err := wine.tidy(&before); err != nil {
		return c, Change{}, err
	}
	key, rowKey := nameKey(wine.Name), wine.RowKey()
	for i, r := range c.rows {
		if i != index && r.key == key && r.RowKey() == rowKey {
			return c, Change{}, ErrTwin
		}
	}
	return c.with(index, wine), Change{index, wine, wine.Bottles - before.Bottles}, nil
}

// Delete removes a row.
func (c Cellar) Delete(index int) (Cellar, Change) {
	wine := c.At(index)
	return Cellar{slices.Concat(c.rows[:index], c.rows[index+1:])}, Change{index, wine, -wine.Bottles}
}

// tidy trims and validates what a person typed. A detail that stays as it was
// before is not checked: a file may hold anything.
func (w *Wine) tidy(before *Wine) error {
	garbled := func(text string) bool {
		return !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' })
	}
	w.Name = TidyName(w.Name)
	switch {
	case nameKey(w.Name) == "":
		return ErrNoName
	case garbled(w.Name) && (before == nil || w.Name != before.Name):
		return ErrControl
	case w.Bottles < 0:
		return NumberError{Bottles, w.Text(Bottles), Negative}
	case w.Bottles > MaxBottles:
		return NumberError{Bottles, w.Text(Bottles), TooLarge}
	}
	for field := range DetailCount {
		text := strings.TrimSpace(w.Details[field])
		w.Details[field] = text
		if text == noDetail || before != nil && text == before.Details[field] {
			continue
		}
		if garbled(text) {
			return ErrControl
		}
		if err := field.Check(text); err != nil {
			return err
		}
	}
	return nil
}

// Receipt is what became of one line of a delivery note.
type Receipt struct {
	Change Change
	IsNew  bool
	Err    error
}

// DeliverAll takes each wine of a note in turn, skipping those that are refused.
// It gives up, with no receipts, if ctx ends first.
func (c Cellar) DeliverAll(ctx context.Context, note Cellar, capacity int) (Cellar, []Receipt) {
	after, receipts := c, make([]Receipt, note.Len())
	for i, wine := range note.All() {
		if ctx.Err() != nil {
			return c, nil
		}
		wine.Other = nil // the note's own columns mean nothing in this cellar
		before := after.Len()
		after, receipts[i].Change, receipts[i].Err = after.Deliver(wine, capacity)
		receipts[i].IsNew = after.Len() > before
	}
	return after, receipts
}
