package cellarfile

import (
	"slices"

	"tavoliere/internal/engine/cellar"
)

// plan says how to read a sheet.
type plan struct {
	source Source
	// header is the index of the header row, or -1; first that of the first wine.
	header, first int
	// knownHeader is set if the header was told by its words, and not only by its place.
	knownHeader bool
	columns     []Column
	oneEach     bool
	// rivals counts the columns that might each have been the count.
	rivals int
}

func (p plan) has(field cellar.Field) bool { return indexOf(p.columns, field) >= 0 }

// complete reports whether the plan finds both names and counts.
func (p plan) complete() bool {
	return p.has(cellar.Name) && (p.has(cellar.Bottles) || p.oneEach || p.source == CellarTracker)
}

// holdsWines reports whether a sheet among others is surely part of the cellar.
func (p plan) holdsWines() bool {
	return p.complete() && p.header >= 0 && p.columns[indexOf(p.columns, cellar.Name)].Basis != Guessed
}

// column finds a column by its header.
func (p plan) column(key string) int {
	return slices.IndexFunc(p.columns, func(c Column) bool { return headerKey(c.Header) == key })
}

// plan gives each column a use: by choice, else by its heading, else by a guess from its cells.
func (s *sheet) plan(choices Choices) plan {
	p := s.findHeader()
	p.source, p.oneEach = s.source, choices.OneEach
	if p.header >= 0 {
		p.nameColumns(s.rows[p.header], choices.dialect())
	}
	p.widen(s.rows[p.first:], s.source == Workbook || s.isList)
	p.dropRowNumbers(s.sample(p))
	open := p.choose(choices)
	if s.uncounted {
		open = slices.DeleteFunc(open, func(column int) bool { return column > 0 })
	}
	// An export names its columns, so one that is not named is not there.
	exported := p.source == Vivino || slices.ContainsFunc(p.columns, func(c Column) bool { return marksAnExport(c.Header) })
	if !p.complete() && !exported {
		p.guess(s.sample(p), open)
	}
	return p
}

func (s *sheet) sample(p plan) []row { return s.rows[p.first:min(len(s.rows), p.first+sampleLines)] }

func (s *sheet) findHeader() plan {
	if s.isList {
		return plan{header: -1}
	}
	header := fullHeader(s.rows)
	if header < 0 {
		header = partialHeader(s.rows)
	}
	if header >= 0 {
		return plan{header: header, first: header + 1, knownHeader: true}
	}
	first, header := firstDataRow(s.rows)
	return plan{header: header, first: first}
}

// fullHeader finds the row that names both the wines and their counts, or heads an export.
func fullHeader(rows []row) int {
	return slices.IndexFunc(rows[:min(len(rows), sampleLines)], func(r row) bool {
		var p plan
		p.nameColumns(r, Dialect{})
		return p.complete() || p.isScanHistory()
	})
}

// partialHeader finds a row, above any numbers, that names the wines or two other fields.
func partialHeader(rows []row) int {
	for i, r := range rows[:min(len(rows), sampleLines)] {
		if isDataRow(r) {
			break
		}
		var p plan
		p.nameColumns(r, Dialect{})
		known := len(slices.DeleteFunc(slices.Clone(p.columns), func(c Column) bool { return c.Role != Read }))
		if filled, _ := r.filled(); filled >= 2 && (p.has(cellar.Name) || known >= 2) {
			return i
		}
	}
	return -1
}

