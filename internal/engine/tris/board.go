// Package tris holds the rules and the players of Tris (tic-tac-toe).
//
// Players take turns to put their symbol in a free cell, and either may start.
// Three in a row, column or diagonal wins. If the board fills with no winner,
// the player with more pairs wins: a pair is two touching cells with the same
// symbol, diagonals included, and pairs may not share a cell.
package tris

import (
	"errors"
	"strings"

	"tavoliere/internal/engine/grid"
)

// Side is the number of cells in a row, and CellCount the number on the board.
const (
	Side      = 3
	CellCount = Side * Side
)

// Symbol is what a cell holds.
type Symbol uint8

// The symbols.
const (
	Empty Symbol = iota
	X
	O
)

// The ways a board or a move can be wrong.
var (
	ErrNotASymbol = errors.New("the player must be x or o")
	ErrNotABoard  = errors.New("a board is nine of X, O and dots")
	ErrUneven     = errors.New("one player has two or more extra moves")
	ErrPlayedOn   = errors.New("play went on after a line of three")
	ErrFinished   = errors.New("the game is over")
	ErrOutOfTurn  = errors.New("it is the other player's turn")
	ErrOccupied   = errors.New("the cell is occupied")
)

// ParseSymbol reads "x" or "o", in either case.
func ParseSymbol(name string) (Symbol, error) {
	for _, symbol := range []Symbol{X, O} {
		if strings.EqualFold(name, symbol.String()) {
			return symbol, nil
		}
	}
	return Empty, ErrNotASymbol
}

func (s Symbol) String() string { return [...]string{".", "x", "o"}[s] }

// Opponent is the other player's symbol.
func (s Symbol) Opponent() Symbol { return [...]Symbol{Empty, O, X}[s] }

// Cell numbers the board in reading order, from 0 (A1) to 8 (C3).
type Cell uint8

// CellAt is the cell with the given coordinates.
func CellAt(place grid.Cell) Cell { return Cell(place.Row*Side + place.Col) }

// ParseCell reads a name from "A1" to "C3".
func ParseCell(name string) (Cell, error) {
	place, err := grid.ParseWithin(name, Side)
	return CellAt(place), err
}

// Place is the cell's column and row.
func (c Cell) Place() grid.Cell { return grid.Cell{Col: int(c) % Side, Row: int(c) / Side} }

func (c Cell) String() string { return c.Place().String() }

// Board is an immutable value; its zero value is the empty board.
type Board struct{ cells [CellCount]Symbol }

// ParseBoard reads nine of X, O and ".", with optional "/" between rows, and
// refuses a board that no game can reach.
func ParseBoard(text string) (Board, error) {
	rows := strings.Split(strings.ToLower(strings.TrimSpace(text)), "/")
	symbols := strings.Join(rows, "")
	if len(symbols) != CellCount {
		return Board{}, ErrNotABoard
	}
	for _, row := range rows {
		if row == "" || len(row)%Side != 0 {
			return Board{}, ErrNotABoard
		}
	}
	var board Board
	for cell, letter := range symbols {
		symbol := strings.IndexRune(".xo", letter)
		if symbol < 0 {
			return Board{}, ErrNotABoard
		}
		board.cells[cell] = Symbol(symbol)
	}
	return board, board.reachable()
}

func (b Board) reachable() error {
	for _, player := range []Symbol{X, O} {
		lead := b.count(player) - b.count(player.Opponent())
		if lead > 1 {
			return ErrUneven
		}
		_, won := b.line(player)
		_, lost := b.line(player.Opponent())
		if won && (lost || lead < 0) {
			return ErrPlayedOn
		}
	}
	return nil
}

func (b Board) String() string {
	var text strings.Builder
	for cell, symbol := range b.cells {
		if cell > 0 && cell%Side == 0 {
			text.WriteByte('/')
		}
		text.WriteString(strings.ToUpper(symbol.String()))
	}
	return text.String()
}

// At is what a cell holds.
func (b Board) At(cell Cell) Symbol { return b.cells[cell] }

// With is the board with a symbol in a cell.
func (b Board) With(cell Cell, symbol Symbol) Board {
	b.cells[cell] = symbol
	return b
}

// Cells lists where a symbol stands; for Empty, the free cells.
func (b Board) Cells(symbol Symbol) []Cell {
	cells := make([]Cell, 0, CellCount)
	for cell, held := range b.cells {
		if held == symbol {
			cells = append(cells, Cell(cell))
		}
	}
	return cells
}

func (b Board) count(symbol Symbol) int { return len(b.Cells(symbol)) }

// Finished reports whether someone has three in a line or the board is full.
func (b Board) Finished() bool {
	_, x := b.line(X)
	_, o := b.line(O)
	return x || o || b.count(Empty) == 0
}

// CheckTurn says why a player cannot move on this board, if so.
func (b Board) CheckTurn(player Symbol) error {
	switch {
	case b.Finished():
		return ErrFinished
	case b.count(player) > b.count(player.Opponent()):
		return ErrOutOfTurn
	}
	return nil
}

// Play is the board after a legal move.
func (b Board) Play(cell Cell, player Symbol) (Board, error) {
	if err := b.CheckTurn(player); err != nil {
		return b, err
	}
	if b.cells[cell] != Empty {
		return b, ErrOccupied
	}
	return b.With(cell, player), nil
}
