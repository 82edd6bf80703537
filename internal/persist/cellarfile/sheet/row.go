package sheet

import (
	"slices"
	"strings"
)

// Row is the cells of a line, or of several when a quoted cell spans them.
type Row struct {
	Line  int
	Cells []string
	// Kinds goes with the cells of a workbook.
	Kinds []CellKind
}

// CellKind is what a workbook says that a cell holds.
type CellKind uint8

// A MergedCell repeats the one above it, with which it is merged.
const (
	TextCell CellKind = iota
	NumberCell
	DateCell
	MergedCell
)

// Kind is what the source says of a cell.
func (r Row) Kind(column int) CellKind {
	if column < 0 || column >= len(r.Kinds) {
		return TextCell
	}
	return r.Kinds[column]
}

// Cell is the trimmed text of a column; a row need not reach it.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return strings.TrimSpace(r.Cells[column])
}

// Filled counts the cells that are not blank, and gives the index past the last.
func (r Row) Filled() (count, width int) {
	for i := range r.Cells {
		if r.Cell(i) != "" {
			count, width = count+1, i+1
		}
	}
	return count, width
}

// Text is the row's cells in one line, for a message.
func (r Row) Text() string { return strings.TrimSpace(strings.Join(r.Cells, " ")) }

// IsDataRow reports whether a row has a number and something beside it.
func IsDataRow(r Row) bool {
	count, _ := r.Filled()
	return count >= 2 && slices.ContainsFunc(r.Cells, IsNumeric)
}
