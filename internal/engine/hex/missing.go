package hex

import (
	"slices"

	"tavoliere/internal/engine/grid"
)

// Missing returns the fewest free cells that would complete a chain for the
// player. It reports false when the opponent has cut every way across.
func (b *Board) Missing(p Player) (cells []grid.Cell, possible bool) {
	cameFrom := map[grid.Cell]grid.Cell{}
	// A stone costs nothing and joins this round; a free cell waits for the next.
	var round, nextRound []grid.Cell
	reach := func(cell, from grid.Cell) {
		if _, seen := cameFrom[cell]; seen || b.At(cell) == p.Opponent() {
			return
		}
		cameFrom[cell] = from
		if b.At(cell) == p {
			round = append(round, cell)
		} else {
			nextRound = append(nextRound, cell)
		}
	}

	for cell := range grid.All(b.size) {
		if b.onFirstSide(cell, p) {
			reach(cell, cell)
		}
	}
	for len(round)+len(nextRound) > 0 {
		if len(round) == 0 {
			round, nextRound = nextRound, nil
		}
		cell := round[0]
		round = round[1:]
		if b.onLastSide(cell, p) {
			owned := func(c grid.Cell) bool { return b.At(c) == p }
			return slices.DeleteFunc(traceBack(cell, cameFrom), owned), true
		}
		for neighbour := range b.Neighbours(cell) {
			reach(neighbour, cell)
		}
	}
	return nil, false
}
