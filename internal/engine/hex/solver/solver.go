// Package solver proves who wins a Hex position, by depth-first proof-number
// search. It tries only the likeliest moves at first, and each refuted move
// also rules out every move that would not have disturbed its refutation.
package solver

import (
	"cmp"
	"context"
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
	"tavoliere/internal/engine/hex/policy"
)

// Solution is a proven result, or no Winner at all.
type Solution struct {
	Winner hex.Player
	// Moves holds a winning move, when the mover wins a game that is not over.
	Moves     []grid.Cell
	Positions int
}

// effort estimates the positions still to examine for a proof.
type effort uint32

const never effort = 1 << 30

type option struct {
	vertex graph.Vertex
	tried  *trial
}

// trial is the position after a move, and what was filled in on the way there.
type trial struct {
	reply    *node
	captured [3]graph.Set
}

// node is a filled-in position.
type node struct {
	// toWin and toLose are the effort to prove that the mover does either.
	toWin, toLose effort
	// proof is the cells that the winner needs, or so far the opponent.
	proof graph.Set
	// options is the moves not yet refuted, best first; after a win, the one that wins.
	options []option
	// pruned is the cells that stop the threats but could be killed, with their killers.
	pruned []prunedMove
}

type prunedMove struct{ vertex, killer graph.Vertex }

func (n *node) solved() bool { return n.toWin == 0 || n.toLose == 0 }

// mostPositions keeps the table within about 256 MB.
const mostPositions = 700_000

type solver struct {
	ctx   context.Context
	model *policy.Model
	study policy.Study
	table map[graph.Key]*node
	// stack holds the graph at each depth.
	stack       []*graph.Graph
	start, work policy.Board
	positions   int
	// captured is what was filled in at the root.
	captured [3]graph.Set
}

// Solve works until it has a proof or ctx ends. Nothing is kept between calls.
func Solve(ctx context.Context, board *hex.Board, mover hex.Player) Solution {
	if winner := board.Winner(); winner != hex.Nobody {
		return Solution{Winner: winner}
	}
	if missing, _ := board.Missing(mover); len(missing) == 1 {
		return Solution{Winner: mover, Moves: missing}
	}
	s := &solver{ctx: ctx, model: policy.Trained(), table: map[graph.Key]*node{}}
	if !s.study.Graph.Load(board) {
		return Solution{}
	}
	s.start.Load(board, mover)
	loaded := &graph.Graph{}
	loaded.CopyFrom(&s.study.Graph)
	root := s.solve(loaded, mover)
	switch {
	case !root.solved():
		return Solution{Positions: s.positions}
	case root.toLose == 0:
		return Solution{Winner: mover.Opponent(), Positions: s.positions}
	case len(root.options) > 0:
		return Solution{mover, []grid.Cell{loaded.Cells[root.options[0].vertex]}, s.positions}
	}
	// The cells that the mover has captured are a chain already: any of them keeps it.
	return Solution{mover, []grid.Cell{loaded.Cells[s.captured[mover].First()]}, s.positions}
}

func (s *solver) graphAt(depth int) *graph.Graph {
	if depth == len(s.stack) {
		s.stack = append(s.stack, &graph.Graph{})
	}
	return s.stack[depth]
}

func (s *solver) solve(loaded *graph.Graph, mover hex.Player) *node {
	for {
		g := s.graphAt(0)
		g.CopyFrom(loaded)
		s.captured = s.study.Fill(g)
		root := s.nodeOf(g, mover, policy.NoPoint, policy.NoPoint)
		s.search(root, 0, mover, never, never, policy.NoPoint)
		if root.solved() || s.ctx.Err() != nil {
			return root
		}
		s.makeRoom()
	}
}

// makeRoom forgets the open positions, and some of the solved ones if those are too many.
func (s *solver) makeRoom() {
	kept := map[graph.Key]*node{}
	for key, n := range s.table {
		if n.solved() && len(kept) < mostPositions*2/3 {
			kept[key] = n
		}
	}
	s.table = kept
}

func (s *solver) mustStop() bool { return len(s.table) >= mostPositions || s.ctx.Err() != nil }

