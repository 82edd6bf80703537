// Package mapping decides what each column of a table is: by a person's choice, by its heading, or by a guess.
package mapping

import (
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/foreign"
	"tavoliere/internal/persist/cellarfile/sheet"
)

// Plan says how to read a sheet.
type Plan struct {
	Source sheet.Source
	// Header is the index of the header row, or -1; first that of the first wine.
	Header, First int
	// KnownHeader is set if the header was told by its words, and not only by its place.
	KnownHeader bool
	Columns     []Column
	OneEach     bool
	// Rivals counts the columns that might each have been the count.
	Rivals int
}

// Has reports whether some column gives a field.
func (p Plan) Has(field cellar.Field) bool { return IndexOf(p.Columns, field) >= 0 }

// Complete reports whether the plan finds both names and counts.
func (p Plan) Complete() bool {
	return p.Has(cellar.Name) && (p.Has(cellar.Bottles) || p.OneEach || p.Source == sheet.CellarTracker)
}

// HoldsWines reports whether a sheet among others is surely part of the cellar.
func (p Plan) HoldsWines() bool {
	return p.Complete() && p.Header >= 0 && p.Columns[IndexOf(p.Columns, cellar.Name)].Basis != Guessed
}

// PlanFor gives each column a use: by choice, else by its heading, else by a guess from its cells.
func PlanFor(s *sheet.Sheet, choices Choices) Plan {
	p := findHeader(s)
	p.Source, p.OneEach = s.Source, choices.OneEach
	if p.Header >= 0 {
		p.nameColumns(s.Rows[p.Header])
	}
	p.widen(s.Rows[p.First:], s.Source == sheet.Workbook || s.IsList)
	p.dropRowNumbers(p.Sample(s))
	open := p.choose(choices)
	if s.Uncounted {
		open = slices.DeleteFunc(open, func(column int) bool { return column > 0 })
	}
	// An export names its columns, so one that is not named is not there.
	exported := p.Source == sheet.Vivino || slices.ContainsFunc(p.Columns, func(c Column) bool { return foreign.MarksAnExport(c.Header) })
	if !p.Complete() && !exported {
		p.guess(p.Sample(s), open)
	}
	return p
}

// Sample is the first rows of wines.
func (p Plan) Sample(s *sheet.Sheet) []sheet.Row {
	return s.Rows[p.First:min(len(s.Rows), p.First+sheet.SampleLines)]
}

func findHeader(s *sheet.Sheet) Plan {
	if s.IsList {
		return Plan{Header: -1}
	}
	header := FullHeader(s.Rows)
	if header < 0 {
		header = PartialHeader(s.Rows)
	}
	if header >= 0 {
		return Plan{Header: header, First: header + 1, KnownHeader: true}
	}
	first, header := FirstDataRow(s.Rows)
	return Plan{Header: header, First: first}
}

// FullHeader finds the row that names both the wines and their counts, or heads an export.
func FullHeader(rows []sheet.Row) int {
	return slices.IndexFunc(rows[:min(len(rows), sheet.SampleLines)], func(r sheet.Row) bool {
		var p Plan
		p.nameColumns(r)
		return p.Complete() || p.Export().IsScanHistory()
	})
}

// PartialHeader finds a row, above any numbers, that names the wines or two other fields.
func PartialHeader(rows []sheet.Row) int {
	for i, r := range rows[:min(len(rows), sheet.SampleLines)] {
		if sheet.IsDataRow(r) {
			break
		}
		var p Plan
		p.nameColumns(r)
		known := len(slices.DeleteFunc(slices.Clone(p.Columns), func(c Column) bool { return c.Role != Read }))
		if filled, _ := r.Filled(); filled >= 2 && (p.Has(cellar.Name) || known >= 2) {
			return i
		}
	}
	return -1
}

// FirstDataRow finds the first row with a number, and a header of unknown words above it.
func FirstDataRow(rows []sheet.Row) (first, header int) {
	first = max(0, slices.IndexFunc(rows, sheet.IsDataRow))
	for i := first - 1; i >= 0; i-- {
		count, width := rows[i].Filled()
		switch {
		case count >= 2 && sheet.IsMistypedCount(rows[i].Cell(width-1)) && !sheet.IsTitleLike(rows[i].Cell(0)):
			first = i
		case count >= 2:
			return first, i
		case count == 1:
			return first, -1
		}
	}
	return first, -1
}

