package gunner

import (
	"math"
	"math/bits"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/grid"
)

// Weights values a shot beyond its chance of hitting. The likeliest cell is not
// always the best: a miss beside a ship is wasted, since sinking the ship would
// have cleared that cell for nothing, while a miss in open water also searches
// for the one-cell ships, which cost most of a game.
type Weights struct {
	// Hit and Beside weigh the chance that the cell is on, or next to, a ship of each class.
	Hit, Beside [classCount]float64
	// Clears weighs the open cells around the ship that a hit would find.
	Clears float64
}

// class sorts ships by how they are found.
type class uint8

const (
	single class = iota
	double
	long
	wounded
	classCount
)

// Tuned is the weights that tools/navaltune found.
var Tuned = Weights{
	Hit:    [classCount]float64{1.35, 2.3, 1, 1.9},
	Beside: [classCount]float64{-0.48, -0.16, -0.34, -0.64},
	Clears: 0.085,
}

// openingShots is how far into a game the expert remembers its choices. Games
// begin alike, and those positions are the dearest to count.
const openingShots = 16

// Counter is the expert: it counts the layouts that fit what it has seen. It
// serves one goroutine, for any number of games.
type Counter struct {
	weights  Weights
	fleet    battleship.Fleet
	whole    *layouts.Space
	openings map[battleship.Chart]grid.Cell
	// narrow is the layouts that fit seen.
	narrow *layouts.Space
	seen   battleship.Chart
}

// NewCounter returns an expert for a fleet, given the space of its layouts.
func NewCounter(fleet battleship.Fleet, space *layouts.Space, weights Weights) *Counter {
	return &Counter{weights: weights, fleet: fleet, whole: space, narrow: space, openings: map[battleship.Chart]grid.Cell{}}
}

// Aim picks the shot of highest value.
func (c *Counter) Aim(chart battleship.Chart) grid.Cell {
	switch c.Endgame(chart) {
	case 1:
		return chart.Open().First()
	case 2:
		return aimAtTwoSingles(chart.Open())
	}
	if cell, known := c.openings[chart]; known {
		return cell
	}
	if !c.continues(chart) {
		c.narrow = c.whole
	}
	c.narrow, c.seen = c.narrow.Given(chart), chart
	cell := c.weights.best(c.narrow, chart)
	if chart.Fired().Len() < openingShots {
		c.openings[chart] = cell
	}
	return cell
}

// continues reports whether the chart can be a later one of the game last seen.
func (c *Counter) continues(chart battleship.Chart) bool {
	if c.seen.Misses&^chart.Misses|c.seen.Hits&^chart.Hits|c.seen.Sunk&^chart.Sunk != 0 {
		return false
	}
	for _, wreck := range (chart.Sunk &^ c.seen.Sunk).Groups() {
		if wreck&^c.seen.Hits == 0 {
			return false
		}
	}
	return true
}

// Endgame is the number of ships afloat if they are all one cell long, or else 0.
func (c *Counter) Endgame(chart battleship.Chart) int {
	afloat := chart.Afloat(c.fleet)
	if afloat != (battleship.Fleet{1: afloat[1]}) {
		return 0
	}
	return afloat[1]
}

func (w *Weights) best(space *layouts.Space, chart battleship.Chart) grid.Cell {
	var values [battleship.Size * battleship.Size]float64
	add := func(area battleship.Area, value float64) {
		for ; area != 0; area &= area - 1 {
			values[bits.TrailingZeros64(uint64(area))] += value
		}
	}
	open, possible := chart.Open(), battleship.Area(0)
	for _, berth := range space.Berths() {
		kind := class(min(berth.Body.Len(), 3) - 1)
		if berth.Body&chart.Hits != 0 {
			kind = wounded
		}
		around := berth.Body.WithSurround() &^ berth.Body & open
		value := w.Hit[kind]
		if kind != wounded {
			value += w.Clears * float64(around.Len())
		}
		add(berth.Body&open, float64(berth.Layouts)*value)
		add(around, float64(berth.Layouts)*w.Beside[kind])
		possible |= berth.Body & open
	}
	best, bestValue := open.First(), math.Inf(-1)
	for _, cell := range possible.Cells() {
		if value := values[cell.Row*battleship.Size+cell.Col]; value > bestValue {
			best, bestValue = cell, value
		}
	}
	return best
}
