package solver

import (
	"slices"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
)

// A node tries one move and one in focus of the rest, until refutations make room for more.
const focus = 4

// update settles the node by its solved moves, and otherwise sums up the likeliest
// of the others. It returns the easiest of them, and the effort of the next easiest.
func (n *node) update(mover hex.Player) (best int, second effort) {
	for i := 0; i < len(n.options); i++ {
		o := n.options[i]
		switch {
		case o.tried == nil || !o.tried.reply.solved():
		case o.tried.reply.toLose == 0:
			*n = *decided(true, o.tried.reply.proof.Or(o.tried.captured[mover]).Or(graph.Only(o.vertex)))
			n.options = []option{{vertex: o.vertex}}
			return 0, never
		default:
			n.refute(o.tried.reply.proof.Or(o.tried.captured[mover.Opponent()]))
			i = -1
		}
	}
	if len(n.options) == 0 {
		for _, p := range n.pruned {
			n.proof = n.proof.Or(graph.Only(p.killer))
		}
		*n = *decided(false, n.proof)
		return 0, never
	}
	n.toWin, n.toLose, second = never, 0, never
	width := min(len(n.options), 1+(len(n.options)+focus-1)/focus)
	for i, o := range n.options[:width] {
		toWin, toLose := effort(1), effort(1)
		if o.tried != nil {
			toWin, toLose = o.tried.reply.toLose, o.tried.reply.toWin
		}
		n.toLose = min(n.toLose+toLose, never-1)
		if toWin < n.toWin {
			best, second, n.toWin = i, n.toWin, toWin
		} else {
			second = min(second, toWin)
		}
	}
	return best, second
}

// refute drops every move outside the cells with which the opponent beat one of them.
func (n *node) refute(proof graph.Set) {
	n.proof = n.proof.Or(proof)
	n.options = slices.DeleteFunc(n.options, func(o option) bool { return !proof.Has(o.vertex) })
	n.pruned = slices.DeleteFunc(n.pruned, func(p prunedMove) bool { return !proof.Has(p.vertex) })
}
