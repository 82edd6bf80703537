// Package cellarpdf prints a listing of a cellar on A4 pages.
package cellarpdf

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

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
	Date   time.Time
}

// Lengths are in millimetres.
const (
	margin     = 14.0
	lineHeight = 4.4
	padding    = 1.1
	// gutter is the space either side of a cell's text.
	gutter = 1.6
	font   = "go"
	// mostLines keeps one row within a page; a longer cell ends in an ellipsis.
	mostLines = 24
)

type printer struct {
	*fpdf.Fpdf
	cellar.Listing
	labels  Labels
	letters *vector.Alphabet
	sheet
}

// Encode lays the list out, wrapping long cells and repeating the header on each
// page. Its notices name the characters that could not be printed.
func Encode(ctx context.Context, listing cellar.Listing, labels Labels) ([]byte, problem.List, error) {
	letters, err := vector.NewAlphabet(goregular.TTF)
	if err != nil {
		return nil, problem.List{}, err
	}
	p := printer{Fpdf: fpdf.New(fpdf.OrientationPortrait, fpdf.UnitMillimeter, fpdf.PageSizeA4, ""), Listing: listing, labels: labels, letters: letters}
	p.SetCreationDate(labels.Date)
	p.SetTitle(labels.Title, true)
	p.AddUTF8FontFromBytes(font, "", goregular.TTF)
	p.AddUTF8FontFromBytes(font, "B", gobold.TTF)
	p.SetMargins(margin, margin, margin)
	p.SetCellMargin(0)
	p.SetAutoPageBreak(false, 0)
	for _, p.sheet = range sheetsFor(p.measure(ctx)) {
		if err := p.table(ctx); err != nil {
			return nil, problem.List{}, err
		}
	}
	var out bytes.Buffer
	err = p.Output(&out)
	return out.Bytes(), letters.Notices(), err
}

func (p *printer) table(ctx context.Context) error {
	const groupHeight = 10
	p.newPage()
	_, pageHeight := p.GetPageSize()
	for i, wine := range p.Wines.All() {
		if err := ctx.Err(); err != nil {
			return err
		}
		cells := p.wrap(func(field cellar.Field) string { return p.labels.Cell(&wine, field) })
		height := heightOf(cells)
		_, startsGroup := slices.BinarySearch(p.Groups, i)
		if startsGroup {
			height += groupHeight
		}
		if p.GetY()+height > pageHeight-margin {
			p.newPage()
		}
		if startsGroup {
			p.SetY(p.GetY() + groupHeight)
			p.SetFont(font, "B", 13)
			p.Text(margin+gutter, p.GetY()-2, p.letters.Printable(cmp.Or(p.labels.Cell(&wine, p.GroupBy), p.labels.Others)))
			p.SetFont(font, "", p.size)
		}
		shade := 255 - 10*(i%2)
		p.SetFillColor(shade, shade, shade)
		p.row(cells)
	}
	return nil
}

func (p *printer) newPage() {
	p.AddPageFormat(p.orientation, p.GetPageSizeStr(fpdf.PageSizeA4))
	width, height := p.GetPageSize()
	p.SetFont(font, "B", 16)
	p.Text(margin, margin+4, p.letters.Printable(p.labels.Title))
	p.SetFont(font, "", 9)
	p.Text(width/2, height-margin/2, strconv.Itoa(p.PageNo()))
	p.SetY(margin + 7)
	p.MultiCell(0, lineHeight, p.letters.Printable(p.labels.Subtitle), "", "L", false)
	p.SetY(p.GetY() + 2.5)
	p.SetFont(font, "B", p.size)
	p.SetFillColor(226, 214, 216)
	p.row(p.wrap(p.labels.Header))
	p.SetFont(font, "", p.size)
}

func (p *printer) wrap(text func(cellar.Field) string) [][]string {
	cells := make([][]string, len(p.columns))
	for i, c := range p.columns {
		cells[i] = p.SplitText(p.letters.Printable(text(c.field)), c.width-2*gutter)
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

func (p *printer) row(cells [][]string) {
	x, y, height := margin, p.GetY(), heightOf(cells)
	pageWidth, _ := p.GetPageSize()
	p.Rect(x, y, pageWidth-2*margin, height, "F")
	for i, c := range p.columns {
		align := "L"
		if c.field.Numeric() {
			align = "R"
		}
		for n, line := range cells[i] {
			p.SetXY(x+gutter, y+padding+float64(n)*lineHeight)
			p.CellFormat(c.width-2*gutter, lineHeight, line, "", 0, align, false, 0, "")
		}
		x += c.width
	}
	p.SetY(y + height)
}
