package trisboard

import (
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// What is only imagined is dotted, so that nobody takes it for a move.

func drawTrial(p *paint.Painter, symbol tris.Symbol, cell paint.Box) {
	const ringDots, armDots = 14, 3
	centre, radius, colour := cell.Centre(), cell.W*0.034, ColourOf(p, symbol)
	if symbol == tris.O {
		for dot := range ringDots {
			p.Disc(paint.Polar(centre, cell.W*0.26, 360*float32(dot)/ringDots), radius, colour)
		}
	} else {
		for _, degrees := range []float32{45, 135} {
			for dot := -armDots; dot <= armDots; dot++ {
				p.Disc(paint.Polar(centre, cell.W*0.31*float32(dot)/armDots, degrees), radius, colour)
			}
		}
	}
	p.Text("?", centre.AddXY(cell.W*0.36, -cell.W*0.33), paint.Bold(cell.W*0.2, p.Ink))
}

// drawThreat frames the three cells that would be in a row.
func drawThreat(p *paint.Painter, l paint.Lattice, wouldBe tris.Verdict) {
	if wouldBe.Outcome != tris.WonByLine {
		return
	}
	for _, cell := range wouldBe.Line {
		dotAround(p, l, cell.Place(), wouldBe.Winner)
	}
}

func dotAround(p *paint.Painter, l paint.Lattice, place grid.Cell, symbol tris.Symbol) {
	const sideDots = 10
	box := l.Box(place).Inset(l.Pitch * 0.03)
	corners := []paint.Point{paint.At(box.X, box.Y), paint.At(box.X+box.W, box.Y), paint.At(box.X+box.W, box.Y+box.H), paint.At(box.X, box.Y+box.H)}
	for i, from := range corners {
		for dot := range sideDots {
			p.Disc(paint.Towards(from, corners[(i+1)%len(corners)], float32(dot)/sideDots), l.Pitch*0.022, look.Mix(ColourOf(p, symbol), p.Ink, 0.2))
		}
	}
}
