package trial

import (
	"cmp"
	"strings"

	"tavoliere/internal/engine/grid"
)

// Cells reads the cells of a case, in which "A5-I5" is a straight run.
func Cells(runs string) (cells []grid.Cell) {
	for run := range strings.FieldsSeq(runs) {
		from, to, _ := strings.Cut(run, "-")
		cell, _ := grid.Parse(from)
		last, _ := grid.Parse(cmp.Or(to, from))
		step := grid.Cell{Col: cmp.Compare(last.Col, cell.Col), Row: cmp.Compare(last.Row, cell.Row)}
		for ; cell != last; cell = cell.Plus(step) {
			cells = append(cells, cell)
		}
		cells = append(cells, last)
	}
	return cells
}
