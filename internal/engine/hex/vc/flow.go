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

type network[W graph.Width] struct {
	wires []wire
	// band is the furthest apart that two touching cells are numbered.
	band           int
	nodeOf         [graph.Capacity]int
	through        Flow
	matrix, levels []float32
}

// Flow measures a player's network in the open position just analysed.
func (a *Analyser[W]) Flow(g *graph.Graph[W], p hex.Player, flow *Flow) {
	nodeOf := &a.network.nodeOf
	cells := 0
	for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
		nodeOf[rest.First()] = cells
		cells++
	}
	n := &a.network
	n.wire(g, &a.searches[p], cells)
	n.solve(cells, cells+len(g.Groups[p]))
	through := n.through[:cells]
	clear(through)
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

func (n *network[W]) wire(g *graph.Graph[W], s *Search[W], cells int) {
	nodeOf := &n.nodeOf
	n.wires, n.band = n.wires[:0], 0
	for rest := g.Free; !rest.Empty(); rest = rest.Rest() {
		for next := g.Touch[rest.First()].And(rest); !next.Empty(); next = next.Rest() {
			n.wires = append(n.wires, wire{nodeOf[rest.First()], nodeOf[next.First()], betweenCells})
			n.band = max(n.band, nodeOf[next.First()]-nodeOf[rest.First()])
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

// solve finds each node's voltage for a unit current, by Gaussian elimination on the
// upper half of the symmetric system. Only a band of cells and the groups are not zero
// in a row, so a row holds just those: its own node first, and the groups after the band.
func (n *network[W]) solve(cells, size int) {
	band := n.band + 1
	width := band + size - cells
	n.matrix = append(n.matrix[:0], make([]float32, size*width)...)
	n.levels = append(n.levels[:0], make([]float32, size)...)
	m, levels := n.matrix, n.levels
	at := func(row, col int) *float32 {
		if col < cells {
			return &m[row*width+col-row]
		}
		return &m[row*width+band+col-cells]
	}
	for _, w := range n.wires {
		*at(w.a, w.a) += w.conductance
		*at(w.b, w.b) += w.conductance
		*at(w.a, w.b) -= w.conductance
	}
	*at(cells+graph.LastSide, cells+graph.LastSide)++
	levels[cells+graph.FirstSide] = 1
	for i := range size {
		*at(i, i) += leak
		row, inverse := m[i*width:][:width], 1 / *at(i, i)
		for j := i + 1; j < min(i+band, cells); j++ {
			if factor := row[j-i] * inverse; factor != 0 {
				subtract(m[j*width:], factor, row[j-i:band])
				subtract(m[j*width+band:], factor, row[band:])
				levels[j] -= factor * levels[i]
			}
		}
		for j := max(i+1, cells); j < size; j++ {
			if own := band + j - cells; row[own] != 0 {
				subtract(m[j*width+own:], row[own]*inverse, row[own:])
				levels[j] -= row[own] * inverse * levels[i]
			}
		}
	}
	for i := size - 1; i >= 0; i-- {
		row, level := m[i*width:][:width], levels[i]
		for j := i + 1; j < min(i+band, cells); j++ {
			level -= row[j-i] * levels[j]
		}
		for j := max(i+1, cells); j < size; j++ {
			level -= row[band+j-cells] * levels[j]
		}
		levels[i] = level / *at(i, i)
	}
}

func subtract(target []float32, factor float32, source []float32) {
	target = target[:len(source)]
	for k, value := range source {
		target[k] -= factor * value
	}
}
