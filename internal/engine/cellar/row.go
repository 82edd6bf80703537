package cellar

import (
	"sync"
)

// row is a wine with its search keys. Rows are replaced, never changed, so
// copies of a cellar can share them.
type row struct {
	Wine
	key, foldedName, foldedDetails string
	// amounts is the price and the cost of a bottle, or noAmount: totals follow every keystroke of a search.
	amounts [2]Money
}

const noAmount Money = -1

func newRow(wine Wine) *row {
	r := &row{Wine: wine}
	r.index()
	return r
}

func (r *row) index() {
	r.key, r.foldedName, r.amounts = nameKey(r.Name), Fold(r.Name), [...]Money{noAmount, noAmount}
	if r.Details == (Details{}) && len(r.Other) == 0 {
		return
	}
	kind, _ := r.Kind()
	text := make([]byte, 0, 2*usualLength)
	for _, cells := range [...][]string{r.Details[:], r.Other, {kind.Italian, kind.English}} {
		for _, cell := range cells {
			if cell != "" {
				text = append(appendFolded(text, cell), ' ')
			}
		}
	}
	r.foldedDetails = string(text)
	for i, field := range [...]Field{Price, Cost} {
		if amount, known := r.Number(field); known {
			r.amounts[i] = Money(amount)
		}
	}
}

// newRows works on all cores, since the search keys are a quarter of the work of loading.
func newRows(wines []Wine) []*row {
	const batch = 4096
	rows := make([]*row, len(wines))
	var batches sync.WaitGroup
	for first := 0; first < len(wines); first += batch {
		batches.Go(func() {
			block := make([]row, min(batch, len(wines)-first))
			for i := range block {
				block[i].Wine, rows[first+i] = wines[first+i], &block[i]
				block[i].index()
			}
		})
	}
	batches.Wait()
	return rows
}
