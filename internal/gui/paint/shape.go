package paint

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/vector"
)

const mostCorners = 16

// shape is a rounded box, or with corners a polygon, as a value that can be compared with the last picture's.
type shape struct {
	box           Box
	corners       [mostCorners]Point
	count         int
	radius, width float32
	fill, stroke  color.NRGBA
}

func distance(a, b Point) float32 { return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))) }

func boxAround(points ...Point) Box {
	least, most := points[0], points[0]
	for _, point := range points {
		least, most = At(min(least.X, point.X), min(least.Y, point.Y)), At(max(most.X, point.X), max(most.Y, point.Y))
	}
	return Box{least.X, least.Y, most.X - least.X, most.Y - least.Y}
}

func shapeOf(object fyne.CanvasObject) (s shape) {
	corner := object.Position()
	s.box = Box{corner.X, corner.Y, object.Size().Width, object.Size().Height}
	switch drawn := object.(type) {
	case *canvas.Rectangle:
		s.radius, s.width, s.fill, s.stroke = drawn.CornerRadius, drawn.StrokeWidth, colourOf(drawn.FillColor), colourOf(drawn.StrokeColor)
	case *canvas.Line:
		from, to := drawn.Position1, drawn.Position2
		share := drawn.StrokeWidth / 2 / max(distance(from, to), 1e-3)
		across := At((from.Y-to.Y)*share, (to.X-from.X)*share)
		s.count = copy(s.corners[:], []Point{from.Add(across), to.Add(across), to.Subtract(across), from.Subtract(across)})
		s.box, s.fill = boxAround(s.corners[:s.count]...), colourOf(drawn.StrokeColor)
	case *canvas.ArbitraryPolygon:
		s.count, s.radius, s.fill = copy(s.corners[:], drawn.Points), drawn.CornerRadii[0], colourOf(drawn.FillColor)
		for i := range s.count {
			s.corners[i] = s.corners[i].Add(corner)
		}
	}
	return s
}

func (s *shape) bounds(scale float32) image.Rectangle {
	return image.Rect(int(s.box.X*scale)-1, int(s.box.Y*scale)-1, int((s.box.X+s.box.W)*scale)+2, int((s.box.Y+s.box.H)*scale)+2)
}

func (s *shape) inside(p path) {
	if s.count > 0 {
		p.polygon(s.corners[:s.count], s.radius)
	} else {
		p.box(s.box, s.radius, false)
	}
}

// edge is a box less a smaller one, which is traced the other way round to cancel it.
func (s *shape) edge(p path) {
	p.box(s.box, s.radius, false)
	if inner := s.box.Inset(s.width); inner.W > 0 && inner.H > 0 {
		p.box(inner, s.radius-s.width, true)
	}
}

// path traces outlines on a part of an image.
type path struct {
	pen    *vector.Rasterizer
	scale  float32
	origin Point
}

func (p path) box(b Box, radius float32, backwards bool) {
	corners := [...]Point{At(b.X, b.Y), At(b.X+b.W, b.Y), At(b.X+b.W, b.Y+b.H), At(b.X, b.Y+b.H)}
	if backwards {
		corners[1], corners[3] = corners[3], corners[1]
	}
	p.polygon(corners[:], max(min(radius, b.W/2, b.H/2), 0))
}

// polygon bends each corner from a distance before it to the same after it, which at a right angle is a quarter circle.
func (p path) polygon(corners []Point, rounding float32) {
	const circular = 0.5523
	place := func(point Point) Point { return At(point.X*p.scale, point.Y*p.scale).Subtract(p.origin) }
	near := func(corner, other Point) Point {
		return Towards(corner, other, min(rounding*p.scale/max(distance(corner, other), 1e-3), 0.5))
	}
	for i := range corners {
		corner := place(corners[i])
		from, to := near(corner, place(corners[(i+len(corners)-1)%len(corners)])), near(corner, place(corners[(i+1)%len(corners)]))
		if i == 0 {
			p.pen.MoveTo(from.X, from.Y)
		} else {
			p.pen.LineTo(from.X, from.Y)
		}
		if first, second := Towards(from, corner, circular), Towards(to, corner, circular); rounding > 0 {
			p.pen.CubeTo(first.X, first.Y, second.X, second.Y, to.X, to.Y)
		}
	}
	p.pen.ClosePath()
}
