package paint

import (
	"math"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/grid"
)

// Point is a position on a surface.
type Point = fyne.Position

// At is a point.
func At(x, y float32) Point { return Point{X: x, Y: y} }

// Towards is the point part of the way to another.
func Towards(from, to Point, share float32) Point {
	return At(from.X+(to.X-from.X)*share, from.Y+(to.Y-from.Y)*share)
}

// Polar is the point at a distance and a clockwise angle, in degrees from the right.
func Polar(centre Point, distance, degrees float32) Point {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	return centre.AddXY(distance*float32(cos), distance*float32(sin))
}

// Box is a rectangle.
type Box struct{ X, Y, W, H float32 }

// BoxOf covers a surface of that size.
func BoxOf(size fyne.Size) Box { return Box{0, 0, size.Width, size.Height} }

// Around is the square with a centre and a side.
func Around(centre Point, side float32) Box {
	return Box{centre.X - side/2, centre.Y - side/2, side, side}
}

// Centre is the middle of the box.
func (b Box) Centre() Point { return At(b.X+b.W/2, b.Y+b.H/2) }

// Inset is the box shrunk on every side.
func (b Box) Inset(by float32) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// Square is the largest square in the middle of the box.
func (b Box) Square() Box { return Around(b.Centre(), min(b.W, b.H)) }

// CutTop splits a strip off the top.
func (b Box) CutTop(height float32) (top, rest Box) {
	return Box{b.X, b.Y, b.W, height}, Box{b.X, b.Y + height, b.W, b.H - height}
}

// CutLeft splits a strip off the left.
func (b Box) CutLeft(width float32) (left, rest Box) {
	return Box{b.X, b.Y, width, b.H}, Box{b.X + width, b.Y, b.W - width, b.H}
}

// Place moves and resizes an object to fill the box.
func (b Box) Place(object fyne.CanvasObject) {
	object.Move(At(b.X, b.Y))
	object.Resize(fyne.NewSize(max(b.W, 0), max(b.H, 0)))
}

// Lattice places the cells of a board: squares, or hexagons when rows are shifted.
type Lattice struct {
	Cols, Rows int
	// Origin is the centre of A1, Pitch the distance between columns, and
	// RowStep the step to the cell below.
	Origin  Point
	Pitch   float32
	RowStep Point
	// Turn is how far the whole board is turned about A1, in degrees clockwise.
	Turn float32
}

// Squares fills a square box with a board of square cells.
func Squares(box Box, side int) Lattice {
	pitch := box.W / float32(side)
	return Lattice{Cols: side, Rows: side, Origin: At(box.X+pitch/2, box.Y+pitch/2), Pitch: pitch, RowStep: At(0, pitch)}
}

// Centre is the middle of a cell, on the board or not.
func (l Lattice) Centre(cell grid.Cell) Point {
	col, row := float32(cell.Col), float32(cell.Row)
	return l.Origin.Add(turned(At(col*l.Pitch+row*l.RowStep.X, row*l.RowStep.Y), l.Turn))
}

func turned(offset Point, degrees float32) Point {
	if degrees == 0 {
		return offset
	}
	return Polar(Polar(Point{}, offset.X, degrees), offset.Y, degrees+90)
}

// Box is the square around a cell.
func (l Lattice) Box(cell grid.Cell) Box { return Around(l.Centre(cell), l.Pitch) }

// Has reports whether the board has a cell.
func (l Lattice) Has(cell grid.Cell) bool {
	return cell.Col >= 0 && cell.Col < l.Cols && cell.Row >= 0 && cell.Row < l.Rows
}

// Nearest is the cell whose centre is closest to a point, on the board or not.
func (l Lattice) Nearest(point Point) grid.Cell {
	point, l.Turn = l.Origin.Add(turned(point.Subtract(l.Origin), -l.Turn)), 0
	var nearest grid.Cell
	least := math.Inf(1)
	above := int(math.Floor(float64((point.Y - l.Origin.Y) / l.RowStep.Y)))
	for _, row := range []int{above, above + 1} {
		col := math.Round(float64((point.X - l.Centre(grid.Cell{Row: row}).X) / l.Pitch))
		cell := grid.Cell{Col: int(col), Row: row}
		if away := point.Subtract(l.Centre(cell)); math.Hypot(float64(away.X), float64(away.Y)) < least {
			nearest, least = cell, math.Hypot(float64(away.X), float64(away.Y))
		}
	}
	return nearest
}
