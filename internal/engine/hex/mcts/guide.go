package mcts

import (
	"context"
	"sync"

	"tavoliere/internal/engine/hex/network"
)

// guidedFrom is the smallest board that the network has learnt. Below it, proofs do the work.
const guidedFrom = 7

// mostGuided is how many threads can usefully share a tree.
const mostGuided = 64

// guidance is the constants of a search that the network guides.
type guidance struct {
	// A node is studied after ExamineAt visits.
	ExamineAt float32
	// Explore weighs the prior, and grows by Growth each time that a node's visits double.
	Explore, Growth float32
	// Doubt is how much worse than its position an untried move is taken to be.
	Doubt float32
}

var guided = guidance{ExamineAt: 25, Explore: 0.55, Growth: 0.12, Doubt: 0.1}

// consultant is a thread of the search that the network guides. Consultants share one
// tree and one memory, and hold the lock except while they judge or study a position.
type consultant struct {
	*walker
	guidance
	judge  *network.Judge
	lock   *sync.Mutex
	memory *memory
}

// consultants is the guided search, on some threads.
func consultants(walkers []*walker, lock *sync.Mutex) (team []searcher) {
	shared := &memory{}
	for _, w := range walkers[:min(len(walkers), mostGuided)] {
		team = append(team, &consultant{w, guided, network.NewJudge(network.Trained()), lock, shared})
	}
	return team
}

// memory holds the latest opinions by their boards' hashes, since many lines of play lead to the same position.
type memory [1 << 15]struct {
	hash    uint64
	opinion network.Opinion
}

func (c *consultant) few() int { return 10 }

func (c *consultant) begin(ctx context.Context, from origin) {
	if root := c.plant(ctx, from, c.few()); !root.examined && !c.tree.full {
		found := c.study()
		c.weigh(found.Moves)
		c.narrow(root, found)
	}
}

func (c *consultant) step() (open bool) { return c.consult(nil) }

// aside does slow work while the other threads have the tree.
func (c *consultant) aside(work func()) {
	c.lock.Unlock()
	defer c.lock.Lock()
	work()
}

// opinion is the network's, of the consultant's board.
func (c *consultant) opinion() (opinion network.Opinion) {
	hash := c.board.Hash()
	slot := &c.memory[hash%uint64(len(c.memory))]
	if slot.hash == hash {
		return slot.opinion
	}
	c.aside(func() { opinion = c.judge.Opinion(&c.board, c.toss()) })
	slot.hash, slot.opinion = hash, opinion
	return opinion
}

func (c *consultant) toss() bool { return c.dice.Next()&1 == 0 }
