package cellar

import "slices"

// Merged is another writer's cellar, with our own changes made in it.
type Merged struct {
	Cellar Cellar
	// Ledger is ours, without the movements of the wines in Refused.
	Ledger Ledger
	// Refused says, for each row whose change no longer fits, why not.
	Refused []error
}

// Merge makes in this cellar the changes that led from base to ours, which a ledger tells of.
// All three must have the same columns of the owner's.
func (c Cellar) Merge(base, ours Cellar, ledger Ledger) Merged {
	merged, refused := Merged{Cellar: c}, map[string]bool{}
	for _, pair := range changedRows(base, ours, ledger) {
		after, err := merged.Cellar.repeat(pair)
		if err == nil {
			merged.Cellar = after
			continue
		}
		merged.Refused = append(merged.Refused, err)
		for _, r := range []*row{pair.before, pair.after} {
			if r != nil {
				refused[r.Label()] = true
			}
		}
	}
	merged.Ledger = slices.DeleteFunc(slices.Clone(ledger), func(m Movement) bool { return refused[m.Wine] })
	return merged
}

// rowPair is a row before and after a change. A new row has no before, and a deleted one no after.
type rowPair struct{ before, after *row }

func changedRows(base, ours Cellar, ledger Ledger) (pairs []rowPair) {
	untouched := map[string]*row{}
	for _, r := range base.rows {
		untouched[r.RowKey()] = r
	}
	var edited []*row
	for _, r := range ours.rows {
		before, found := untouched[r.RowKey()]
		delete(untouched, r.RowKey())
		if !found {
			edited = append(edited, r)
		} else if !before.Equal(&r.Wine) {
			pairs = append(pairs, rowPair{before, r})
		}
	}
	for _, before := range base.rows {
		if untouched[before.RowKey()] == nil {
			continue
		}
		pair, label := rowPair{before: before}, before.Label()
		for _, m := range ledger {
			if m.is(renamed) && m.About.Was == label {
				label = m.Wine
			}
		}
		if at := slices.IndexFunc(edited, func(r *row) bool { return r.Label() == label }); at >= 0 {
			pair.after = edited[at]
			edited = slices.Delete(edited, at, at+1)
		}
		pairs = append(pairs, pair)
	}
	for _, r := range edited {
		pairs = append(pairs, rowPair{after: r})
	}
	return pairs
}

// repeat makes one row's change in this cellar. Cells that the change did not touch keep what they have here.
func (c Cellar) repeat(pair rowPair) (Cellar, error) {
	if pair.before == nil {
		if twin := c.twinOf(pair.after.Wine, NoRow); twin != NoRow {
			after, _, err := c.AddBottles(twin, pair.after.Bottles)
			return after, err
		}
		wine := pair.after.Wine
		wine.Origin = Origin{}
		after, _, err := c.appendRow(wine, c.Len()+1)
		return after, err
	}
	index := c.rowLike(pair.before)
	switch {
	case index == NoRow:
		return c, UnknownError{pair.before.Label()}
	case pair.after == nil && c.rows[index].Bottles == pair.before.Bottles:
		after, _ := c.Delete(index)
		return after, nil
	case pair.after == nil: // bottles have moved since, so the row stays for them
		after, _, err := c.AddBottles(index, -pair.before.Bottles)
		return after, err
	}
	after, change, err := c.AddBottles(index, pair.after.Bottles-pair.before.Bottles)
	if err != nil {
		return c, err
	}
	for _, field := range slices.Concat([]Field{Name}, pair.before.optional(), pair.after.optional()) {
		if text := pair.after.Text(field); text != pair.before.Text(field) {
			change.Wine.Set(field, text)
		}
	}
	if after.twinOf(change.Wine, index) != NoRow {
		return c, ErrTwin
	}
	return after.replace(index, change.Wine), nil
}

// rowLike finds the row that is the same as one of another cellar, or else the same wine, on the same shelf if possible.
func (c Cellar) rowLike(other *row) int {
	if twin := c.twinOf(other.Wine, NoRow); twin != NoRow {
		return twin
	}
	found := NoRow
	for _, index := range c.Fitting(other.Wine) {
		if r := c.rows[index]; r.identity() == other.identity() && (found == NoRow || r.Details[Shelf] == other.Details[Shelf]) {
			found = index
		}
	}
	return found
}

// Before is the cellar with a ledger's bottles moved back, for when the cellar that it started from is not known.
func (c Cellar) Before(ledger Ledger) Cellar {
	moved, rows := Balance(ledger), slices.Clone(c.rows)
	for i, r := range rows {
		if by := min(moved[r.Label()], r.Bottles); by != 0 {
			wine := r.Wine
			wine.Bottles, moved[r.Label()] = wine.Bottles-by, moved[r.Label()]-by
			rows[i] = newRow(wine)
		}
	}
	return Cellar{rows}
}
