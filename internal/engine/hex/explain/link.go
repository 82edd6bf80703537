package explain

import (
	"math"
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// Here a player's side is a row of their stones just outside the board, so a link to the edge is like any other.

// Link is two stones that their owner can join even if the opponent moves first.
type Link struct {
	Owner hex.Player
	// An end outside the board is the side there.
	From, To grid.Cell
	// Needs is the free cells that it takes.
	Needs []grid.Cell
}

// IsBridge reports whether the link is the simplest one: two cells, each touching both ends.
func (l Link) IsBridge() bool {
	aside := func(cell grid.Cell) bool { return !hex.Touch(cell, l.From) || !hex.Touch(cell, l.To) }
	return len(l.Needs) == 2 && !slices.ContainsFunc(l.Needs, aside)
}

// apart is the square of the distance between two cells' centres.
func apart(a, b grid.Cell) int {
	cols, rows := a.Col-b.Col, a.Row-b.Row
	return cols*cols + cols*rows + rows*rows
}

// Side is an edge of the board.
type Side uint8

// The sides, as the board is drawn flat.
const (
	NoSide Side = iota
	Top
	Bottom
	Left
	Right
)

// sidesOf is a stone of each of a player's sides.
func sidesOf(board *hex.Board, p hex.Player) (first, last grid.Cell) {
	if p == hex.X {
		return grid.Cell{Col: -1}, grid.Cell{Col: board.Size()}
	}
	return grid.Cell{Row: -1}, grid.Cell{Row: board.Size()}
}

// owns reports whether a cell holds a player's stone, or is part of their side. An obtuse corner is part of both.
func owns(board *hex.Board, p hex.Player, cell grid.Cell) bool {
	size := board.Size()
	if cell.Within(size) {
		return board.At(cell) == p
	}
	along, progress := p.Opponent().Progress(cell), p.Progress(cell)
	return progress == -1 && along >= 0 && along <= size || progress == size && along >= -1 && along < size
}

// sideOf is which of a player's sides a cell is part of, if any.
func sideOf(board *hex.Board, p hex.Player, cell grid.Cell) Side {
	switch {
	case cell.Within(board.Size()):
		return NoSide
	case p == hex.O && cell.Row < 0:
		return Top
	case p == hex.O:
		return Bottom
	case cell.Col < 0:
		return Left
	}
	return Right
}

// held is all the stones that touch one, directly or in a chain, or that some links lead to.
func held(board *hex.Board, p hex.Player, links []Link, start grid.Cell) map[grid.Cell]bool {
	reached := map[grid.Cell]bool{}
	var visit func(cell grid.Cell)
	visit = func(cell grid.Cell) {
		if reached[cell] || !owns(board, p, cell) {
			return
		}
		reached[cell] = true
		for _, step := range hex.Steps {
			visit(cell.Plus(step))
		}
		for _, link := range links {
			if link.Owner == p && (link.From == cell || link.To == cell) {
				visit(link.From)
				visit(link.To)
			}
		}
	}
	visit(start)
	return reached
}

// linkBetween joins two chains by their nearest stones, among those beside the cells that it needs.
func linkBetween(board *hex.Board, p hex.Player, one, other grid.Cell, needs []grid.Cell) Link {
	beside := func(stone grid.Cell) (stones []grid.Cell) {
		chain := held(board, p, nil, stone)
		for _, cell := range needs {
			for _, step := range hex.Steps {
				if chain[cell.Plus(step)] {
					stones = append(stones, cell.Plus(step))
				}
			}
		}
		return stones
	}
	link, least, ends := Link{p, one, other, needs}, math.MaxInt, beside(other)
	for _, from := range beside(one) {
		for _, to := range ends {
			// Of two pairs equally far apart, the better has the needed cells between them.
			length := apart(from, to) * len(needs)
			for _, cell := range needs {
				length += min(apart(from, cell), apart(to, cell))
			}
			if length < least {
				link.From, link.To, least = from, to, length
			}
		}
	}
	return link
}

// isForked reports whether a link's ways lead to different stones, or lie in separate places.
func (l Link) isForked() bool {
	if len(l.Needs) == 2 {
		return !l.IsBridge()
	}
	together := l.Needs[:1:1]
	for i := 0; i < len(together); i++ {
		for _, cell := range l.Needs {
			if hex.Touch(cell, together[i]) && !slices.Contains(together, cell) {
				together = append(together, cell)
			}
		}
	}
	return len(together) < len(l.Needs)
}
