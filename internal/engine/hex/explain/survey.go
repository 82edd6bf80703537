// Package explain says why a Hex position is won, in a player's terms: safe
// links, the zone where a threat must be answered, and what a move does.
// All of it is proved, and where it knows no proof it says nothing.
package explain

import (
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
	"tavoliere/internal/engine/hex/vc"
)

// Outlook is what virtual connections prove about who wins.
type Outlook struct {
	// Connected is the player who joins their sides whoever moves first, if that is proved. Needs is the free cells that this takes.
	Connected hex.Player
	Needs     []grid.Cell
	// Zone is where the mover must answer a threat: every other move loses. It is empty if no threat is known.
	Zone []grid.Cell
	// answers counts the cells of the zone that do more than put the threat off.
	answers int
}

// Survey is a position's outlook, and both players' links.
type Survey struct {
	Outlook
	// Links has no two of one player that need the same cell, so a player can keep all of them at once.
	Links []Link
}

// Look surveys a position. One that is over has nothing to show.
func Look(board *hex.Board, mover hex.Player) Survey { return surveyorFor(board).survey(board, mover) }

// surveyor hides the width of a graph. It reuses its memory, for boards that are no emptier than the first.
type surveyor interface {
	outlook(board *hex.Board, mover hex.Player) Outlook
	survey(board *hex.Board, mover hex.Player) Survey
}

func surveyorFor(board *hex.Board) surveyor {
	switch free := len(board.Cells(hex.Nobody)); {
	case free <= graph.NarrowCells:
		return &instruments[graph.Narrow]{}
	case free <= graph.MediumCells:
		return &instruments[graph.Medium]{}
	}
	return &instruments[graph.Wide]{}
}

type instruments[W graph.Width] struct {
	graph    graph.Graph[W]
	inferior graph.Inferior[W]
	search   vc.Search[W]
}

func (in *instruments[W]) cells(set graph.Set[W]) (cells []grid.Cell) {
	for ; !set.Empty(); set = set.Rest() {
		cells = append(cells, in.graph.Cells[set.First()])
	}
	return cells
}

// outlook first fills in the cells that no longer matter, as the engine does, which proves more.
func (in *instruments[W]) outlook(board *hex.Board, mover hex.Player) Outlook {
	g := &in.graph
	g.Load(board)
	captured := in.inferior.Fill(g)
	if g.Winner != hex.Nobody {
		return Outlook{Connected: g.Winner, Needs: in.cells(captured[g.Winner])}
	}
	for _, p := range []hex.Player{mover, mover.Opponent()} {
		in.search.Run(g, p, false)
		if carrier, found := in.search.Across(); found {
			return Outlook{Connected: p, Needs: in.cells(carrier.Or(captured[p]))}
		}
	}
	threatened := in.search.Threatened()
	if threatened.Empty() {
		return Outlook{}
	}
	// A move among the opponent's captured cells is no defence, but it forces a reply, and so does not lose.
	return Outlook{Zone: in.cells(threatened.Or(captured[mover.Opponent()])), answers: threatened.Len()}
}

// survey finds the links on the board as it is, since they must be seen to start from real stones.
func (in *instruments[W]) survey(board *hex.Board, mover hex.Player) Survey {
	if board.Winner() != hex.Nobody {
		return Survey{}
	}
	s := Survey{Outlook: in.outlook(board, mover)}
	in.graph.Load(board)
	for _, p := range []hex.Player{mover, mover.Opponent()} {
		links := in.links(board, p)
		s.Links = append(s.Links, links...)
		if first, last := sidesOf(board, p); held(board, p, links, first)[last] {
			s.Outlook = Outlook{Connected: p}
			for _, link := range links {
				s.Needs = append(s.Needs, link.Needs...)
			}
		}
	}
	// The last search was the opponent's. Its threats rule out the captured cells that they do not use.
	plain := Outlook{Zone: in.cells(in.search.Threatened())}
	if narrower := slices.DeleteFunc(slices.Clone(s.Zone), plain.Misses); len(narrower) > 0 {
		s.Zone = narrower
	}
	return s
}

// links takes the smallest connections first. It skips one that needs a cell already taken, or joins what is joined already.
func (in *instruments[W]) links(board *hex.Board, p hex.Player) (links []Link) {
	// mostNeeds is enough for the template of the fourth row. A larger link is a proof, and no longer a shape to learn.
	const mostNeeds = 19
	in.search.Run(&in.graph, p, false)
	found := in.search.Links()
	slices.SortStableFunc(found, func(a, b vc.Link[W]) int { return a.Carrier.Len() - b.Carrier.Len() })
	first, last := sidesOf(board, p)
	groups := append([]grid.Cell{first, last}, in.graph.Founders[p]...)
	// Groups that the links so far have joined are in one family.
	family := slices.Clone(groups)
	var taken graph.Set[W]
	for _, link := range found {
		kept, merged := family[link.From], family[link.To]
		if kept == merged || link.Carrier.Meets(taken) || link.Carrier.Len() > mostNeeds {
			continue
		}
		for i := range family {
			if family[i] == merged {
				family[i] = kept
			}
		}
		taken = taken.Or(link.Carrier)
		links = append(links, linkBetween(board, p, groups[link.From], groups[link.To], in.cells(link.Carrier)))
	}
	return links
}