// nameColumns gives each field to the heading that names it best.
func (p *Plan) nameColumns(header sheet.Row) {
	p.Columns = make([]Column, len(header.Cells))
	candidates := map[cellar.Field][]int{}
	ranks := make([]int, len(header.Cells))
	for i, cell := range header.Cells {
		p.Columns[i].Header = cell
		if m, known := MeaningOf(cell); known {
			candidates[m.Field], ranks[i] = append(candidates[m.Field], i), m.rank
		}
	}
	for field, columns := range candidates {
		slices.SortStableFunc(columns, func(a, b int) int { return ranks[a] - ranks[b] })
		best := &p.Columns[columns[0]]
		best.Use = ReadAs(field)
		if field == cellar.Name && p.nameIsDoubtful(columns) || field == cellar.Bottles && p.countIsDoubtful(columns, ranks[columns[0]]) {
			best.Basis = Guessed
		}
	}
	p.recogniseExport()
}

// nameIsDoubtful is true of "Articolo" beside "Descrizione", and of "wine" beside "name". The best candidate comes first.
func (p *Plan) nameIsDoubtful(candidates []int) bool {
	isLoose := func(column int) bool { return slices.Contains(looseNames, sheet.HeaderKey(p.Columns[column].Header)) }
	hasRival := slices.ContainsFunc(candidates[1:], func(column int) bool { return !isLoose(column) })
	return hasRival || len(candidates) > 1 && isLoose(candidates[0])
}

// countIsDoubtful is true of a loose heading, of one with a rival, and of a
// count that may or may not include the bottles drunk. The best candidate comes first.
func (p *Plan) countIsDoubtful(candidates []int, rank int) bool {
	isLoose := func(column int) bool { return slices.Contains(looseCounts, sheet.HeaderKey(p.Columns[column].Header)) }
	hasRival := slices.ContainsFunc(candidates[1:], func(column int) bool { return !isLoose(column) })
	hasFlows := slices.ContainsFunc(p.Columns, func(c Column) bool { return sheet.HasWordOf(c.Header, drunkWords) })
	hasBought := slices.ContainsFunc(p.Columns, func(c Column) bool {
		return sheet.HasWordOf(c.Header, boughtWords) || sheet.HasWordOf(c.Header, []string{UnreadMark})
	})
	return isLoose(candidates[0]) || hasRival || hasFlows && !hasBought && rank != leftRank
}

// widen adds nameless columns for cells beyond the header. In a text file it
// takes most rows to do so: one long row is a separator typed inside a cell.
func (p *Plan) widen(rows []sheet.Row, anyRow bool) {
	widths, width := map[int]int{}, len(p.Columns)
	for _, r := range rows {
		if count, filled := r.Filled(); count > 0 && anyRow {
			width = max(width, filled)
		} else if count > 0 && p.Header < 0 {
			widths[len(r.Cells)]++
		}
	}
	for candidate, rows := range widths {
		if rows > widths[width] || rows == widths[width] && candidate < width {
			width = candidate
		}
	}
	p.Columns = append(p.Columns, make([]Column, width-len(p.Columns))...)
}

// dropRowNumbers gives up a doubtful count, such as "Numero", that only runs 1, 2, 3.
func (p *Plan) dropRowNumbers(rows []sheet.Row) {
	at := IndexOf(p.Columns, cellar.Bottles)
	if at >= 0 && slices.Contains(looseCounts, sheet.HeaderKey(p.Columns[at].Header)) && contentOf(rows, at) == rowNumberCells {
		p.Columns[at].Use, p.Columns[at].Basis = Use{}, Named
	}
}

// choose applies a person's choices, and lists the columns that are still open to a guess.
func (p *Plan) choose(choices Choices) (open []int) {
	chosen, given := choices.byKey(), map[Use]bool{ReadAs(cellar.Bottles): choices.OneEach}
	names := NamesOf(p.Columns)
	for _, name := range names {
		if use, found := chosen[NameKey(name)]; found && use.Role == Read {
			given[use] = true
		}
	}
	for i, name := range names {
		column := &p.Columns[i]
		switch use, found := chosen[NameKey(name)]; {
		case found:
			column.Use, column.Basis = use, Chosen
		case given[column.Use]:
			column.Use, column.Basis = Use{}, Named
		case column.Role == Kept && !meansSomethingElse(column.Header):
			open = append(open, i)
		}
		if p.OneEach && column.Use == ReadAs(cellar.Bottles) {
			column.Use, column.Basis = Use{}, Chosen
		}
	}
	return open
}

// Choices is what must be remembered to make the same plan again.
func (p Plan) Choices() Choices {
	choices := Choices{Uses: map[string]Use{}, OneEach: p.OneEach}
	for i, name := range NamesOf(p.Columns) {
		if p.Columns[i].Basis == Chosen {
			choices.Uses[name] = p.Columns[i].Use
		}
	}
	return choices
}

// IsPartial reports whether a table read by this plan could not be written back as it was.
func (p Plan) IsPartial() bool {
	read := map[Use]bool{}
	for _, column := range p.Columns {
		if column.Role == Skipped || column.Role == Read && read[column.Use] {
			return true
		}
		read[column.Use] = true
	}
	return p.OneEach
}
