package feedback

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/marking/exhibit"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/persist/vector"
)

func cross(centre vector.Point, reach float64, colour color.NRGBA) []vector.Shape {
	return []vector.Shape{
		stroke(colour, reach/2.2, centre.Plus(-reach, -reach), centre.Plus(reach, reach)),
		stroke(colour, reach/2.2, centre.Plus(-reach, reach), centre.Plus(reach, -reach)),
	}
}

// sign is a tick, a cross, a half or a dash.
func sign(level grade.Level, centre vector.Point) []vector.Shape {
	switch level {
	case grade.Full:
		return []vector.Shape{stroke(accent, 1.7, centre.Plus(-4, 0), centre.Plus(-1.2, 3), centre.Plus(4.2, -3.6))}
	case grade.None:
		return cross(centre, 3.4, red)
	case grade.Partly:
		return []vector.Shape{vector.Text{Text: "½", At: centre, Anchor: vector.Centred, Face: vector.Bold, Size: 11, Colour: ink}}
	}
	return []vector.Shape{stroke(muted, 1, centre.Plus(-3, 0), centre.Plus(3, 0))}
}

const wineHeight = 15.0

// heightOf is the most allowed, except for what needs less at that width.
func heightOf(boards []exhibit.Board, width, most float64) float64 {
	const hexShape = 0.63
	switch {
	case boards[0].Hex != nil:
		return min(most, width*hexShape)
	case boards[0].Sea != nil:
		return most
	}
	return min(most, wineHeight*float64(max(len(boards[0].Wines), len(boards[len(boards)-1].Wines), 1)))
}

func (f *flow) draw(board exhibit.Board, place vector.Rect) {
	switch {
	case board.Hex != nil:
		f.drawHex(*board.Hex, place)
	case board.Sea != nil:
		f.drawSea(*board.Sea, place)
	default:
		f.drawWines(board.Wines, place)
	}
}

// coordinates names the columns and the rows, from the centres of the cells just outside the board.
func (f *flow) coordinates(size int, pitch float64, centre func(col, row float64) vector.Point) {
	for i := range size {
		above, beside := centre(float64(i), -0.9), centre(-0.9, float64(i))
		f.put(grid.Letter(i), above.X, above.Y, vector.Centred, vector.Regular, pitch*0.42, muted)
		f.put(strconv.Itoa(i+1), beside.X, beside.Y, vector.Centred, vector.Regular, pitch*0.42, muted)
	}
}

func (f *flow) drawHex(pic exhibit.Hex, place vector.Rect) {
	size, rise := float64(pic.Board.Size()), math.Sqrt(3)/2
	pitch := min(place.W/(1.5*size+0.7), place.H/(rise*(size+1)))
	centre := func(col, row float64) vector.Point {
		return place.Corner.Plus((col+row/2+1.2)*pitch, (row+1.2)*pitch*rise)
	}
	f.coordinates(pic.Board.Size(), pitch, centre)
	for cell := range grid.All(pic.Board.Size()) {
		at, pen := centre(float64(cell.Col), float64(cell.Row)), ink
		tile := vector.Path{Closed: true, Ink: vector.Ink{Stroke: muted, Width: 0.5}}
		switch {
		case slices.Contains(pic.Broken, cell):
			tile.Fill, pen = red, white
		case slices.Contains(pic.Chain, cell), slices.Contains(pic.Attempt, cell):
			tile.Fill = gold
		}
		for corner := range 6 {
			sin, cos := math.Sincos(float64(corner) * math.Pi / 3)
			tile.Points = append(tile.Points, at.Plus(sin*pitch/2/rise, cos*pitch/2/rise))
		}
		f.page().Add(tile)
		if stone := pic.Board.At(cell); stone == hex.X {
			f.page().Add(cross(at, pitch*0.18, pen)...)
		} else if stone == hex.O {
			f.page().Add(vector.Circle(at, pitch*0.21, vector.Ink{Stroke: pen, Width: pitch * 0.08}))
		}
	}
}

// drawSea has grey ships, black once they are sunk, a cross for a hit, a dot for a miss, and a ring for the last shot.
func (f *flow) drawSea(pic exhibit.Sea, place vector.Rect) {
	pitch := min(place.W, place.H) / (battleship.Size + 1)
	centre := func(col, row float64) vector.Point { return place.Corner.Plus((col+1.3)*pitch, (row+1.3)*pitch) }
	square := func(cell grid.Cell, look vector.Ink) vector.Rect {
		return vector.Rect{Corner: centre(float64(cell.Col)-0.5, float64(cell.Row)-0.5), W: pitch, H: pitch, Ink: look}
	}
	f.coordinates(battleship.Size, pitch, centre)
	for cell := range grid.All(battleship.Size) {
		at, fill, pen := centre(float64(cell.Col), float64(cell.Row)), blue, ink
		if pic.Chart.Sunk.Has(cell) {
			fill, pen = ink, white
		} else if pic.Board.At(cell) != battleship.Water {
			fill = vector.Grey(0xa8)
		}
		f.page().Add(square(cell, vector.Ink{Fill: fill, Stroke: white, Width: 0.8}))
		if pic.Chart.Hits.Has(cell) {
			f.page().Add(cross(at, pitch*0.2, pen)...)
		} else if pic.Chart.Misses.Has(cell) {
			f.page().Add(vector.Circle(at, pitch*0.12, vector.Ink{Fill: pen}))
		}
	}
	for _, cell := range pic.Doubted.Cells() {
		f.page().Add(square(cell, vector.Ink{Stroke: red, Width: 2}))
	}
	if len(pic.Shots) > 0 {
		last := pic.Shots[len(pic.Shots)-1].Cell
		f.page().Add(vector.Circle(centre(float64(last.Col), float64(last.Row)), pitch*0.58, vector.Ink{Stroke: gold, Width: 2}))
	}
}

func (f *flow) drawWines(wines []exhibit.Wine, place vector.Rect) {
	const inset, figureWidth = 5, 50
	for i, wine := range wines[:min(len(wines), int(place.H/wineHeight))] {
		band := vector.Rect{Corner: place.Corner.Plus(0, float64(i)*wineHeight), W: place.W, H: wineHeight - 1, Ink: vector.Ink{Fill: paper}}
		face, y := vector.Regular, band.Corner.Y+band.H/2
		if wine.Differs {
			band.Fill, face = gold, vector.Bold
		}
		f.page().Add(band, f.text(wine.Name, band.Corner.X+inset, y, face, 9.5, ink).Within(place.W-figureWidth))
		f.put(strconv.Itoa(int(wine.Bottles)), band.Corner.X+place.W-inset, y, vector.FromRight, face, 9.5, ink)
	}
}
