// Package grid names the cells of a square board: column letter, then row
// number, from A1 at the top left.
package grid

import (
	"iter"
	"strconv"
	"strings"
)

// Cell is a place on a board. Both coordinates count from zero.
type Cell struct{ Col, Row int }

// NameError reports text that does not name a cell.
type NameError struct{ Text string }

func (e NameError) Error() string { return "not a cell: " + strconv.Quote(e.Text) }

// OutsideError reports a cell that a board of the given size does not have.
type OutsideError struct {
	Text string
	Size int
}

func (e OutsideError) Error() string { return "outside the board: " + strconv.Quote(e.Text) }

// Parse reads a name such as "B4" or "b4".
func Parse(name string) (Cell, error) {
	text := strings.ToUpper(strings.TrimSpace(name))
	if len(text) < 2 || text[0] < 'A' || text[0] > 'Z' {
		return Cell{}, NameError{name}
	}
	row, err := strconv.ParseUint(strings.TrimSpace(text[1:]), 10, 16)
	if err != nil {
		return Cell{}, NameError{name}
	}
	return Cell{Col: int(text[0] - 'A'), Row: int(row) - 1}, nil
}

// ParseWithin reads a name and checks that a board of the given size has it.
func ParseWithin(name string, size int) (Cell, error) {
	cell, err := Parse(name)
	if err == nil && !cell.Within(size) {
		return Cell{}, OutsideError{name, size}
	}
	return cell, err
}

// Letter is the label of a column.
func Letter(col int) string { return string(rune('A' + col)) }

func (c Cell) String() string { return Letter(c.Col) + strconv.Itoa(c.Row+1) }

// MarshalText writes the cell's name.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cell's name.
func (c *Cell) UnmarshalText(name []byte) (err error) {
	*c, err = Parse(string(name))
	return err
}

// Within reports whether a board of the given size has the cell.
func (c Cell) Within(size int) bool {
	return c.Col >= 0 && c.Col < size && c.Row >= 0 && c.Row < size
}

// Plus is the cell reached by a step.
func (c Cell) Plus(step Cell) Cell { return Cell{c.Col + step.Col, c.Row + step.Row} }

// Mirror exchanges row and column.
func (c Cell) Mirror() Cell { return Cell{Col: c.Row, Row: c.Col} }

// All yields the cells of a board in reading order.
func All(size int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range size {
			for col := range size {
				if !yield(Cell{col, row}) {
					return
				}
			}
		}
	}
}

// Join lists cells as the exercises print them: "A5, B4, C3".
func Join(cells []Cell) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = cell.String()
	}
	return strings.Join(names, ", ")
}
