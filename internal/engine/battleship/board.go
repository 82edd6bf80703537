// Package battleship holds the rules of battleship.
//
// The board is 8×8. Ships lie horizontally or vertically, are 1 to 4 cells
// long, and are not adjacent. A shot finds water, hits a ship, sinks it by
// hitting its last cell, or is an error because that ship cell was hit before.
// Under the basic rules ships may touch, and nothing is ever reported sunk.
package battleship

import (
	"regexp"
	"strconv"

	"tavoliere/internal/engine/grid"
)

// Size is the side of the board, and MaxLength the length of the longest ship.
const (
	Size      = 8
	MaxLength = 4
)

// Square is what a cell holds; its value is the digit in the exercise's file.
type Square uint8

// The squares.
const (
	Water Square = iota
	Intact
	Struck
)

// Rules chooses between the two forms of the exercise.
type Rules uint8

// The forms.
const (
	Full Rules = iota
	Basic
)

// RulesOf is the rules that a "basic" switch stands for.
func RulesOf(basic bool) Rules {
	if basic {
		return Basic
	}
	return Full
}

// Board is a value; its zero value is all water.
type Board struct{ squares [Size][Size]Square }

// At is what a cell holds. Beyond the edge there is only water.
func (b Board) At(cell grid.Cell) Square {
	if !cell.Within(Size) {
		return Water
	}
	return b.squares[cell.Row][cell.Col]
}

// Set changes a cell of the board.
func (b *Board) Set(cell grid.Cell, square Square) { b.squares[cell.Row][cell.Col] = square }

// Where is the set of cells that hold a kind of square.
func (b Board) Where(square Square) Area {
	var area Area
	for cell := range grid.All(Size) {
		if b.At(cell) == square {
			area |= AreaOf(cell)
		}
	}
	return area
}

var rowAndColumn = regexp.MustCompile(`^\s*(\d{1,4})\s*[,; ]\s*(\d{1,4})\s*$`)

// ParseTarget reads "C5", "c5" or "5,3" (row, then column, from 1).
func ParseTarget(text string) (grid.Cell, error) {
	numbers := rowAndColumn.FindStringSubmatch(text)
	if numbers == nil {
		return grid.ParseWithin(text, Size)
	}
	row, _ := strconv.Atoi(numbers[1])
	col, _ := strconv.Atoi(numbers[2])
	cell := grid.Cell{Col: col - 1, Row: row - 1}
	if !cell.Within(Size) {
		return grid.Cell{}, grid.OutsideError{Text: text, Size: Size}
	}
	return cell, nil
}

// aTarget is what ParseTarget may take, or else any run of characters, which it will refuse by name.
var aTarget = regexp.MustCompile(`\b[a-zA-Z] ?\d+\b|\b\d+\s*[,; ]\s*\d+\b|[^\s,;()]+`)

// ParseTargets reads any number of shots, apart by spaces, commas or semicolons.
func ParseTargets(text string) ([]grid.Cell, error) {
	var cells []grid.Cell
	for _, target := range aTarget.FindAllString(text, -1) {
		cell, err := ParseTarget(target)
		if err != nil {
			return nil, err
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// Defeated reports whether the board had ships, and every cell of them is hit.
func (b Board) Defeated() bool { return b.Where(Intact) == 0 && b.Where(Struck) != 0 }

// Allows says why the board cannot be played under some rules, if so.
func (b Board) Allows(rules Rules) error {
	if _, faults := b.Ships(); rules == Full && len(faults) > 0 {
		return faults[0]
	}
	return nil
}
