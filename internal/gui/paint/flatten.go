package paint

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"golang.org/x/image/vector"
)

// Fyne runs a shader over the whole box of every shape in every frame, which with no
// graphics card takes seconds for a large board. So a picture of many shapes becomes
// one image under its texts, and only the part of it that has changed is drawn again.

// fewShapes is as many as cost less than an image.
const fewShapes = 8

// flat is a picture's shapes as an image.
type flat struct {
	raster *canvas.Raster
	width  float32
	shapes []shape

	pixels *image.RGBA
	// drawn is the shapes that pixels shows.
	drawn map[shape]bool
	pen   vector.Rasterizer
}

// objects is what Fyne should draw for a picture.
func (f *flat) objects(p *Painter) []fyne.CanvasObject {
	if len(p.objects)-p.texts.used <= fewShapes {
		return p.objects
	}
	if f.raster == nil {
		f.raster = canvas.NewRaster(f.render)
		f.raster.ScaleMode = canvas.ImageScalePixels
	}
	p.Bounds.Place(f.raster)
	objects := []fyne.CanvasObject{f.raster}
	f.width, f.shapes = p.Bounds.W, f.shapes[:0]
	for _, object := range p.objects {
		if text, is := object.(*canvas.Text); is {
			objects = append(objects, text)
		} else {
			f.shapes = append(f.shapes, shapeOf(object))
		}
	}
	return objects
}

func (f *flat) render(width, height int) image.Image {
	whole, scale := image.Rect(0, 0, width, height), float32(width)/f.width
	var stale image.Rectangle
	if f.pixels == nil || f.pixels.Rect != whole {
		f.pixels, f.drawn, stale = image.NewRGBA(whole), nil, whole
	}
	wanted := make(map[shape]bool, len(f.shapes))
	for _, s := range f.shapes {
		if wanted[s] = true; !f.drawn[s] {
			stale = stale.Union(s.bounds(scale))
		}
	}
	for s := range f.drawn {
		if !wanted[s] {
			stale = stale.Union(s.bounds(scale))
		}
	}
	f.drawn, stale = wanted, stale.Intersect(whole)
	draw.Draw(f.pixels, stale, image.Transparent, image.Point{}, draw.Src)
	for i := range f.shapes {
		if area := f.shapes[i].bounds(scale).Intersect(stale); !area.Empty() {
			f.fill(&f.shapes[i], area, scale)
		}
	}
	return f.pixels
}

func (f *flat) fill(s *shape, area image.Rectangle, scale float32) {
	trace := func(colour color.NRGBA, outline func(path)) {
		if colour.A > 0 {
			f.pen.Reset(area.Dx(), area.Dy())
			outline(path{&f.pen, scale, At(float32(area.Min.X), float32(area.Min.Y))})
			f.pen.Draw(f.pixels, area, image.NewUniform(colour), image.Point{})
		}
	}
	trace(s.fill, s.inside)
	trace(s.stroke, s.edge)
}