// nodeOf finds or analyses the graph that was just filled in.
func (s *solver) nodeOf(g *graph.Graph, mover hex.Player, last, previous policy.Point) *node {
	if g.Winner != hex.Nobody {
		return decided(g.Winner == mover, graph.Set{})
	}
	key := g.Key(mover)
	if known := s.table[key]; known != nil {
		return known
	}
	s.positions++
	analysis := s.study.AnalyseFilled(g, mover)
	n := &node{proof: analysis.Proof}
	if analysis.Winner != hex.Nobody {
		n = decided(analysis.Winner == mover, analysis.Proof)
		if !analysis.Key.Empty() {
			n.options = []option{{vertex: analysis.Key.First()}}
		}
	} else {
		for rest := analysis.MustPlay.Minus(analysis.Moves); !rest.Empty(); rest = rest.Rest() {
			if killer := s.study.Refutation(mover.Opponent(), rest.First()); !killer.Empty() {
				n.pruned = append(n.pruned, prunedMove{rest.First(), killer.First()})
			}
		}
		n.options = s.rank(g, mover, analysis.Moves, last, previous)
		n.update(mover)
	}
	s.table[key] = n
	return n
}

func decided(moverWins bool, proof graph.Set) *node {
	if moverWins {
		return &node{toLose: never, proof: proof}
	}
	return &node{toWin: never, proof: proof}
}

func (s *solver) rank(g *graph.Graph, mover hex.Player, moves graph.Set, last, previous policy.Point) []option {
	options := make([]option, 0, moves.Len())
	for rest := moves; !rest.Empty(); rest = rest.Rest() {
		options = append(options, option{vertex: rest.First()})
	}
	if len(options) == 1 {
		return options
	}
	s.work.CopyFrom(&s.start)
	s.work.PutPlayed(g)
	s.work.Mover, s.work.Last, s.work.Previous = mover, last, previous
	s.study.Measure(g)
	var strength [graph.Capacity]float32
	for _, o := range options {
		strength[o.vertex] = s.model.DeepStrength(&s.work, &s.study, o.vertex)
	}
	slices.SortFunc(options, func(a, b option) int { return cmp.Compare(strength[b.vertex], strength[a.vertex]) })
	return options
}

// search works on a node until either of its efforts reaches a bound.
func (s *solver) search(n *node, depth int, mover hex.Player, winBound, loseBound effort, last policy.Point) {
	for !n.solved() && !s.mustStop() {
		best, second := n.update(mover)
		if n.solved() || n.toWin >= winBound || n.toLose >= loseBound {
			return
		}
		chosen := &n.options[best]
		g := s.graphAt(depth + 1)
		g.CopyFrom(s.stack[depth])
		g.Play(chosen.vertex, mover)
		captured, point := s.study.Fill(g), policy.PointOf(g.Cells[chosen.vertex])
		if chosen.tried == nil {
			chosen.tried = &trial{s.nodeOf(g, mover.Opponent(), point, last), captured}
			continue
		}
		// Going a little past the second best saves coming back for every step.
		const slack = 4
		reply := chosen.tried.reply
		s.search(reply, depth+1, mover.Opponent(), loseBound-n.toLose+reply.toWin, min(winBound, second+second/slack+1), point)
	}
}

// CanTry reports whether a board has few enough free cells for the solver.
func CanTry(board *hex.Board) bool { return new(graph.Graph).Load(board) }

// WinningMoves proves every move in turn. It reports false if ctx ends first.
func WinningMoves(ctx context.Context, board *hex.Board, mover hex.Player) (moves []grid.Cell, proved bool) {
	if winner := Solve(ctx, board, mover).Winner; winner != mover || board.Winner() != hex.Nobody {
		return nil, winner != hex.Nobody
	}
	for _, cell := range board.Cells(hex.Nobody) {
		after := *board
		after.Set(cell, mover)
		switch Solve(ctx, &after, mover.Opponent()).Winner {
		case mover:
			moves = append(moves, cell)
		case hex.Nobody:
			return moves, false
		}
	}
	return moves, true
}
