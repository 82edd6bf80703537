package layouts

import (
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
)

// Heat counts, for each cell, the layouts that put a ship on it.
type Heat struct {
	Layouts  uint64
	covering [battleship.Size][battleship.Size]uint64
}

// Heat maps the space.
func (s *Space) Heat() Heat {
	heat := Heat{Layouts: s.Count()}
	for _, berth := range s.Berths() {
		for _, cell := range berth.Body.Cells() {
			heat.covering[cell.Row][cell.Col] += berth.Layouts
		}
	}
	return heat
}

// Covering counts the layouts with a ship on the cell.
func (h *Heat) Covering(cell grid.Cell) uint64 { return h.covering[cell.Row][cell.Col] }

// Chance is the probability, from 0 to 1, of a ship on the cell.
func (h *Heat) Chance(cell grid.Cell) float64 {
	return float64(h.Covering(cell)) / float64(max(h.Layouts, 1))
}

// Hottest is the likeliest of some cells; the first, if several tie.
func (h *Heat) Hottest(among battleship.Area) grid.Cell {
	best := among.First()
	for _, cell := range among.Cells() {
		if h.Covering(cell) > h.Covering(best) {
			best = cell
		}
	}
	return best
}
