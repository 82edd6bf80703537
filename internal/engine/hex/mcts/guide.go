package mcts

import (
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

// guide is a worker's use of the network. Guided workers share one tree and one
// memory, and hold the lock except while they judge or study a position.
type guide struct {
	guidance
	judge  *network.Judge
	lock   *sync.Mutex
	memory *memory
}

// memory holds the latest opinions by their boards' hashes, since many lines of play lead to the same position.
type memory [1 << 15]struct {
	hash    uint64
	opinion network.Opinion
}

// aside does slow work while the other threads have the tree.
func (g *guide) aside(work func()) {
	g.lock.Unlock()
	defer g.lock.Lock()
	work()
}

// opinion is the network's, of the worker's board.
func (w *worker) opinion() (opinion network.Opinion) {
	g, hash := w.guide, w.board.Hash()
	slot := &g.memory[hash%uint64(len(g.memory))]
	if slot.hash == hash {
		return slot.opinion
	}
	g.aside(func() { opinion = g.judge.Opinion(&w.board, w.toss()) })
	slot.hash, slot.opinion = hash, opinion
	return opinion
}

func (w *worker) toss() bool { return w.dice.Next()&1 == 0 }
