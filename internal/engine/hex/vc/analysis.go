package vc

import (
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
)

// Analysis is what can be known of a position without trying moves.
type Analysis[W graph.Width] struct {
	// Winner is set if the game is decided. Key is then the mover's winning
	// move, if there is a need for one.
	Winner hex.Player
	Key    graph.Set[W]
	// Proof is the cells that the winner needs. While the game is open, it is
	// those that the opponent needs to beat every move outside MustPlay.
	Proof graph.Set[W]
	// MustPlay is the cells that stop all the opponent's threats, and Moves
	// those of them that are worth trying.
	MustPlay, Moves graph.Set[W]
	// Captured is the cells that were filled in for each player.
	Captured [3]graph.Set[W]
}

// Analyser analyses positions, reusing its memory. Its zero value is ready.
type Analyser[W graph.Width] struct {
	graph.Inferior[W]
	searches [3]Search[W]
	network  network[W]
}

// Analyse fills in the graph's dead and captured cells, and then finds both players' connections.
func (a *Analyser[W]) Analyse(g *graph.Graph[W], mover hex.Player) Analysis[W] {
	captured := a.Fill(g)
	result := a.AnalyseFilled(g, mover)
	result.Captured = captured
	return result
}

// AnalyseFilled is the rest of Analyse, for a graph that Fill has just seen.
func (a *Analyser[W]) AnalyseFilled(g *graph.Graph[W], mover hex.Player) Analysis[W] {
	if g.Winner != hex.Nobody {
		return Analysis[W]{Winner: g.Winner}
	}
	opponent := mover.Opponent()
	theirs := &a.searches[opponent]
	theirs.Run(g, opponent, false)
	if full := theirs.across.full.items; len(full) > 0 {
		return Analysis[W]{Winner: opponent, Proof: smallest(full).carrier}
	}
	result := Analysis[W]{MustPlay: g.Free}
	if len(theirs.across.semi.items) > 0 {
		result.MustPlay, result.Proof = theirs.across.semi.narrowest()
	}
	result.Moves = a.Worthwhile(g, mover).And(result.MustPlay)
	if result.Moves.Empty() {
		result.Winner, result.Proof = opponent, result.Proof.Or(a.Refutations(opponent, result.MustPlay))
		return result
	}
	if key, carrier, wins := a.WinningMove(g, mover); wins {
		return Analysis[W]{Winner: mover, Key: key, Proof: carrier}
	}
	return result
}

// WinningMove looks for a move that connects the mover's sides, on the graph as it is.
func (a *Analyser[W]) WinningMove(g *graph.Graph[W], mover hex.Player) (key, carrier graph.Set[W], found bool) {
	mine := &a.searches[mover]
	mine.Run(g, mover, true)
	if semis := mine.across.semi.items; len(semis) > 0 {
		best := smallest(semis)
		return graph.Only[W](best.key), best.carrier, true
	}
	if full := mine.across.full.items; len(full) > 0 {
		carrier := smallest(full).carrier
		return graph.Only[W](carrier.First()), carrier, true
	}
	return key, carrier, false
}

// Refutations is where a player kills the opponent's stones on some cells.
func (a *Analyser[W]) Refutations(p hex.Player, cells graph.Set[W]) graph.Set[W] {
	var replies graph.Set[W]
	for ; !cells.Empty(); cells = cells.Rest() {
		replies = replies.Or(a.Refutation(p, cells.First()))
	}
	return replies
}

func smallest[W graph.Width](connections []connection[W]) connection[W] {
	best := connections[0]
	for _, c := range connections {
		if c.carrier.Len() < best.carrier.Len() {
			best = c
		}
	}
	return best
}

// Reaches reports whether a stone on a cell would be connected to one of a player's sides, in the open position just analysed.
func (a *Analyser[W]) Reaches(p hex.Player, side int, v graph.Vertex) bool {
	return a.searches[p].reached[side].Has(v)
}

// SidesReached counts the sides that it would be connected to.
func (a *Analyser[W]) SidesReached(p hex.Player, v graph.Vertex) int {
	count := 0
	for side := range graph.Sides {
		if a.Reaches(p, side, v) {
			count++
		}
	}
	return count
}
