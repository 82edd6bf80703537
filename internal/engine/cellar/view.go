package cellar

import (
	"cmp"
	"slices"
	"strings"
)

// View is rows of a cellar by index, in the order to show them.
type View []int

// InFileOrder is every row as it stands.
func (c Cellar) InFileOrder() View {
	view := make(View, len(c.rows))
	for i := range view {
		view[i] = i
	}
	return view
}

// Sorted is every row ordered by a field: numbers by value, and text in Italian
// alphabetical order, where accents and case only break ties. Blanks come last.
func (c Cellar) Sorted(field Field, descending bool) View {
	type sortKey struct {
		text   string
		number int64
		index  int
	}
	keys := make([]sortKey, 0, len(c.rows))
	var blanks View
	for i, r := range c.rows {
		key := sortKey{index: i, text: r.foldedName}
		known := true
		if field.Numeric() {
			key.text = ""
			key.number, known = r.Number(field)
		} else if field != Name {
			key.text = Fold(r.Details[field])
			known = key.text != ""
		}
		if known {
			keys = append(keys, key)
		} else {
			blanks = append(blanks, i)
		}
	}
	direction := 1
	if descending {
		direction = -1
	}
	slices.SortFunc(keys, func(a, b sortKey) int {
		order := cmp.Or(cmp.Compare(a.number, b.number), strings.Compare(a.text, b.text))
		if order == 0 && field == Name {
			order = strings.Compare(c.rows[a.index].key, c.rows[b.index].key)
		}
		return cmp.Or(order*direction, a.index-b.index)
	})
	view := make(View, len(keys), len(c.rows))
	for i, key := range keys {
		view[i] = key.index
	}
	return append(view, blanks...)
}

// Filter chooses rows. Its zero value keeps them all.
type Filter struct {
	// Words must each occur in the name or a detail, whatever the case and accents.
	Words    string
	LowStock bool
	// ReadyIn keeps the wines to drink in that year, unless it is 0.
	ReadyIn int
}

// Filtered is the rows of a view that pass the filter.
func (c Cellar) Filtered(view View, filter Filter) View {
	words := strings.Fields(Fold(filter.Words))
	kept := make(View, 0, len(view))
	for _, index := range view {
		r := c.rows[index]
		lacks := func(word string) bool {
			return !strings.Contains(r.foldedName, word) && !strings.Contains(r.foldedDetails, word)
		}
		if !slices.ContainsFunc(words, lacks) && (!filter.LowStock || r.LowStock()) &&
			(filter.ReadyIn == 0 || r.ReadyIn(filter.ReadyIn)) {
			kept = append(kept, index)
		}
	}
	return kept
}

// Complete lists up to limit names that start with what was typed, then ones
// that contain it.
func (c Cellar) Complete(typed string, limit int) []string {
	typed = Fold(TidyName(typed))
	var names []string
	for _, fits := range []func(name, typed string) bool{strings.HasPrefix, strings.Contains} {
		for _, r := range c.rows {
			if typed == "" || len(names) == limit {
				return names
			}
			if fits(r.foldedName, typed) && !slices.Contains(names, r.Name) {
				names = append(names, r.Name)
			}
		}
	}
	return names
}

// Resembling finds the name that an unknown one is probably a slip for. Names
// with different digits are different vintages, not slips.
func (c Cellar) Resembling(name string) (string, bool) {
	key, folded := nameKey(name), Fold(TidyName(name))
	typed := []rune(folded)
	digitsOf := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), " ")
	}
	digits := digitsOf(folded)
	best, fewest := "", min(2, len(typed)/4)+1
	for _, r := range c.rows {
		if r.key == key {
			return "", false
		}
		if gap := len(r.foldedName) - len(folded); max(gap, -gap) >= fewest || digitsOf(r.foldedName) != digits {
			continue
		}
		if slips := typos(typed, []rune(r.foldedName)); slips < fewest {
			best, fewest = r.Name, slips
		}
	}
	return best, best != ""
}
