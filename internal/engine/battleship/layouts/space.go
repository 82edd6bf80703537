// Package layouts counts, weighs and samples the ways a fleet can lie, exactly.
//
// A layout is read cell by cell: the first undecided cell is water, or the bow
// of a ship. What can follow depends only on the ships left and on the cells
// ahead that are already blocked, so a billion layouts share a small graph of
// such states, in which each layout is one path.
package layouts

import (
	"math/rand/v2"

	"tavoliere/internal/engine/battleship"
)

// nodeID indexes a space's nodes. Every edge leads to a lower one.
type nodeID int32

const (
	deadEnd  nodeID = -1
	complete nodeID = 0
)

type edge struct {
	to    nodeID
	piece pieceID
}

type node struct {
	// paths counts the ways to complete a layout from here.
	paths uint64
	// end is one past the node's last edge; its first follows the previous node's.
	end int32
}

// Space is a set of layouts of one fleet, with equal ships interchangeable. It
// never changes, so goroutines can share it.
type Space struct {
	nodes []node
	edges []edge
}

func emptySpace(nodes, edges int) *Space {
	return &Space{nodes: append(make([]node, 0, nodes), node{paths: 1}), edges: make([]edge, 0, edges)}
}

func (s *Space) root() nodeID { return nodeID(len(s.nodes) - 1) }

func (s *Space) edgesOf(id nodeID) []edge { return s.edges[s.nodes[id-1].end:s.nodes[id].end] }

// closeNode makes a node of the edges added since the last one.
func (s *Space) closeNode(paths uint64) nodeID {
	if paths == 0 {
		return deadEnd
	}
	s.nodes = append(s.nodes, node{paths, int32(len(s.edges))})
	return s.root()
}

// Count is the number of layouts.
func (s *Space) Count() uint64 {
	if len(s.nodes) == 0 {
		return 0
	}
	return s.nodes[s.root()].paths
}

// Given is the layouts that agree with a chart. Narrowing the result again as
// a game goes on is much cheaper than starting from the whole space each time.
func (s *Space) Given(chart battleship.Chart) *Space {
	if s.Count() == 0 {
		return s
	}
	allowed := make([]bool, len(pieces))
	for id := range pieces {
		allowed[id] = pieces[id].fits(chart)
	}
	reached := make([]bool, len(s.nodes))
	reached[s.root()] = true
	nodes, edges := 1, 0
	for id := s.root(); id > complete; id-- {
		if !reached[id] {
			continue
		}
		nodes++
		for _, e := range s.edgesOf(id) {
			if allowed[e.piece] {
				reached[e.to] = true
				edges++
			}
		}
	}

	narrow := emptySpace(nodes, edges)
	renamed := make([]nodeID, len(s.nodes))
	for id := complete + 1; id <= s.root(); id++ {
		if !reached[id] {
			continue
		}
		var paths uint64
		for _, e := range s.edgesOf(id) {
			if to := renamed[e.to]; allowed[e.piece] && to != deadEnd {
				narrow.edges = append(narrow.edges, edge{to, e.piece})
				paths += narrow.nodes[to].paths
			}
		}
		renamed[id] = narrow.closeNode(paths)
	}
	if renamed[s.root()] == deadEnd {
		return &Space{}
	}
	return narrow
}

// Berth is a place for a ship, with the number of layouts that use it.
type Berth struct {
	Body    battleship.Area
	Layouts uint64
}

// Berths lists every place that a ship takes in some layout.
func (s *Space) Berths() []Berth {
	if s.Count() == 0 {
		return nil
	}
	through := make([]uint64, len(pieces))
	arrivals := make([]uint64, len(s.nodes))
	arrivals[s.root()] = 1
	for id := s.root(); id > complete; id-- {
		for _, e := range s.edgesOf(id) {
			arrivals[e.to] += arrivals[id]
			through[e.piece] += arrivals[id] * s.nodes[e.to].paths
		}
	}
	berths := make([]Berth, 0, len(pieces))
	for id, count := range through {
		if count > 0 && pieces[id].ship.Length > 0 {
			berths = append(berths, Berth{pieces[id].body, count})
		}
	}
	return berths
}

// Random draws a layout uniformly from a space that has one.
func (s *Space) Random(dice *rand.Rand) battleship.Layout {
	var layout battleship.Layout
	rank := dice.Uint64N(s.Count())
	for id := s.root(); id != complete; {
		for _, e := range s.edgesOf(id) {
			if paths := s.nodes[e.to].paths; rank >= paths {
				rank -= paths
				continue
			}
			if ship := pieces[e.piece].ship; ship.Length > 0 {
				layout = append(layout, ship)
			}
			id = e.to
			break
		}
	}
	return layout
}
