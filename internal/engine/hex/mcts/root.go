package mcts

import (
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// begin makes a new tree, from the old one's branch along a line if it can be reused.
func (w *worker) begin(ctx context.Context, position *hex.Position, line []policy.Point, reuse bool, memory int, trusting bool) {
	old := w.tree
	var branch *node
	if reuse && old != nil {
		branch = w.follow(line)
	}
	w.tree, w.trusting, w.playouts, w.pooledPlayouts = newTree(memory), trusting, 0, 0
	root := w.tree.root()
	if branch != nil {
		w.tree.graft(ctx, root, old, branch, branch.examined && branch.proof == Unproven, float32(w.few()))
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

// join shares another worker's tree.
func (w *worker) join(leader *worker) {
	w.tree, w.start, w.shared, w.trusting, w.playouts, w.pooledPlayouts = leader.tree, leader.start, leader.shared, true, 0, 0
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

// few is a number of steps that take little time: to make between looks at the clock, or to make again in a new tree.
func (w *worker) few() int {
	if w.guide != nil {
		return 10
	}
	return 30
}

// slice is how long a worker goes between poolings.
const slice = 20 * time.Millisecond

// work searches for a slice of time, and reports whether to go on. A limit of 0 is none.
func (w *worker) work(ctx context.Context, limit int) bool {
	for began := time.Now(); time.Since(began) < slice; {
		for step, examinations := 0, w.examinations; step < w.few() && examinations == w.examinations; step++ {
			if limit > 0 && w.playouts >= limit || !w.step() {
				return false
			}
		}
		if ctx.Err() != nil {
			return false
		}
	}
	return true
}

// step adds a result to the tree, and reports whether the position is still open.
func (w *worker) step() bool {
	if w.guide != nil {
		return w.consult(nil)
	}
	if w.tree.root().proof != Unproven {
		return false
	}
	w.simulate()
	return true
}
