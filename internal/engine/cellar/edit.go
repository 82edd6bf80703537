package cellar

import "slices"

// Take removes wine.Bottles, emptying the wine's rows in order.
func (c Cellar) Take(wine Wine) (Cellar, Change, error) {
	rows, err := c.Find(wine)
	switch {
	case wine.Bottles < 1:
		return c, Change{}, ErrNoBottles
	case err != nil:
		return c, Change{}, err
	case len(rows) > 0:
		return c.TakeFrom(rows, wine.Bottles)
	}
	if wine, err = wine.validated(Wine{}); err != nil {
		return c, Change{}, err
	}
	return c, Change{}, UnknownError{wine.Label()}
}

// TakeFrom removes bottles from some rows of one wine, emptying them in order.
func (c Cellar) TakeFrom(rows []int, bottles Count) (Cellar, Change, error) {
	if bottles < 1 {
		return c, Change{}, ErrNoBottles
	}
	after, wanted, last := Cellar{slices.Clone(c.rows)}, bottles, rows[0]
	for _, index := range rows {
		wine := c.At(index)
		if taken := min(wanted, wine.Bottles); taken > 0 {
			wine.Bottles -= taken
			after.rows[index], wanted, last = newRow(wine), wanted-taken, index
		}
	}
	if wanted > 0 {
		return c, Change{}, StockError{c.rows[rows[0]].Label(), bottles - wanted, -bottles}
	}
	return after, Change{Index: last, Wine: after.At(last), By: -bottles}, nil
}

// Edit rewrites a row. It refuses a twin of another row, because a file that
// held both would read back as one.
func (c Cellar) Edit(index int, typed Wine) (Cellar, Change, error) {
	before := c.At(index)
	wine, err := typed.validated(before)
	if err != nil {
		return c, Change{}, err
	}
	if c.twinOf(wine, index) != NoRow {
		return c, Change{}, ErrTwin
	}
	wine.Origin, wine.Uncounted = before.Origin, before.Uncounted && wine.Bottles == 0
	after, change := c.replace(index, wine), Change{Index: index, Wine: wine, By: wine.Bottles - before.Bottles, Reason: Edited}
	if was, now := before.Label(), wine.Label(); was != now {
		change.Relabelled = &Relabelling{Was: was, Bottles: before.Bottles, LeavesRows: after.hasLabel(before), JoinsRows: c.hasLabel(wine)}
	}
	return after, change, nil
}

func (c Cellar) hasLabel(wine Wine) bool {
	return slices.ContainsFunc(c.rows, func(r *row) bool { return r.Name == wine.Name && r.Label() == wine.Label() })
}

// Delete removes a row.
func (c Cellar) Delete(index int) (Cellar, Change) {
	wine := c.At(index)
	return Cellar{slices.Concat(c.rows[:index], c.rows[index+1:])}, Change{Index: index, Wine: wine, By: -wine.Bottles, Reason: Edited}
}
