// Package cellarpdf prints a cellar as a list on A4 pages.
package cellarpdf

import (
	"bytes"
	"context"
	"strconv"
	"strings"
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
	Date            time.Time
}

// Lengths are in millimetres.
const (
	margin     = 14.0
	lineHeight = 4.6
	padding    = 1.2
	font       = "go"
	// mostLines keeps one row within a page; a longer cell ends in an ellipsis.
	mostLines = 24
)

type printer struct {
	*fpdf.Fpdf
	fields  []cellar.Field
	widths  []float64
	letters *vector.Alphabet
}

// Encode lays the list out, wrapping long cells and repeating the header on each
// page. Its notices name the characters that could not be printed.
func Encode(ctx context.Context, wines cellar.Cellar, labels Labels) ([]byte, problem.List, error) {
	const portraitColumns = 5
	letters, err := vector.NewAlphabet(goregular.TTF)
	if err != nil {
		return nil, problem.List{}, err
	}
	p := printer{fields: wines.Fields(), letters: letters}
	orientation, size := fpdf.OrientationPortrait, 10.0
	if len(p.fields) > portraitColumns {
		orientation, size = fpdf.OrientationLandscape, 8
	}
	p.Fpdf = fpdf.New(orientation, fpdf.UnitMillimeter, fpdf.PageSizeA4, "")
	p.SetCreationDate(labels.Date)
	p.SetTitle(labels.Title, true)
	p.AddUTF8FontFromBytes(font, "", goregular.TTF)
	p.AddUTF8FontFromBytes(font, "B", gobold.TTF)
	p.SetMargins(margin, margin, margin)
	p.SetAutoPageBreak(false, 0)
	p.SetFont(font, "B", size)
	p.fitColumns(wines, labels.Header)

	header := func() {
		p.AddPage()
		p.SetFont(font, "B", 16)
		p.Text(margin, margin+4, p.letters.Printable(labels.Title))
		p.SetFont(font, "", 9)
		p.Text(margin, margin+10, p.letters.Printable(labels.Subtitle))
		width, height := p.GetPageSize()
		p.Text(width/2, height-margin/2, strconv.Itoa(p.PageNo()))
		p.SetY(margin + 14)
		p.SetFont(font, "B", size)
		p.SetFillColor(226, 214, 216)
		p.row(p.wrap(labels.Header))
		p.SetFont(font, "", size)
	}
	header()
	_, pageHeight := p.GetPageSize()
	for i, wine := range wines.All() {
		if err := ctx.Err(); err != nil {
			return nil, problem.List{}, err
		}
		cells := p.wrap(wine.Text)
		if p.GetY()+heightOf(cells) > pageHeight-margin {
			header()
		}
		shade := 255 - 10*(i%2)
		p.SetFillColor(shade, shade, shade)
		p.row(cells)
	}
	var out bytes.Buffer
	err = p.Output(&out)
	return out.Bytes(), letters.Notices(), err
}

// fitColumns gives numbers the room they need, and shares the rest among the words.
func (p *printer) fitColumns(wines cellar.Cellar, header func(cellar.Field) string) {
	const sample, widest = 500, 70.0
	pageWidth, _ := p.GetPageSize()
	room, wordy := pageWidth-2*margin, 0.0
	for _, field := range p.fields {
		width := 0.0
		for _, word := range strings.Fields(header(field)) {
			width = max(width, p.GetStringWidth(word))
		}
		for i := range min(wines.Len(), sample) {
			wine := wines.At(i)
			width = max(width, p.GetStringWidth(p.letters.Printable(wine.Text(field))))
		}
		if field.Numeric() {
			width = min(width+3, widest/3)
			room -= width
		} else {
			width = min(width+3, widest)
			wordy += width
		}
		p.widths = append(p.widths, width)
	}
	for i, field := range p.fields {
		if !field.Numeric() {
			p.widths[i] *= room / wordy
		}
	}
}

func (p *printer) wrap(text func(cellar.Field) string) [][]string {
	cells := make([][]string, len(p.fields))
	for i, field := range p.fields {
		cells[i] = p.SplitText(p.letters.Printable(text(field)), p.widths[i])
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
	for i, lines := range cells {
		align := "L"
		if p.fields[i].Numeric() {
			align = "R"
		}
		for n, line := range lines {
			p.SetXY(x, y+padding+float64(n)*lineHeight)
			p.CellFormat(p.widths[i], lineHeight, line, "", 0, align, false, 0, "")
		}
		x += p.widths[i]
	}
	p.SetY(y + height)
}
