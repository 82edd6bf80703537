// Package vc finds virtual connections: links that a player can keep whatever
// the opponent does, such as bridges and edge templates.
//
// A full connection holds even if the opponent moves first, and a semi
// connection needs one move, its key. Each uses a set of free cells, its
// carrier. Two connections with disjoint carriers chain (the AND rule), and
// semis with no cell common to all make a full one (the OR rule). This is
// H-search, restricted to connections with a group of stones at one end.
package vc

import (
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
)

// Past these lengths a list takes only a connection that avoids a cell which
// all its others use.
const (
	fullLimit = 5
	semiLimit = 9
	orDepth   = 4
)

// end is a free cell below graph.Capacity, and a group from there on.
type end uint16

const (
	firstGroup end = graph.Capacity
	firstSide      = firstGroup + graph.FirstSide
	lastSide       = firstGroup + graph.LastSide
	firstStone     = firstGroup + graph.Sides
)

type connection[W graph.Width] struct {
	carrier graph.Set[W]
	key     graph.Vertex
	// chained is set once the AND rule has been applied to it.
	chained bool
}

type list[W graph.Width] struct {
	items []connection[W]
	// common is the cells in every carrier.
	common graph.Set[W]
}

func (l *list[W]) covers(carrier graph.Set[W]) bool {
	for i := range l.items {
		if l.items[i].carrier.Within(carrier) {
			return true
		}
	}
	return false
}

// add keeps a connection, in place of any that need more cells, unless it adds nothing.
func (l *list[W]) add(c connection[W], limit int) bool {
	if len(l.items) == 0 {
		l.items, l.common = append(l.items, c), c.carrier
		return true
	}
	redundant := l.common.Within(c.carrier)
	if l.covers(c.carrier) {
		return false
	}
	kept := l.items[:0]
	for _, old := range l.items {
		if !c.carrier.Within(old.carrier) {
			kept = append(kept, old)
		}
	}
	if len(kept) == len(l.items) && len(kept) >= limit && redundant {
		return false
	}
	kept = append(kept, c)
	l.items, l.common = kept, l.common.And(c.carrier)
	return true
}

type pair[W graph.Width] struct{ full, semi list[W] }

type task[W graph.Width] struct {
	carrier  graph.Set[W]
	from, to end
	semi     bool
}

// mostCells bounds the size by which tasks are ordered.
const mostCells = 48

// Search is one player's connections. Its zero value is ready, and it reuses its memory.
type Search[W graph.Width] struct {
	g      *graph.Graph[W]
	groups []graph.Set[W]
	ends   end
	pairs  []pair[W]
	// reached is, for each group, the cells that it is fully connected to.
	reached []graph.Set[W]
	// queue holds tasks by the size of their carriers: small ones make the rest redundant.
	queue    [mostCells][]task[W]
	smallest int
	across   *pair[W]
}

func (s *Search[W]) pair(from, to end) *pair[W] {
	if to >= firstGroup && to < from {
		from, to = to, from
	}
	return &s.pairs[int(from-firstGroup)*int(s.ends)+int(to)]
}

// Run finds a player's connections. It stops once the sides are joined, which
// for the player to move takes only a semi connection.
func (s *Search[W]) Run(g *graph.Graph[W], p hex.Player, toMove bool) {
	s.reset(g, p)
	for i, liberties := range s.groups {
		for ; !liberties.Empty(); liberties = liberties.Rest() {
			s.addFull(firstGroup+end(i), end(liberties.First()), graph.Set[W]{})
		}
	}
	for s.smallest < mostCells && len(s.across.full.items) == 0 && (!toMove || len(s.across.semi.items) == 0) {
		tasks := s.queue[s.smallest]
		if len(tasks) == 0 {
			s.smallest++
			continue
		}
		s.queue[s.smallest] = tasks[:len(tasks)-1]
		s.chain(tasks[len(tasks)-1])
	}
}

func (s *Search[W]) reset(g *graph.Graph[W], p hex.Player) {
	s.g, s.groups, s.ends = g, g.Groups[p], firstGroup+end(len(g.Groups[p]))
	if needed := len(s.groups) * int(s.ends); len(s.pairs) < needed {
		s.pairs = append(s.pairs, make([]pair[W], needed-len(s.pairs))...)
	}
	s.reached = append(s.reached[:0], make([]graph.Set[W], len(s.groups))...)
	for from := firstGroup; from < s.ends; from++ {
		empty := func(to end) {
			lists := s.pair(from, to)
			lists.full.items, lists.semi.items = lists.full.items[:0], lists.semi.items[:0]
		}
		for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
			empty(end(rest.First()))
		}
		for to := from; to < s.ends; to++ {
			empty(to)
		}
	}
	for size := range s.queue {
		s.queue[size] = s.queue[size][:0]
	}
	s.smallest, s.across = 0, s.pair(firstSide, lastSide)
}

func (s *Search[W]) push(t task[W]) {
	size := min(t.carrier.Len(), mostCells-1)
	s.queue[size], s.smallest = append(s.queue[size], t), min(s.smallest, size)
}

func (s *Search[W]) addFull(from, to end, carrier graph.Set[W]) {
	if s.pair(from, to).full.add(connection[W]{carrier: carrier}, fullLimit) {
		if to < firstGroup {
			s.reached[from-firstGroup] = s.reached[from-firstGroup].Or(graph.Only[W](graph.Vertex(to)))
		}
		s.push(task[W]{carrier, from, to, false})
	}
}

func (s *Search[W]) addSemi(from, to end, carrier graph.Set[W], key graph.Vertex) {
	lists := s.pair(from, to)
	if lists.full.covers(carrier) || !lists.semi.add(connection[W]{carrier: carrier, key: key}, semiLimit) {
		return
	}
	if to >= firstGroup {
		s.push(task[W]{carrier, from, to, true})
	}
	if !lists.semi.common.Empty() {
		return
	}
	s.or(from, to, lists, carrier, carrier, orDepth-1)
	if len(lists.full.items) == 0 {
		_, union := lists.semi.narrowest()
		s.addFull(from, to, union)
	}
}

// or adds semis that each avoid a cell common to those chosen so far, until none is.
func (s *Search[W]) or(from, to end, lists *pair[W], union, common graph.Set[W], depth int) {
	threat := graph.Only[W](common.First())
	for i := range lists.semi.items {
		carrier := lists.semi.items[i].carrier
		if carrier.Meets(threat) {
			continue
		}
		if left := common.And(carrier); left.Empty() {
			s.addFull(from, to, union.Or(carrier))
		} else if depth > 1 && !lists.full.covers(union.Or(carrier)) {
			s.or(from, to, lists, union.Or(carrier), left, depth-1)
		}
	}
}

// narrowest picks connections that have as little in common as all of them do,
// and as small a union as a greedy choice finds.
func (l *list[W]) narrowest() (common, union graph.Set[W]) {
	for first := true; first || common != l.common; first = false {
		best, cost := graph.Set[W]{}, graph.Capacity+1
		for _, c := range l.items {
			if added := c.carrier.Minus(union).Len(); added < cost && (first || !common.Within(c.carrier)) {
				best, cost = c.carrier, added
			}
		}
		if first {
			common = best
		}
		common, union = common.And(best), union.Or(best)
	}
	return common, union
}
