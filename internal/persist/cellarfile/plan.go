package cellarfile

import (
	"slices"
	"strconv"

	"tavoliere/internal/engine/cellar"
)

// Plan says how to read a sheet. A person can correct its columns.
type Plan struct {
	Source Source
	// Header is the index of the header row, or -1; First that of the first wine.
	Header, First int
	Columns       []Column
}

// Complete reports whether the plan finds both names and counts.
func (p Plan) Complete() bool {
	return indexOf(p.Columns, cellar.Name) >= 0 && (indexOf(p.Columns, cellar.Bottles) >= 0 || p.Source == CellarTracker)
}

// column finds a column by its header.
func (p Plan) column(key string) int {
	return slices.IndexFunc(p.Columns, func(c Column) bool { return headerKey(c.Header) == key })
}

// Plan guesses the meaning of the columns, from their headers or their content.
func (s *Sheet) Plan() Plan {
	plan := Plan{Header: headerRow(s.Rows)}
	if s.workbook {
		plan.Source = Workbook
	}
	if plan.Header >= 0 {
		plan.First = plan.Header + 1
	} else {
		plan.First, plan.Header = s.firstDataRow()
	}
	if plan.Header >= 0 {
		plan.Columns = namedColumns(s.Rows[plan.Header])
		plan.recogniseExport()
	}
	plan.widen(s.Rows[plan.First:], s.workbook)
	// An export names its columns, so one that is not named is not there.
	exported := plan.Source == Vivino || slices.ContainsFunc(plan.Columns, func(c Column) bool { return marksAnExport(c.Header) })
	if !plan.Complete() && !exported {
		plan.guess(s.Rows[plan.First:min(len(s.Rows), plan.First+sampleLines)])
	}
	return plan
}

// headerRow finds the row that names both the wines and their counts.
func headerRow(rows []Row) int {
	return slices.IndexFunc(rows[:min(len(rows), sampleLines)], func(row Row) bool {
		plan := Plan{Columns: namedColumns(row)}
		plan.recogniseExport()
		return plan.Complete() || plan.isScanHistory()
	})
}

// namedColumns gives each field to the header that names it best.
func namedColumns(header Row) []Column {
	columns := make([]Column, len(header.Cells))
	for i, cell := range header.Cells {
		columns[i].Header = cell
		field, rank := fieldOf(cell)
		if rank < 0 {
			continue
		}
		if rival := indexOf(columns, field); rival >= 0 {
			if _, rivalRank := fieldOf(columns[rival].Header); rivalRank <= rank {
				continue
			}
			columns[rival].Role = Kept
		}
		columns[i].Role, columns[i].Field = Read, field
	}
	return columns
}

// firstDataRow finds the first row with a number, and a header of unknown words above it.
func (s *Sheet) firstDataRow() (first, header int) {
	first = max(0, slices.IndexFunc(s.Rows, isDataRow))
	header = -1
	for i := first - 1; i >= 0; i-- {
		count, width := s.Rows[i].filled()
		switch {
		case count >= 2 && isMistypedCount(s.Rows[i].Cell(width-1)) && !isTitleLike(s.Rows[i].Cell(0)):
			first = i
		case count >= 2:
			return first, i
		case count == 1:
			return first, header
		}
	}
	return first, header
}

// widen adds nameless columns for cells beyond the header. In a text file it
// takes most rows to do so: one long row is a separator typed inside a cell.
func (p *Plan) widen(rows []Row, anyRow bool) {
	widths, width := map[int]int{}, len(p.Columns)
	for _, row := range rows {
		if count, filled := row.filled(); count > 0 && anyRow {
			width = max(width, filled)
		} else if count > 0 && p.Header < 0 {
			widths[len(row.Cells)]++
		}
	}
	for candidate, rows := range widths {
		if rows > widths[width] || rows == widths[width] && candidate < width {
			width = candidate
		}
	}
	p.Columns = append(p.Columns, make([]Column, width-len(p.Columns))...)
}

// guess takes the first column of words for the names, and for the counts the
// one column of whole numbers that is not years or a row number.
func (p *Plan) guess(rows []Row) {
	var counts, years []int
	for i := range p.Columns {
		if p.Columns[i].Role == Read {
			continue
		}
		switch contentOf(rows, i) {
		case wordCells:
			p.assign(i, cellar.Name)
		case yearCells:
			years = append(years, i)
		case countCells:
			counts = append(counts, i)
		case rowNumberCells, fractionCells:
			if len(p.Columns) == 2 {
				counts = append(counts, i)
			}
		}
	}
	if len(counts) == 0 && p.Header < 0 {
		counts, years = years, nil
	}
	if len(counts) == 1 {
		p.assign(counts[0], cellar.Bottles)
	}
	if len(years) == 1 {
		p.assign(years[0], cellar.Vintage)
	}
}

func (p *Plan) assign(column int, field cellar.Field) {
	if indexOf(p.Columns, field) < 0 {
		p.Columns[column].Role, p.Columns[column].Field = Read, field
	}
}

type content uint8

const (
	blankCells content = iota
	wordCells
	yearCells
	rowNumberCells
	fractionCells
	countCells
)

func contentOf(rows []Row, column int) content {
	var filled, numbers, years, whole, inOrder int
	for _, row := range rows {
		cell := row.Cell(column)
		if cell == "" {
			continue
		}
		if filled++; !isNumeric(cell) {
			continue
		}
		numbers++
		cell, _ = cutUnit(cell)
		if isYear(cell) {
			years++
		}
		if _, err := cellar.ParseCount(cell, 0); err == nil {
			whole++
		}
		if cell == strconv.Itoa(numbers) {
			inOrder++
		}
	}
	switch {
	case filled == 0:
		return blankCells
	case numbers*2 < filled || numbers*2 == filled && column == 0:
		return wordCells
	case years == numbers:
		return yearCells
	case column == 0 && inOrder == numbers && numbers > 1:
		return rowNumberCells
	case whole*2 <= numbers:
		return fractionCells
	}
	return countCells
}
