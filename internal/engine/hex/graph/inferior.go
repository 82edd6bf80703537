package graph

import "tavoliere/internal/engine/hex"

// A free cell is dead when, for either player, its neighbours all reach each
// other without it: then its colour cannot change who wins. Two cells are
// captured by a player when a stone of theirs on either kills the other.

// Inferior finds dead, captured and dominated cells. Its zero value is ready.
type Inferior struct {
	// near is, for each player, a cell with all that it touches through their stones.
	near [3][Capacity]Set
	// killers is, for each player, where a stone of theirs would kill a cell.
	killers [3][Capacity]Set
}

var players = [...]hex.Player{hex.X, hex.O}

// Fill plays out the dead and the captured cells, which leaves the winner the
// same, and returns the cells captured by each player.
func (in *Inferior) Fill(g *Graph) (captured [3]Set) {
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

func (in *Inferior) findNeighbours(g *Graph) {
	for _, p := range players {
		near := &in.near[p]
		for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
			v := rest.First()
			near[v] = g.Touch[v].And(g.Free).Or(Only(v))
		}
		for _, group := range g.Groups[p] {
			for rest := group; !rest.Empty(); rest = rest.Rest() {
				near[rest.First()] = near[rest.First()].Or(group)
			}
		}
	}
}

// useless reports whether a player has no use for a cell whose neighbours, with itself, are around.
func (in *Inferior) useless(g *Graph, p hex.Player, v Vertex, around Set) bool {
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
func (in *Inferior) fillDead(g *Graph) (filled bool) {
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
func (in *Inferior) findKillers(g *Graph) {
	for _, p := range players {
		first, last, other := g.Groups[p][FirstSide], g.Groups[p][LastSide], p.Opponent()
		for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
			v := rest.First()
			near := in.near[p][v]
			candidates := near.Minus(Only(v))
			if first.Has(v) {
				candidates = candidates.And(first)
			}
			if last.Has(v) {
				candidates = candidates.And(last)
			}
			var killers Set
			for ; !candidates.Empty(); candidates = candidates.Rest() {
				if near.Within(in.near[p][candidates.First()]) {
					killers = killers.Or(Only(candidates.First()))
				}
			}
			for touching := g.Touch[v].And(g.Free).Minus(killers); !touching.Empty(); touching = touching.Rest() {
				if killer := Only(touching.First()); in.useless(g, other, v, in.near[other][v].Minus(killer)) {
					killers = killers.Or(killer)
				}
			}
			in.killers[p][v] = killers
		}
	}
}

func (in *Inferior) capturedPair(g *Graph) (Set, hex.Player) {
	for _, p := range players {
		for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
			v := rest.First()
			for killers := in.killers[p][v]; !killers.Empty(); killers = killers.Rest() {
				if in.killers[p][killers.First()].Has(v) {
					return Only(v).Or(Only(killers.First())), p
				}
			}
		}
	}
	return Set{}, hex.Nobody
}

// Worthwhile drops, from the graph just filled, the moves that the opponent
// could kill and those that a better move of the mover's would. If any move
// wins, one of those left does.
func (in *Inferior) Worthwhile(g *Graph, mover hex.Player) Set {
	moves := g.Free
	for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
		if !in.killers[mover.Opponent()][rest.First()].Empty() {
			moves = moves.Minus(Only(rest.First()))
		}
	}
	if moves.Empty() {
		return g.Free
	}
	for rest := moves; !rest.Empty(); rest = rest.Rest() {
		if in.killers[mover][rest.First()].Meets(moves) {
			moves = moves.Minus(Only(rest.First()))
		}
	}
	return moves
}

// Refutation is where a player would kill the opponent's stone on a cell, if anywhere.
func (in *Inferior) Refutation(p hex.Player, v Vertex) Set {
	if killers := in.killers[p][v]; !killers.Empty() {
		return Only(killers.First())
	}
	return Set{}
}
