package cellarfile

import (
	"context"
	"errors"
	"maps"
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// sheetHeading heads the column in which each wine of several sheets remembers its own.
const sheetHeading = "Foglio"

// chooseSheets picks the sheet that was asked for, or else every visible one
// that holds wines, and names the others. There is always at least one.
func (f *File) chooseSheets(choices mapping.Choices) (chosen []*sheet.Sheet, warnings problem.List) {
	all := f.sheets()
	if at := slices.IndexFunc(all, func(s *sheet.Sheet) bool { return s.IsNamed(choices.Sheet) }); at >= 0 {
		return all[at : at+1], warnings
	}
	visible := slices.DeleteFunc(slices.Clone(all), func(s *sheet.Sheet) bool { return s.Hidden || len(s.Rows) == 0 })
	chosen = slices.DeleteFunc(slices.Clone(visible), func(s *sheet.Sheet) bool { return !mapping.PlanFor(s, choices).HoldsWines() })
	if len(chosen) == 0 && len(visible) > 0 {
		chosen = likeTheLikeliest(visible)
	}
	for _, s := range all {
		switch {
		case len(s.Rows) == 0 || slices.Contains(chosen, s):
		case s.Hidden:
			warnings.Add(0, problem.HiddenSheet.With(s.Name))
		default:
			warnings.Add(0, problem.SheetNotRead.With(s.Name))
		}
	}
	if len(chosen) == 0 {
		chosen = []*sheet.Sheet{{Source: sheet.Workbook}}
	}
	return chosen, warnings
}

// likeTheLikeliest is the first sheet with a header, or else the very first, and those with the same header.
func likeTheLikeliest(sheets []*sheet.Sheet) []*sheet.Sheet {
	headerOf := func(s *sheet.Sheet) []string {
		if p := mapping.PlanFor(s, mapping.Choices{}); p.Header >= 0 {
			return s.Rows[p.Header].Cells
		}
		return nil
	}
	at := slices.IndexFunc(sheets, func(s *sheet.Sheet) bool { return headerOf(s) != nil })
	if at < 0 {
		return sheets[:1]
	}
	header := headerOf(sheets[at])
	return slices.DeleteFunc(slices.Clone(sheets), func(s *sheet.Sheet) bool { return !slices.Equal(headerOf(s), header) })
}

// readSheets reads each sheet by its own header, and makes one cellar of them.
func readSheets(ctx context.Context, sheets []*sheet.Sheet, choices mapping.Choices, warnings problem.List) (Document, problem.List, error) {
	whole := Document{Source: sheet.Workbook, AddedTo: map[cellar.Origin]cellar.Origin{}}
	whole.Layout.Columns = []mapping.Column{{Header: sheetHeading, Typing: mapping.AllText}}
	whole.Layout.Choices = mapping.Choices{Uses: map[string]mapping.Use{}, OneEach: choices.OneEach}
	var wines []cellar.Wine
	for _, s := range sheets {
		part, found, err := forms.ReadTable(ctx, s, choices, sheet.Workbook)
		if faults, inRows := errors.AsType[problem.List](err); inRows {
			err = faults.InSheet(s.Name)
		}
		if err != nil {
			return Document{}, problem.List{}, err
		}
		warnings.Append(found.InSheet(s.Name))
		whole.Report.Rows += part.Report.Rows
		whole.Report.LeftOut = append(whole.Report.LeftOut, problem.List{Problems: part.Report.LeftOut}.InSheet(s.Name).Problems...)
		whole.Unsure = whole.Unsure || part.Unsure
		maps.Copy(whole.AddedTo, part.AddedTo)
		maps.Copy(whole.Layout.Choices.Uses, part.Layout.Choices.Uses)

		places := absorb(&whole.Layout, part.Layout.Columns)
		for _, wine := range part.Cellar.All() {
			wine.Other = rearranged(wine.Other, places, s.Name)
			wines = append(wines, wine)
		}
		for _, other := range part.Layout.Asides {
			// With its sheet's name beside it, a heading would read back as a wine.
			other.Other = rearranged(other.Other, places, "")
			whole.Layout.Asides = append(whole.Layout.Asides, other)
		}
	}
	whole.Cellar = cellar.New(wines)
	return whole, warnings, nil
}

// absorb adds the columns that the layout lacks, and says where each kept one now is among the kept.
func absorb(l *forms.Layout, columns []mapping.Column) (places []int) {
	placeOf := map[string]int{}
	var kept []int
	for i, column := range l.Columns {
		if column.Role == mapping.Kept {
			placeOf[mapping.NameKey(column.Header)], kept = len(kept), append(kept, i)
		}
	}
	delete(placeOf, mapping.NameKey(sheetHeading)) // that one is ours
	for _, column := range columns {
		place, known := placeOf[mapping.NameKey(column.Header)]
		switch {
		case column.Role == mapping.Read && mapping.IndexOf(l.Columns, column.Field) < 0:
			l.Columns = append(l.Columns, column)
		case column.Role == mapping.Kept && known:
			delete(placeOf, mapping.NameKey(column.Header)) // or a second column of that heading would overwrite it
			places = append(places, place)
			l.Columns[kept[place]].Typing = min(l.Columns[kept[place]].Typing, column.Typing)
		case column.Role == mapping.Kept:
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
	return forms.WithoutTrailingBlanks(moved)
}
