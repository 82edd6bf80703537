package vc

import (
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
)

// Flow is the current through each cell when a player's sides are wired to a
// battery and their connections conduct. Good moves carry much of it, for both players.
type Flow [graph.Capacity]float32

// Conductances: a link to a group has one free cell in its way, not two.
const (
	betweenCells = 0.5
	toGroup      = 1
	virtual      = 0.45
	// leak keeps a part that is cut off from making the system singular.
	leak = 1e-4
)

type wire struct {
	a, b        int
	conductance float32
}

type network struct {
	wires          []wire
	matrix, levels []float32
}

// Flow measures a player's network in the open position just analysed.
func (a *Analyser) Flow(g *graph.Graph, p hex.Player, flow *Flow) {
	var nodeOf [graph.Capacity]int
	cells := 0
	for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
		nodeOf[rest.First()] = cells
		cells++
	}
	n := &a.network
	n.wire(g, &a.searches[p], &nodeOf, cells)
	n.solve(cells+len(g.Groups[p]), cells+graph.FirstSide, cells+graph.LastSide)
	var through Flow
	for _, w := range n.wires {
		drop := n.levels[w.a] - n.levels[w.b]
		for _, node := range [...]int{w.a, w.b} {
			if node < cells {
				through[node] += max(drop, -drop) * w.conductance / 2
			}
		}
	}
	for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
		flow[rest.First()] = through[nodeOf[rest.First()]]
	}
}

func (n *network) wire(g *graph.Graph, s *Search, nodeOf *[graph.Capacity]int, cells int) {
	n.wires = n.wires[:0]
	for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
		for next := g.Touch[rest.First()].And(rest); !next.Empty(); next = next.Rest() {
			n.wires = append(n.wires, wire{nodeOf[rest.First()], nodeOf[next.First()], betweenCells})
		}
	}
	for i, liberties := range s.groups {
		for rest := s.reached[i]; !rest.Empty(); rest = rest.Rest() {
			conductance := float32(virtual)
			if liberties.Has(rest.First()) {
				conductance = toGroup
			}
			n.wires = append(n.wires, wire{nodeOf[rest.First()], cells + i, conductance})
		}
		for j := i + 1; j < len(s.groups); j++ {
			if len(s.pair(firstGroup+end(i), firstGroup+end(j)).full.items) > 0 {
				n.wires = append(n.wires, wire{cells + i, cells + j, 8 * toGroup})
			}
		}
	}
}

// solve finds each node's voltage for a unit current, by Gaussian elimination
// on the upper half of the symmetric system.
func (n *network) solve(size, source, ground int) {
	n.matrix = append(n.matrix[:0], make([]float32, size*size)...)
	n.levels = append(n.levels[:0], make([]float32, size)...)
	m, levels := n.matrix, n.levels
	for _, w := range n.wires {
		m[w.a*size+w.a] += w.conductance
		m[w.b*size+w.b] += w.conductance
		m[w.a*size+w.b] -= w.conductance
	}
	m[ground*size+ground]++
	levels[source] = 1
	for i := range size {
		m[i*size+i] += leak
		row := m[i*size : (i+1)*size]
		for j := i + 1; j < size; j++ {
			if row[j] == 0 {
				continue
			}
			factor := row[j] / row[i]
			source, target := row[j:], m[j*size+j:(j+1)*size]
			for k := range source {
				target[k] -= factor * source[k]
			}
			levels[j] -= factor * levels[i]
		}
	}
	for i := size - 1; i >= 0; i-- {
		for j := i + 1; j < size; j++ {
			levels[i] -= m[i*size+j] * levels[j]
		}
		levels[i] /= m[i*size+i]
	}
}
