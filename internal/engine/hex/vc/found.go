package vc

import "tavoliere/internal/engine/hex/graph"

// Link is a full connection between two of a player's groups, by their places in the graph.
type Link[W graph.Width] struct {
	From, To int
	Carrier  graph.Set[W]
}

// Links lists the full connections between groups that the last run found.
func (s *Search[W]) Links() (links []Link[W]) {
	for from := range s.groups {
		for to := from + 1; to < len(s.groups); to++ {
			for _, c := range s.pair(firstGroup+end(from), firstGroup+end(to)).full.items {
				links = append(links, Link[W]{from, to, c.carrier})
			}
		}
	}
	return links
}

// Across is the smallest carrier that joins the sides whoever moves first, if the last run found one.
func (s *Search[W]) Across() (carrier graph.Set[W], found bool) {
	if len(s.across.full.items) == 0 {
		return carrier, false
	}
	return smallest(s.across.full.items).carrier, true
}

// Threatened is the cells common to every way of joining the sides with one more move. It is empty if there is no such way.
func (s *Search[W]) Threatened() (common graph.Set[W]) {
	if len(s.across.semi.items) > 0 {
		common = s.across.semi.common
	}
	return common
}