// firstDataRow finds the first row with a number, and a header of unknown words above it.
func firstDataRow(rows []row) (first, header int) {
	first = max(0, slices.IndexFunc(rows, isDataRow))
	for i := first - 1; i >= 0; i-- {
		count, width := rows[i].filled()
		switch {
		case count >= 2 && isMistypedCount(rows[i].cell(width-1)) && !isTitleLike(rows[i].cell(0)):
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
func (p *plan) nameColumns(header row, dialect Dialect) {
	p.columns = make([]Column, len(header.cells))
	candidates := map[cellar.Field][]int{}
	ranks := make([]int, len(header.cells))
	for i, cell := range header.cells {
		p.columns[i].Header = cell
		if m, known := dialect.meaningOf(cell); known {
			candidates[m.field], ranks[i] = append(candidates[m.field], i), m.rank
		}
	}
	for field, columns := range candidates {
		slices.SortStableFunc(columns, func(a, b int) int { return ranks[a] - ranks[b] })
		best := &p.columns[columns[0]]
		best.Use = ReadAs(field)
		if field == cellar.Name && p.nameIsDoubtful(columns) || field == cellar.Bottles && p.countIsDoubtful(columns, ranks[columns[0]]) {
			best.Basis = Guessed
		}
	}
	p.recogniseExport()
}

// nameIsDoubtful is true of "Articolo" beside "Descrizione". The best candidate comes first.
func (p *plan) nameIsDoubtful(candidates []int) bool {
	return len(candidates) > 1 && slices.Contains(looseNames, headerKey(p.columns[candidates[0]].Header))
}

// countIsDoubtful is true of a loose heading, of one with a rival, and of a
// count that may or may not include the bottles drunk. The best candidate comes first.
func (p *plan) countIsDoubtful(candidates []int, rank int) bool {
	isLoose := func(column int) bool { return slices.Contains(looseCounts, headerKey(p.columns[column].Header)) }
	hasRival := slices.ContainsFunc(candidates[1:], func(column int) bool { return !isLoose(column) })
	hasFlows := slices.ContainsFunc(p.columns, func(c Column) bool { return hasWordOf(c.Header, drunkWords) })
	hasBought := slices.ContainsFunc(p.columns, func(c Column) bool {
		return hasWordOf(c.Header, boughtWords) || hasWordOf(c.Header, []string{unreadMark})
	})
	return isLoose(candidates[0]) || hasRival || hasFlows && !hasBought && rank != leftRank
}

// widen adds nameless columns for cells beyond the header. In a text file it
// takes most rows to do so: one long row is a separator typed inside a cell.
func (p *plan) widen(rows []row, anyRow bool) {
	widths, width := map[int]int{}, len(p.columns)
	for _, r := range rows {
		if count, filled := r.filled(); count > 0 && anyRow {
			width = max(width, filled)
		} else if count > 0 && p.header < 0 {
			widths[len(r.cells)]++
		}
	}
	for candidate, rows := range widths {
		if rows > widths[width] || rows == widths[width] && candidate < width {
			width = candidate
		}
	}
	p.columns = append(p.columns, make([]Column, width-len(p.columns))...)
}

// dropRowNumbers gives up a doubtful count, such as "Numero", that only runs 1, 2, 3.
func (p *plan) dropRowNumbers(rows []row) {
	at := indexOf(p.columns, cellar.Bottles)
	if at >= 0 && slices.Contains(looseCounts, headerKey(p.columns[at].Header)) && contentOf(rows, at) == rowNumberCells {
		p.columns[at].Use, p.columns[at].Basis = Use{}, Named
	}
}

// choose applies a person's choices, and lists the columns that are still open to a guess.
func (p *plan) choose(choices Choices) (open []int) {
	chosen, given := choices.byKey(), map[Use]bool{ReadAs(cellar.Bottles): choices.OneEach}
	names := namesOf(p.columns)
	for _, name := range names {
		if use, found := chosen[nameKey(name)]; found && use.Role == Read {
			given[use] = true
		}
	}
	for i, name := range names {
		column := &p.columns[i]
		switch use, found := chosen[nameKey(name)]; {
		case found && (use != column.Use || column.Basis == Guessed):
			column.Use, column.Basis = use, Chosen
		case found:
		case given[column.Use]:
			column.Use, column.Basis = Use{}, Named
		case column.Role == Kept && !meansSomethingElse(column.Header):
			open = append(open, i)
		}
		if p.oneEach && column.Use == ReadAs(cellar.Bottles) {
			column.Use, column.Basis = Use{}, Chosen
		}
	}
	return open
}

// choices is what must be remembered to make the same plan again.
func (p plan) choices() Choices {
	choices := Choices{Uses: map[string]Use{}, OneEach: p.oneEach}
	for i, name := range namesOf(p.columns) {
		if p.columns[i].Basis == Chosen {
			choices.Uses[name] = p.columns[i].Use
		}
	}
	return choices
}

// isPartial reports whether a table read by this plan could not be written back as it was.
func (p plan) isPartial() bool {
	read := map[Use]bool{}
	for _, column := range p.columns {
		if column.Role == Skipped || column.Role == Read && read[column.Use] {
			return true
		}
		read[column.Use] = true
	}
	return p.oneEach
}
