package mcts

import (
	"context"
	"math/bits"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// tuning is the search's constants.
type tuning struct {
	// A node gets children after ExpandAt visits, and is studied after ExamineAt.
	ExpandAt, ExamineAt float32
	// LeastPrior, as a share of the best, drops moves from nodes not yet studied.
	LeastPrior float32
	// RaveCost RAVE results are worth one visit, up to RaveLimit visits; a move starts with RaveStart even ones.
	RaveCost, RaveLimit, RaveStart float32
	// Bias weighs the prior.
	Bias float32
	// Width is the moves added to a node's choice each time that its visits double.
	Width float32
}

// styleFor is the weights and the constants for a board, both chosen by games. A naive
// search has those of a small board on every size, which keeps the easy levels easy.
func styleFor(size int, naive bool) (*policy.Model, tuning) {
	constants := tuning{ExpandAt: 6, ExamineAt: 120, LeastPrior: 0.003, RaveCost: 0.7, RaveLimit: 800, RaveStart: 10, Bias: 3, Width: 1.2}
	if naive || size < policy.LargeFrom {
		return policy.Trained(hex.MinSize), constants
	}
	constants.LeastPrior, constants.Bias = 0.015, 4.5
	return policy.Trained(size), constants
}

// simulator is a thread of the search by playouts. It has a tree of its own.
type simulator struct {
	*walker
	tuning tuning
	model  *policy.Model
	// trusting is false when connections must be ignored, to play on in a decided game.
	trusting bool
}

// simulators is the search by playouts, on some threads.
func simulators(walkers []*walker, size int, naive bool) (team []searcher) {
	model, constants := styleFor(size, naive)
	for _, w := range walkers {
		team = append(team, &simulator{w, constants, model, !naive})
	}
	return team
}

func (s *simulator) few() int { return 30 }

func (s *simulator) begin(ctx context.Context, from origin) {
	root := s.plant(ctx, from, s.few())
	if s.trusting && !root.examined {
		s.examine(root)
	}
	if root.count == 0 && root.proof == Unproven {
		s.expand(root, 0)
	}
}

func (s *simulator) step() (open bool) {
	if s.tree.root().proof != Unproven {
		return false
	}
	s.simulate()
	return true
}

// simulate goes down the tree, plays the game out, and counts the result on the way back.
func (s *simulator) simulate() {
	s.board.CopyFrom(&s.start)
	s.path = s.path[:0]
	winner := hex.Nobody
	for n := s.tree.root(); n != nil; {
		s.path = append(s.path, n)
		if n.examined {
			s.fill(n)
		} else if s.trusting && n.visits >= s.tuning.ExamineAt && n.proof == Unproven && len(s.path) > 1 {
			s.examine(n)
		}
		if n.proof != Unproven {
			winner = s.prove()
			break
		}
		if n.count == 0 && n.visits >= s.tuning.ExpandAt && !s.tree.full {
			s.expand(n, s.tuning.LeastPrior)
		}
		n = s.choose(n)
		if n != nil {
			s.board.Play(n.move)
		}
	}
	if winner == hex.Nobody {
		winner = s.model.PlayOut(&s.board, &s.dice, nil)
	}
	s.count(winner)
	s.playouts++
}

// choose picks among the likeliest moves, and among more of them the more a node is visited.
func (s *simulator) choose(n *node) *node {
	var best *node
	bestValue, width := float32(-1), s.tuning.Width*float32(bits.Len32(uint32(n.visits)+1))
	children := s.tree.children(n)
	for i := 0; i < len(children) && width > 0; i++ {
		if child := &children[i]; child.proof != Loses && s.board.At(child.move) == hex.Nobody {
			if value := child.value(&s.tuning); value > bestValue {
				best, bestValue = child, value
			}
			width--
		}
	}
	return best
}

func (s *simulator) count(winner hex.Player) {
	mover := s.start.Mover
	for _, n := range s.path {
		var won float32
		if winner == mover {
			won = 1
		}
		n.visits++
		n.wins += 1 - won
		var owned [4]float32
		owned[mover] = 1
		children := s.tree.children(n)
		for i := range children {
			got := owned[s.board.At(children[i].move)&3]
			children[i].raveVisits += got
			children[i].raveWins += got * won
		}
		mover = mover.Opponent()
	}
}

func (s *simulator) child(move policy.Point, strength float32) node {
	return node{move: move, prior: strength, raveVisits: s.tuning.RaveStart, raveWins: s.tuning.RaveStart / 2}
}

// expand gives a node the moves that look playable by their patterns.
func (s *simulator) expand(n *node, least float32) {
	s.scratch = s.scratch[:0]
	for _, point := range s.board.Free() {
		s.scratch = append(s.scratch, s.child(point, s.model.Strength(&s.board, point)))
	}
	s.tree.adopt(n, s.settle(least))
}

// examine studies a node that has been visited enough to be worth it.
func (s *simulator) examine(n *node) {
	if s.tree.full {
		return
	}
	found := s.study()
	s.scratch = s.scratch[:0]
	for _, move := range found.Moves {
		s.scratch = append(s.scratch, s.child(move.Point, s.model.DeepStrength(&s.board, move)))
	}
	s.narrow(n, found)
}
