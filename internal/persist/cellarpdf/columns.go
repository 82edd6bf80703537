package cellarpdf

import (
	"context"
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/vector"
)

// column is a field and its room. least, its longest word, and most, its longest cell, are for type of one point.
type column struct {
	field              cellar.Field
	least, most, width float64
}

// sheet is the columns that share a page.
type sheet struct {
	paper   paper
	size    float64
	columns []column
}

// paper is A4, one way up or the other.
type paper struct{ width, height float64 }

var portrait, landscape = paper{vector.A4Short, vector.A4Long}, paper{vector.A4Long, vector.A4Short}

// room is the width between the margins.
func (p paper) room() float64 { return p.width - 2*margin }

func (p *printer) measure(ctx context.Context) (columns []column) {
	// Only something like a web address is a longer word, and is broken.
	const longestWord, longestCell = 6 * millimetre, 8 * millimetre
	for _, field := range p.Fields {
		c := column{field: field}
		note := func(text string, face vector.Face, whole bool) {
			width := vector.Text{Text: text, Face: face, Size: 1}.Width()
			if whole {
				c.most = max(c.most, min(width, longestCell))
			}
			if whole && field.Numeric() {
				c.least = max(c.least, min(width, longestWord/2))
			}
			if width > c.least {
				for word := range strings.FieldsSeq(text) {
					c.least = max(c.least, min(vector.Text{Text: word, Face: face, Size: 1}.Width(), longestWord))
				}
			}
		}
		note(p.labels.Header(field), vector.Bold, false)
		for _, wine := range p.Wines.All() {
			if ctx.Err() == nil {
				note(p.labels.Cell(&wine, field), vector.Regular, true)
			}
		}
		c.most = max(c.most, c.least)
		columns = append(columns, c)
	}
	return columns
}

// room is a width on paper. The little over keeps rounding from breaking a word that just fits.
func room(width, size float64) float64 { return width*size + 2*gutter + 0.2*millimetre }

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
	for _, try := range []sheet{{paper: portrait, size: 10}, {paper: portrait, size: 9}, {paper: landscape, size: 9}, {paper: landscape, size: 8}} {
		if least, most := needs(columns, try.size); least+(most-least)*wrapped <= try.paper.room() {
			return []sheet{{try.paper, try.size, spread(columns, try.size, try.paper.room())}}
		}
	}
	for rest := columns[1:]; len(rest) > 0; {
		page := []column{columns[0]}
		for ; len(rest) > 0; rest = rest[1:] {
			if least, _ := needs(append(page, rest[0]), smallest); least > landscape.room() {
				break
			}
			page = append(page, rest[0])
		}
		sheets = append(sheets, sheet{landscape, smallest, spread(page, smallest, landscape.room())})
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
