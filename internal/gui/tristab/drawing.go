package tristab

import (
	"image/color"
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// lattice leaves room for the coordinates above and on the left.
func lattice(box paint.Box) paint.Lattice {
	square := box.Square()
	margin := square.W * 0.07
	return paint.Squares(paint.Box{X: square.X + margin, Y: square.Y + margin, W: square.W - 1.3*margin}, tris.Side)
}

func colourOf(p *paint.Painter, symbol tris.Symbol) color.NRGBA {
	if symbol == tris.X {
		return p.X
	}
	return p.O
}

// drawSymbol draws a symbol as a pen would, up to a share of the way.
func drawSymbol(p *paint.Painter, symbol tris.Symbol, centre paint.Point, pitch, share float32, colour color.NRGBA) {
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

// picture is a board with what is marked on it.
type picture struct {
	board   tris.Board
	verdict tris.Verdict
	// lit cells have a golden tile, and fresh ones a symbol still being drawn.
	lit, fresh []tris.Cell
}

func drawCoordinates(p *paint.Painter, l paint.Lattice) {
	p.Coordinates(l, 0.64, min(l.Pitch*0.14, look.Scaled(22)))
}

func (pic picture) draw(p *paint.Painter, l paint.Lattice) {
	pic.drawTiles(p, l)
	for place := range grid.All(tris.Side) {
		pic.drawCell(p, tris.CellAt(place), l.Box(place))
	}
	pic.drawLine(p, l)
}

func (pic picture) drawTiles(p *paint.Painter, l paint.Lattice) {
	gap, radius := l.Pitch*0.035, l.Pitch*0.1
	corner := l.Box(grid.Cell{})
	p.Rect(paint.Box{X: corner.X, Y: corner.Y, W: tris.Side * l.Pitch, H: tris.Side * l.Pitch}.Inset(-gap), radius+2*gap, p.Frame)
	tiles := map[tris.Cell]color.NRGBA{}
	for _, cell := range pic.lit {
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

func (pic picture) drawCell(p *paint.Painter, cell tris.Cell, box paint.Box) {
	symbol, share := pic.board.At(cell), float32(1)
	if slices.Contains(pic.fresh, cell) {
		share = min(2*p.Progress, 1)
	}
	if symbol != tris.Empty {
		drawSymbol(p, symbol, box.Centre(), box.W, share, colourOf(p, symbol))
	}
}

func (pic picture) drawLine(p *paint.Painter, l paint.Lattice) {
	if line := pic.verdict.Line; pic.verdict.Outcome == tris.WonByLine && p.Progress > 0.4 {
		from, to := l.Centre(line[0].Place()), l.Centre(line[2].Place())
		stroke := paint.Partial([]paint.Point{paint.Towards(from, to, -0.14), paint.Towards(from, to, 1.14)}, (p.Progress-0.4)/0.6)
		p.Stroke(l.Pitch*0.11, look.Dark.Background, stroke...)
		p.Stroke(l.Pitch*0.075, p.Gold, stroke...)
	}
}

// drawPairs lays a band under each pair that was counted.
func (pic picture) drawPairs(p *paint.Painter, l paint.Lattice) {
	for _, symbol := range []tris.Symbol{tris.X, tris.O} {
		for _, pair := range pic.verdict.Pairs[symbol] {
			ends := []paint.Point{l.Centre(pair[0].Place()), l.Centre(pair[1].Place())}
			band := look.Mix(p.Tile, colourOf(p, symbol), 0.25)
			p.Stroke(l.Pitch*0.26, colourOf(p, symbol), paint.Partial(ends, p.Progress)...)
			for _, end := range ends {
				p.Disc(end, l.Pitch*0.43, colourOf(p, symbol))
			}
			p.Stroke(l.Pitch*0.22, band, paint.Partial(ends, p.Progress)...)
			for _, end := range ends {
				p.Disc(end, l.Pitch*0.41, band)
			}
		}
	}
}

// drawLesson draws a remembered situation in a square, with the move taught.
func drawLesson(p *paint.Painter, box paint.Box, lesson tris.Lesson, mover tris.Symbol) {
	l := paint.Squares(box, tris.Side)
	picture{board: lesson.Situation.Board(mover), lit: []tris.Cell{lesson.Cell}}.draw(p, l)
	centre := l.Centre(lesson.Cell.Place())
	drawSymbol(p, mover, centre, l.Pitch*0.7, 1, look.Light.Ink)
}
