package cellar

import (
	"strings"
	"sync"
)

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

// newRows works on all cores, since the search keys are a quarter of the work of loading.
func newRows(wines []Wine) []*row {
	const batch = 4096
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
	return rows
}
