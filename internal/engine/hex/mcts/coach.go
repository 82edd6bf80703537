package mcts

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"tavoliere/internal/engine/hex/network"
	"tavoliere/internal/engine/hex/policy"
)

// Coach improves on a network's first impression with a search of a few dozen
// steps, for it to learn from. It draws a few moves by their priors, and halves
// them round by round (Danihelka and others, "Policy improvement by planning with Gumbel").
type Coach struct {
	consultant
	random *rand.Rand
}

// NewCoach returns a coach for a network.
func NewCoach(weights *network.Weights, random *rand.Rand) *Coach {
	w := &walker{dice: policy.Dice(random.Uint64()), tree: newTree(0)}
	return &Coach{consultant{w, guided, network.NewJudge(weights), &sync.Mutex{}, &memory{}}, random}
}

// Verdict is a move to play, the mover's chance, and how likely each move should have seemed.
type Verdict struct {
	Move   policy.Point
	Chance float32
	Shares map[policy.Point]float32
}

const (
	// evidence is how far a move's chance shifts the logarithm of its prior.
	evidence = 20
	// trust shrinks that logarithm first, or lesson after lesson would leave one move with all of it.
	trust = 0.87
)

// Improve chooses among the moves of an open position, starting with a number of them and giving each round as many steps.
func (c *Coach) Improve(board *policy.Board, moves []policy.Candidate, width, steps int) Verdict {
	c.start, c.board, c.tree.used = *board, *board, 1
	root, first := c.tree.root(), c.weigh(moves)
	*root = node{visits: 1, wins: 1 - first}
	for i := range c.scratch {
		c.scratch[i].prior = float32(math.Pow(float64(c.scratch[i].prior), trust))
	}
	c.tree.adopt(root, c.settle(0))
	children := c.tree.children(root)
	type entrant struct {
		*node
		draw float64
	}
	var field []entrant
	for i := range children {
		field = append(field, entrant{&children[i], math.Log(float64(children[i].prior) / c.random.ExpFloat64())})
	}
	rank := func(kept int) {
		score := func(e entrant) float64 { return e.draw + evidence*float64(e.chanceOr(0)) }
		slices.SortFunc(field, func(a, b entrant) int { return cmp.Compare(score(b), score(a)) })
		field = field[:min(len(field), kept)]
	}
	for rank(width); ; {
		for step := range steps / len(field) * len(field) {
			c.consult(field[step%len(field)].node)
		}
		rank((len(field) + 1) / 2)
		if len(field) == 1 {
			return verdict(children, field[0].move, first)
		}
	}
}

// verdict takes the moves that were not tried to be as good as the others were expected to be.
func verdict(children []node, move policy.Point, impression float32) Verdict {
	var visits, priors, expected float32
	for _, child := range children {
		if child.visits > 0 {
			visits, priors, expected = visits+child.visits, priors+child.prior, expected+child.prior*child.chanceOr(0)
		}
	}
	untried := (impression + visits*expected/priors) / (1 + visits)
	v, total := Verdict{Move: move, Shares: make(map[policy.Point]float32, len(children))}, float32(0)
	for _, child := range children {
		share := child.prior * float32(math.Exp(evidence*float64(child.chanceOr(untried)-untried)))
		v.Shares[child.move], v.Chance, total = share, v.Chance+share*child.chanceOr(untried), total+share
	}
	for point := range v.Shares {
		v.Shares[point] /= total
	}
	v.Chance /= total
	return v
}
