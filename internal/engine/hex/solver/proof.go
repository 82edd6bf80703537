package solver

import (
	"context"
	"sync"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
	"tavoliere/internal/engine/hex/policy"
)

const (
	// mostBytes of nodes keep the process within about 256 MB.
	mostBytes = 160 << 20
	// alone is the positions that one thread examines before the others join it.
	alone = 1000
)

// proof is what the threads share. They hold its lock for everything but playing
// and analysing a position, which is nearly all of their work.
type proof[W graph.Width] struct {
	ctx   context.Context
	model *policy.Model
	mover hex.Player
	start policy.Board
	graph graph.Graph[W]

	lock             sync.Mutex
	table            map[graph.Key]*node[W]
	bytes, positions int
	// pauseAt ends a search at a number of positions, unless it is 0.
	pauseAt int
}

func newProof[W graph.Width](ctx context.Context, board *hex.Board, mover hex.Player) *proof[W] {
	p := &proof[W]{ctx: ctx, model: policy.Trained(board.Size()), mover: mover, table: map[graph.Key]*node[W]{}, pauseAt: alone}
	p.graph.Load(board)
	p.start.Load(board, mover)
	return p
}

func (p *proof[W]) solve(threads int) Solution {
	for provers := []*prover[W]{{proof: p}}; ; {
		root, captured := provers[0].root()
		var running sync.WaitGroup
		for _, helper := range provers[1:] {
			running.Go(func() { helper.work(root) })
		}
		provers[0].work(root)
		running.Wait()
		if root.solved() || p.ctx.Err() != nil {
			return p.solution(root, captured)
		}
		if p.bytes >= mostBytes {
			p.makeRoom()
		}
		for p.pauseAt = 0; len(provers) < threads; {
			provers = append(provers, &prover[W]{proof: p})
		}
	}
}

func (p *proof[W]) solution(root *node[W], captured [3]graph.Set[W]) Solution {
	switch {
	case !root.solved():
		return Solution{Positions: p.positions}
	case root.toLose == 0:
		return Solution{Winner: p.mover.Opponent(), Positions: p.positions}
	case len(root.options) > 0:
		return Solution{p.mover, []grid.Cell{p.graph.Cells[root.options[0].vertex]}, p.positions}
	}
	// The cells that the mover has captured are a chain already: any of them keeps it.
	return Solution{p.mover, []grid.Cell{p.graph.Cells[captured[p.mover].First()]}, p.positions}
}

func (p *proof[W]) mustStop() bool {
	return p.bytes >= mostBytes || p.pauseAt > 0 && p.positions >= p.pauseAt || p.ctx.Err() != nil
}

func (p *proof[W]) known(key graph.Key) *node[W] {
	p.lock.Lock()
	defer p.lock.Unlock()
	return p.table[key]
}

// enter files a new node, unless another thread has just filed its like.
func (p *proof[W]) enter(key graph.Key, n *node[W]) *node[W] {
	p.lock.Lock()
	defer p.lock.Unlock()
	if known := p.table[key]; known != nil {
		return known
	}
	p.table[key], p.bytes, p.positions = n, p.bytes+n.bytes(), p.positions+1
	return n
}

// makeRoom forgets the open positions, and some of the solved ones if those are too many.
func (p *proof[W]) makeRoom() {
	kept := map[graph.Key]*node[W]{}
	p.bytes = 0
	for key, n := range p.table {
		if n.solved() && p.bytes < mostBytes*2/3 {
			kept[key], p.bytes = n, p.bytes+n.bytes()
		}
	}
	p.table = kept
}
