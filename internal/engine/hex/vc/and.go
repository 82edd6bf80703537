package vc

import "tavoliere/internal/engine/hex/graph"

// chain applies the AND rule to a connection, unless a smaller one has replaced it.
func (s *Search[W]) chain(t task[W]) {
	lists := s.pair(t.from, t.to)
	items := lists.full.items
	if t.semi {
		items = lists.semi.items
		if lists.full.covers(t.carrier) {
			return
		}
	}
	for i := range items {
		if items[i].carrier != t.carrier {
			continue
		}
		items[i].chained = true
		c := items[i]
		if t.to < firstGroup {
			s.throughCell(t.from, graph.Vertex(t.to), c.carrier)
			s.backThroughGroup(t.from, t.to, c.carrier)
			return
		}
		s.throughGroup(t.from, t.to, c, t.semi)
		s.throughGroup(t.to, t.from, c, t.semi)
		if !t.semi {
			s.backThroughSemis(t.from, t.to, c.carrier)
			s.backThroughSemis(t.to, t.from, c.carrier)
		}
		return
	}
}

// throughCell plays on a cell that a group is connected to, and goes on from
// there by a step, a bridge, or another group's connection.
func (s *Search[W]) throughCell(from end, key graph.Vertex, carrier graph.Set[W]) {
	used := carrier.Or(graph.Only[W](key))
	open := s.g.Free.Minus(used)
	targets := open.Minus(s.groups[from-firstGroup])
	for next := s.g.Touch[key].And(targets); !next.Empty(); next = next.Rest() {
		s.addSemi(from, end(next.First()), used, key)
	}
	for _, bridge := range s.g.Bridges[key] {
		if targets.Has(bridge.To) && bridge.Carrier.Within(open) {
			s.addSemi(from, end(bridge.To), used.Or(bridge.Carrier), key)
		}
	}
	for other := firstGroup; other < s.ends; other++ {
		if other == from || !s.reached[other-firstGroup].Has(key) {
			continue
		}
		for _, c := range s.pair(other, end(key)).full.items {
			if c.chained && !c.carrier.Meets(carrier) {
				s.addSemi(from, other, used.Or(c.carrier), key)
			}
		}
	}
}

// join adds the connection made of one that may be semi and a full one.
func (s *Search[W]) join(from, to end, first connection[W], semi bool, second graph.Set[W]) {
	if semi {
		s.addSemi(from, to, first.carrier.Or(second), first.key)
	} else {
		s.addFull(from, to, first.carrier.Or(second))
	}
}

// throughGroup extends a connection to a group with that group's full ones. A
// side is never a midpoint: a path gains nothing by leaving it.
func (s *Search[W]) throughGroup(from, middle end, first connection[W], semi bool) {
	if middle < firstStone {
		return
	}
	extend := func(to end) {
		for _, c := range s.pair(middle, to).full.items {
			if c.chained && !c.carrier.Meets(first.carrier) {
				s.join(from, to, first, semi, c.carrier)
			}
		}
	}
	for cells := s.reached[middle-firstGroup].Minus(first.carrier).Minus(s.groups[from-firstGroup]); !cells.Empty(); cells = cells.Rest() {
		extend(end(cells.First()))
	}
	for to := firstGroup; to < s.ends; to++ {
		if to != from && to != middle {
			extend(to)
		}
	}
}

// backThroughGroup is throughGroup for when the group's connection to a cell comes last.
func (s *Search[W]) backThroughGroup(middle, cell end, carrier graph.Set[W]) {
	if middle < firstStone {
		return
	}
	used := carrier.Or(graph.Only[W](graph.Vertex(cell)))
	for from := firstGroup; from < s.ends; from++ {
		if from == middle || s.groups[from-firstGroup].Has(graph.Vertex(cell)) {
			continue
		}
		for _, c := range s.pair(from, middle).full.items {
			if c.chained && !c.carrier.Meets(used) {
				s.addFull(from, cell, c.carrier.Or(carrier))
			}
		}
	}
	s.backThroughSemis(middle, cell, carrier)
}

// backThroughSemis extends the semi connections to a group with a new full one of its own.
func (s *Search[W]) backThroughSemis(middle, to end, carrier graph.Set[W]) {
	if middle < firstStone {
		return
	}
	used := carrier
	if to < firstGroup {
		used = used.Or(graph.Only[W](graph.Vertex(to)))
	}
	for from := firstGroup; from < s.ends; from++ {
		if from == middle || from == to {
			continue
		}
		for _, c := range s.pair(from, middle).semi.items {
			if c.chained && !c.carrier.Meets(used) {
				s.addSemi(from, to, c.carrier.Or(carrier), c.key)
			}
		}
	}
}
