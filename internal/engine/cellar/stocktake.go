package cellar

import "slices"

// StockTake is the rows that have been counted, each with how many more bottles were found than
// the list had. Being differences, they stay true if bottles move before they are applied.
type StockTake map[string]Count

// InShelfOrder is every row as one walks along the shelves: A2 before A10, and by name on each.
func (c Cellar) InShelfOrder() View {
	byName := c.Sorted(Name, false)
	view := c.Only(byName).Sorted(Shelf, false)
	for i, place := range view {
		view[i] = byName[place]
	}
	return view
}

// Count notes the bottles that were found of a row.
func (s StockTake) Count(wine Wine, found Count) { s[wine.RowKey()] = found - wine.Bottles }

// Difference is how many more bottles a row has than the list says, if it was counted.
func (s StockTake) Difference(wine Wine) (Count, bool) {
	difference, counted := s[wine.RowKey()]
	return max(difference, -wine.Bottles), counted
}

// Recount applies a stock-take. Rows that were not counted stay as they are.
func (c Cellar) Recount(take StockTake) (Cellar, []Change) {
	after := Cellar{slices.Clone(c.rows)}
	var changes []Change
	for index, wine := range c.All() {
		difference, _ := take.Difference(wine)
		difference = min(difference, MaxBottles-wine.Bottles)
		if difference != 0 {
			wine.Bottles, wine.Uncounted = wine.Bottles+difference, false
			after.rows[index] = newRow(wine)
			changes = append(changes, Change{Index: index, Wine: wine, By: difference, Reason: Counted})
		}
	}
	return after, changes
}
