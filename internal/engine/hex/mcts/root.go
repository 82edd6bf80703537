package mcts

import (
	"context"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// searcher is a thread of either search.
type searcher interface {
	// begin makes a tree, and gives its root the moves to try. Those must stay in their places, so the root is never examined later.
	begin(ctx context.Context, from origin)
	// step adds a result to the tree, and reports whether the position is still open.
	step() (open bool)
	// few is a number of steps that take little time: to make between looks at the clock, or to make again in a new tree.
	few() int
}

// origin is where a search starts.
type origin struct {
	position *hex.Position
	// line leads here from the old tree's root, if that tree is reusable.
	line     []policy.Point
	reusable bool
	// memory caps the new tree, in bytes.
	memory int
}

// plant makes a new tree, from the well visited part of the old one if it can, and sets the board at its root.
func (w *walker) plant(ctx context.Context, from origin, worthKeeping int) (root *node) {
	old := w.tree
	var branch *node
	if from.reusable && old != nil {
		branch = w.follow(from.line)
	}
	w.tree = newTree(from.memory)
	root = w.tree.root()
	if branch != nil {
		w.tree.graft(ctx, root, old, branch, branch.examined && branch.proof == Unproven, float32(worthKeeping))
	}
	if root.examined {
		w.start = w.board // what was found out below rests on the cells filled in on the way
	} else {
		w.start = *policy.NewBoard(from.position)
		w.board.CopyFrom(&w.start)
	}
	return root
}

// clearTallies starts the counts of a tree that has just begun.
func (w *walker) clearTallies() {
	w.shared, w.playouts, w.pooledPlayouts = make([]tally, w.tree.root().count), 0, 0
}

// join shares another thread's tree.
func (w *walker) join(leader *walker) {
	w.tree, w.start, w.shared, w.playouts, w.pooledPlayouts = leader.tree, leader.start, leader.shared, 0, 0
}

// follow plays a line down the tree, and is nil if the tree lacks it.
func (w *walker) follow(line []policy.Point) *node {
	w.board.CopyFrom(&w.start)
	n := w.tree.root()
	for _, move := range line {
		if n.examined {
			w.fill(n)
		}
		if n = w.tree.child(n, move); n == nil {
			return nil
		}
		w.board.Play(move)
	}
	return n
}

// slice is how long a thread goes between poolings.
const slice = 20 * time.Millisecond

// work searches for a slice of time, and reports whether to go on. A limit of 0 is none.
func (w *walker) work(ctx context.Context, by searcher, limit int) bool {
	for began := time.Now(); time.Since(began) < slice; {
		for step, examinations := 0, w.examinations; step < by.few() && examinations == w.examinations; step++ {
			if limit > 0 && w.playouts >= limit || !by.step() {
				return false
			}
		}
		if ctx.Err() != nil {
			return false
		}
	}
	return true
}
