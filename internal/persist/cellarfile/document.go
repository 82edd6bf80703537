// Package cellarfile reads a cellar from lists, CSV and workbooks as people
// write them, and saves it in the form that it came in.
package cellarfile

import (
	"context"
	"errors"
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// Source is what wrote a file. Only Own files are saved in place.
type Source uint8

// The sources.
const (
	Own Source = iota
	Workbook
	CellarTracker
	Vivino
	// Mapped is a table whose columns a person has named.
	Mapped
)

// Document is a cellar with what is needed to write it back.
type Document struct {
	Cellar cellar.Cellar
	Layout Layout
	Source Source
	Report Report
}

// Report accounts for every row of an import.
type Report struct {
	Rows    int
	LeftOut []problem.Problem
}

// Kept counts the rows that were read.
func (r Report) Kept() int { return r.Rows - len(r.LeftOut) }

// Warnings says how many rows were read and why the others were not, if any were left out.
func (r Report) Warnings() problem.List {
	var warnings problem.List
	if len(r.LeftOut) > 0 {
		warnings.Add(0, problem.RowsImported.With(r.Kept(), r.Rows))
	}
	for _, row := range r.LeftOut {
		warnings.Add(row.Line, row.Cause)
	}
	return warnings
}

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

// Role is what becomes of a column.
type Role uint8

// A Kept column is carried along unread; a Read one gives its Field.
const (
	Kept Role = iota
	Read
	Skipped
)

// Column is one column of a table.
type Column struct {
	Header string
	Role   Role
	Field  cellar.Field
}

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

	// Gap stands between name and count, and Unit after the count, in a list.
	Gap, Unit     string
	CountsHeading string
	Marker        Marker
}

// NewLayout is that of a new cellar: "Vino;Bottiglie" in UTF-8 with a BOM.
func NewLayout() Layout {
	return Layout{Style: text.Spreadsheet, Separator: ";", HasHeader: true}.
		withFields([]cellar.Field{cellar.Name, cellar.Bottles})
}

func indexOf(columns []Column, field cellar.Field) int {
	return slices.IndexFunc(columns, func(c Column) bool { return c.Role == Read && c.Field == field })
}

// withFields adds a column for each field that has none.
func (l Layout) withFields(fields []cellar.Field) Layout {
	for _, field := range fields {
		if indexOf(l.Columns, field) < 0 {
			l.Columns = append(slices.Clip(l.Columns), Column{headers[field][0], Read, field})
		}
	}
	return l
}

// standard is the layout of a new cellar, with room for all that this one holds.
func (d Document) standard() Layout {
	layout := NewLayout().withFields(d.Cellar.Fields())
	for _, column := range d.Layout.Columns {
		if column.Role != Kept {
			continue
		}
		if _, rank := fieldOf(column.Header); rank >= 0 || marksAnExport(column.Header) {
			column.Header += " originale" // or it would be read as something else next time
		}
		layout.Columns = append(layout.Columns, column)
	}
	return layout
}

// Parse reads a cellar of any form. An empty file is an empty cellar.
func Parse(ctx context.Context, data []byte) (Document, problem.List, error) {
	sheet, list, err := open(ctx, data)
	if err != nil {
		return Document{}, problem.List{}, err
	}
	if sheet == nil {
		return readList(ctx, list)
	}
	return sheet.Read(ctx, sheet.Plan())
}

// NeedsPreview reports whether a person should see how a file's columns are
// read: it is an import, or Parse could not tell.
func NeedsPreview(document Document, err error) bool {
	return document.Source != Own || errors.Is(err, problem.WhichColumns)
}

// OpenSheet returns the rows of a table or a workbook, and nil for a plain list.
func OpenSheet(ctx context.Context, data []byte) (*Sheet, error) {
	sheet, _, err := open(ctx, data)
	return sheet, err
}

func open(ctx context.Context, data []byte) (*Sheet, text.Text, error) {
	if isWorkbook(data) {
		sheet, err := openWorkbook(ctx, data)
		return sheet, text.Text{}, err
	}
	decoded, err := text.Decode(data)
	if err != nil {
		return nil, decoded, err
	}
	return openTable(decoded), decoded, nil
}
