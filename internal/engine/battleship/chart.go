package battleship

import "tavoliere/internal/engine/grid"

// Chart is all that a shooter has been told. Computer players get a chart and
// never a board, so they cannot see the ships.
type Chart struct {
	Misses Area
	// Hits includes the cells of sunk ships, which are also in Sunk.
	Hits, Sunk Area
}

// Note records an answer.
func (c *Chart) Note(cell grid.Cell, answer Answer) {
	if answer == Miss {
		c.Misses |= AreaOf(cell)
		return
	}
	c.Hits |= AreaOf(cell)
	if answer == Sunk {
		for _, group := range c.Hits.Groups() {
			if group.Has(cell) {
				c.Sunk |= group
			}
		}
	}
}

// Fired is the cells shot at.
func (c Chart) Fired() Area { return c.Misses | c.Hits }

// Wounded is the hits on ships that are still afloat.
func (c Chart) Wounded() Area { return c.Hits &^ c.Sunk }

// Cleared is the water around sunk ships that needs no shot.
func (c Chart) Cleared() Area { return c.Sunk.WithSurround() &^ c.Fired() }

// Targets is the cells at which a game allows a shot.
func (c Chart) Targets() Area { return ^(c.Fired() | c.Cleared()) }

// Open is the cells still worth a shot: not fired at, and not water by the rule
// that ships never touch.
func (c Chart) Open() Area { return ^(c.Fired() | c.Cleared() | c.Hits.Corners()) }

// Afloat is what is left of a fleet.
func (c Chart) Afloat(fleet Fleet) Fleet {
	for _, wreck := range c.Sunk.Groups() {
		fleet[wreck.Len()]--
	}
	return fleet
}

// Gunner chooses shots.
type Gunner interface {
	// Aim picks one of the chart's Targets, while a ship is afloat.
	Aim(Chart) grid.Cell
}

// Sink lets a gunner fire until no ship of the layout is afloat.
func Sink(layout Layout, gunner Gunner) []grid.Cell {
	var shots []grid.Cell
	var chart Chart
	board, ships := layout.Board(), layout.Area()
	for chart.Hits != ships {
		cell := gunner.Aim(chart)
		chart.Note(cell, board.Fire(cell, Full).Answer)
		shots = append(shots, cell)
	}
	return shots
}

// ChartOf is what some shots have told.
func ChartOf(shots []Shot) (chart Chart) {
	for _, shot := range shots {
		chart.Note(shot.Cell, shot.Answer)
	}
	return chart
}

// Chart is what is known of an exercise's board: its own hits, and the water
// found by some shots. Under the basic rules nothing ever sinks.
func (b Board) Chart(shots []Shot, rules Rules) Chart {
	chart := Chart{Hits: b.Where(Struck), Misses: ChartOf(shots).Misses}
	if rules == Full {
		ships, _ := b.Ships()
		chart.Sunk = ships.Wrecks(chart.Hits).Area()
	}
	return chart
}

// Wrecks lists the ships that some hits have sunk.
func (l Layout) Wrecks(hits Area) (wrecks Layout) {
	for _, ship := range l {
		if ship.Area()&^hits == 0 {
			wrecks = append(wrecks, ship)
		}
	}
	return wrecks
}
