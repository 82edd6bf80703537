package hexboard

import (
	"image/color"
	"math"
	"strconv"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

var rowHeight = float32(math.Sqrt(3) / 2)

// Lattice fits a rhombus, its frame and its coordinates in a box.
func Lattice(box paint.Box, size int) paint.Lattice {
	const sideRoom, topRoom, bottomRoom = 1.55, 1.45, 0.95
	span := float32(size - 1)
	width, height := 1.5*span+2*sideRoom, rowHeight*span+topRoom+bottomRoom
	pitch := min(box.W/width, box.H/height)
	origin := box.Centre().AddXY((sideRoom+0.05-width/2)*pitch, (topRoom-height/2)*pitch)
	return paint.Lattice{Cols: size, Rows: size, Origin: origin, Pitch: pitch, RowStep: paint.At(pitch/2, pitch*rowHeight)}
}

func colourOf(p *paint.Painter, player hex.Player) color.NRGBA {
	if player == hex.X {
		return p.X
	}
	return p.O
}

// drawFrame draws the four sides in their owners' colours, under the cells.
func drawFrame(p *paint.Painter, l paint.Lattice) {
	const reach = 0.92
	at := func(col, row float32) paint.Point {
		return l.Origin.AddXY(col*l.Pitch+row*l.RowStep.X, row*l.RowStep.Y)
	}
	low, high, middle := float32(-reach), float32(l.Cols-1)+reach, float32(l.Cols-1)/2
	// The two sharp corners are cut off, which leaves more room for the cells.
	const cut = 0.42
	tipA, tipB := at(low+cut/2, low+cut/2), at(high-cut/2, high-cut/2)
	centre := at(middle, middle)
	p.Polygon(p.O, 0, tipA, at(low+cut, low), at(high, low), centre)
	p.Polygon(p.O, 0, tipB, at(high-cut, high), at(low, high), centre)
	p.Polygon(p.X, 0, at(high, low), at(high, high-cut), tipB, centre)
	p.Polygon(p.X, 0, at(low, high), at(low, low+cut), tipA, centre)
	drawCoordinates(p, l)
}

// drawCoordinates stands each letter straight above its column's first cell, with a
// tick through the frame that leads there, and each number level with its row.
func drawCoordinates(p *paint.Painter, l paint.Lattice) {
	style, tick := paint.Bold(min(l.Pitch*0.44, look.Scaled(22)), p.Ink), max(l.Pitch*0.05, 1)
	for i := range l.Cols {
		top, left := l.Centre(grid.Cell{Col: i}), l.Centre(grid.Cell{Row: i})
		p.Line(top, top.SubtractXY(0, l.Pitch*0.8), tick, p.Background)
		p.Text(grid.Letter(i), top.SubtractXY(0, l.Pitch*1.1), style)
		p.Text(strconv.Itoa(i+1), left.SubtractXY(l.Pitch*1.3, 0), style)
	}
}

// drawCells draws the honeycomb, each cell in the colour that fill gives it.
func drawCells(p *paint.Painter, l paint.Lattice, fill func(grid.Cell) color.NRGBA) {
	radius, joint := l.Pitch/2/rowHeight, max(l.Pitch/36, 0.8)
	for cell := range grid.All(l.Cols) {
		p.Hexagon(l.Centre(cell), radius+joint, p.Frame)
	}
	for cell := range grid.All(l.Cols) {
		p.Hexagon(l.Centre(cell), radius-joint, fill(cell))
	}
}

// stone is how one stone is drawn. x is a square with a cross, and o a disc
// with a ring, so that they differ without their colours.
type stone struct {
	owner hex.Player
	// label replaces the cross or the ring.
	label         string
	size, opacity float32
}

func (s stone) draw(p *paint.Painter, centre paint.Point, pitch float32) {
	pitch *= s.size
	body, mark := look.Faded(colourOf(p, s.owner), s.opacity), look.Faded(p.OnStone, s.opacity)
	if s.owner == hex.X {
		p.Rect(paint.Around(centre, pitch*0.68), pitch*0.16, body)
	} else {
		p.Disc(centre, pitch*0.39, body)
	}
	switch {
	case s.label != "":
		p.Text(s.label, centre, paint.Bold(pitch*0.42-float32(len(s.label))*pitch*0.03, mark))
	case s.owner == hex.X:
		p.Cross(centre, pitch*0.2, pitch*0.085, mark)
	default:
		p.Ring(centre, pitch*0.21, pitch*0.085, mark)
	}
}

func centres(l paint.Lattice, cells []grid.Cell) []paint.Point {
	points := make([]paint.Point, len(cells))
	for i, cell := range cells {
		points[i] = l.Centre(cell)
	}
	return points
}

// drawPath strings cells together like beads. It goes under the stones, so that their marks can be read.
func drawPath(p *paint.Painter, l paint.Lattice, points []paint.Point, colour color.NRGBA) {
	layer := func(extra float32, colour color.NRGBA) {
		p.Stroke(l.Pitch*(0.36+2*extra), colour, points...)
		for _, point := range points {
			p.Disc(point, l.Pitch*(0.47+extra), colour)
		}
	}
	layer(0.04, look.Dark.Background)
	layer(0, colour)
}

// drawPointer is a warning's tag, with its tip towards the left.
func drawPointer(p *paint.Painter, tip paint.Point, pitch float32) {
	at := func(x, y float32) paint.Point { return tip.AddXY(x*pitch, y*pitch) }
	p.Polygon(p.Ink, pitch*0.04, at(0.05, 0), at(0.3, -0.25), at(0.7, -0.25), at(0.7, 0.25), at(0.3, 0.25))
	p.Text("!", at(0.45, 0), paint.Bold(pitch*0.4, p.Background))
}
