// Package trisboard draws a Tris board and what the learner makes of it, for their tab, a slide or a picture.
package trisboard

import (
	"image/color"
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// Lattice leaves room for the coordinates above and on the left.
func Lattice(box paint.Box) paint.Lattice {
	square := box.Square()
	margin := square.W * 0.07
	return paint.Squares(paint.Box{X: square.X + margin, Y: square.Y + margin, W: square.W - 1.3*margin}, tris.Side)
}

// ColourOf is a symbol's colour.
func ColourOf(p *paint.Painter, symbol tris.Symbol) color.NRGBA {
	if symbol == tris.X {
		return p.X
	}
	return p.O
}

// DrawSymbol draws a symbol as a pen would, up to a share of the way.
func DrawSymbol(p *paint.Painter, symbol tris.Symbol, centre paint.Point, pitch, share float32, colour color.NRGBA) {
	width := pitch * 0.1
	if symbol == tris.O {
		p.Ring(centre, pitch*0.3*(0.5+share/2), width, colour)
		return
	}
	reach := pitch * 0.31
	p.Stroke(width, colour, paint.Partial([]paint.Point{paint.Polar(centre, reach, 225), paint.Polar(centre, reach, 45)}, 2*share)...)
	if share > 0.5 {
		p.Stroke(width, colour, paint.Partial([]paint.Point{paint.Polar(centre, reach, 315), paint.Polar(centre, reach, 135)}, 2*share-1)...)
	}
}

// Picture is a board with what is marked on it.
type Picture struct {
	Board   tris.Board
	Verdict tris.Verdict
	// Tried is a symbol that is only being considered.
	Tried *tris.Trial
	// Lit cells have a golden tile, and Fresh ones a symbol still being drawn.
	Lit, Fresh []tris.Cell
}

// DrawCoordinates names the columns and the rows.
func DrawCoordinates(p *paint.Painter, l paint.Lattice) {
	p.Coordinates(l, 0.64, min(l.Pitch*0.14, look.Scaled(22)))
}

// DrawIn draws the board and its coordinates as large as a box allows.
func (pic Picture) DrawIn(p *paint.Painter, box paint.Box) {
	DrawCoordinates(p, Lattice(box))
	pic.Draw(p, Lattice(box))
}

// Draw draws the board on a lattice.
func (pic Picture) Draw(p *paint.Painter, l paint.Lattice) {
	pic.DrawTiles(p, l)
	for place := range grid.All(tris.Side) {
		pic.DrawCell(p, tris.CellAt(place), l.Box(place))
	}
	pic.DrawLine(p, l)
}

// DrawTiles draws what lies under the symbols.
func (pic Picture) DrawTiles(p *paint.Painter, l paint.Lattice) {
	gap, radius := l.Pitch*0.035, l.Pitch*0.1
	corner := l.Box(grid.Cell{})
	p.Rect(paint.Box{X: corner.X, Y: corner.Y, W: tris.Side * l.Pitch, H: tris.Side * l.Pitch}.Inset(-gap), radius+2*gap, p.Frame)
	tiles := map[tris.Cell]color.NRGBA{}
	for _, cell := range pic.Lit {
		tiles[cell] = look.Mix(p.Tile, p.Gold, 0.55)
	}
	for place := range grid.All(tris.Side) {
		tile, lit := tiles[tris.CellAt(place)]
		if !lit {
			tile = p.Tile
		}
		p.Rect(l.Box(place).Inset(gap), radius, tile)
	}
	pic.drawPairs(p, l)
}

// DrawCell draws one cell's symbol, if it has one.
func (pic Picture) DrawCell(p *paint.Painter, cell tris.Cell, box paint.Box) {
	symbol, share := pic.Board.At(cell), float32(1)
	if slices.Contains(pic.Fresh, cell) {
		share = min(2*p.Progress, 1)
	}
	switch trial := pic.Tried; {
	case symbol != tris.Empty:
		DrawSymbol(p, symbol, box.Centre(), box.W, share, ColourOf(p, symbol))
	case trial != nil && trial.Cell == cell:
		drawTrial(p, trial.Symbol, box)
	}
}

// DrawLine strikes three in a row through, or frames those that a trial would make.
func (pic Picture) DrawLine(p *paint.Painter, l paint.Lattice) {
	if pic.Tried != nil {
		drawThreat(p, l, pic.Board.With(pic.Tried.Cell, pic.Tried.Symbol).Judge(tris.Classic))
	}
	if line := pic.Verdict.Line; pic.Verdict.Outcome == tris.WonByLine && p.Progress > 0.4 {
		from, to := l.Centre(line[0].Place()), l.Centre(line[2].Place())
		stroke := paint.Partial([]paint.Point{paint.Towards(from, to, -0.14), paint.Towards(from, to, 1.14)}, (p.Progress-0.4)/0.6)
		p.Stroke(l.Pitch*0.11, look.Dark.Background, stroke...)
		p.Stroke(l.Pitch*0.075, p.Gold, stroke...)
		for _, cell := range line {
			pic.DrawCell(p, cell, l.Box(cell.Place())) // again, or the line would hide half of each X
		}
	}
}

// drawPairs lays a band under each pair that was counted.
func (pic Picture) drawPairs(p *paint.Painter, l paint.Lattice) {
	for _, symbol := range []tris.Symbol{tris.X, tris.O} {
		for _, pair := range pic.Verdict.Pairs[symbol] {
			ends := []paint.Point{l.Centre(pair[0].Place()), l.Centre(pair[1].Place())}
			band := look.Mix(p.Tile, ColourOf(p, symbol), 0.25)
			p.Stroke(l.Pitch*0.26, ColourOf(p, symbol), paint.Partial(ends, p.Progress)...)
			for _, end := range ends {
				p.Disc(end, l.Pitch*0.43, ColourOf(p, symbol))
			}
			p.Stroke(l.Pitch*0.22, band, paint.Partial(ends, p.Progress)...)
			for _, end := range ends {
				p.Disc(end, l.Pitch*0.41, band)
			}
		}
	}
}

// DrawLesson draws a remembered situation in a square, with the move taught.
func DrawLesson(p *paint.Painter, box paint.Box, lesson tris.Lesson, mover tris.Symbol) {
	l := paint.Squares(box, tris.Side)
	Picture{Board: lesson.Situation.Board(mover), Lit: []tris.Cell{lesson.Cell}}.Draw(p, l)
	centre := l.Centre(lesson.Cell.Place())
	DrawSymbol(p, mover, centre, l.Pitch*0.7, 1, look.Light.Ink)
}
