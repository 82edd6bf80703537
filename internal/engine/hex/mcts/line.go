package mcts

import (
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex/policy"
)

// Line is the play that the last search expects, from a first move on: at each turn the reply that it tried most.
func (s *Search) Line(first grid.Cell) []grid.Cell {
	// A move tried fewer times than this is hardly more than a guess.
	const trusted, longest = 2, 10
	line, tree := []grid.Cell{first}, s.walkers[0].tree
	n := tree.child(tree.root(), policy.PointOf(first))
	for n != nil && len(line) < longest {
		if n = tree.favourite(n); n == nil || n.visits < trusted {
			break
		}
		line = append(line, n.move.Cell())
	}
	return line
}

// child is the node that a move leads to, or nil.
func (t *tree) child(n *node, move policy.Point) *node {
	children := t.children(n)
	for i := range children {
		if children[i].move == move {
			return &children[i]
		}
	}
	return nil
}

// favourite is the child with the best proof, and then the most visits. It is nil for a leaf.
func (t *tree) favourite(n *node) (best *node) {
	children := t.children(n)
	for i := range children {
		if child := &children[i]; best == nil || child.proof > best.proof || child.proof == best.proof && child.visits > best.visits {
			best = child
		}
	}
	return best
}
