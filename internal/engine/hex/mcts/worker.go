package mcts

import (
	"cmp"
	"math/bits"
	"slices"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// worker grows a tree, on one goroutine.
type worker struct {
	tuning tuning
	model  *policy.Model
	// guide is nil in a search by playouts.
	guide *guide
	dice  policy.Dice
	tree  *tree
	// trusting is false when connections must be ignored, to play on in a decided game.
	trusting bool

	start, board policy.Board
	examiner     policy.Examiner
	path         []*node
	scratch      []node
	// shared is each root move's results as last exchanged with the other workers.
	shared                   []tally
	playouts, pooledPlayouts int
	// examinations counts the dear steps, after which the clock must be read.
	examinations int
}

// simulate goes down the tree, plays the game out, and counts the result on the way back.
func (w *worker) simulate() {
	w.board.CopyFrom(&w.start)
	w.path = w.path[:0]
	winner := hex.Nobody
	for n := w.tree.root(); n != nil; {
		w.path = append(w.path, n)
		if n.examined {
			w.fill(n)
		} else if w.trusting && n.visits >= w.tuning.ExamineAt && n.proof == Unproven && len(w.path) > 1 {
			w.examine(n)
		}
		if n.proof != Unproven {
			winner = w.prove()
			break
		}
		if n.count == 0 && n.visits >= w.tuning.ExpandAt && !w.tree.full {
			w.expand(n, w.tuning.LeastPrior)
		}
		n = w.choose(n)
		if n != nil {
			w.board.Play(n.move)
		}
	}
	if winner == hex.Nobody {
		winner = w.model.PlayOut(&w.board, &w.dice, nil)
	}
	w.count(winner)
	w.playouts++
}

// choose picks among the likeliest moves, and among more of them the more a node is visited.
func (w *worker) choose(n *node) *node {
	var best *node
	bestValue, width := float32(-1), w.tuning.Width*float32(bits.Len32(uint32(n.visits)+1))
	children := w.tree.children(n)
	for i := 0; i < len(children) && width > 0; i++ {
		if child := &children[i]; child.proof != Loses && w.board.At(child.move) == hex.Nobody {
			if value := child.value(&w.tuning); value > bestValue {
				best, bestValue = child, value
			}
			width--
		}
	}
	return best
}

func (w *worker) count(winner hex.Player) {
	mover := w.start.Mover
	for _, n := range w.path {
		var won float32
		if winner == mover {
			won = 1
		}
		n.visits++
		n.wins += 1 - won
		var owned [4]float32
		owned[mover] = 1
		children := w.tree.children(n)
		for i := range children {
			got := owned[w.board.At(children[i].move)&3]
			children[i].raveVisits += got
			children[i].raveWins += got * won
		}
		mover = mover.Opponent()
	}
}

// prove carries the proof at the end of the path as far up as it reaches, and returns the winner.
func (w *worker) prove() hex.Player {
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

func (w *worker) child(move policy.Point, strength float32) node {
	return node{move: move, prior: strength, raveVisits: w.tuning.RaveStart, raveWins: w.tuning.RaveStart / 2}
}

// settle turns the strengths of the children in scratch into priors, drops the faintest, and sorts the rest.
func (w *worker) settle(least float32) []node {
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

// expand gives a node the moves that look playable by their patterns.
func (w *worker) expand(n *node, least float32) {
	w.scratch = w.scratch[:0]
	for _, point := range w.board.Free() {
		w.scratch = append(w.scratch, w.child(point, w.model.Strength(&w.board, point)))
	}
	w.tree.adopt(n, w.settle(least))
}

// examine studies a node that has been visited enough to be worth it.
func (w *worker) examine(n *node) {
	if w.tree.full {
		return
	}
	found := w.study()
	if w.guide != nil {
		w.weigh(found.Moves)
	} else {
		w.scratch = w.scratch[:0]
		for _, move := range found.Moves {
			w.scratch = append(w.scratch, w.child(move.Point, w.model.DeepStrength(&w.board, move)))
		}
	}
	w.narrow(n, found)
}

func (w *worker) study() *policy.Findings {
	w.examinations++
	return w.examiner.Examine(&w.board)
}

// narrow applies a study to its node. Either that proves it, or its children become just the moves in scratch.
func (w *worker) narrow(n *node, found *policy.Findings) {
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
func (w *worker) decide(n *node, winner hex.Player) {
	n.proof = Wins
	if winner == w.board.Mover {
		n.proof = Loses
	}
}

func (w *worker) fill(n *node) {
	for _, s := range w.tree.filledAt(n) {
		w.board.Put(s.Point, s.Owner)
	}
}
