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

// border is how far the frame reaches from the outer cells' centres, in cells.
const border = 1.22

// Lattice fits the exam's rhombus and its frame in a box.
func Lattice(box paint.Box, size int) paint.Lattice {
	span := float32(size - 1)
	return fitted(box, size, paint.At(1.5*span, rowHeight*span), paint.At(0.75*span, rowHeight*span/2), 0)
}

// Diamond is Lattice with the long diagonal level.
func Diamond(box paint.Box, size int) paint.Lattice {
	span := float32(size - 1)
	return fitted(box, size, paint.At(2*rowHeight*span, span), paint.At(rowHeight*span, 0), -30)
}

// fitted is given, in cells, the extent of the centres and the way from A1 to the middle.
func fitted(box paint.Box, size int, extent, toMiddle paint.Point, turn float32) paint.Lattice {
	const margin = 2*border + 0.1
	pitch := min(box.W/(extent.X+margin), box.H/(extent.Y+margin))
	origin := box.Centre().SubtractXY(toMiddle.X*pitch, toMiddle.Y*pitch)
	return paint.Lattice{Cols: size, Rows: size, Origin: origin, Pitch: pitch, RowStep: paint.At(pitch/2, pitch*rowHeight), Turn: turn}
}

// drawFrame draws the four sides in their owners' colours, with round corners, under the cells.
func drawFrame(p *paint.Painter, l paint.Lattice, stones Stones) {
	const arcSteps = 6
	last := l.Cols - 1
	corners := []grid.Cell{{}, {Col: last}, {Col: last, Row: last}, {Row: last}, {}}
	// Clockwise from the top: where each side faces, and where each corner parts two sides.
	facing, parting := []float32{270, 330, 450, 510}, []float32{210, 300, 390, 480, 570}
	for side, owner := range []hex.Player{hex.O, hex.X, hex.O, hex.X} {
		points := []paint.Point{paint.Towards(l.Origin, l.Centre(corners[2]), 0.5)}
		for end, arc := range [][2]float32{{parting[side], facing[side]}, {facing[side], parting[side+1]}} {
			for step := range arcSteps + 1 {
				points = append(points, paint.Polar(l.Centre(corners[side+end]), border*l.Pitch, l.Turn+arc[0]+(arc[1]-arc[0])*float32(step)/arcSteps))
			}
		}
		p.Polygon(stones.side(p, owner), 0, points...)
	}
	drawCoordinates(p, l, stones)
}

// drawCoordinates writes in the frame: each letter square to its column's end cells, and each number in line with its row.
func drawCoordinates(p *paint.Painter, l paint.Lattice, stones Stones) {
	last, size := l.Cols-1, min(l.Pitch*0.45, look.Scaled(26))
	write := func(label string, cell grid.Cell, away, degrees float32, owner hex.Player) {
		_, ink := stones.colours(p, owner)
		p.Text(label, paint.Polar(l.Centre(cell), away*l.Pitch, degrees+l.Turn), paint.Bold(size, ink))
	}
	for i := range l.Cols {
		write(grid.Letter(i), grid.Cell{Col: i}, 0.89, 270, hex.O)
		write(grid.Letter(i), grid.Cell{Col: i, Row: last}, 0.89, 90, hex.O)
		write(strconv.Itoa(i+1), grid.Cell{Row: i}, 0.9, 180, hex.X)
		write(strconv.Itoa(i+1), grid.Cell{Col: last, Row: i}, 0.9, 0, hex.X)
	}
}

// drawCells draws the honeycomb, each cell in the colour that fill gives it.
func drawCells(p *paint.Painter, l paint.Lattice, fill func(grid.Cell) color.NRGBA) {
	radius, joint := l.Pitch/2/rowHeight, max(l.Pitch/44, 0.7)
	for cell := range grid.All(l.Cols) {
		p.Hexagon(l.Centre(cell), radius+joint, l.Turn, p.Frame)
	}
	for cell := range grid.All(l.Cols) {
		p.Hexagon(l.Centre(cell), radius-joint, l.Turn, fill(cell))
	}
}

// drawStars marks the centre and four cells near the corners, to steer by on a large board.
func drawStars(p *paint.Painter, l paint.Lattice) {
	if l.Cols < hex.ExamSize {
		return
	}
	near := min(l.Cols/4, 3)
	far := l.Cols - 1 - near
	stars := []grid.Cell{{Col: near, Row: near}, {Col: far, Row: near}, {Col: near, Row: far}, {Col: far, Row: far}}
	if l.Cols%2 == 1 {
		stars = append(stars, grid.Cell{Col: l.Cols / 2, Row: l.Cols / 2})
	}
	for _, star := range stars {
		p.Disc(l.Centre(star), l.Pitch*0.08, look.Mix(p.Tile, p.Ink, 0.45))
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
func drawPath(p *paint.Painter, l paint.Lattice, points []paint.Point, colour color.NRGBA, bead float32) {
	layer := func(extra float32, colour color.NRGBA) {
		p.Stroke(l.Pitch*(bead-0.11+2*extra), colour, points...)
		for _, point := range points {
			p.Disc(point, l.Pitch*(bead+extra), colour)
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

// heatColour is a cell's on the heat map, from a move hardly tried to the favourite.
func heatColour(p *paint.Painter, heat float32) color.NRGBA {
	return look.Mix(p.Tile, p.Accent, 0.18+0.82*heat)
}

// DrawHeatScale is the heat map's key, along the top of a box's right end.
func DrawHeatScale(p *paint.Painter, box paint.Box, worse, better string) {
	const steps = 6
	side, style := look.Scaled(16), paint.Plain(look.Scaled(12), p.Muted)
	left := box.X + box.W - steps*side*1.2
	for step := range steps {
		p.Rect(paint.Box{X: left + float32(step)*side*1.2, Y: box.Y + side/4, W: side * 1.2, H: side * 0.7}, 0, heatColour(p, float32(step)/(steps-1)))
	}
	p.Text(worse, paint.At(left, box.Y+side*1.5), style.Left())
	p.Text(better, paint.At(box.X+box.W, box.Y+side*1.5), style.Right())
}
