package mcts

import (
	"cmp"
	"slices"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// walker is one thread's place in a tree, with the proofs that both searches draw on the way.
type walker struct {
	dice policy.Dice
	tree *tree

	start, board policy.Board
	examiner     policy.Examiner
	path         []*node
	scratch      []node
	// shared is each root move's results as last exchanged with the other threads.
	shared                   []tally
	playouts, pooledPlayouts int
	// examinations counts the slow steps, after which the clock must be read.
	examinations int
}

// prove carries the proof at the end of the path as far up as it reaches, and returns the winner.
func (w *walker) prove() hex.Player {
	for i := len(w.path) - 1; i > 0 && w.path[i].proof != Unproven; i-- {
		parent := w.path[i-1]
		if w.path[i].proof == Wins {
			parent.proof = Loses
		} else if parent.examined && !slices.ContainsFunc(w.tree.children(parent), func(n node) bool { return n.proof != Loses }) {
			parent.proof = Wins
		}
	}
	if w.path[len(w.path)-1].proof == Wins {
		return w.board.Mover.Opponent()
	}
	return w.board.Mover
}

// settle turns the strengths of the children in scratch into priors, drops the faintest, and sorts the rest.
func (w *walker) settle(least float32) []node {
	var total, strongest float32
	for i := range w.scratch {
		total, strongest = total+w.scratch[i].prior, max(strongest, w.scratch[i].prior)
	}
	kept := w.scratch[:0]
	for _, child := range w.scratch {
		if child.prior >= least*strongest {
			child.prior /= total
			kept = append(kept, child)
		}
	}
	slices.SortFunc(kept, func(a, b node) int { return cmp.Compare(b.prior, a.prior) })
	return kept
}

func (w *walker) study() *policy.Findings {
	w.examinations++
	return w.examiner.Examine(&w.board)
}

// narrow applies a study to its node. Either that proves it, or its children become just the moves in scratch.
func (w *walker) narrow(n *node, found *policy.Findings) {
	if found.Winner != hex.Nobody {
		w.decide(n, found.Winner)
		return
	}
	old := w.tree.children(n)
	for i, child := range w.scratch {
		if at := slices.IndexFunc(old, func(n node) bool { return n.move == child.move }); at >= 0 {
			w.scratch[i] = old[at]
			w.scratch[i].prior, w.scratch[i].awaited = child.prior, 0
		}
	}
	if w.tree.adopt(n, w.settle(0)) {
		w.tree.noteExamined(n, found.Filled)
	}
}

// decide proves the node that the board stands at.
func (w *walker) decide(n *node, winner hex.Player) {
	n.proof = Wins
	if winner == w.board.Mover {
		n.proof = Loses
	}
}

func (w *walker) fill(n *node) {
	for _, s := range w.tree.filledAt(n) {
		w.board.Put(s.Point, s.Owner)
	}
}
