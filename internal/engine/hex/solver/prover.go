package solver

import (
	"cmp"
	"slices"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
	"tavoliere/internal/engine/hex/policy"
)

// prover is one thread's way down the tree.
type prover[W graph.Width] struct {
	*proof[W]
	study policy.Study[W]
	// stack holds the graph at each depth, and path the nodes above the one being searched.
	stack []*graph.Graph[W]
	path  []*node[W]
	board policy.Board
}

func (s *prover[W]) graphAt(depth int) *graph.Graph[W] {
	if depth == len(s.stack) {
		s.stack = append(s.stack, &graph.Graph[W]{})
	}
	return s.stack[depth]
}

// root is the node of the position asked about, and what was filled in there.
func (s *prover[W]) root() (*node[W], [3]graph.Set[W]) {
	g := s.graphAt(0)
	g.CopyFrom(&s.graph)
	captured := s.study.Fill(g)
	return s.nodeOf(g, s.mover, policy.NoPoint, policy.NoPoint), captured
}

func (s *prover[W]) work(root *node[W]) {
	if len(s.stack) == 0 {
		s.root()
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	s.search(root, s.mover, never, never, policy.NoPoint)
}

// search works on a node until either of its efforts reaches a bound, or another thread solves one above it.
func (s *prover[W]) search(n *node[W], mover hex.Player, winBound, loseBound effort, last policy.Point) {
	for !n.solved() && !s.mustStop() && !slices.ContainsFunc(s.path, (*node[W]).solved) {
		n.update(mover)
		if n.solved() || n.toWin >= winBound || n.toLose >= loseBound {
			return
		}
		chosen, second := n.choose(winBound)
		chosen.provers++
		vertex, tried := chosen.vertex, chosen.tried
		// The other threads' results may narrow the node meanwhile, so its bound is taken now.
		replyBound := loseBound - n.toLose
		if tried != nil {
			replyBound += tried.reply.toWin
		}
		if fresh := s.play(vertex, mover, last, tried == nil); fresh != nil {
			n.attach(vertex, fresh)
		} else {
			// Going a little past the second best saves coming back for every step.
			const slack = 8
			s.path = append(s.path, n)
			s.search(tried.reply, mover.Opponent(), replyBound, min(winBound, second+second/slack+1), policy.PointOf(s.graph.Cells[vertex]))
			s.path = s.path[:len(s.path)-1]
		}
		n.leave(vertex)
	}
}

// play makes the graph one deeper, and if the move is new analyses it. It lets the other threads run meanwhile.
func (s *prover[W]) play(vertex graph.Vertex, mover hex.Player, last policy.Point, isNew bool) *trial[W] {
	s.lock.Unlock()
	defer s.lock.Lock()
	g := s.graphAt(len(s.path) + 1)
	g.CopyFrom(s.stack[len(s.path)])
	g.Play(vertex, mover)
	captured := s.study.Fill(g)
	if !isNew {
		return nil
	}
	return &trial[W]{s.nodeOf(g, mover.Opponent(), policy.PointOf(g.Cells[vertex]), last), captured}
}

// nodeOf finds or analyses the graph that was just filled in.
func (s *prover[W]) nodeOf(g *graph.Graph[W], mover hex.Player, last, previous policy.Point) *node[W] {
	if g.Winner != hex.Nobody {
		return decided(g.Winner == mover, graph.Set[W]{})
	}
	key := g.Key(mover)
	if known := s.known(key); known != nil {
		return known
	}
	analysis := s.study.AnalyseFilled(g, mover)
	if analysis.Winner != hex.Nobody {
		n := decided(analysis.Winner == mover, analysis.Proof)
		if !analysis.Key.Empty() {
			n.options = []option[W]{{vertex: analysis.Key.First()}}
		}
		return s.enter(key, n)
	}
	n := &node[W]{proof: analysis.Proof}
	for rest := analysis.MustPlay.Minus(analysis.Moves); !rest.Empty(); rest = rest.Rest() {
		if killer := s.study.Refutation(mover.Opponent(), rest.First()); !killer.Empty() {
			n.pruned = append(n.pruned, prunedMove{rest.First(), killer.First()})
		}
	}
	s.board.CopyFrom(&s.start)
	policy.PutPlayed(&s.board, g)
	s.board.Mover, s.board.Last, s.board.Previous = mover, last, previous
	n.options = s.rank(g, analysis.Moves)
	n.update(mover)
	return s.enter(key, n)
}

func (s *prover[W]) rank(g *graph.Graph[W], moves graph.Set[W]) []option[W] {
	options := make([]option[W], 0, moves.Len())
	for rest := moves; !rest.Empty(); rest = rest.Rest() {
		options = append(options, option[W]{vertex: rest.First(), strength: 1})
	}
	if len(options) == 1 {
		return options
	}
	s.study.Measure(g)
	for i, o := range options {
		options[i].strength = s.model.DeepStrength(&s.board, s.study.Candidate(g, s.board.Mover, o.vertex))
	}
	slices.SortFunc(options, func(a, b option[W]) int { return cmp.Compare(b.strength, a.strength) })
	return options
}
