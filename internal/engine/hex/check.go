package hex

import (
	"slices"

	"tavoliere/internal/engine/grid"
)

// Verdict answers the exam's question, and keeps the search that answered it.
type Verdict struct {
	Player Player
	// Chain is a shortest winning chain from the player's first side, or nil.
	Chain []grid.Cell
	// Waves[n] holds the stones first reached n steps from that side.
	Waves [][]grid.Cell
	// CameFrom is the stone that each was reached from; one on the first side comes from itself.
	CameFrom map[grid.Cell]grid.Cell
}

// Won reports whether the player has joined the two sides.
func (v Verdict) Won() bool { return v.Chain != nil }

// Check searches breadth first from the player's first side. Each wave is one
// stone further than the last, so the first to arrive gives a shortest chain.
func (b *Board) Check(p Player) Verdict {
	cameFrom := map[grid.Cell]grid.Cell{}
	verdict := Verdict{Player: p, CameFrom: cameFrom}

	var wave []grid.Cell
	for _, cell := range b.Cells(p) {
		if b.onFirstSide(cell, p) {
			cameFrom[cell] = cell
			wave = append(wave, cell)
		}
	}
	for len(wave) > 0 {
		verdict.Waves = append(verdict.Waves, wave)
		var next []grid.Cell
		for _, cell := range wave {
			if b.onLastSide(cell, p) {
				verdict.Chain = traceBack(cell, cameFrom)
				return verdict
			}
			for neighbour := range b.Neighbours(cell) {
				if _, seen := cameFrom[neighbour]; !seen && b.At(neighbour) == p {
					cameFrom[neighbour] = cell
					next = append(next, neighbour)
				}
			}
		}
		wave = next
	}
	return verdict
}

// traceBack follows cameFrom to a starting cell, which comes from itself.
func traceBack(end grid.Cell, cameFrom map[grid.Cell]grid.Cell) []grid.Cell {
	chain := []grid.Cell{end}
	for cell := end; cameFrom[cell] != cell; cell = cameFrom[cell] {
		chain = append(chain, cameFrom[cell])
	}
	slices.Reverse(chain)
	return chain
}

// Winner is the player who has joined their sides; both cannot have.
func (b *Board) Winner() Player {
	for _, p := range []Player{X, O} {
		if b.Check(p).Won() {
			return p
		}
	}
	return Nobody
}
