package cellarfile

import (
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
)

// standard is the layout of a new cellar, with room for all that this one holds.
// The name and the count get our headings, and every other column keeps its owner's.
func (d Document) standard() forms.Layout {
	if final := d.Layout; final.Final {
		final.Separator = forms.NewLayout().Separator
		return final
	}
	layout, trailing := forms.NewLayout(), d.Trailing()
	add := func(field cellar.Field) {
		if mapping.IndexOf(layout.Columns, field) < 0 {
			layout.Columns = append(layout.Columns, mapping.Column{Header: d.headingOf(field), Use: mapping.ReadAs(field)})
		}
	}
	for _, field := range d.Cellar.Fields() {
		if !slices.Contains(trailing, field) {
			add(field)
		}
	}
	for _, column := range d.Layout.Columns {
		if column.Role == mapping.Read && len(d.Layout.Asides) > 0 && !slices.Contains(trailing, column.Field) {
			add(column.Field)
		}
	}
	for _, column := range d.Layout.Columns {
		if column.Role == mapping.Kept {
			layout.Columns = append(layout.Columns, unread(column))
		} else if column.Role == mapping.Read && slices.Contains(trailing, column.Field) {
			add(column.Field)
		}
	}
	for _, column := range d.Layout.Columns {
		if column.Role == mapping.Read && !d.isAnotherProgramsExport() {
			add(column.Field) // one that no wine uses yet
		}
	}
	if mapping.HasDetails(layout.Columns, true) {
		layout.Asides = d.Layout.Asides
	}
	layout.DecimalComma = d.Layout.DecimalComma || d.Layout.Form == forms.Table && d.Layout.Separator != ";" && d.Layout.Columns != nil
	return layout
}

// unread is one of the owner's columns, headed so that it is still theirs when the file is opened again.
func unread(column mapping.Column) mapping.Column {
	if mapping.HasMeaning(column.Header) {
		column.Header += " " + mapping.UnreadMark
	}
	column.Basis = mapping.Named
	return column
}

func (d Document) isAnotherProgramsExport() bool {
	return d.Source == sheet.CellarTracker || d.Source == sheet.Vivino
}

// headingOf is the owner's heading for a detail, provided that it would be understood in any file.
func (d Document) headingOf(field cellar.Field) string {
	at := mapping.IndexOf(d.Layout.Columns, field)
	if at >= 0 && field < cellar.DetailCount && !d.isAnotherProgramsExport() && mapping.Names(d.Layout.Columns[at].Header, field) {
		return d.Layout.Columns[at].Header
	}
	return field.Column().Italian
}

// Trailing lists the details that a copy places among the owner's columns.
func (d Document) Trailing() []cellar.Field { return mapping.Trailing(d.Layout.Columns) }

// titled is the standard layout, under this one's title.
func (d Document) titled() forms.Layout {
	layout := d.standard()
	layout.Above = slices.Clone(d.Layout.Above)
	if row := d.Layout.WineCountRow; row > 0 {
		layout.Above = slices.Delete(layout.Above, row-1, row)
	}
	return layout
}
