package vector

import (
	"bytes"
	"context"
	"image/color"
	"maps"
	"slices"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"tavoliere/internal/persist/problem"
)

// Extension ends a PDF's name.
const Extension = ".pdf"

// Document is some pages, with the fonts that their text was measured in.
type Document struct {
	Title string
	Date  time.Time
	Fonts Fonts
	Pages []Page
}

type printer struct {
	*fpdf.Fpdf
	letters  [faceCount]*alphabet
	embedded [faceCount]bool
	// lacking is the characters that no font had.
	lacking map[string]bool
}

// PDF prints the document. Its notices name the characters that could not be printed.
func (d Document) PDF(ctx context.Context) ([]byte, problem.List, error) {
	p := &printer{Fpdf: fpdf.New(fpdf.OrientationPortrait, fpdf.UnitPoint, fpdf.PageSizeA4, ""), lacking: map[string]bool{}}
	p.SetCreationDate(d.Date)
	p.SetModificationDate(d.Date)
	p.SetTitle(d.Title, true)
	p.SetAutoPageBreak(false, 0)
	for face, file := range d.Fonts {
		var err error
		if p.letters[face], err = newAlphabet(file); err != nil {
			return nil, problem.List{}, err
		}
	}
	for _, page := range d.Pages {
		if err := ctx.Err(); err != nil {
			return nil, problem.List{}, err
		}
		p.AddPageFormat(fpdf.OrientationPortrait, fpdf.SizeType{Wd: page.Width, Ht: page.Height})
		p.SetLineJoinStyle("round")
		for _, shape := range page.Shapes {
			shape.print(p)
		}
	}
	var out bytes.Buffer
	var notices problem.List
	err := p.Output(&out)
	if len(p.lacking) > 0 {
		notices.Add(0, problem.Unprintable.With(problem.Excerpt(strings.Join(slices.Sorted(maps.Keys(p.lacking)), " "))))
	}
	return out.Bytes(), notices, err
}

func (p *printer) withOpacity(colour color.NRGBA, draw func(red, green, blue int)) {
	if colour.A == 0 {
		return
	}
	if colour.A < 0xff {
		p.SetAlpha(float64(colour.A)/0xff, "Normal")
		defer p.SetAlpha(1, "Normal")
	}
	draw(int(colour.R), int(colour.G), int(colour.B))
}

// paint fills a shape and then outlines it.
func (p *printer) paint(ink Ink, shape func(style string)) {
	p.withOpacity(ink.Fill, func(red, green, blue int) {
		p.SetFillColor(red, green, blue)
		shape("F")
	})
	p.withOpacity(ink.Stroke, func(red, green, blue int) {
		p.SetDrawColor(red, green, blue)
		p.SetLineWidth(ink.Width)
		shape("D")
	})
}

func (r Rect) print(p *printer) {
	radius := min(r.Radius, r.W/2, r.H/2)
	p.paint(r.Ink, func(style string) {
		if radius > 0 {
			p.RoundedRect(r.Corner.X, r.Corner.Y, r.W, r.H, radius, "1234", style)
		} else {
			p.Rect(r.Corner.X, r.Corner.Y, r.W, r.H, style)
		}
	})
}

func (path Path) print(p *printer) {
	p.paint(path.Ink, func(style string) {
		p.MoveTo(path.Points[0].X, path.Points[0].Y)
		for _, point := range path.Points[1:] {
			p.LineTo(point.X, point.Y)
		}
		if path.Closed {
			p.ClosePath()
		}
		p.DrawPath(style)
	})
}
