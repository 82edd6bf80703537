package hex

import (
	"errors"
	"slices"
	"strings"

	"tavoliere/internal/engine/grid"
)

// Action is what a move does.
type Action uint8

// SwapSides leaves the board alone, as the people exchange colours. SwapPieces
// mirrors the stones and recolours them, so that the people keep theirs.
const (
	Place Action = iota
	SwapSides
	SwapPieces
	Pass
	Resign
	Forfeit
	Timeout
)

// Move is one turn of a game. Cell matters only to Place.
type Move struct {
	Player Player
	Action Action
	Cell   grid.Cell
}

// ActionNames is how records and engines write the moves that place no stone. They have no word for a Timeout.
var ActionNames = [...]string{SwapSides: "swap-sides", SwapPieces: "swap-pieces", Pass: "pass", Resign: "resign", Forfeit: "forfeit", Timeout: "forfeit"}

// Notation is the move as records and engines write it.
func (m Move) Notation() string {
	if m.Action == Place {
		return strings.ToLower(m.Cell.String())
	}
	return ActionNames[m.Action]
}

// IsSwap reports whether the move is a swap of either kind.
func (m Move) IsSwap() bool { return m.Action == SwapSides || m.Action == SwapPieces }

// ErrOccupied reports a stone placed on another.
var ErrOccupied = errors.New("the cell is occupied")

// Position is a board in a game.
type Position struct {
	Board  Board
	ToMove Player
	// Played lists the moves that led here.
	Played []Move
}

// Play makes a move. The colour is the move's own, because real records have
// players who move twice.
func (p *Position) Play(move Move) error {
	next := move.Player.Opponent()
	switch move.Action {
	case Place:
		if !move.Cell.Within(p.Board.size) {
			return grid.OutsideError{Text: move.Cell.String(), Size: p.Board.size}
		}
		if p.Board.At(move.Cell) != Nobody {
			return ErrOccupied
		}
		p.Board.Set(move.Cell, move.Player)
	case SwapSides:
		next = p.ToMove
	case SwapPieces:
		before := p.Board
		for cell := range grid.All(before.size) {
			p.Board.Set(cell.Mirror(), before.At(cell).Opponent())
		}
		next = p.ToMove.Opponent()
	}
	p.ToMove = next
	p.Played = append(slices.Clip(p.Played), move)
	return nil
}

// CanSwap reports whether the game is one opening stone old.
func (p *Position) CanSwap() bool {
	free := len(p.Board.Cells(Nobody))
	return len(p.Played) == 1 && p.Played[0].Action == Place && free == p.Board.size*p.Board.size-1
}

// Numbers gives each played stone the number of its move, from 1.
func (p *Position) Numbers() map[grid.Cell]int {
	numbers := map[grid.Cell]int{}
	for i, move := range p.Played {
		switch move.Action {
		case Place:
			numbers[move.Cell] = i + 1
		case SwapPieces:
			mirrored := map[grid.Cell]int{}
			for cell := range numbers {
				mirrored[cell.Mirror()] = i + 1
			}
			numbers = mirrored
		}
	}
	return numbers
}

// Allows reports whether the game is open, and the move legal.
func (p *Position) Allows(move Move) bool {
	trial := *p
	return p.Winner() == Nobody && trial.Play(move) == nil
}
