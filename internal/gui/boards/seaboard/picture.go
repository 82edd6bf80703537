// Package seaboard draws a battleship board, for its tab, a slide or a picture.
package seaboard

import (
	"slices"
	"strconv"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// Lattice leaves room for the coordinates above and on the left.
func Lattice(box paint.Box) paint.Lattice {
	square := box.Square()
	margin := square.W * 0.065
	return paint.Squares(paint.Box{X: square.X + margin, Y: square.Y + margin, W: square.W - 1.15*margin}, battleship.Size)
}

// Picture is one sea, with all that may be seen of it.
type Picture struct {
	// Ships are drawn as hulls, and Blocks as plain squares, for the basic rules.
	Ships  battleship.Layout
	Blocks battleship.Area
	// Illegal is the cells of ships that may not lie where they do.
	Illegal battleship.Area
	Chart   battleship.Chart
	// Touching is set when ships may touch, so the water around a wreck is not known.
	Touching bool
	// Wrecks is the sunk ships, which are drawn even when ships are hidden.
	Wrecks battleship.Layout
	Heat   *layouts.Heat
	// Heated is the cells whose chance is shown.
	Heated battleship.Area
	// Shots ends with the one to animate.
	Shots []battleship.Shot
	// Doubted is the cells that somebody has got wrong.
	Doubted battleship.Area
	// Scan is the cells examined so far, in an explanation; Ringed is a run of cells to point at.
	Scan   []battleship.Look
	Ringed battleship.Area
}

// Of is an exercise's board after some shots, with or without its ships.
func Of(board battleship.Board, shots []battleship.Shot, rules battleship.Rules, showShips bool) Picture {
	var ships battleship.Layout
	if rules == battleship.Full {
		ships, _ = board.Ships()
	}
	chart := board.Chart(shots, rules)
	pic := Picture{Chart: chart, Wrecks: ships.Wrecks(chart.Hits), Shots: shots, Touching: !ships.Legal()}
	if showShips {
		pic.Ships, pic.Blocks = ships, ^board.Where(battleship.Water)&^ships.Area()
	}
	return pic
}

// DrawIn draws the board as large as a box allows.
func (pic *Picture) DrawIn(p *paint.Painter, box paint.Box) { pic.Draw(p, Lattice(box)) }

// Draw draws the board on a lattice.
func (pic *Picture) Draw(p *paint.Painter, l paint.Lattice) {
	corner, side := l.Box(grid.Cell{}), l.Pitch*battleship.Size
	p.Rect(paint.Box{X: corner.X, Y: corner.Y, W: side, H: side}.Inset(-l.Pitch*0.05), l.Pitch*0.16, p.SeaLine)
	p.Coordinates(l, 0.8, min(l.Pitch*0.36, look.Scaled(22)))
	hottest := 0.0
	if pic.Heat != nil && pic.Heated != 0 {
		hottest = pic.Heat.Chance(pic.Heat.Hottest(pic.Heated))
	}
	warmth := func(cell grid.Cell) float32 {
		if hottest == 0 || !pic.Heated.Has(cell) {
			return 0
		}
		share := float32(pic.Heat.Chance(cell) / hottest)
		return share * share * share // early chances are close together; this spreads them
	}
	for cell := range grid.All(battleship.Size) {
		p.Rect(l.Box(cell).Inset(max(l.Pitch*0.02, 0.7)), l.Pitch*0.1, look.Mix(p.Sea, p.Gold, warmth(cell)))
	}
	for _, cell := range pic.Blocks.Cells() {
		p.Rect(l.Box(cell).Inset(l.Pitch*0.08), l.Pitch*0.16, p.Hull)
	}
	for _, ship := range pic.Ships {
		if !slices.Contains(pic.Wrecks, ship) {
			drawShip(p, l, ship, false, ship.Area()&pic.Illegal == ship.Area())
		}
	}
	for _, wreck := range pic.Wrecks {
		drawShip(p, l, wreck, true, false)
	}
	for _, cell := range pic.Heated.Cells() {
		if hottest > 0 {
			ink := p.Ink
			if warmth(cell) > 0.45 {
				ink = look.Light.Ink
			}
			if pic.Ships.Area().Has(cell) {
				p.Disc(l.Centre(cell), l.Pitch*0.3, look.Mix(look.Light.Sea, p.Gold, warmth(cell)))
				ink = look.Light.Ink
			}
			p.Text(strconv.Itoa(int(pic.Heat.Chance(cell)*100+0.5))+"%", l.Centre(cell), paint.Bold(l.Pitch*0.28, ink))
		}
	}
	pic.drawShots(p, l)
	pic.drawScan(p, l)
}

// drawShip draws a hull with a pointed bow and a turret on each cell.
func drawShip(p *paint.Painter, l paint.Lattice, ship battleship.Ship, sunk, illegal bool) {
	hull, deck := p.Hull, p.Deck
	if illegal {
		hull, deck = p.Bad, look.Mix(p.Bad, p.Panel, 0.5)
	} else if sunk {
		hull = look.Mix(p.Hull, p.Sea, 0.55)
	}
	at := func(along, across float32) paint.Point {
		if ship.Vertical {
			along, across = -across, along
		}
		return l.Centre(ship.Bow).AddXY(along*l.Pitch, across*l.Pitch)
	}
	const beam = 0.36
	stern := float32(ship.Length) - 0.58
	p.Polygon(hull, l.Pitch*0.1, at(-0.5, 0), at(-0.08, -beam), at(stern-0.08, -beam), at(stern, -beam/2), at(stern, beam/2), at(stern-0.08, beam), at(-0.08, beam))
	for i := range ship.Length {
		if centre := at(float32(i)+0.04, 0); illegal {
			p.Text("!", centre, paint.Bold(l.Pitch*0.5, p.Panel))
		} else if !sunk {
			p.Line(centre, at(float32(i)-0.26, 0), l.Pitch*0.07, deck)
			p.Disc(centre, l.Pitch*0.16, deck)
		}
	}
}

func (pic *Picture) drawShots(p *paint.Painter, l paint.Lattice) {
	for _, cell := range pic.Chart.Cleared().Cells() {
		if !pic.Touching {
			p.Disc(l.Centre(cell), l.Pitch*0.06, look.Faded(p.O, 0.7))
		}
	}
	for _, cell := range pic.Chart.Misses.Cells() {
		p.Ring(l.Centre(cell), l.Pitch*0.24, l.Pitch*0.05, p.O)
		p.Disc(l.Centre(cell), l.Pitch*0.09, p.O)
	}
	for _, cell := range pic.Chart.Hits.Cells() {
		if centre := l.Centre(cell); pic.Chart.Sunk.Has(cell) {
			p.Cross(centre, l.Pitch*0.24, l.Pitch*0.11, p.Bad)
		} else {
			var star [16]paint.Point
			for i := range star {
				star[i] = paint.Polar(centre, l.Pitch*(0.4-0.17*float32(i%2)), float32(i)*22.5)
			}
			p.Polygon(p.X, 0, star[:]...)
			p.Disc(centre, l.Pitch*0.14, p.Gold)
		}
	}
	if len(pic.Shots) == 0 {
		return
	}
	last := pic.Shots[len(pic.Shots)-1]
	p.Outline(l.Box(last.Cell), l.Pitch*0.12, max(l.Pitch*0.04, 1.5), p.Ink)
	if p.Progress < 1 {
		colour, reach := p.X, float32(1.2)
		if last.Answer == battleship.Miss {
			colour, reach = p.O, 0.7
		}
		p.Ring(l.Centre(last.Cell), l.Pitch*(0.2+reach*p.Progress), l.Pitch*0.1, look.Faded(colour, 1-p.Progress))
	}
}

func (pic *Picture) drawScan(p *paint.Painter, l paint.Lattice) {
	for i, seen := range pic.Scan {
		p.Outline(l.Box(seen.Cell).Inset(l.Pitch*0.04), l.Pitch*0.12, l.Pitch*0.07, p.Gold)
		badge := l.Centre(seen.Cell).AddXY(l.Pitch*0.33, -l.Pitch*0.33)
		p.Disc(badge, l.Pitch*0.19, p.Gold)
		p.Text(strconv.Itoa(i+1), badge, paint.Bold(l.Pitch*0.26, look.Light.Ink))
	}
	for _, cell := range pic.Doubted.Cells() {
		p.Outline(l.Box(cell), l.Pitch*0.12, l.Pitch*0.12, p.Bad)
	}
	if cells := pic.Ringed.Cells(); len(cells) > 0 {
		from, to := l.Box(cells[0]), l.Box(cells[len(cells)-1])
		p.Outline(paint.Box{X: from.X, Y: from.Y, W: to.X + to.W - from.X, H: to.Y + to.H - from.Y}, l.Pitch*0.12, l.Pitch*0.06, p.Accent)
	}
}
