package paint

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/persist/vector"
)

// onPaper draws on white in the light palette, whatever the theme. Lengths
// that follow the theme's scale keep their share of the picture.
func onPaper(aspect, height float32, draw func(*Painter)) *Painter {
	paper := look.Light
	paper.Background = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	p := &Painter{}
	p.begin(fyne.NewSize(look.Scaled(height)*aspect, look.Scaled(height)), &paper, 1)
	p.Rect(p.Bounds, 0, p.Background)
	draw(p)
	return p
}

// Image is a drawing as pixels, for print. Like all drawing, it needs the window's goroutine.
func Image(aspect float32, pixelsHigh int, draw func(*Painter, Box)) image.Image {
	const height = 440
	p := onPaper(aspect, height, func(p *Painter) { draw(p, p.Bounds.Inset(p.Bounds.H/40)) })
	sheet := software.NewCanvas()
	sheet.SetPadded(false)
	sheet.SetScale(float32(pixelsHigh) / p.Bounds.H)
	sheet.SetContent(&fyne.Container{Objects: (&flat{}).objects(p)})
	sheet.Resize(fyne.NewSize(p.Bounds.W, p.Bounds.H))
	return sheet.Capture()
}

// Fonts is the window's own, for a document made of Shapes.
func Fonts() vector.Fonts {
	return vector.Fonts{
		vector.Regular: theme.DefaultTextFont().Content(), vector.Bold: theme.DefaultTextBoldFont().Content(),
		vector.Mono: theme.DefaultTextMonospaceFont().Content(),
	}
}

// Shapes is a drawing as vectors, to fill a place on a page. It is drawn as for a window of some height.
func Shapes(place vector.Rect, height float32, draw func(*Painter)) (shapes []vector.Shape) {
	p := onPaper(float32(place.W/place.H), height, draw)
	length := func(units float32) float64 { return float64(units) * place.H / float64(p.Bounds.H) }
	at := func(point Point) vector.Point { return place.Corner.Plus(length(point.X), length(point.Y)) }
	for _, object := range p.objects {
		corner, size := object.Position(), object.Size()
		switch shape := object.(type) {
		case *canvas.Rectangle:
			inset := shape.StrokeWidth / 2 // Fyne strokes inside the edge, and a PDF astride it
			shapes = append(shapes, vector.Rect{
				Corner: at(corner.AddXY(inset, inset)), W: length(size.Width - 2*inset), H: length(size.Height - 2*inset), Radius: length(shape.CornerRadius - inset),
				Ink: vector.Ink{Fill: colourOf(shape.FillColor), Stroke: colourOf(shape.StrokeColor), Width: length(shape.StrokeWidth)},
			})
		case *canvas.Line:
			ink := vector.Ink{Stroke: colourOf(shape.StrokeColor), Width: length(shape.StrokeWidth)}
			shapes = append(shapes, vector.Path{Points: []vector.Point{at(shape.Position1), at(shape.Position2)}, Ink: ink})
		case *canvas.ArbitraryPolygon:
			path := vector.Path{Closed: true, Ink: vector.Ink{Fill: colourOf(shape.FillColor)}}
			for _, point := range shape.Points {
				path.Points = append(path.Points, at(corner.Add(point)))
			}
			shapes = append(shapes, path)
		case *canvas.Text:
			shapes = append(shapes, vector.Text{
				Text: shape.Text, At: at(corner.AddXY(0, size.Height/2)), Face: faceOf(shape.TextStyle), Size: length(shape.TextSize), Colour: colourOf(shape.Color),
			})
		}
	}
	return shapes
}

func colourOf(colour color.Color) color.NRGBA { return color.NRGBAModel.Convert(colour).(color.NRGBA) }

func faceOf(style fyne.TextStyle) vector.Face {
	switch {
	case style.Monospace:
		return vector.Mono
	case style.Bold:
		return vector.Bold
	}
	return vector.Regular
}

// Page previews a page, as large as a box allows.
func (p *Painter) Page(page vector.Page, box Box) {
	scale := min(box.W/float32(page.Width), box.H/float32(page.Height))
	length := func(points float64) float32 { return float32(points) * scale }
	corner := box.Centre().SubtractXY(length(page.Width)/2, length(page.Height)/2)
	at := func(point vector.Point) Point { return corner.AddXY(length(point.X), length(point.Y)) }
	p.rect(Box{corner.X, corner.Y, length(page.Width), length(page.Height)}, 0, vector.Grey(0xff), p.Rule, 1)
	for _, shape := range page.Shapes {
		switch shape := shape.(type) {
		case vector.Rect:
			width := length(shape.Width)
			p.rect(Box{at(shape.Corner).X, at(shape.Corner).Y, length(shape.W), length(shape.H)}.Inset(-width/2), length(shape.Radius), shape.Fill, shape.Stroke, width)
		case vector.Path:
			var points []Point
			for _, point := range shape.Points {
				points = append(points, at(point))
			}
			if shape.Fill.A > 0 {
				p.Polygon(shape.Fill, 0, points...)
			}
			if shape.Closed {
				points = append(points, points[0])
			}
			for i := 1; i < len(points) && shape.Stroke.A > 0; i++ {
				p.Line(points[i-1], points[i], length(shape.Width), shape.Stroke)
			}
		case vector.Text:
			// The window's font is a little wider than the printed one.
			style := Type{Size: length(shape.Size), Colour: shape.Colour, Bold: shape.Face == vector.Bold, Mono: shape.Face == vector.Mono}
			style.Size *= min(length(shape.Width())/max(style.Measure(shape.Text).Width, 1)*1.03, 1)
			p.Text(shape.Text, at(shape.At).SubtractXY(style.Measure(shape.Text).Width*float32(shape.Anchor), 0), style)
		}
	}
}
