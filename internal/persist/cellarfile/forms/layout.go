// Package forms reads and writes the forms that a cellar's text can have: lists, and tables with separators.
package forms

import (
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/mapping"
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
	Columns   []mapping.Column
	// DecimalComma has numbers that were read with a point written with a comma.
	DecimalComma bool
	Asides       []Aside
	// Final keeps the columns as they are, in an export of what was on show.
	Final bool

	// Gap stands between name and count, and Unit after the count, in a list.
	Gap, Unit     string
	CountsHeading string
	Marker        Marker

	// Choices is what a person has said of the file, and must be known to read it again.
	Choices mapping.Choices
}

// Aside is a row among the wines that is no wine: a heading, or one with no name.
type Aside struct {
	cellar.Wine
	count string
}

// NewLayout is that of a new cellar: "Vino;Bottiglie" in UTF-8 with a BOM.
func NewLayout() Layout {
	return Layout{Style: text.Spreadsheet, Separator: ";", HasHeader: true}.
		WithFields([]cellar.Field{cellar.Name, cellar.Bottles})
}

// WithFields adds a column for each field that has none.
func (l Layout) WithFields(fields []cellar.Field) Layout {
	for _, field := range fields {
		if mapping.IndexOf(l.Columns, field) < 0 {
			l.Columns = append(slices.Clip(l.Columns), mapping.Column{Header: field.Column().Italian, Use: mapping.ReadAs(field)})
		}
	}
	return l
}

// OwnHeadings lists the columns that only the file's owner understands.
func (l Layout) OwnHeadings() (headings []string) {
	for i, name := range mapping.NamesOf(l.Columns) {
		if l.Columns[i].Role == mapping.Kept {
			headings = append(headings, name)
		}
	}
	return headings
}
