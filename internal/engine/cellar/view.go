package cellar

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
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
	compare := func(a, b sortKey) int { return a.compare(b, descending) }
	sortedKeys := func(rows View) []sortKey {
		keys := c.sortKeys(rows, field)
		slices.SortFunc(keys, compare)
		return keys
	}
	// Collation is slow, so two cores sort half each, and the halves are merged.
	view, half := c.InFileOrder(), c.Len()/2
	sortedFirst := make(chan []sortKey)
	go func() { sortedFirst <- sortedKeys(view[:half]) }()
	second := sortedKeys(view[half:])
	first := <-sortedFirst
	for i := range view {
		if len(second) == 0 || len(first) > 0 && compare(first[0], second[0]) < 0 {
			view[i], first = first[0].index, first[1:]
		} else {
			view[i], second = second[0].index, second[1:]
		}
	}
	return view
}

func (c Cellar) sortKeys(rows View, field Field) []sortKey {
	italian, space := collate.New(language.Italian), &collate.Buffer{}
	if field == Shelf {
		italian = collate.New(language.Italian, collate.Numeric)
	}
	keys := make([]sortKey, len(rows))
	for i, index := range rows {
		key, wine := sortKey{index: index}, c.rows[index]
		if key.number, key.known = wine.rank(field); !key.known && !field.Numeric() {
			text := wine.Text(field)
			if field == Type {
				text = wine.canonical(Type)
			}
			key = sortKey{string(italian.KeyFromString(space, text)), math.MaxInt64, text != "", index}
			space.Reset()
		}
		keys[i] = key
	}
	return keys
}

// rank is the number to sort a cell by. In the owner's columns, numbers such as ratings come before words.
func (w *Wine) rank(field Field) (int64, bool) {
	if _, isOwn := field.IsOwn(); isOwn {
		number, isNumber := splitDecimal(w.Text(field))
		value, fits := number.scaled()
		return value, isNumber && fits
	}
	if field == DrinkFrom {
		years := w.window()
		return years.from*10_000 + cmp.Or(years.to, 9999), years.stated
	}
	return w.Number(field)
}

type sortKey struct {
	text   string
	number int64
	known  bool
	index  int
}

// compare leaves equal rows in the file's order, in either direction.
func (k sortKey) compare(other sortKey, descending bool) int {
	order := 0
	switch {
	case k.known && !other.known:
		return -1
	case !k.known && other.known:
		return 1
	case k.known:
		order = cmp.Or(cmp.Compare(k.number, other.number), strings.Compare(k.text, other.text))
	}
	if descending {
		order = -order
	}
	return cmp.Or(order, k.index-other.index)
}

// Filter chooses rows. Its zero value keeps them all.
type Filter struct {
	// Words must each occur in some column, whatever the case and accents.
	Words    string
	LowStock bool
	// Reorder narrows LowStock to the wines that have a minimum: the others are not to be bought.
	Reorder bool
	// Maturity keeps the wines that have it in Year. Ready keeps those past their best too: they are the first to open.
	Maturity Maturity
	Year     int
}

// Active reports whether the filter could leave a row out.
func (f Filter) Active() bool {
	return strings.TrimSpace(f.Words) != "" || f.LowStock || f.Maturity != NoMaturity
}

func (f Filter) suits(maturity Maturity) bool {
	return maturity == f.Maturity || f.Maturity == Ready && maturity == Past
}

// Only is a cellar of a view's rows, in its order.
func (c Cellar) Only(view View) Cellar {
	rows := make([]*row, len(view))
	for i, index := range view {
		rows[i] = c.rows[index]
	}
	return Cellar{rows}
}

// Filtered is the rows of a view that pass the filter, or are spared.
func (c Cellar) Filtered(view View, filter Filter, spared ...int) View {
	words := strings.Fields(Fold(filter.Words))
	kept := make(View, 0, len(view))
	for _, index := range view {
		r := c.rows[index]
		lacks := func(word string) bool {
			return !strings.Contains(r.foldedName, word) && !strings.Contains(r.foldedDetails, word)
		}
		if !slices.ContainsFunc(words, lacks) && (!filter.LowStock || r.LowStock() && (!filter.Reorder || r.hasMinimum())) &&
			(filter.Maturity == NoMaturity || filter.suits(r.MaturityIn(filter.Year))) || slices.Contains(spared, index) {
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

// Resembling finds the name that an unknown one is probably a typo for. Names
// with different digits are different vintages, not typos.
func (c Cellar) Resembling(name string) (string, bool) {
	key, folded := nameKey(name), Fold(TidyName(name))
	typed := []rune(folded)
	digitsOf := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), " ")
	}
	digits := digitsOf(folded)
	// A name may have a typo for every four letters, and two at most.
	best, fewest := "", min(2, len(typed)/4)+1
	for _, r := range c.rows {
		if r.key == key {
			return "", false
		}
		if gap := len(r.foldedName) - len(folded); max(gap, -gap) >= fewest || digitsOf(r.foldedName) != digits {
			continue
		}
		if count := typos(typed, []rune(r.foldedName)); count < fewest {
			best, fewest = r.Name, count
		}
	}
	return best, best != ""
}
