package cellar

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// courses has, in the order of a meal, the beginnings of the words that name each style.
var courses = [][]string{
	{"spumant", "sparkl", "bollicin", "champagne", "prosecco", "franciacorta", "frizzant", "metodo", "brut"},
	{"bianc", "white"},
	{"macerat", "orange"},
	{"rosat", "rose"},
	{"ross", "red"},
	{}, // any other type
	{"dolc", "dessert", "sweet", "passit"},
	{"liquoros", "fortified"},
}

// course is a wine's place in courses. Bubbles and sweetness count before the colour, and no type comes last.
func (w *Wine) course() int {
	const sparkling, white, orange, rose, red, other, sweet, fortified = 0, 1, 2, 3, 4, 5, 6, 7
	words := wordsOf(w.Details[Type])
	if len(words) == 0 {
		return len(courses)
	}
	for _, course := range []int{fortified, sweet, sparkling, white, orange, rose, red} {
		for _, beginning := range courses[course] {
			if slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, beginning) }) {
				return course
			}
		}
	}
	return other
}

// WineList is the wines in stock as a guest would see them: from sparkling to sweet, grouped by a detail,
// and with nothing of the bookkeeping.
func (l Listing) WineList(by Field) Listing {
	const usualSize = 750
	sorted := l.Wines.Only(l.Wines.Sorted(Vintage, false))
	sorted = sorted.Only(sorted.Sorted(Name, false))
	var wines []Wine
	seen := map[string]bool{}
	for _, r := range sorted.rows {
		wine := r.Wine
		if size, _ := wine.Number(Size); size == usualSize {
			wine.Details[Size] = ""
		}
		// A wine on two shelves is one line.
		line := strings.Join([]string{r.canonical(by), r.key, wine.identity(), r.canonical(Type), r.canonical(Price)}, "\x00")
		if wine.Bottles > 0 && !seen[line] {
			seen[line], wines = true, append(wines, wine)
		}
	}
	list := Listing{Wines: New(wines), ForGuests: true, Currency: l.Currency}
	places := map[*row]int{}
	for _, r := range list.Wines.rows {
		places[r] = r.course()
	}
	slices.SortStableFunc(list.Wines.rows, func(a, b *row) int { return places[a] - places[b] })
	if by != Type {
		list.Wines = list.Wines.Only(list.Wines.Sorted(by, false))
	}
	inUse := list.Wines.Fields()
	list.Fields = slices.DeleteFunc(slices.Clone(l.Fields), func(field Field) bool {
		forGuests := field == Name || field == Price || field == Type || field == Region || field.column().Scope == Identity
		return field == by || !forGuests || !slices.Contains(inUse, field)
	})
	return list.groupedBy(by)
}

var writtenCurrency = regexp.MustCompile(`\p{Sc}|\b(?:CHF|USD|GBP)\b`)

// Currency is the one that the prices' heading or the first price names, or else the euro.
func (c Cellar) Currency(heading string) string {
	if at := slices.IndexFunc(c.rows, func(r *row) bool { return r.Details[Price] != "" }); at >= 0 {
		heading += " " + c.rows[at].Details[Price]
	}
	return cmp.Or(writtenCurrency.FindString(heading), "€")
}
