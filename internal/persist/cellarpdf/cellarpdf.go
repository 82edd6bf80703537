// Package cellarpdf prints a listing of a cellar on A4 pages.
package cellarpdf

import (
	"cmp"
	"context"
	"image/color"
	"slices"
	"strconv"
	"time"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/vector"
)

// Labels is the words on the page, in the reader's language.
type Labels struct {
	Title, Subtitle string
	Header          func(cellar.Field) string
	Cell            func(*cellar.Wine, cellar.Field) string
	// Others heads the group of wines that lack the detail.
	Others string
	// Sum, if set, is what follows a group's heading.
	Sum  func(group cellar.Cellar) string
	Date time.Time
}

// Lengths are in points.
const (
	millimetre = 72 / 25.4
	margin     = 14 * millimetre
	lineHeight = 4.4 * millimetre
	padding    = 1.1 * millimetre
	// gutter is the space either side of a cell's text.
	gutter = 1.6 * millimetre
	// mostLines keeps one row within a page; a longer cell ends in an ellipsis.
	mostLines = 24
)

var headerShade = color.NRGBA{R: 226, G: 214, B: 216, A: 0xff}

type printer struct {
	cellar.Listing
	labels Labels
	sheet
	pages []vector.Page
	// y is where the next thing goes on the last page.
	y float64
}

// Encode lays the list out, wrapping long cells and repeating the header on each
// page. Its notices name the characters that could not be printed.
func Encode(ctx context.Context, listing cellar.Listing, labels Labels) ([]byte, problem.List, error) {
	p := printer{Listing: listing, labels: labels}
	for _, p.sheet = range sheetsFor(p.measure(ctx)) {
		if err := p.table(ctx); err != nil {
			return nil, problem.List{}, err
		}
	}
	return vector.Document{Title: labels.Title, Date: labels.Date, Fonts: vector.PrintFonts, Pages: p.pages}.PDF(ctx)
}

func (p *printer) table(ctx context.Context) error {
	const groupHeight = 10 * millimetre
	p.newPage()
	for i, wine := range p.Wines.All() {
		if err := ctx.Err(); err != nil {
			return err
		}
		cells := p.wrap(vector.Regular, func(field cellar.Field) string { return p.labels.Cell(&wine, field) })
		height := heightOf(cells)
		_, startsGroup := slices.BinarySearch(p.Groups, i)
		if startsGroup {
			height += groupHeight
		}
		if p.y+height > p.paper.height-margin {
			p.newPage()
		}
		if startsGroup {
			p.y += groupHeight
			group := cmp.Or(p.labels.Cell(&wine, p.GroupBy), p.labels.Others)
			if p.labels.Sum != nil {
				group += " – " + p.labels.Sum(p.Group(i))
			}
			p.add(text(group, margin+gutter, p.y-10, vector.Bold, 13).Within(p.paper.room() - 2*gutter))
		}
		p.row(cells, vector.Regular, vector.Grey(uint8(255-10*(i%2))))
	}
	return nil
}

func text(words string, x, y float64, face vector.Face, size float64) vector.Text {
	return vector.Text{Text: words, At: vector.Point{X: x, Y: y}, Face: face, Size: size, Colour: vector.Grey(0)}
}

func (p *printer) add(shape vector.Shape) { p.pages[len(p.pages)-1].Add(shape) }

func (p *printer) newPage() {
	p.pages = append(p.pages, vector.Page{Width: p.paper.width, Height: p.paper.height})
	p.add(text(p.labels.Title, margin, margin+5, vector.Bold, 16))
	p.add(text(strconv.Itoa(len(p.pages)), p.paper.width/2, p.paper.height-margin/2-3, vector.Regular, 9))
	p.y = margin + 7*millimetre
	for _, line := range (vector.Text{Text: p.labels.Subtitle, Size: 9}).Split(p.paper.room()) {
		p.add(text(line, margin, p.y+lineHeight/2, vector.Regular, 9))
		p.y += lineHeight
	}
	p.y += 2.5 * millimetre
	p.row(p.wrap(vector.Bold, p.labels.Header), vector.Bold, headerShade)
}

func (p *printer) wrap(face vector.Face, words func(cellar.Field) string) [][]string {
	cells := make([][]string, len(p.columns))
	for i, c := range p.columns {
		cells[i] = vector.Text{Text: words(c.field), Face: face, Size: p.size}.Split(c.width - 2*gutter)
		if len(cells[i]) > mostLines {
			cells[i] = append(cells[i][:mostLines-1], "…")
		}
	}
	return cells
}

func heightOf(cells [][]string) float64 {
	lines := 1
	for _, cell := range cells {
		lines = max(lines, len(cell))
	}
	return float64(lines)*lineHeight + 2*padding
}

func (p *printer) row(cells [][]string, face vector.Face, shade color.NRGBA) {
	x, height := margin, heightOf(cells)
	p.add(vector.Rect{Corner: vector.Point{X: x, Y: p.y}, W: p.paper.room(), H: height, Ink: vector.Ink{Fill: shade}})
	for i, c := range p.columns {
		for n, words := range cells[i] {
			line := text(words, x+gutter, p.y+padding+(float64(n)+0.5)*lineHeight, face, p.size)
			if c.field.Numeric() {
				line.At.X, line.Anchor = x+c.width-gutter, vector.FromRight
			}
			if words != "" {
				p.add(line)
			}
		}
		x += c.width
	}
	p.y += height
}
