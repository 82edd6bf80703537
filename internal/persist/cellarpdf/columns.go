package cellarpdf

import (
	"context"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"tavoliere/internal/engine/cellar"
)

// column is a field and its room. least, its longest word, and most, its longest cell, are for type of one point.
type column struct {
	field              cellar.Field
	least, most, width float64
}

// sheet is the columns that share a page.
type sheet struct {
	orientation string
	size        float64
	columns     []column
}

// The room between the margins of an A4 page.
const portrait, landscape = 210 - 2*margin, 297 - 2*margin

func (p *printer) measure(ctx context.Context) (columns []column) {
	// Only something like a web address is a longer word, and is broken.
	const longestWord, longestCell = 6.0, 8.0
	for _, field := range p.Fields {
		c := column{field: field}
		note := func(text string, whole bool) {
			text = p.letters.Printable(text)
			width := p.GetStringWidth(text)
			if whole {
				c.most = max(c.most, min(width, longestCell))
			}
			if whole && field.Numeric() {
				c.least = max(c.least, min(width, longestWord/2))
			}
			if width > c.least {
				for word := range strings.FieldsSeq(text) {
					c.least = max(c.least, min(p.GetStringWidth(word), longestWord))
				}
			}
		}
		p.SetFont(font, "B", 1)
		note(p.labels.Header(field), false)
		p.SetFont(font, "", 1)
		for _, wine := range p.Wines.All() {
			if ctx.Err() == nil {
				note(p.labels.Cell(&wine, field), true)
			}
		}
		c.most = max(c.most, c.least)
		columns = append(columns, c)
	}
	return columns
}

// room is a width on paper. The little over keeps rounding from breaking a word that just fits.
func room(width, size float64) float64 { return width*size + 2*gutter + 0.2 }

func needs(columns []column, size float64) (least, most float64) {
	for _, c := range columns {
		least, most = least+room(c.least, size), most+room(c.most, size)
	}
	return least, most
}

// sheetsFor takes the largest type at which little is wrapped. Columns that fit no
// page go on to further ones, each of which starts with the name again.
func sheetsFor(columns []column) (sheets []sheet) {
	const smallest, wrapped = 7.0, 0.7
	for _, try := range []struct {
		orientation string
		width, size float64
	}{
		{fpdf.OrientationPortrait, portrait, 10}, {fpdf.OrientationPortrait, portrait, 9},
		{fpdf.OrientationLandscape, landscape, 9}, {fpdf.OrientationLandscape, landscape, 8},
	} {
		if least, most := needs(columns, try.size); least+(most-least)*wrapped <= try.width {
			return []sheet{{try.orientation, try.size, spread(columns, try.size, try.width)}}
		}
	}
	for rest := columns[1:]; len(rest) > 0; {
		page := []column{columns[0]}
		for ; len(rest) > 0; rest = rest[1:] {
			if least, _ := needs(append(page, rest[0]), smallest); least > landscape {
				break
			}
			page = append(page, rest[0])
		}
		sheets = append(sheets, sheet{fpdf.OrientationLandscape, smallest, spread(page, smallest, landscape)})
	}
	return sheets
}

// spread gives each column its longest word, and shares the rest by what each would still wrap.
func spread(columns []column, size, width float64) []column {
	columns = slices.Clone(columns)
	least, most := needs(columns, size)
	for i, c := range columns {
		if most <= width {
			columns[i].width = room(c.most, size) * width / most
		} else {
			columns[i].width = room(c.least, size) + (c.most-c.least)*size*(width-least)/(most-least)
		}
	}
	return columns
}
