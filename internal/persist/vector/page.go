// Package vector is pages of shapes and text, which a PDF prints and the window can preview.
package vector

import "image/color"

// The size of A4. All lengths are in points, from the top left.
const (
	A4Short = 595.28
	A4Long  = 841.89
)

// Point is a place on a page.
type Point struct{ X, Y float64 }

// Plus is the point moved right and down.
func (p Point) Plus(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Page is shapes, each over the last.
type Page struct {
	Width, Height float64
	Shapes        []Shape
}

// Add draws shapes on the page.
func (p *Page) Add(shapes ...Shape) { p.Shapes = append(p.Shapes, shapes...) }

// Shape is a Rect, a Path or a Text.
type Shape interface{ print(*printer) }

// Ink is how a shape is filled and outlined. A transparent colour is left out.
type Ink struct {
	Fill, Stroke color.NRGBA
	Width        float64
}

// Rect is a rectangle with rounded corners, which can make it a circle.
type Rect struct {
	Corner       Point
	W, H, Radius float64
	Ink
}

// Circle is a disc or a ring.
func Circle(centre Point, radius float64, ink Ink) Rect {
	return Rect{centre.Plus(-radius, -radius), 2 * radius, 2 * radius, radius, ink}
}

// Path joins points, and if it is Closed the last to the first.
type Path struct {
	Points []Point
	Closed bool
	Ink
}

// Face is a style of type.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Bold
	Mono
	faceCount
)

// Anchor is the share of a text's width that lies on the left of its point.
type Anchor float64

// The anchors.
const (
	FromLeft  Anchor = 0
	Centred   Anchor = 0.5
	FromRight Anchor = 1
)

// Text is one line, centred on its point vertically.
type Text struct {
	Text   string
	At     Point
	Anchor Anchor
	Face   Face
	Size   float64
	Colour color.NRGBA
}

// Grey is a shade from 0, black, to 255, white.
func Grey(shade uint8) color.NRGBA { return color.NRGBA{R: shade, G: shade, B: shade, A: 0xff} }
