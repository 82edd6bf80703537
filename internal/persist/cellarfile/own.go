package cellarfile

import (
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/foreign"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/problem"
)

// Listing is every wine, in every column.
func (d Document) Listing() cellar.Listing {
	listing, heading := d.Cellar.Listed(d.Layout.OwnHeadings()), ""
	if at := mapping.IndexOf(d.Layout.Columns, cellar.Price); at >= 0 {
		heading = d.Layout.Columns[at].Header
	}
	listing.Currency = d.Cellar.Currency(heading)
	return listing
}

// WithColumn finds the column that a heading names, and adds one of the owner's if there is none.
// Only a table with headings can hold that, so any other layout becomes one.
func (d Document) WithColumn(heading string) (forms.Layout, cellar.Field, error) {
	heading, own := cellar.TidyName(heading), d.Layout.OwnHeadings()
	if at := slices.IndexFunc(own, func(name string) bool { return mapping.NameKey(name) == mapping.NameKey(heading) }); at >= 0 {
		return d.Layout, cellar.Own(at), nil
	}
	if m, known := mapping.MeaningOf(heading); known {
		return d.Layout, m.Field, nil
	}
	if heading == "" || foreign.MarksAnExport(heading) || strings.ContainsRune("=+-@#", rune(heading[0])) {
		return d.Layout, 0, problem.BadHeading
	}
	layout := d.Layout
	if layout.Form != forms.Table || !layout.HasHeader {
		layout = d.titled()
	}
	layout.Columns = append(slices.Clip(layout.Columns), mapping.Column{Header: heading})
	return layout, cellar.Own(len(own)), nil
}

// narrowed is a document of just what a listing shows. It is for other programs, and need not read back row for row.
func (d Document) narrowed(listing cellar.Listing) Document {
	whole := d.standard()
	kept := slices.DeleteFunc(slices.Clone(whole.Columns), func(c mapping.Column) bool { return c.Role != mapping.Kept })
	layout := forms.NewLayout()
	layout.Columns, layout.DecimalComma, layout.Separator, layout.Final = nil, whole.DecimalComma, d.Layout.Separator, true
	if listing.Groups != nil {
		listing.Fields = append(slices.Clip(listing.Fields), listing.GroupBy, cellar.Bottles) // a table has no headings among its rows, and must open again
	}
	var own []cellar.Field
	for _, field := range listing.Fields {
		switch index, isOwn := field.IsOwn(); {
		case isOwn:
			layout.Columns, own = append(layout.Columns, kept[index]), append(own, field)
		case field == cellar.ToBuy:
			layout.Columns, own = append(layout.Columns, mapping.Column{Header: field.Column().Italian}), append(own, field)
		default:
			if mapping.IndexOf(layout.Columns, field) < 0 {
				layout.Columns = append(layout.Columns, mapping.Column{Header: d.headingOf(field), Use: mapping.ReadAs(field)})
			}
		}
	}
	wines := make([]cellar.Wine, listing.Wines.Len())
	for i, wine := range listing.Wines.All() {
		wines[i], wines[i].Other = wine, make([]string, len(own))
		for at, field := range own {
			wines[i].Other[at] = wine.Text(field)
		}
	}
	return Document{Cellar: cellar.New(wines), Layout: layout}
}

// isWhole reports whether a listing is all of the document, as it stands.
func (d Document) isWhole(listing cellar.Listing) bool {
	return slices.Equal(listing.Fields, d.Listing().Fields) && identical(listing.Wines, d.Cellar)
}
