package cellarfile

import (
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/text"
)

// Form is how a text file arranges names and counts.
type Form uint8

// The forms.
const (
	Table       Form = iota // cells between separators
	NameFirst               // "Barolo 15"
	CountFirst              // "15 Barolo"
	Alternating             // a name, then its count on the next line
	TwoLists                // all the names, then all the counts
)

// Layout is everything about a file except its wines.
type Layout struct {
	Form  Form
	Style text.Style
	// Above and Below are the rows around the data: titles, headings and notes.
	Above, Below [][]string
	// WineCountRow is the row of Above, from 1, that gives the number of wines.
	WineCountRow int
	// Totals is the totals row, whose count is recomputed on saving.
	Totals    []string
	Thousands string

	Separator string
	QuoteAll  bool
	HasHeader bool
	Columns   []Column
	// DecimalComma has numbers that were read with a point written with a comma.
	DecimalComma bool
	asides       []aside
	// final keeps the columns as they are, in an export of what was on show.
	final bool

	// Gap stands between name and count, and Unit after the count, in a list.
	Gap, Unit     string
	CountsHeading string
	Marker        Marker

	// Choices is what a person has said of the file, and must be known to read it again.
	Choices Choices
}

// aside is a row among the wines that is no wine: a heading, or one with no name.
type aside struct {
	cellar.Wine
	count string
}

// NewLayout is that of a new cellar: "Vino;Bottiglie" in UTF-8 with a BOM.
func NewLayout() Layout {
	return Layout{Style: text.Spreadsheet, Separator: ";", HasHeader: true}.
		withFields([]cellar.Field{cellar.Name, cellar.Bottles})
}

// withFields adds a column for each field that has none.
func (l Layout) withFields(fields []cellar.Field) Layout {
	for _, field := range fields {
		if indexOf(l.Columns, field) < 0 {
			l.Columns = append(slices.Clip(l.Columns), Column{Header: field.Column().Italian, Use: ReadAs(field)})
		}
	}
	return l
}

// OwnHeadings lists the columns that only the file's owner understands.
func (l Layout) OwnHeadings() (headings []string) {
	for i, name := range namesOf(l.Columns) {
		if l.Columns[i].Role == Kept {
			headings = append(headings, name)
		}
	}
	return headings
}

// standard is the layout of a new cellar, with room for all that this one holds.
func (d Document) standard() Layout {
	if final := d.Layout; final.final {
		final.Separator = NewLayout().Separator
		return final
	}
	layout := NewLayout().withFields(d.Cellar.Fields())
	for _, column := range d.Layout.Columns {
		if column.Role == Read && len(d.Layout.asides) > 0 {
			layout = layout.withFields([]cellar.Field{column.Field})
		}
	}
	for _, column := range d.Layout.Columns {
		if column.Role != Kept {
			continue
		}
		if d.dialect.hasMeaning(column.Header) {
			column.Header += " " + unreadMark
		}
		column.Basis = Named
		layout.Columns = append(layout.Columns, column)
	}
	if hasDetails(layout.Columns, true) {
		layout.asides = d.Layout.asides
	}
	layout.DecimalComma = d.Layout.DecimalComma || d.Layout.Form == Table && d.Layout.Separator != ";" && d.Layout.Columns != nil
	return layout
}

// titled is the standard layout, under this one's title.
func (d Document) titled() Layout {
	layout := d.standard()
	layout.Above = slices.Clone(d.Layout.Above)
	if row := d.Layout.WineCountRow; row > 0 {
		layout.Above = slices.Delete(layout.Above, row-1, row)
	}
	return layout
}
