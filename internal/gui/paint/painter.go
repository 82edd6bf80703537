// Package paint draws boards and charts. A surface's Draw function describes
// the whole picture each time, and the painter reuses the last picture's shapes.
package paint

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tavoliere/internal/gui/look"
)

// pool hands out the same shapes in each picture, because Fyne keeps a record
// of every object that it has seen.
type pool[T any] struct {
	shapes []*T
	used   int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.shapes) {
		p.shapes = append(p.shapes, new(T))
	}
	p.used++
	return p.shapes[p.used-1]
}

// Painter draws shapes, each over the last.
type Painter struct {
	*look.Palette
	// Bounds is the surface.
	Bounds Box
	// Progress runs from 0 to 1 during an animation, and otherwise is 1.
	Progress float32

	objects  []fyne.CanvasObject
	rects    pool[canvas.Rectangle]
	lines    pool[canvas.Line]
	polygons pool[canvas.ArbitraryPolygon]
	texts    pool[canvas.Text]
}

func (p *Painter) begin(size fyne.Size, palette *look.Palette, progress float32) {
	p.Palette, p.Bounds, p.Progress = palette, BoxOf(size), progress
	p.objects = p.objects[:0]
	p.rects.used, p.lines.used, p.polygons.used, p.texts.used = 0, 0, 0, 0
}

func (p *Painter) add(object fyne.CanvasObject, box Box) {
	box.Place(object)
	p.objects = append(p.objects, object)
}

func (p *Painter) rect(box Box, radius float32, fill, stroke color.NRGBA, width float32) {
	rect := p.rects.next()
	rect.FillColor, rect.StrokeColor, rect.StrokeWidth, rect.CornerRadius = fill, stroke, width, radius
	p.add(rect, box)
}

// Rect fills a box with rounded corners.
func (p *Painter) Rect(box Box, radius float32, fill color.NRGBA) {
	p.rect(box, radius, fill, color.NRGBA{}, 0)
}

// Outline strokes the inside edge of a box.
func (p *Painter) Outline(box Box, radius, width float32, stroke color.NRGBA) {
	p.rect(box, radius, look.Faded(stroke, 0), stroke, width)
}

// Disc fills a circle.
func (p *Painter) Disc(centre Point, radius float32, fill color.NRGBA) {
	p.Rect(Around(centre, 2*radius), radius, fill)
}

// Ring strokes the inside edge of a circle.
func (p *Painter) Ring(centre Point, radius, width float32, stroke color.NRGBA) {
	p.Outline(Around(centre, 2*radius), radius, width, stroke)
}

// Line joins two points.
func (p *Painter) Line(from, to Point, width float32, stroke color.NRGBA) {
	line := p.lines.next()
	line.Position1, line.Position2, line.StrokeWidth, line.StrokeColor = from, to, width, stroke
	p.objects = append(p.objects, line)
}

// Stroke joins points with a line that has round ends and corners.
func (p *Painter) Stroke(width float32, stroke color.NRGBA, points ...Point) {
	for i, point := range points {
		if i > 0 && point != points[i-1] {
			p.Line(points[i-1], point, width, stroke)
		}
		p.Disc(point, width/2, stroke)
	}
}

// Cross draws an ×, reaching a distance from its centre.
func (p *Painter) Cross(centre Point, reach, width float32, stroke color.NRGBA) {
	p.Stroke(width, stroke, Polar(centre, reach, 45), Polar(centre, reach, 225))
	p.Stroke(width, stroke, Polar(centre, reach, 135), Polar(centre, reach, 315))
}

// Tick draws a check mark.
func (p *Painter) Tick(centre Point, reach, width float32, stroke color.NRGBA) {
	p.Stroke(width, stroke, centre.AddXY(-0.8*reach, 0), centre.AddXY(-0.25*reach, 0.6*reach), centre.AddXY(0.85*reach, -0.65*reach))
}

// Polygon fills up to 16 points, given clockwise, and rounds its corners.
func (p *Painter) Polygon(fill color.NRGBA, rounding float32, points ...Point) {
	box := boxAround(points...)
	polygon := p.polygons.next()
	polygon.FillColor, polygon.Points, polygon.CornerRadii = fill, polygon.Points[:0], polygon.CornerRadii[:0]
	for _, point := range points {
		polygon.Points, polygon.CornerRadii = append(polygon.Points, point.SubtractXY(box.X, box.Y)), append(polygon.CornerRadii, rounding)
	}
	p.add(polygon, box)
}

// Hexagon fills a regular hexagon that stands on a corner, unless it is turned by some degrees.
func (p *Painter) Hexagon(centre Point, radius, turn float32, fill color.NRGBA) {
	var corners [6]Point
	for i := range corners {
		corners[i] = Polar(centre, radius, float32(60*i-90)+turn)
	}
	p.Polygon(fill, 0, corners[:]...)
}

// Partial is the first share of a path, for drawing it as it grows.
func Partial(points []Point, share float32) []Point {
	if len(points) < 2 || share >= 1 {
		return points
	}
	along := max(share, 0) * float32(len(points)-1)
	whole := int(along)
	return append(points[:whole+1:whole+1], Towards(points[whole], points[whole+1], along-float32(whole)))
}
