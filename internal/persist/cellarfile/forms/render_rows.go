package forms

import (
	"iter"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/mapping"
)

// widestPadded is the most columns to which short rows are filled out. Padding
// to thousands of headings would turn a small file into a huge one.
const widestPadded = 100

// bodyRows yields the cells of each wine, and of the other rows in their places
// among them. The cells are valid only until the next row.
func (l Layout) bodyRows(wines cellar.Cellar, g guard) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		maker := newRowMaker(l.Columns, g)
		for wine, count := range l.winesAndAsides(wines) {
			if !yield(maker.cellsOf(&wine, count)) {
				return
			}
		}
	}
}

// winesAndAsides yields each row of a table in the file's order, with the text of its count.
func (l Layout) winesAndAsides(wines cellar.Cellar) iter.Seq2[cellar.Wine, string] {
	return func(yield func(cellar.Wine, string) bool) {
		asides, detailed := l.Asides, mapping.HasDetails(l.Columns, l.HasHeader)
		for next := 0; next < wines.Len() || len(asides) > 0; {
			var row Aside
			if next == wines.Len() || len(asides) > 0 && asides[0].Origin.Before(wines.At(next).Origin) {
				row, asides = asides[0], asides[1:]
			} else {
				row.Wine, next = wines.At(next), next+1
				// With nothing beside its name, a wine with no count would read back as a heading.
				if !row.Uncounted || !detailed || row.Details == (cellar.Details{}) && len(row.Other) == 0 {
					row.count = l.countText(row.Bottles)
				}
			}
			if !yield(row.Wine, row.count) {
				return
			}
		}
	}
}

// rowMaker lays wines out in a table's columns, one at a time.
type rowMaker struct {
	columns    []mapping.Column
	read, kept []int
	guard      guard
	cells      []string
}

func newRowMaker(columns []mapping.Column, g guard) *rowMaker {
	m := &rowMaker{columns: columns, guard: g, cells: make([]string, 0, len(columns))}
	for i, column := range columns {
		switch column.Role {
		case mapping.Read:
			m.read = append(m.read, i)
		case mapping.Kept:
			m.kept = append(m.kept, i)
		}
	}
	return m
}

func (m *rowMaker) cellsOf(wine *cellar.Wine, count string) []string {
	clear(m.cells)
	m.cells = m.cells[:min(len(m.columns), widestPadded)]
	for _, column := range m.read {
		if field := m.columns[column].Field; field == cellar.Bottles {
			m.set(column, count)
		} else {
			m.set(column, m.guard.put(field, wine.Text(field)))
		}
	}
	for i, text := range wine.Other[:min(len(wine.Other), len(m.kept))] {
		m.set(m.kept[i], m.guard.putOwn(text))
	}
	return m.cells
}

func (m *rowMaker) set(column int, text string) {
	if text != "" {
		m.cells = m.cells[:max(len(m.cells), column+1)]
		m.cells[column] = text
	}
}

// Cells yields the rows under the header for a workbook, where text is never taken for a formula.
func (l Layout) Cells(wines cellar.Cellar) iter.Seq[[]string] { return l.bodyRows(wines, guard{}) }
