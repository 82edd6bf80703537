package graph

import "tavoliere/internal/engine/hex"

// A free cell is dead when, for either player, its neighbours all reach each
// other without it: then its colour cannot change who wins. Two cells are
// captured by a player when a stone of theirs on either kills the other.

// Inferior finds dead, captured and dominated cells. Its zero value is ready.
type Inferior[W Width] struct {
	// near is, for each player, a cell with all that it touches through their stones.
	near [3][Capacity]Set[W]
	// killers is, for each player, where a stone of theirs would kill a cell.
	killers [3][Capacity]Set[W]
}

var players = [...]hex.Player{hex.X, hex.O}

// Fill plays out the dead and the captured cells, which leaves the winner the
// same, and returns the cells captured by each player.
func (in *Inferior[W]) Fill(g *Graph[W]) (captured [3]Set[W]) {
	for g.Winner == hex.Nobody {
		in.findNeighbours(g)
		if in.fillDead(g) {
			continue
		}
		in.findKillers(g)
		pair, owner := in.capturedPair(g)
		if owner == hex.Nobody {
			break
		}
		captured[owner] = captured[owner].Or(pair)
		g.Play(pair.First(), owner)
		g.Play(pair.Rest().First(), owner)
	}
	return captured
}

func (in *Inferior[W]) findNeighbours(g *Graph[W]) {
	for _, p := range players {
		near := &in.near[p]
		for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
			v := rest.First()
			near[v] = g.Touch[v].And(g.Free).Or(Only[W](v))
		}
		for _, group := range g.Groups[p] {
			for rest := group; !rest.Empty(); rest = rest.Rest() {
				near[rest.First()] = near[rest.First()].Or(group)
			}
		}
	}
}

// useless reports whether a player has no use for a cell whose neighbours, with itself, are around.
func (in *Inferior[W]) useless(g *Graph[W], p hex.Player, v Vertex, around Set[W]) bool {
	first, last := g.Groups[p][FirstSide], g.Groups[p][LastSide]
	switch {
	case first.Has(v):
		return !last.Has(v) && around.Within(first)
	case last.Has(v):
		return around.Within(last)
	}
	for rest := around; !rest.Empty(); rest = rest.Rest() {
		if !around.Within(in.near[p][rest.First()]) {
			return false
		}
	}
	return true
}

// fillDead gives each dead cell to a player who has no use for it, which joins nothing new.
func (in *Inferior[W]) fillDead(g *Graph[W]) (filled bool) {
	for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
		v := rest.First()
		for _, p := range players {
			if in.useless(g, p, v, in.near[p][v].And(g.Free)) {
				g.Play(v, p)
				filled = true
				break
			}
		}
	}
	return filled
}

// findKillers looks for a stone that takes over all that a cell does for its
// own player, or that cuts off all that it does for the other.
func (in *Inferior[W]) findKillers(g *Graph[W]) {
	for _, p := range players {
		first, last, other := g.Groups[p][FirstSide], g.Groups[p][LastSide], p.Opponent()
		for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
			v := rest.First()
			near := in.near[p][v]
			candidates := near.Minus(Only[W](v))
			if first.Has(v) {
				candidates = candidates.And(first)
			}
			if last.Has(v) {
				candidates = candidates.And(last)
			}
			var killers Set[W]
			for ; !candidates.Empty(); candidates = candidates.Rest() {
				if near.Within(in.near[p][candidates.First()]) {
					killers = killers.Or(Only[W](candidates.First()))
				}
			}
			for touching := g.Touch[v].And(g.Free).Minus(killers); !touching.Empty(); touching = touching.Rest() {
				if killer := Only[W](touching.First()); in.useless(g, other, v, in.near[other][v].Minus(killer)) {
					killers = killers.Or(killer)
				}
			}
			in.killers[p][v] = killers
		}
	}
}

func (in *Inferior[W]) capturedPair(g *Graph[W]) (Set[W], hex.Player) {
	for _, p := range players {
		for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
			v := rest.First()
			for killers := in.killers[p][v]; !killers.Empty(); killers = killers.Rest() {
				if in.killers[p][killers.First()].Has(v) {
					return Only[W](v).Or(Only[W](killers.First())), p
				}
			}
		}
	}
	return Set[W]{}, hex.Nobody
}

// Worthwhile drops, from the graph just filled, the moves that the opponent
// could kill and those that a better move of the mover's would. If any move
// wins, one of those left does.
func (in *Inferior[W]) Worthwhile(g *Graph[W], mover hex.Player) Set[W] {
	moves := g.Free
	for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
		if !in.killers[mover.Opponent()][rest.First()].Empty() {
			moves = moves.Minus(Only[W](rest.First()))
		}
	}
	if moves.Empty() {
		return g.Free
	}
	for rest := moves; !rest.Empty(); rest = rest.Rest() {
		if in.killers[mover][rest.First()].Meets(moves) {
			moves = moves.Minus(Only[W](rest.First()))
		}
	}
	return moves
}

// Refutation is where a player would kill the opponent's stone on a cell, if anywhere.
func (in *Inferior[W]) Refutation(p hex.Player, v Vertex) Set[W] {
	if killers := in.killers[p][v]; !killers.Empty() {
		return Only[W](killers.First())
	}
	return Set[W]{}
}
