// Package hextext reads and writes Hex boards as text, in the exam's layout or
// with any of its letters, numbers, indentation and spaces left out.
package hextext

import (
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// Parse reads a board, and returns any warnings beside it.
func Parse(data []byte) (hex.Board, problem.List, error) {
	decoded, err := text.Decode(data)
	if err != nil {
		return hex.Board{}, problem.List{}, err
	}
	r := reader{warnings: decoded.Warnings}
	r.collect(decoded)
	if len(r.rows) == 0 {
		return hex.Board{}, problem.List{}, problem.NoBoard
	}
	board := r.board()
	var lines []int
	for _, row := range r.rows {
		lines = append(lines, row.Number)
	}
	return board, r.warnings.OnRows(lines), r.errors.OnRows(lines).Err()
}

// Resembles reports whether most of a text is rows of Hex cells.
func Resembles(decoded text.Text) bool {
	var r reader
	lines := r.collect(decoded)
	rows := len(slices.DeleteFunc(r.rows, func(meant line) bool { return !meant.isRow() }))
	return rows >= hex.MinSize && rows*2 > lines
}

type reader struct {
	rows []line
	// letters counts the column labels; declared is a leading size line.
	letters          int
	declared         text.Line
	errors, warnings problem.List
}

// collect sorts the lines, and returns how many were neither labels nor rules.
func (r *reader) collect(decoded text.Text) (count int) {
	var after []line
	for source := range decoded.Lines() {
		l := split(source)
		switch {
		case l.isRule():
			continue
		case l.isLetters():
			if r.letters == 0 {
				r.letters = len(l.symbols)
			}
			continue
		case l.isRow():
			// Whatever stood between two rows was meant as a row.
			r.rows, after = append(append(r.rows, after...), l), nil
		case len(r.rows) > 0:
			after = append(after, l)
		case sizeLine.MatchString(l.Text):
			r.declared = source
		}
		count++
	}
	for _, l := range after {
		if size := len(r.rows[0].symbols); len(r.rows) < size && len(l.symbols) == size {
			r.rows = append(r.rows, l)
			continue
		}
		r.warnings.Add(l.Number, problem.TextIgnored.With(problem.Excerpt(strings.TrimSpace(l.Text))))
	}
	r.dropLabelDots()
	return count
}

// dropLabelDots handles rows numbered "1.", whose dot is not an empty cell.
func (r *reader) dropLabelDots() {
	for _, row := range r.rows {
		label := leftLabel.FindString(row.Text)
		if label == "" || !strings.HasPrefix(row.Text[len(label):], ".") || len(row.symbols) <= len(r.rows) {
			return
		}
	}
	for i := range r.rows {
		r.rows[i].symbols = r.rows[i].symbols[1:]
	}
}

// shape is the size that the letters, or else most rows, give the board, and
// the spacing of its regular rows.
func (r *reader) shape() (size, step int) {
	lengths := map[int]int{}
	size = len(r.rows)
	for _, row := range r.rows {
		lengths[len(row.symbols)]++
	}
	for _, row := range r.rows {
		if lengths[len(row.symbols)] > lengths[size] {
			size = len(row.symbols)
		}
	}
	if r.letters > 0 {
		size = r.letters
	}
	for _, row := range r.rows {
		if len(row.symbols) == size && stride(row.symbols) > 0 {
			return size, stride(row.symbols)
		}
	}
	return size, 2
}

func (r *reader) board() hex.Board {
	size, step := r.shape()
	board, err := hex.NewBoard(size)
	if err != nil {
		r.errors.Add(r.rows[0].Number, err)
		return board
	}
	if len(r.rows) != size {
		r.errors.Add(r.rows[min(size, len(r.rows)-1)].Number, problem.RowCount.With(len(r.rows), size))
	}
	if found := sizeLine.FindStringSubmatch(r.declared.Text); found != nil && found[1] != strconv.Itoa(size) {
		r.warnings.Add(r.declared.Number, problem.DeclaredSize.With(found[1], size))
	}
	r.checkLabels()
	for index, row := range r.rows {
		for col, s := range r.cellsOf(row, size, step) {
			owner, ok := s.owner()
			if !ok {
				r.errors.AddAt(row.Number, s.column, problem.BadSymbol.With(string(s.char)))
			} else if index < size {
				board.Set(grid.Cell{Col: col, Row: index}, owner)
			}
		}
	}
	return board
}

// checkLabels reports each place where the numbering breaks.
func (r *reader) checkLabels() {
	wanted := 1
	for _, row := range r.rows {
		for _, label := range row.labels {
			if label != wanted {
				r.errors.Add(row.Number, problem.RowLabel.With(strconv.Itoa(label), strconv.Itoa(wanted)))
				wanted = label
			}
		}
		wanted++
	}
}

func (r *reader) cellsOf(row line, size, step int) []symbol {
	if len(row.symbols) == size {
		return row.symbols
	}
	regular, strays, ok := row.withoutStrays(size, step)
	if !ok {
		r.errors.Add(row.Number, problem.RowLength.With(len(row.symbols), size))
		return nil
	}
	for _, stray := range strays {
		r.warnings.AddAt(row.Number, stray.column, problem.StraySymbol.With(string(stray.char)))
	}
	return regular
}
