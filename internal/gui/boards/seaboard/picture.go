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
	drawWater(p, l)
	p.Coordinates(l, 0.8, min(l.Pitch*0.36, look.Scaled(22)))
	pic.drawHeat(p, l)
	for _, cell := range pic.Blocks.Cells() {
		p.Rect(l.Box(cell).Inset(l.Pitch*0.08), l.Pitch*0.16, p.Hull)
	}
	for _, ship := range pic.Ships {
		if !slices.Contains(pic.Wrecks, ship) {
			drawShip(p, l, ship, ship.Area()&pic.Illegal == ship.Area())
		}
	}
	for _, wreck := range pic.Wrecks {
		drawWreck(p, l, wreck, pic.progressOn(p, wreck.Area()))
	}
	pic.drawChances(p, l)
	pic.drawShots(p, l)
	pic.drawScan(p, l)
}

// progressOn is the animation's for what the last shot has touched, and otherwise 1.
func (pic *Picture) progressOn(p *paint.Painter, area battleship.Area) float32 {
	if len(pic.Shots) > 0 && area.Has(pic.Shots[len(pic.Shots)-1].Cell) {
		return p.Progress
	}
	return 1
}

// warmth is a cell's chance as a share of the best. Early chances are close together, so it spreads them.
func (pic *Picture) warmth(cell grid.Cell, hottest float64) float32 {
	share := float32(pic.Heat.Chance(cell) / hottest)
	return share * share * share
}

func (pic *Picture) hottest() float64 {
	if pic.Heat == nil || pic.Heated == 0 {
		return 0
	}
	return pic.Heat.Chance(pic.Heat.Hottest(pic.Heated))
}

func (pic *Picture) drawHeat(p *paint.Painter, l paint.Lattice) {
	if hottest := pic.hottest(); hottest > 0 {
		for _, cell := range pic.Heated.Cells() {
			p.Rect(l.Box(cell).Inset(max(l.Pitch*0.02, 0.7)), l.Pitch*0.06, look.Mix(p.Sea, p.Gold, pic.warmth(cell, hottest)))
		}
	}
}

func (pic *Picture) drawChances(p *paint.Painter, l paint.Lattice) {
	hottest := pic.hottest()
	if hottest == 0 {
		return
	}
	for _, cell := range pic.Heated.Cells() {
		ink, warmth := p.Ink, pic.warmth(cell, hottest)
		if warmth > 0.45 {
			ink = look.Light.Ink
		}
		if pic.Ships.Area().Has(cell) {
			p.Disc(l.Centre(cell), l.Pitch*0.36, look.Mix(look.Light.Sea, p.Gold, warmth))
			ink = look.Light.Ink
		}
		p.Text(strconv.Itoa(int(pic.Heat.Chance(cell)*100+0.5))+"%", l.Centre(cell), paint.Bold(l.Pitch*0.3, ink))
	}
}

func (pic *Picture) drawShots(p *paint.Painter, l paint.Lattice) {
	size := func(cell grid.Cell) float32 { return l.Pitch * (0.4 + 0.55*pic.progressOn(p, battleship.AreaOf(cell))) }
	for _, cell := range pic.Chart.Cleared().Cells() {
		if !pic.Touching {
			p.Disc(l.Centre(cell), l.Pitch*0.06, look.Faded(p.O, 0.7))
		}
	}
	for _, cell := range pic.Chart.Misses.Cells() {
		drawSplash(p, l.Centre(cell), size(cell))
	}
	for _, cell := range (pic.Chart.Hits &^ pic.Wrecks.Area()).Cells() {
		if pic.Chart.Sunk.Has(cell) { // called sunk, though it is not
			p.Cross(l.Centre(cell), l.Pitch*0.26, l.Pitch*0.12, look.Light.Bad)
		} else {
			drawFire(p, l.Centre(cell), size(cell))
		}
	}
	if len(pic.Shots) == 0 {
		return
	}
	last := pic.Shots[len(pic.Shots)-1]
	p.Outline(l.Box(last.Cell), l.Pitch*0.12, max(l.Pitch*0.04, 1.5), p.Ink)
	if p.Progress < 1 {
		colour, reach := flame, float32(1.2)
		if last.Answer == battleship.Miss {
			colour, reach = foam, 0.7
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
