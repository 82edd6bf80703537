// Package graph sees a Hex position as its free cells and the groups that join
// them, and finds the cells that no longer matter.
package graph

import (
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// Bridge leads to a cell two steps away, across two cells that touch both ends.
type Bridge[W Width] struct {
	To      Vertex
	Carrier Set[W]
}

// Shape is what never changes as a graph is played on.
type Shape[W Width] struct {
	Cells   []grid.Cell
	Touch   [Capacity]Set[W]
	Bridges [Capacity][]Bridge[W]
	// Founders is a stone of each of a player's groups after the sides, as they were loaded.
	Founders [3][]grid.Cell
}

// A player's first two groups are their sides of the board.
const (
	FirstSide = iota
	LastSide
	Sides
)

// Graph is a position. A group of stones is kept as the set of its liberties.
type Graph[W Width] struct {
	*Shape[W]
	Free Set[W]
	// Groups and Played are indexed by hex.Player; Played is the stones added since Load.
	Groups [3][]Set[W]
	Played [3]Set[W]
	Winner hex.Player
}

// Load sets the graph to a board, reusing its memory. Its free cells must fit the width.
func (g *Graph[W]) Load(board *hex.Board) {
	const none = -1
	var index [hex.MaxSize + 4][hex.MaxSize + 4]int16
	vertexAt := func(cell grid.Cell) int { return int(index[cell.Row+2][cell.Col+2]) - 1 }
	if g.Shape == nil {
		g.Shape = &Shape[W]{}
	}
	g.Cells, g.Free, g.Played, g.Winner = g.Cells[:0], Set[W]{}, [3]Set[W]{}, hex.Nobody
	for cell := range grid.All(board.Size()) {
		if board.At(cell) == hex.Nobody {
			g.Free = g.Free.Or(Only[W](Vertex(len(g.Cells))))
			g.Cells = append(g.Cells, cell)
			index[cell.Row+2][cell.Col+2] = int16(len(g.Cells))
		}
	}
	for v, cell := range g.Cells {
		g.Touch[v], g.Bridges[v] = Set[W]{}, g.Bridges[v][:0]
		for i, step := range hex.Steps {
			turned := hex.Steps[(i+1)%len(hex.Steps)]
			a, b, far := vertexAt(cell.Plus(step)), vertexAt(cell.Plus(turned)), vertexAt(cell.Plus(step).Plus(turned))
			if a != none {
				g.Touch[v] = g.Touch[v].Or(Only[W](Vertex(a)))
			}
			if a != none && b != none && far != none {
				g.Bridges[v] = append(g.Bridges[v], Bridge[W]{Vertex(far), Only[W](Vertex(a)).Or(Only[W](Vertex(b)))})
			}
		}
	}
	g.loadGroups(board, vertexAt)
}

func (g *Graph[W]) loadGroups(board *hex.Board, vertexAt func(grid.Cell) int) {
	last := board.Size() - 1
	for _, p := range [...]hex.Player{hex.X, hex.O} {
		g.Groups[p], g.Founders[p] = append(g.Groups[p][:0], Set[W]{}, Set[W]{}), g.Founders[p][:0]
		for v, cell := range g.Cells {
			if progress := p.Progress(cell); progress == 0 || progress == last {
				g.Groups[p][progress/last] = g.Groups[p][progress/last].Or(Only[W](Vertex(v)))
			}
		}
	}
	var seen [hex.MaxSize][hex.MaxSize]bool
	var buffer [hex.MaxSize * hex.MaxSize]grid.Cell
	for start := range grid.All(board.Size()) {
		p := board.At(start)
		if p == hex.Nobody || seen[start.Row][start.Col] {
			continue
		}
		seen[start.Row][start.Col] = true
		var liberties Set[W]
		var onSide [Sides]bool
		for stones := append(buffer[:0], start); len(stones) > 0; stones = stones[1:] {
			if progress := p.Progress(stones[0]); progress == 0 || progress == last {
				onSide[progress/last] = true
			}
			for next := range board.Neighbours(stones[0]) {
				if v := vertexAt(next); v >= 0 {
					liberties = liberties.Or(Only[W](Vertex(v)))
				} else if board.At(next) == p && !seen[next.Row][next.Col] {
					seen[next.Row][next.Col] = true
					stones = append(stones, next)
				}
			}
		}
		g.add(p, liberties, onSide)
		if len(g.Groups[p]) > Sides+len(g.Founders[p]) {
			g.Founders[p] = append(g.Founders[p], start)
		}
	}
}

func (g *Graph[W]) add(p hex.Player, liberties Set[W], onSide [Sides]bool) {
	groups := g.Groups[p]
	switch {
	case onSide[FirstSide] && onSide[LastSide]:
		g.Winner = p
	case onSide[FirstSide]:
		groups[FirstSide] = groups[FirstSide].Or(liberties)
	case onSide[LastSide]:
		groups[LastSide] = groups[LastSide].Or(liberties)
	case liberties.Len() > 1: // a group with one liberty joins nothing
		g.Groups[p] = append(g.Groups[p], liberties)
	}
}

// CopyFrom makes the graph equal to another, reusing its memory.
func (g *Graph[W]) CopyFrom(other *Graph[W]) {
	groups := g.Groups
	*g = *other
	for _, p := range players {
		g.Groups[p] = groups[p][:0]
		g.Groups[p] = append(g.Groups[p], other.Groups[p]...)
	}
}

// Play puts a stone on a free vertex.
func (g *Graph[W]) Play(v Vertex, p hex.Player) {
	stone := Only[W](v)
	g.Free, g.Played[p] = g.Free.Minus(stone), g.Played[p].Or(stone)
	joined := g.Touch[v].And(g.Free)
	onSide := [Sides]bool{g.Groups[p][FirstSide].Has(v), g.Groups[p][LastSide].Has(v)}
	for _, owner := range [...]hex.Player{p, p.Opponent()} {
		kept := g.Groups[owner][:0]
		for i, group := range g.Groups[owner] {
			switch liberties := group.Minus(stone); {
			case i < Sides || liberties == group:
				kept = append(kept, liberties)
			case owner == p:
				joined = joined.Or(liberties)
			case liberties.Len() > 1:
				kept = append(kept, liberties)
			}
		}
		g.Groups[owner] = kept
	}
	g.add(p, joined, onSide)
}

// Key identifies a position by its connections, so boards that differ only in
// stones that no longer matter share one.
type Key [2]uint64

// Key is the position's key with a player to move.
func (g *Graph[W]) Key(mover hex.Player) Key {
	var key Key
	for half := range key {
		seed := uint64(half+1) * 0x9e3779b97f4a7c15
		key[half] = g.Free.Hash(seed + uint64(mover))
		for p, groups := range g.Groups {
			for i, group := range groups {
				key[half] += group.Hash(mix(seed + uint64(8*p+min(i, Sides))))
			}
		}
	}
	return key
}
