// Package mcts is the Hex engine's tree search, with proofs from virtual
// connections at the nodes that matter most. It is two searches, over one kind of tree.
//
// At full strength the network judges positions (consultant). That takes far longer than a
// walk down the tree, so the threads share one tree under a lock.
//
// The easy levels, tiny boards and processors without AVX2 use playouts with RAVE
// and learnt priors (simulator). Those are too quick to lock for, so each thread grows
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
	walkers []*walker
	// consultants are made on first use, since each needs room for the network.
	consultants []searcher
	// last is the latest position searched, and naive and guided say how.
	last          hex.Position
	naive, guided bool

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
		s.walkers = append(s.walkers, &walker{dice: policy.Dice(dice.Uint64())})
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
	from := origin{position, line, continues && s.naive == limits.Naive, s.config.Memory / 2}
	s.naive = limits.Naive
	s.guided = !s.naive && position.Board.Size() >= guidedFrom && !s.config.Unguided && network.Quick()
	var team []searcher
	if s.guided {
		team = s.beginGuided(ctx, from)
	} else {
		team = s.beginPlayouts(ctx, from)
	}
	var running sync.WaitGroup
	for i, member := range team {
		w := s.walkers[i]
		running.Go(func() {
			reported := began
			for w.work(ctx, member, (limits.Playouts+len(team)-1)/len(team)) {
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

// beginGuided makes the one tree that the network's threads share.
func (s *Search) beginGuided(ctx context.Context, from origin) []searcher {
	if s.consultants == nil {
		s.consultants = consultants(s.walkers, &s.lock)
	}
	s.consultants[0].begin(ctx, from)
	s.walkers[0].clearTallies()
	for _, w := range s.walkers[1:len(s.consultants)] {
		w.join(s.walkers[0])
	}
	return s.consultants
}

// beginPlayouts makes a tree for each thread, all at once.
func (s *Search) beginPlayouts(ctx context.Context, from origin) []searcher {
	team := simulators(s.walkers, from.position.Board.Size(), s.naive)
	from.memory /= len(team)
	var planting sync.WaitGroup
	for i, member := range team {
		planting.Go(func() {
			member.begin(ctx, from)
			s.walkers[i].clearTallies()
		})
	}
	planting.Wait()
	return team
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

// pool adds a thread's new results at the root to everyone's, and hands it the totals.
func (s *Search) pool(w *walker) Result {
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
	result := Result{Winner: s.winner, Playouts: s.playouts, Guided: s.guided}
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
