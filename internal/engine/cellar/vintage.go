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
	_, isYear := Vintage.Value(written)
	if at < 0 || !isYear || typed.Details[Vintage] != "" || len(c.Fitting(Wine{Name: name})) > 0 {
		return typed, nil, false
	}
	meant = typed
	meant.Name = strings.TrimRight(name[:at], " ,-")
	meant.Details[Vintage] = written
	likest = c.otherVintages(meant)
	if len(likest) == 0 {
		return typed, nil, false
	}
	meant.Name = c.rows[likest[0]].Name
	return meant, likest, len(c.Fitting(meant)) > 0
}

// otherVintages is each producer's vintage of a wine that is nearest to the one wanted.
func (c Cellar) otherVintages(wanted Wine) (likest []int) {
	year, hasYear := wanted.Number(Vintage)
	if !hasYear {
		return nil
	}
	wanted.Details[Vintage] = ""
	rows := slices.DeleteFunc(c.Fitting(wanted), func(index int) bool { return c.rows[index].canonical(Vintage) == "" })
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
	return likest
}

// NearMiss is the wine that an unknown name was probably meant for: it ends in a vintage, has a typo, or both.
func (c Cellar) NearMiss(typed Wine) (Wine, bool) {
	if meant, likest, _ := c.AsVintage(typed); len(likest) > 0 {
		return meant, true
	}
	name := TidyName(typed.Name)
	if meant, found := c.Resembling(name); found {
		typed.Name = meant
		return typed, true
	}
	at := strings.LastIndexByte(name, ' ')
	if at < 0 || len(c.Fitting(Wine{Name: name})) > 0 {
		return typed, false
	}
	mended, found := c.Resembling(name[:at])
	typed.Name = mended + name[at:]
	meant, likest, _ := c.AsVintage(typed)
	return meant, found && len(likest) > 0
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

// IsNewVintage reports whether the cellar has a wine only in other years.
func (c Cellar) IsNewVintage(wine Wine) bool {
	return len(c.Fitting(wine)) == 0 && len(c.otherVintages(wine)) > 0
}
