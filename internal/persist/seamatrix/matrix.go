// Package seamatrix reads and writes the battleship exercise's file: an 8×8
// matrix of 0 (water), 1 (ship) and 2 (ship already hit).
package seamatrix

import (
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

const size = battleship.Size

// Format writes the bare matrix, which any student's program can read.
func Format(board battleship.Board) string {
	var out strings.Builder
	for cell := range grid.All(size) {
		out.WriteString(strconv.Itoa(int(board.At(cell))))
		if cell.Col == size-1 {
			out.WriteByte('\n')
		} else {
			out.WriteByte(' ')
		}
	}
	return out.String()
}

// Parse reads a board and checks it against the rules. When only the ships'
// shapes are wrong, the error holds a battleship.ShapeError for each.
func Parse(data []byte, rules battleship.Rules) (battleship.Board, problem.List, error) {
	decoded, err := text.Decode(data)
	if err != nil {
		return battleship.Board{}, problem.List{}, err
	}
	r := reader{warnings: decoded.Warnings}
	r.collect(decoded)
	if len(r.rows) == 0 {
		return battleship.Board{}, problem.List{}, problem.NoBoard
	}
	if cols, rows, regular := r.rectangle(); regular && cols != size && rows != size {
		return battleship.Board{}, problem.List{}, problem.OtherSize.With(cols, rows)
	}
	board := r.board()
	if r.errors.Empty() && rules == battleship.Full {
		r.checkShips(board)
	}
	var lines []int
	for _, current := range r.rows {
		lines = append(lines, current.Number)
	}
	if lines[0] == lines[len(lines)-1] { // the whole board is on one line
		lines = nil
	}
	return board, r.warnings.OnRows(lines), r.errors.OnRows(lines).Err()
}

// Resembles reports whether most of a text is rows of such a matrix.
func Resembles(decoded text.Text) bool {
	var r reader
	lines := r.collect(decoded)
	rows := len(slices.DeleteFunc(r.rows, func(meant row) bool { return !meant.isRow() }))
	return rows >= size/2 && rows*2 > lines
}

type reader struct {
	rows             []row
	errors, warnings problem.List
}

// collect sorts the lines, and returns how many were not labels or decoration.
func (r *reader) collect(decoded text.Text) (count int) {
	var after []row
	for line := range decoded.Lines() {
		current := split(line)
		switch {
		case len(current.values) == 0, current.isColumnLabels():
			continue
		case len(r.rows) == 0 && current.isSize():
			if declared := current.values[0]; declared != strconv.Itoa(size) || current.values[len(current.values)-1] != declared {
				r.errors.Add(line.Number, problem.DeclaredSize.With(strings.Join(current.values, "×"), size))
			}
		case current.isRow():
			// Whatever stood between two rows was meant as a row.
			r.rows, after = append(append(r.rows, after...), current), nil
		case len(r.rows) > 0:
			after = append(after, current)
		}
		count++
	}
	for _, extra := range after {
		if len(r.rows) < size && extra.digits() > 0 {
			r.rows = append(r.rows, extra)
		} else {
			r.warnings.Add(extra.Number, problem.TextIgnored.With(problem.Excerpt(strings.TrimSpace(extra.Text))))
		}
	}
	if len(r.rows) == 1 && len(r.rows[0].cells()) == size*size {
		r.rows = r.rows[0].wrapped()
	}
	return count
}

// rectangle is the size of the matrix, if it has several rows and all are as long.
func (r *reader) rectangle() (cols, rows int, regular bool) {
	cols = len(r.rows[0].cells())
	uneven := slices.ContainsFunc(r.rows, func(other row) bool { return len(other.cells()) != cols })
	return cols, len(r.rows), len(r.rows) >= size/2 && !uneven
}

func (r *reader) board() battleship.Board {
	var board battleship.Board
	if len(r.rows) != size {
		r.errors.Add(r.rows[min(size, len(r.rows)-1)].Number, problem.RowCount.With(len(r.rows), size))
	}
	r.dropLabels()
	for index, current := range r.rows {
		cells := current.cells()
		if len(cells) != size {
			r.errors.Add(current.Number, problem.RowLength.With(len(cells), size))
			continue
		}
		for col, value := range cells {
			if square := strings.Index("012", value); len(value) != 1 || square < 0 {
				r.errors.Add(current.Number, problem.BadSquare.With(problem.Excerpt(value), grid.Letter(col)))
			} else if index < size {
				board.Set(grid.Cell{Col: col, Row: index}, battleship.Square(square))
			}
		}
	}
	return board
}

// dropLabels removes row labels from either end. They are labels when most rows
// follow one numbering, which the digits of a board, 0 to 2, cannot do.
func (r *reader) dropLabels() {
	for _, onRight := range []bool{false, true} {
		for _, labels := range labelRuns {
			following := 0
			for i, current := range r.rows[:min(size, len(r.rows))] {
				if label, _ := current.cutLabel(onRight); strings.EqualFold(label, labels[i:i+1]) {
					following++
				}
			}
			if following*2 > size {
				r.cutLabels(labels, onRight)
				break
			}
		}
	}
}

func (r *reader) cutLabels(labels string, onRight bool) {
	for i := range r.rows {
		var label string
		label, r.rows[i].values = r.rows[i].cutLabel(onRight)
		if i < size && !strings.EqualFold(label, labels[i:i+1]) {
			r.errors.Add(r.rows[i].Number, problem.RowLabel.With(label, labels[i:i+1]))
		}
	}
}

func (r *reader) checkShips(board battleship.Board) {
	ships, faults := board.Ships()
	for _, fault := range faults {
		r.errors.Add(r.rows[fault.Cells[0].Row].Number, fault)
	}
	for _, contact := range ships.Contacts() {
		r.warnings.Add(r.rows[contact.A.Row].Number, problem.CornerTouch.With(contact.A, contact.B))
	}
}
