package cellarfile

import (
	"slices"
	"sync"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/cases"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
)

// AsNote is the file as a delivery note, with any cases counted as their bottles. Each gets a warning.
func (f *File) AsNote() *File {
	if f.list != nil {
		list := cases.InList(*f.list)
		return &File{list: &list, sheets: sync.OnceValue(func() []*sheet.Sheet { return []*sheet.Sheet{forms.ListAsSheet(list)} })}
	}
	var sheets []*sheet.Sheet
	for _, s := range f.sheets() {
		sheets = append(sheets, cases.InTable(s))
	}
	return &File{sheets: func() []*sheet.Sheet { return sheets }}
}

// DeliveredTo is a delivery note's wines in a cellar's columns, and the headings that the cellar lacks.
// What a supplier calls the price is the cellar's cost, unless the note has both or says that it is for selling.
func (d Document) DeliveredTo(into forms.Layout) (wines cellar.Cellar, leftOut []string) {
	columns := d.Layout.Columns
	price := mapping.IndexOf(columns, cellar.Price)
	priceIsCost := price >= 0 && mapping.IndexOf(columns, cellar.Cost) < 0 && !mapping.IsSellingPrice(columns[price].Header)
	d.Cellar = d.WinesFor(into)
	delivered, leftOut := d.inColumnsOf(into)
	for i := range delivered {
		if details := &delivered[i].Details; priceIsCost {
			details[cellar.Cost], details[cellar.Price] = details[cellar.Price], ""
		}
	}
	return cellar.New(delivered), leftOut
}

// inColumnsOf is the wines with the owner's cells under another layout's headings.
func (d Document) inColumnsOf(other forms.Layout) (wines []cellar.Wine, leftOut []string) {
	theirs := other.OwnHeadings()
	var places []int
	for _, heading := range d.Layout.OwnHeadings() {
		place := slices.IndexFunc(theirs, func(their string) bool { return mapping.NameKey(their) == mapping.NameKey(heading) })
		if place < 0 && cellar.IsSupplier(heading) {
			place = slices.IndexFunc(theirs, cellar.IsSupplier)
		}
		if place < 0 {
			leftOut = append(leftOut, heading)
		}
		places = append(places, place)
	}
	for _, wine := range d.Cellar.All() {
		cells := wine.Other
		wine.Other = nil
		for i, cell := range cells[:min(len(cells), len(places))] {
			if places[i] >= 0 && cell != "" {
				wine.Set(cellar.Own(places[i]), cell)
			}
		}
		wines = append(wines, wine)
	}
	return wines, leftOut
}

// Merge makes in this document the changes that led from base to ours. Columns that ours has gained are added.
func (d Document) Merge(base, ours Document, ledger cellar.Ledger) (Document, cellar.Merged) {
	for _, heading := range ours.Layout.OwnHeadings() {
		if !slices.Contains(base.Layout.OwnHeadings(), heading) {
			d.Layout, _, _ = d.WithColumn(heading) // ours has accepted the heading already
		}
	}
	before, _ := base.inColumnsOf(d.Layout)
	after, _ := ours.inColumnsOf(d.Layout)
	merged := d.Cellar.Merge(cellar.New(before), cellar.New(after), ledger)
	d.Cellar = merged.Cellar
	return d, merged
}
