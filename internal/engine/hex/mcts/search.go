// Package mcts is the Hex engine's tree search, with proofs from virtual
// connections at the nodes that matter most. It judges positions in one of two ways.
//
// At full strength the network does (consult.go). That takes far longer than a
// walk down the tree, so the threads share one tree under a lock.
//
// The easy levels, tiny boards and processors without AVX2 use playouts with RAVE
// and learnt priors (worker.go). Those are too quick to lock for, so each thread grows
// a tree of its own, and they pool their results for the root's moves many times a second.
package mcts

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/network"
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

// DefaultMemory caps the trees, in bytes.
const DefaultMemory = 256 << 20

// Config sets a search up. Zero values mean all cores and the defaults.
type Config struct {
	Threads, Memory int
	// Unguided does without the network, as a processor that is too slow for it must.
	Unguided bool
}

// Thrift is when a search gives back the rest of its time.
type Thrift uint8

// WhenSettled is once more time could hardly change the move. WhenLopsided also asks that
// the game be no longer close: until then the time goes into a tree that the next move uses.
const (
	Never Thrift = iota
	WhenLopsided
	WhenSettled
)

// Limits ends a search. With neither time nor playouts it runs until cancelled or decided.
type Limits struct {
	Time     time.Duration
	Playouts int
	Thrift   Thrift
	// Naive ignores virtual connections, and so has an opinion of decided positions too.
	Naive bool
	// Progress, if set, is called a few times a second, from another goroutine.
	Progress func(Result)
}

// Move is what the search thinks of one move.
type Move struct {
	Cell    grid.Cell
	Visits  int
	WinRate float64
	Proof   Proof
}

// Result is the moves, best first. There are none if the position was decided without search.
type Result struct {
	Moves []Move
	// Winner is set if the position is proven, and WinRate is the mover's.
	Winner   hex.Player
	WinRate  float64
	Playouts int
	// Guided is set if the chances are the network's, which are far bolder than those of playouts.
	Guided bool
}

type tally struct {
	visits, wins float32
	proof        Proof
}

// Search keeps its trees from one move to the next. It serves one caller at a time.
type Search struct {
	config  Config
	workers []*worker
	guides  []*guide
	last    hex.Position

	lock     sync.Mutex
	pooled   map[policy.Point]tally
	playouts int
	winner   hex.Player
}

// New returns a search.
func New(config Config, dice *rand.Rand) *Search {
	config.Threads, config.Memory = cmp.Or(config.Threads, runtime.GOMAXPROCS(0)), cmp.Or(config.Memory, DefaultMemory)
	s := &Search{config: config}
	for range config.Threads {
		s.workers = append(s.workers, &worker{dice: policy.Dice(dice.Uint64())})
	}
	return s
}

// Run searches a position that has a free cell.
func (s *Search) Run(ctx context.Context, position *hex.Position, limits Limits) Result {
	began := time.Now()
	if limits.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limits.Time)
		defer cancel()
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	line, continues := s.lineTo(position)
	s.last, s.pooled, s.playouts, s.winner = *position, map[policy.Point]tally{}, 0, hex.Nobody
	// Half of the memory is for the moment when an old tree and a new one are both there.
	team, memory := s.team(position.Board.Size(), limits.Naive), s.config.Memory/2
	leader := team[0]
	continues = continues && leader.trusting != limits.Naive
	if leader.guide != nil {
		leader.begin(ctx, position, line, continues, memory, true)
		for _, w := range team[1:] {
			w.join(leader)
		}
	}
	var running sync.WaitGroup
	for i, w := range team {
		running.Go(func() {
			if w.guide == nil {
				w.begin(ctx, position, line, continues, memory/len(team), !limits.Naive)
			}
			reported := began
			for w.work(ctx, (limits.Playouts+len(team)-1)/len(team)) {
				result := s.pool(w)
				if result.Winner != hex.Nobody || limits.allowStop(result, time.Since(began)) {
					stop()
				} else if i == 0 && limits.Progress != nil && time.Since(reported) > time.Second/4 {
					reported = time.Now()
					limits.Progress(result)
				}
			}
			if s.pool(w).Winner != hex.Nobody {
				stop()
			}
		})
	}
	running.Wait()
	return s.result()
}

