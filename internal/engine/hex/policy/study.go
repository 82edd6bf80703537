package policy

import (
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
	"tavoliere/internal/engine/hex/vc"
)

// Study analyses a position deeply: its filled-in cells, its connections, and
// the currents through it. Its zero value is ready, and it reuses its memory.
type Study[W graph.Width] struct {
	vc.Analyser[W]

	flows     [3]vc.Flow
	strongest [3]float32
}

// Candidate is a move, with what a study found out about it.
type Candidate struct {
	Point Point
	deep  [4]Feature
}

// PutPlayed fills in the stones that a graph of a board has gained.
func PutPlayed[W graph.Width](b *Board, g *graph.Graph[W]) {
	for owner, stones := range g.Played {
		for ; !stones.Empty(); stones = stones.Rest() {
			b.Put(PointOf(g.Cells[stones.First()]), hex.Player(owner))
		}
	}
}

// Measure finds the currents in the open position just analysed.
func (s *Study[W]) Measure(g *graph.Graph[W]) {
	for _, p := range [...]hex.Player{hex.X, hex.O} {
		s.Flow(g, p, &s.flows[p])
		s.strongest[p] = 0
		for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
			s.strongest[p] = max(s.strongest[p], s.flows[p][rest.First()])
		}
	}
}

// Candidate describes a move in the position just measured.
func (s *Study[W]) Candidate(g *graph.Graph[W], me hex.Player, v graph.Vertex) Candidate {
	them := me.Opponent()
	mine, theirs := flowLevel(s.flows[me][v], s.strongest[me]), flowLevel(s.flows[them][v], s.strongest[them])
	return Candidate{PointOf(g.Cells[v]), [...]Feature{
		myFlowFeatures + mine, theirFlowFeatures + theirs, bothFlowsFeatures + mine/2*(flowLevels/2) + theirs/2,
		sidesFeatures + Feature(3*s.SidesReached(me, v)+s.SidesReached(them, v)),
	}}
}

// DeepFeatures appends a move's patterns, and what the study found out about it.
func (m *Model) DeepFeatures(features []Feature, b *Board, c Candidate) []Feature {
	return append(m.PatternFeatures(features, b, c.Point), c.deep[:]...)
}
