package mcts

import (
	"math"
	"math/bits"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// consult goes down the tree, by a given first move or else by the most promising, has
// the network judge the position where that ends, and counts its chance on the way back.
func (w *worker) consult(first *node) (open bool) {
	w.board.CopyFrom(&w.start)
	w.guide.lock.Lock()
	defer w.guide.lock.Unlock()
	leaf, ripe := w.descend(first)
	var chance float32
	switch {
	case leaf.proof != Unproven:
	case ripe:
		chance = w.examineLeaf(leaf)
	default:
		chance = w.judgeLeaf(leaf)
	}
	if leaf.proof != Unproven {
		chance = 0
		if w.prove() == w.board.Mover {
			chance = 1
		}
	}
	for i := len(w.path) - 1; i >= 0; i-- {
		chance = 1 - chance
		w.path[i].awaited--
		w.path[i].visits++
		w.path[i].wins += chance
	}
	w.playouts++
	return w.tree.root().proof == Unproven
}

// descend stops at a node that is proven, has no children yet, or is ripe to be examined.
func (w *worker) descend(next *node) (leaf *node, ripe bool) {
	w.path = w.path[:0]
	// What is filled in at a node rests on what was filled in above it, so a parent is examined first.
	for n, underExamined := w.tree.root(), false; ; n, next, underExamined = next, nil, n.examined {
		w.path = append(w.path, n)
		n.awaited++
		if n.examined {
			w.fill(n)
		}
		ripe = underExamined && !n.examined && !n.studying && n.visits >= w.guide.ExamineAt && !w.tree.full
		if next == nil && !ripe && n.proof == Unproven {
			next = w.promising(n)
		}
		if next == nil {
			return n, ripe
		}
		w.board.Play(next.move)
	}
}

// promising weighs each move's results against its prior, which counts for more the less the move has been tried.
func (w *worker) promising(n *node) *node {
	var best *node
	var tried float32
	const settled = 256
	explore := w.guide.Explore + w.guide.Growth*float32(bits.Len32(uint32(n.visits)/settled))
	bestValue, urge := float32(-1), explore*float32(math.Sqrt(float64(n.visits+1)))
	children := w.tree.children(n)
	for i := range children {
		child := &children[i]
		if child.proof == Loses || w.board.At(child.move) != hex.Nobody {
			continue
		}
		// A result still awaited counts as a loss, which sends the other threads elsewhere.
		visits := child.visits + float32(child.awaited)
		var mean float32
		if visits > 0 {
			mean, tried = child.wins/visits, tried+child.prior
		} else {
			mean = 1 - n.chanceOr(0.5) - w.guide.Doubt*float32(math.Sqrt(float64(tried)))
		}
		if value := mean + urge*child.prior/(1+visits); value > bestValue {
			best, bestValue = child, value
		}
	}
	return best
}

func (w *worker) judgeLeaf(n *node) (chance float32) {
	opinion := w.opinion()
	if opinion.Winner != hex.Nobody {
		w.decide(n, opinion.Winner)
	} else if n.count == 0 && !n.examined {
		w.scratch = w.scratch[:0]
		for _, move := range opinion.Moves() {
			w.scratch = append(w.scratch, node{move: move.Point, prior: move.Prior})
		}
		w.tree.adopt(n, w.scratch)
	}
	return opinion.Chance
}

func (w *worker) examineLeaf(n *node) (chance float32) {
	var found *policy.Findings
	n.studying = true
	w.guide.aside(func() {
		if found = w.study(); found.Winner == hex.Nobody {
			chance = w.weigh(found.Moves)
		}
	})
	n.studying = false
	w.narrow(n, found)
	return chance
}

// weigh leaves some moves in scratch with the strengths that the network gives them, and returns the mover's chance.
func (w *worker) weigh(moves []policy.Candidate) float32 {
	chance := w.guide.judge.Chance(&w.board, w.toss())
	w.scratch = w.scratch[:0]
	for _, move := range moves {
		w.scratch = append(w.scratch, node{move: move.Point, prior: w.guide.judge.Strength(move.Point)})
	}
	return chance
}
