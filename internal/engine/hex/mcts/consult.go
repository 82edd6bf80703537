package mcts

import (
	"math"
	"math/bits"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// consult goes down the tree, by a given first move or else by the most promising, has
// the network judge the position where that ends, and counts its chance on the way back.
func (c *consultant) consult(first *node) (open bool) {
	c.board.CopyFrom(&c.start)
	c.lock.Lock()
	defer c.lock.Unlock()
	leaf, ripe := c.descend(first)
	var chance float32
	switch {
	case leaf.proof != Unproven:
	case ripe:
		chance = c.examineLeaf(leaf)
	default:
		chance = c.judgeLeaf(leaf)
	}
	if leaf.proof != Unproven {
		chance = 0
		if c.prove() == c.board.Mover {
			chance = 1
		}
	}
	for i := len(c.path) - 1; i >= 0; i-- {
		chance = 1 - chance
		c.path[i].awaited--
		c.path[i].visits++
		c.path[i].wins += chance
	}
	c.playouts++
	return c.tree.root().proof == Unproven
}

// descend stops at a node that is proven, has no children yet, or is ripe to be examined.
func (c *consultant) descend(next *node) (leaf *node, ripe bool) {
	c.path = c.path[:0]
	// What is filled in at a node rests on what was filled in above it, so a parent is examined first.
	for n, underExamined := c.tree.root(), false; ; n, next, underExamined = next, nil, n.examined {
		c.path = append(c.path, n)
		n.awaited++
		if n.examined {
			c.fill(n)
		}
		ripe = underExamined && !n.examined && !n.studying && n.visits >= c.ExamineAt && !c.tree.full
		if next == nil && !ripe && n.proof == Unproven {
			next = c.promising(n)
		}
		if next == nil {
			return n, ripe
		}
		c.board.Play(next.move)
	}
}

// promising weighs each move's results against its prior, which counts for more the less the move has been tried.
func (c *consultant) promising(n *node) *node {
	var best *node
	var tried float32
	const settled = 256
	explore := c.Explore + c.Growth*float32(bits.Len32(uint32(n.visits)/settled))
	bestValue, urge := float32(-1), explore*float32(math.Sqrt(float64(n.visits+1)))
	children := c.tree.children(n)
	for i := range children {
		child := &children[i]
		if child.proof == Loses || c.board.At(child.move) != hex.Nobody {
			continue
		}
		// A result still awaited counts as a loss, which sends the other threads elsewhere.
		visits := child.visits + float32(child.awaited)
		var mean float32
		if visits > 0 {
			mean, tried = child.wins/visits, tried+child.prior
		} else {
			mean = 1 - n.chanceOr(0.5) - c.Doubt*float32(math.Sqrt(float64(tried)))
		}
		if value := mean + urge*child.prior/(1+visits); value > bestValue {
			best, bestValue = child, value
		}
	}
	return best
}

func (c *consultant) judgeLeaf(n *node) (chance float32) {
	opinion := c.opinion()
	if opinion.Winner != hex.Nobody {
		c.decide(n, opinion.Winner)
	} else if n.count == 0 && !n.examined {
		c.scratch = c.scratch[:0]
		for _, move := range opinion.Moves() {
			c.scratch = append(c.scratch, node{move: move.Point, prior: move.Prior})
		}
		c.tree.adopt(n, c.scratch)
	}
	return opinion.Chance
}

func (c *consultant) examineLeaf(n *node) (chance float32) {
	var found *policy.Findings
	n.studying = true
	c.aside(func() {
		if found = c.study(); found.Winner == hex.Nobody {
			chance = c.weigh(found.Moves)
		}
	})
	n.studying = false
	c.narrow(n, found)
	return chance
}

// weigh leaves some moves in scratch with the strengths that the network gives them, and returns the mover's chance.
func (c *consultant) weigh(moves []policy.Candidate) float32 {
	chance := c.judge.Chance(&c.board, c.toss())
	c.scratch = c.scratch[:0]
	for _, move := range moves {
		c.scratch = append(c.scratch, node{move: move.Point, prior: c.judge.Strength(move.Point)})
	}
	return chance
}
