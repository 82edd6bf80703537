package seaboard

import (
	"image/color"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

var (
	foam  = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	smoke = color.NRGBA{R: 0x4a, G: 0x4c, B: 0x52, A: 0xff}
	flame = color.NRGBA{R: 0xe8, G: 0x4a, B: 0x0c, A: 0xff}
)

// drawWater draws the sea, with a few ripples and its grid.
func drawWater(p *paint.Painter, l paint.Lattice) {
	corner, side := l.Box(grid.Cell{}), l.Pitch*battleship.Size
	sea := paint.Box{X: corner.X, Y: corner.Y, W: side, H: side}
	p.Rect(sea.Inset(-l.Pitch*0.06), l.Pitch*0.16, p.SeaLine)
	p.Rect(sea, l.Pitch*0.11, p.Sea)
	for cell := range grid.All(battleship.Size) {
		if scatter := (cell.Col*5 + cell.Row*3) % 7; scatter < 2 {
			start := l.Centre(cell).AddXY(-l.Pitch*0.3, l.Pitch*(0.26-0.5*float32(scatter)))
			var wave []paint.Point
			for i, rise := range []float32{0, 0.035, 0.035, -0.02, 0.035, 0.035, 0} {
				wave = append(wave, start.AddXY(l.Pitch*0.065*float32(i), l.Pitch*rise))
			}
			p.Stroke(l.Pitch*0.025, look.Mix(p.Sea, p.SeaLine, 0.8), wave...)
		}
	}
	for i := 1; i < battleship.Size; i++ {
		along, width := l.Pitch*float32(i), max(l.Pitch*0.025, 1)
		p.Line(paint.At(sea.X+along, sea.Y), paint.At(sea.X+along, sea.Y+side), width, p.SeaLine)
		p.Line(paint.At(sea.X, sea.Y+along), paint.At(sea.X+side, sea.Y+along), width, p.SeaLine)
	}
}

// tongues fills a shape of some size, given in shares of it from its centre.
func tongues(p *paint.Painter, centre paint.Point, size, rounding float32, colour color.NRGBA, shape ...[2]float32) {
	var points []paint.Point
	for _, point := range shape {
		points = append(points, centre.AddXY(point[0]*size, point[1]*size))
	}
	p.Polygon(colour, rounding*size, points...)
}

var (
	crown = [][2]float32{{-0.2, 0.2}, {-0.34, -0.1}, {-0.14, 0.02}, {-0.13, -0.24}, {-0.03, -0.04}, {0.05, -0.3}, {0.11, -0.02}, {0.32, -0.16}, {0.2, 0.2}}
	blaze = [][2]float32{{0, 0.38}, {-0.22, 0.32}, {-0.31, 0.1}, {-0.24, -0.2}, {-0.13, -0.04}, {-0.02, -0.44}, {0.12, -0.1}, {0.23, -0.25}, {0.31, 0.1}, {0.22, 0.32}}
)

// drawSplash draws a miss: a crown of water over its ripple.
func drawSplash(p *paint.Painter, centre paint.Point, size float32) {
	edge := look.Light.O
	pool := paint.Box{X: centre.X - size*0.36, Y: centre.Y + size*0.1, W: size * 0.72, H: size * 0.22}
	p.Rect(pool, size*0.11, edge)
	tongues(p, centre.AddXY(0, -size*0.01), size*1.16, 0.04, edge, crown...)
	p.Rect(pool.Inset(size*0.035), size*0.08, look.Light.Sea)
	tongues(p, centre.AddXY(0, size*0.02), size*0.9, 0.04, foam, crown...)
	for _, drop := range [][2]float32{{-0.3, -0.27}, {0.24, -0.33}} {
		p.Disc(centre.AddXY(drop[0]*size, drop[1]*size), size*0.05, edge)
		p.Disc(centre.AddXY(drop[0]*size, drop[1]*size), size*0.03, foam)
	}
}

// drawFire draws a hit: flames, under a trail of smoke.
func drawFire(p *paint.Painter, centre paint.Point, size float32) {
	for i, puff := range [][3]float32{{0.36, -0.36, 0.1}, {0.22, -0.3, 0.14}, {0.08, -0.16, 0.17}} {
		p.Disc(centre.AddXY(puff[0]*size, puff[1]*size), puff[2]*size, look.Mix(smoke, foam, 0.4-0.15*float32(i)))
	}
	tongues(p, centre, size*1.1, 0.06, look.Dark.Frame, blaze...)
	tongues(p, centre, size, 0.06, flame, blaze...)
	tongues(p, centre.AddXY(0, size*0.15), size*0.52, 0.1, look.Light.Gold, blaze...)
}
