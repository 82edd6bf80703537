// Package hex holds the rules of Hex.
//
// The board is a rhombus of hexagons: B2 touches B1, C1, A2, C2, A3 and B3.
// Player x wins by joining the first column to the last with a chain of
// touching stones, and player o by joining the first row to the last. A corner
// belongs to both its sides. Stones are never counted, so any board is valid.
package hex

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"tavoliere/internal/engine/grid"
)

// The sizes of board that are accepted, and the one of the exam.
const (
	MinSize  = 2
	MaxSize  = 19
	ExamSize = 9
)

// Player owns a stone. An empty cell belongs to Nobody.
type Player uint8

// In game records o is Black and moves first, and x is White.
const (
	Nobody Player = iota
	X
	O
)

// ErrNotAPlayer reports a name other than x or o.
var ErrNotAPlayer = errors.New("the player must be x or o")

// ParsePlayer reads "x" or "o", in either case.
func ParsePlayer(name string) (Player, error) {
	switch strings.ToLower(name) {
	case "x":
		return X, nil
	case "o":
		return O, nil
	}
	return Nobody, ErrNotAPlayer
}

func (p Player) String() string { return [...]string{".", "x", "o"}[p] }

// Opponent is the other player.
func (p Player) Opponent() Player { return [...]Player{Nobody, O, X}[p] }

// Progress is how far a cell lies from the player's first side.
func (p Player) Progress(cell grid.Cell) int {
	if p == X {
		return cell.Col
	}
	return cell.Row
}

// SizeError reports a board that is too small or too large.
type SizeError struct{ Size int }

func (e SizeError) Error() string { return fmt.Sprintf("no Hex board has size %d", e.Size) }

// Board is a value: assigning it makes an independent copy.
type Board struct {
	size   int
	stones [MaxSize][MaxSize]Player
}

// NewBoard returns an empty board.
func NewBoard(size int) (Board, error) {
	if size < MinSize || size > MaxSize {
		return Board{}, SizeError{size}
	}
	return Board{size: size}, nil
}

// Size is the number of cells on a side.
func (b *Board) Size() int { return b.size }

// At is the owner of a cell of the board.
func (b *Board) At(cell grid.Cell) Player { return b.stones[cell.Row][cell.Col] }

// Set puts a stone on a cell of the board; Nobody empties it.
func (b *Board) Set(cell grid.Cell, owner Player) { b.stones[cell.Row][cell.Col] = owner }

// Cells lists what a player owns, in reading order; for Nobody, the free cells.
func (b *Board) Cells(owner Player) []grid.Cell {
	var cells []grid.Cell
	for cell := range grid.All(b.size) {
		if b.At(cell) == owner {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Steps lead to a cell's six neighbours, clockwise from the one on its right.
var Steps = [6]grid.Cell{{Col: 1}, {Row: 1}, {Col: -1, Row: 1}, {Col: -1}, {Row: -1}, {Col: 1, Row: -1}}

// Neighbours yields the cells of the board that touch a cell.
func (b *Board) Neighbours(cell grid.Cell) iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for _, step := range Steps {
			if next := cell.Plus(step); next.Within(b.size) && !yield(next) {
				return
			}
		}
	}
}

// Touch reports whether two cells are neighbours.
func Touch(a, b grid.Cell) bool {
	for _, step := range Steps {
		if a.Plus(step) == b {
			return true
		}
	}
	return false
}

func (b *Board) onFirstSide(cell grid.Cell, p Player) bool { return p.Progress(cell) == 0 }

func (b *Board) onLastSide(cell grid.Cell, p Player) bool { return p.Progress(cell) == b.size-1 }

func (b *Board) onOppositeSides(one, other grid.Cell, p Player) bool {
	return b.onFirstSide(one, p) && b.onLastSide(other, p) || b.onLastSide(one, p) && b.onFirstSide(other, p)
}

// Mirrored is the board with rows and columns exchanged.
func (b *Board) Mirrored() Board {
	mirrored := Board{size: b.size}
	for cell := range grid.All(b.size) {
		mirrored.Set(cell.Mirror(), b.At(cell))
	}
	return mirrored
}

// JoinsWrongSides reports whether a player has not won, but has joined the
// opponent's sides: the board may come from a program that has them exchanged.
func (b *Board) JoinsWrongSides(p Player) bool {
	mirrored := b.Mirrored()
	return !b.Check(p).Won() && mirrored.Check(p).Won()
}
