package cellar

import (
	"iter"
	"slices"
)

// NoRow stands for the lack of a row's index.
const NoRow = -1

// noDetail asks for the wine that lacks a producer, a vintage or a size.
const noDetail = "-"

// Search goes down the list, and yields each row with whether it has a name,
// and whichever of producer, vintage and size are given.
func (c Cellar) Search(wanted Wine) iter.Seq2[int, bool] {
	key := nameKey(wanted.Name)
	return func(yield func(int, bool) bool) {
		for index, r := range c.rows {
			if !yield(index, r.key == key && r.fits(&wanted)) {
				return
			}
		}
	}
}

// Fitting lists the rows that Search finds.
func (c Cellar) Fitting(wanted Wine) []int {
	var rows []int
	for index, fits := range c.Search(wanted) {
		if fits {
			rows = append(rows, index)
		}
	}
	return rows
}

// Find is Fitting for a caller who cannot ask which wine is meant: the rows must
// all be of one. There are several if it stands on several shelves.
func (c Cellar) Find(wanted Wine) ([]int, error) {
	rows := c.Fitting(wanted)
	var distinct []Wine
	seen := map[string]bool{}
	for _, index := range rows {
		if identity := c.rows[index].identity(); !seen[identity] {
			seen[identity] = true
			distinct = append(distinct, c.At(index))
		}
	}
	if len(distinct) > 1 {
		return nil, AmbiguousError{distinct}
	}
	return rows, nil
}

// Meant is the rows that a person may mean by a wine: the one that they have
// selected, if it fits, or else all that do. selected may be NoRow.
func (c Cellar) Meant(wanted Wine, selected int) []int {
	rows := c.Fitting(wanted)
	if slices.Contains(rows, selected) {
		return []int{selected}
	}
	return rows
}

// twinOf finds a row, other than one, that agrees with a wine in all but the count.
func (c Cellar) twinOf(wine Wine, except int) int {
	key, rowKey := nameKey(wine.Name), wine.RowKey()
	for index, r := range c.rows {
		if index != except && r.key == key && r.RowKey() == rowKey {
			return index
		}
	}
	return NoRow
}