// team sets up the workers for a search: guided by the network where that is the stronger way, and otherwise by playouts.
func (s *Search) team(size int, naive bool) []*worker {
	for _, w := range s.workers {
		w.model, w.tuning = styleFor(size, naive)
		w.guide = nil
	}
	if naive || size < guidedFrom || s.config.Unguided || !network.Quick() {
		return s.workers
	}
	if s.guides == nil {
		shared := &memory{}
		for range min(len(s.workers), mostGuided) {
			s.guides = append(s.guides, &guide{guided, network.NewJudge(network.Trained()), &s.lock, shared})
		}
	}
	for i, g := range s.guides {
		s.workers[i].guide = g
	}
	return s.workers[:len(s.guides)]
}

// lineTo finds the moves that lead from the last position searched to this one, if at most two do.
func (s *Search) lineTo(position *hex.Position) (line []policy.Point, found bool) {
	board, mover := s.last.Board, s.last.ToMove
	if board.Size() != position.Board.Size() {
		return nil, false
	}
	for range 2 {
		for _, cell := range position.Board.Cells(mover) {
			if board.At(cell) == hex.Nobody {
				board.Set(cell, mover)
				line, mover = append(line, policy.PointOf(cell)), mover.Opponent()
				break
			}
		}
	}
	return line, board == position.Board && mover == position.ToMove
}

func (l Limits) allowStop(result Result, spent time.Duration) bool {
	const lead = 0.35
	lopsided := math.Abs(result.WinRate-0.5) > lead || len(result.Moves) < 2
	return (l.Thrift == WhenSettled || l.Thrift == WhenLopsided && lopsided) && settled(result, spent, l.Time)
}

// settled reports whether the best move's lead is more than the time left is likely to undo.
func settled(result Result, spent, allowed time.Duration) bool {
	if len(result.Moves) < 2 || result.Moves[1].Proof == Loses {
		return true
	}
	toCome := float64(result.Playouts) * float64(allowed-spent) / float64(spent)
	return allowed > 0 && spent > allowed/5 && float64(result.Moves[0].Visits-result.Moves[1].Visits) > toCome*0.8
}

// pool adds a worker's new results at the root to everyone's, and hands it the totals.
func (s *Search) pool(w *worker) Result {
	s.lock.Lock()
	defer s.lock.Unlock()
	root := w.tree.root()
	children := w.tree.children(root)
	for i := range children {
		child, before := &children[i], w.shared[i]
		total := s.pooled[child.move]
		total = tally{total.visits + child.visits - before.visits, total.wins + child.wins - before.wins, cmp.Or(total.proof, child.proof)}
		s.pooled[child.move], w.shared[i] = total, total
		child.visits, child.wins, child.proof = total.visits, total.wins, total.proof
	}
	s.playouts += w.playouts - w.pooledPlayouts
	w.pooledPlayouts = w.playouts
	switch {
	case root.proof == Loses:
		s.winner = w.start.Mover
	case root.proof == Wins, root.examined && !slices.ContainsFunc(children, func(n node) bool { return n.proof != Loses }):
		s.winner = w.start.Mover.Opponent()
	}
	return s.result()
}

func (s *Search) result() Result {
	result := Result{Winner: s.winner, Playouts: s.playouts, Guided: s.workers[0].guide != nil}
	for point, t := range s.pooled {
		result.Moves = append(result.Moves, Move{point.Cell(), int(t.visits), float64((t.wins + 0.5) / (t.visits + 1)), t.proof})
	}
	slices.SortFunc(result.Moves, func(a, b Move) int {
		return cmp.Or(cmp.Compare(b.Proof, a.Proof), b.Visits-a.Visits, int(policy.PointOf(a.Cell))-int(policy.PointOf(b.Cell)))
	})
	if s.winner == s.last.ToMove {
		result.WinRate = 1
	} else if s.winner == hex.Nobody && len(result.Moves) > 0 {
		result.WinRate = result.Moves[0].WinRate
	}
	return result
}
