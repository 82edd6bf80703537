package mcts

import (
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// begin makes a new tree, from the old one's branch along a line if it can be reused.
func (w *worker) begin(position *hex.Position, line []policy.Point, reuse bool, memory int, trusting bool) {
	old := w.tree
	var branch *node
	if reuse && old != nil {
		branch = w.follow(line)
	}
	w.tree, w.trusting, w.playouts, w.pooledPlayouts = newTree(memory), trusting, 0, 0
	root := w.tree.root()
	if branch != nil {
		w.tree.graft(root, old, branch, branch.examined && branch.proof == Unproven)
	}
	if root.examined {
		w.start = w.board // what was found out below rests on the cells filled in on the way
	} else {
		w.start = *policy.NewBoard(position)
		w.board.CopyFrom(&w.start)
		if trusting {
			w.examine(root)
		}
	}
	if root.count == 0 && root.proof == Unproven {
		w.expand(root, 0)
	}
	// The root's children must stay in their places, so it is never examined later.
	w.shared = make([]tally, root.count)
}

// follow plays a line down the tree, and is nil if the tree lacks it.
func (w *worker) follow(line []policy.Point) *node {
	w.board.CopyFrom(&w.start)
	n := w.tree.root()
	for _, move := range line {
		if n.examined {
			w.fill(n)
		}
		children := w.tree.children(n)
		at := slices.IndexFunc(children, func(child node) bool { return child.move == move })
		if at < 0 {
			return nil
		}
		n = &children[at]
		w.board.Play(move)
	}
	return n
}

// slice is how long a worker goes between poolings.
const slice = 20 * time.Millisecond

// work simulates for a slice of time, and reports whether to go on. A limit of 0 is none.
func (w *worker) work(ctx context.Context, limit int) bool {
	const between = 32
	for began := time.Now(); time.Since(began) < slice; {
		for step, examinations := 0, w.examinations; step < between && examinations == w.examinations; step++ {
			if w.tree.root().proof != Unproven || limit > 0 && w.playouts >= limit {
				return false
			}
			w.simulate()
		}
		if ctx.Err() != nil {
			return false
		}
	}
	return true
}
