package cellar

import (
	"slices"
	"strings"
)

// AsVintage reads an unknown name, "Barolo Alto 2016", as a vintage of a wine that the cellar keeps by vintage.
// likest is each producer's nearest vintage, and stocked reports whether any is that very one.
func (c Cellar) AsVintage(typed Wine) (meant Wine, likest []int, stocked bool) {
	name := TidyName(typed.Name)
	at := strings.LastIndexByte(name, ' ')
	written := strings.Trim(name[at+1:], "()")
	year, isYear := Vintage.Value(written)
	if at < 0 || !isYear || typed.Details[Vintage] != "" || len(c.Fitting(Wine{Name: name})) > 0 {
		return typed, nil, false
	}
	meant = typed
	meant.Name = strings.TrimRight(name[:at], " ,-")
	rows := slices.DeleteFunc(c.Fitting(meant), func(index int) bool { return c.rows[index].canonical(Vintage) == "" })
	if len(rows) == 0 {
		return typed, nil, false
	}
	gap := func(index int) int {
		other, _ := c.rows[index].Number(Vintage)
		return int(max(other-year, year-other))
	}
	slices.SortStableFunc(rows, func(a, b int) int { return gap(a) - gap(b) })
	seen := map[string]bool{}
	for _, index := range rows {
		if producer := c.rows[index].canonical(Producer); !seen[producer] {
			seen[producer], likest = true, append(likest, index)
		}
	}
	meant.Name, meant.Details[Vintage] = c.rows[rows[0]].Name, written
	return meant, likest, gap(rows[0]) == 0
}

// NextVintage is a row's details, without those that hold only for its own year, as a rating does. What was typed comes first.
func (c Cellar) NextVintage(index int, typed Wine) Wine {
	known := c.rows[index]
	typed.Name = known.Name
	for _, field := range known.optional() {
		_, isOwn := field.IsOwn()
		_, isNumber := known.rank(field)
		if typed.Text(field) == "" && (!isOwn || !isNumber) && !slices.Contains([]Field{Vintage, DrinkFrom, DrinkTo, Notes}, field) {
			typed.Set(field, known.Text(field))
		}
	}
	return typed
}
