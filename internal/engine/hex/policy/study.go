package policy

import (
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
	"tavoliere/internal/engine/hex/vc"
)

// Study analyses a position deeply: its filled-in cells, its connections, and
// the currents through it. Its zero value is ready, and it reuses its memory.
type Study struct {
	vc.Analyser
	Graph graph.Graph

	flows     [3]vc.Flow
	strongest [3]float32
}

// Examine analyses a board and fills it in. It reports false, and does nothing,
// if there are too many free cells.
func (s *Study) Examine(b *Board) (vc.Analysis, bool) {
	plain := b.Plain()
	if !s.Graph.Load(&plain) {
		return vc.Analysis{}, false
	}
	analysis := s.Analyse(&s.Graph, b.Mover)
	if analysis.Winner == hex.Nobody {
		b.PutPlayed(&s.Graph)
		s.Measure(&s.Graph)
	}
	return analysis, true
}

// PutPlayed fills in the stones that a graph of this board has gained.
func (b *Board) PutPlayed(g *graph.Graph) {
	for owner, stones := range g.Played {
		for ; !stones.Empty(); stones = stones.Rest() {
			b.Put(PointOf(g.Cells[stones.First()]), hex.Player(owner))
		}
	}
}

// Measure finds the currents in the open position just analysed.
func (s *Study) Measure(g *graph.Graph) {
	for _, p := range [...]hex.Player{hex.X, hex.O} {
		s.Flow(g, p, &s.flows[p])
		s.strongest[p] = 0
		for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
			s.strongest[p] = max(s.strongest[p], s.flows[p][rest.First()])
		}
	}
}

// DeepFeatures appends a move's patterns, and what the study found out about it.
func (m *Model) DeepFeatures(features []Feature, b *Board, s *Study, v graph.Vertex) []Feature {
	me, them := b.Mover, b.Mover.Opponent()
	mine, theirs := flowLevel(s.flows[me][v], s.strongest[me]), flowLevel(s.flows[them][v], s.strongest[them])
	return append(m.PatternFeatures(features, b, PointOf(s.Graph.Cells[v])),
		myFlowFeatures+mine, theirFlowFeatures+theirs, bothFlowsFeatures+mine/2*(flowLevels/2)+theirs/2,
		sidesFeatures+Feature(3*s.SidesReached(me, v)+s.SidesReached(them, v)))
}
