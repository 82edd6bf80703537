package cellarfile

import (
	"context"
	"errors"
	"maps"
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/problem"
)

// sheetHeading heads the column in which each wine of several sheets remembers its own.
const sheetHeading = "Foglio"

// chooseSheets picks the sheet that was asked for, or else every visible one
// that holds wines, and names the others. There is always at least one.
func (f *File) chooseSheets(choices Choices) (chosen []*sheet, warnings problem.List) {
	all := f.sheets()
	if at := slices.IndexFunc(all, func(s *sheet) bool { return s.isNamed(choices.Sheet) }); at >= 0 {
		return all[at : at+1], warnings
	}
	visible := slices.DeleteFunc(slices.Clone(all), func(s *sheet) bool { return s.hidden || len(s.rows) == 0 })
	chosen = slices.DeleteFunc(slices.Clone(visible), func(s *sheet) bool { return !s.plan(choices).holdsWines() })
	if len(chosen) == 0 && len(visible) > 0 {
		chosen = likeTheLikeliest(visible)
	}
	for _, s := range all {
		switch {
		case len(s.rows) == 0 || slices.Contains(chosen, s):
		case s.hidden:
			warnings.Add(0, problem.HiddenSheet.With(s.name))
		default:
			warnings.Add(0, problem.SheetNotRead.With(s.name))
		}
	}
	if len(chosen) == 0 {
		chosen = []*sheet{{source: Workbook}}
	}
	return chosen, warnings
}

// likeTheLikeliest is the first sheet with a header, or else the very first, and those with the same header.
func likeTheLikeliest(sheets []*sheet) []*sheet {
	headerOf := func(s *sheet) []string {
		if p := s.plan(Choices{}); p.header >= 0 {
			return s.rows[p.header].cells
		}
		return nil
	}
	at := slices.IndexFunc(sheets, func(s *sheet) bool { return headerOf(s) != nil })
	if at < 0 {
		return sheets[:1]
	}
	header := headerOf(sheets[at])
	return slices.DeleteFunc(slices.Clone(sheets), func(s *sheet) bool { return !slices.Equal(headerOf(s), header) })
}

// readSheets reads each sheet by its own header, and makes one cellar of them.
func readSheets(ctx context.Context, sheets []*sheet, choices Choices, warnings problem.List) (Document, problem.List, error) {
	whole := Document{Source: Workbook, addedTo: map[cellar.Origin]cellar.Origin{}}
	whole.Layout.Columns = []Column{{Header: sheetHeading, Typing: AllText}}
	whole.Layout.Choices = Choices{Uses: map[string]Use{}, OneEach: choices.OneEach}
	var wines []cellar.Wine
	for _, s := range sheets {
		part, found, err := s.read(ctx, s.plan(choices), Workbook)
		if faults, inRows := errors.AsType[problem.List](err); inRows {
			err = faults.InSheet(s.name)
		}
		if err != nil {
			return Document{}, problem.List{}, err
		}
		warnings.Append(found.InSheet(s.name))
		whole.Report.Rows += part.Report.Rows
		whole.Report.LeftOut = append(whole.Report.LeftOut, problem.List{Problems: part.Report.LeftOut}.InSheet(s.name).Problems...)
		whole.Unsure = whole.Unsure || part.Unsure
		maps.Copy(whole.addedTo, part.addedTo)
		maps.Copy(whole.Layout.Choices.Uses, part.Layout.Choices.Uses)

		places := whole.Layout.absorb(part.Layout.Columns)
		for _, wine := range part.Cellar.All() {
			wine.Other = rearranged(wine.Other, places, s.name)
			wines = append(wines, wine)
		}
		for _, other := range part.Layout.asides {
			// With its sheet's name beside it, a heading would read back as a wine.
			other.Other = rearranged(other.Other, places, "")
			whole.Layout.asides = append(whole.Layout.asides, other)
		}
	}
	whole.Cellar = cellar.New(wines)
	return whole, warnings, nil
}

// absorb adds the columns that the layout lacks, and says where each kept one now is among the kept.
func (l *Layout) absorb(columns []Column) (places []int) {
	placeOf := map[string]int{}
	var kept []int
	for i, column := range l.Columns {
		if column.Role == Kept {
			placeOf[nameKey(column.Header)], kept = len(kept), append(kept, i)
		}
	}
	delete(placeOf, nameKey(sheetHeading)) // that one is ours
	for _, column := range columns {
		place, known := placeOf[nameKey(column.Header)]
		switch {
		case column.Role == Read:
			*l = l.withFields([]cellar.Field{column.Field})
		case column.Role == Kept && known:
			delete(placeOf, nameKey(column.Header)) // or a second column of that heading would overwrite it
			places = append(places, place)
			l.Columns[kept[place]].Typing = min(l.Columns[kept[place]].Typing, column.Typing)
		case column.Role == Kept:
			places, kept = append(places, len(kept)), append(kept, len(l.Columns))
			l.Columns = append(l.Columns, column)
		}
	}
	return places
}

func rearranged(cells []string, places []int, sheetName string) []string {
	moved := []string{sheetName}
	for i, cell := range cells {
		moved = append(moved, make([]string, max(places[i]+1-len(moved), 0))...)
		moved[places[i]] = cell
	}
	return withoutTrailingBlanks(moved)
}
