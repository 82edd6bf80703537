package policy

import (
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
)

// Stone is a point that has been filled in.
type Stone struct {
	Point Point
	Owner hex.Player
}

// Findings is a position's winner, or else what was filled in and the moves that must be considered.
type Findings struct {
	Winner hex.Player
	Filled []Stone
	Moves  []Candidate
}

// Examiner studies a board of any size, at the narrowest width that holds it. Its zero value is ready.
type Examiner struct {
	narrow   desk[graph.Narrow]
	medium   desk[graph.Medium]
	wide     desk[graph.Wide]
	findings Findings
	used     interface{ links() []Links }
}

type desk[W graph.Width] struct {
	Study[W]
	graph graph.Graph[W]
}

// Examine analyses a board and fills it in. The findings hold until the next call.
func (e *Examiner) Examine(b *Board) *Findings {
	found := &e.findings
	found.Filled, found.Moves = found.Filled[:0], found.Moves[:0]
	switch {
	case b.count <= graph.NarrowCells:
		e.narrow.examine(b, found)
		e.used = &e.narrow
	case b.count <= graph.MediumCells:
		e.medium.examine(b, found)
		e.used = &e.medium
	default:
		e.wide.examine(b, found)
		e.used = &e.wide
	}
	return found
}

func (d *desk[W]) examine(b *Board, found *Findings) {
	plain, g := b.Plain(), &d.graph
	g.Load(&plain)
	analysis := d.Analyse(g, b.Mover)
	if found.Winner = analysis.Winner; found.Winner != hex.Nobody {
		return
	}
	for owner, stones := range g.Played {
		for ; !stones.Empty(); stones = stones.Rest() {
			found.Filled = append(found.Filled, Stone{PointOf(g.Cells[stones.First()]), hex.Player(owner)})
		}
	}
	PutPlayed(b, g)
	d.Measure(g)
	for moves := analysis.Moves; !moves.Empty(); moves = moves.Rest() {
		found.Moves = append(found.Moves, d.Candidate(g, b.Mover, moves.First()))
	}
}

// Links is what a free point is to each player: which sides a stone there would
// be connected to, and its current as a share of the strongest.
type Links struct {
	Point   Point
	Reaches [3][graph.Sides]bool
	Current [3]float32
}

// Links describes the free points of the open position just examined. Only training needs it.
func (e *Examiner) Links() []Links { return e.used.links() }

func (d *desk[W]) links() (all []Links) {
	for rest := d.graph.Free; !rest.Empty(); rest = rest.Rest() {
		v := rest.First()
		links := Links{Point: PointOf(d.graph.Cells[v])}
		for _, p := range [...]hex.Player{hex.X, hex.O} {
			links.Reaches[p] = [...]bool{d.Reaches(p, graph.FirstSide, v), d.Reaches(p, graph.LastSide, v)}
			if d.strongest[p] > 0 {
				links.Current[p] = d.flows[p][v] / d.strongest[p]
			}
		}
		all = append(all, links)
	}
	return all
}
