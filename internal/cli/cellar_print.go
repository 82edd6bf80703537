package cli

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
)

// printout is a listing as scripts expect it. Their table has one amount, headed as the price, and
// none of the owner's columns; as JSON, whatever is not in that table is also under "other".
type printout struct {
	cellar.Listing
	// columns are the table's, and price is the one among them that is headed as the price.
	columns []cellar.Field
	price   cellar.Field
	others  []otherColumn
	isOrder bool
}

type otherColumn struct {
	heading string
	field   cellar.Field
}

func (w *cellarCall) printoutOf(document cellarfile.Document, listing cellar.Listing) printout {
	trailing, columns := document.Trailing(), document.Layout.Columns
	if w.ready {
		trailing = slices.DeleteFunc(trailing, func(field cellar.Field) bool { return field == cellar.DrinkFrom })
	}
	p := printout{Listing: listing, price: cellar.Price}
	p.columns = slices.DeleteFunc(slices.Clone(listing.Fields), func(field cellar.Field) bool {
		return field >= cellar.Own(0) || slices.Contains(trailing, field)
	})
	cost, hasPrice := mapping.IndexOf(columns, cellar.Cost), mapping.IndexOf(columns, cellar.Price) >= 0
	if onlyCost := cost >= 0 && columns[cost].Basis != mapping.Chosen && !hasPrice; onlyCost || slices.Contains(trailing, cellar.Price) {
		p.price = cellar.Cost
	}
	if w.reorder {
		// An order has its own columns: the cost under its name, the supplier, and no selling price.
		p.columns, p.price = listing.Fields, cellar.Price
		if listing.Groups != nil {
			p.columns = append(slices.Clip(p.columns), listing.GroupBy)
			p.others = []otherColumn{{w.Heading(listing, listing.GroupBy), listing.GroupBy}}
		}
		p.isOrder = true
		return p
	}
	own := 0
	for i, heading := range mapping.NamesOf(columns) {
		switch column := columns[i]; {
		case column.Role == mapping.Kept:
			p.others, own = append(p.others, otherColumn{heading, cellar.Own(own)}), own+1
		case column.Role == mapping.Read && slices.Contains(trailing, column.Field):
			p.others = append(p.others, otherColumn{heading, column.Field})
		}
	}
	return p
}

// inWrittenOrder is the listing with the table's columns first.
func (p printout) inWrittenOrder() cellar.Listing {
	listing := p.Listing
	listing.Fields = slices.Clone(p.columns)
	for _, other := range p.others {
		if slices.Contains(p.Fields, other.field) {
			listing.Fields = append(listing.Fields, other.field)
		}
	}
	return listing
}

func (w *cellarCall) print(document cellarfile.Document, listing cellar.Listing) {
	p := w.printoutOf(document, listing)
	if w.asJSON {
		w.out.line(p.json())
		return
	}
	w.out.line(w.tableOf(p))
	if p.price == cellar.Cost && slices.Contains(p.Fields, cellar.Price) {
		w.err.line(w.T(i18n.CLIWarning, w.T(i18n.CellarSellingApart, w.CellarWorth(p.Wines))))
	}
}

func (w *cellarCall) tableOf(p printout) string {
	// One long note must not pad every other row.
	const widest = 48
	wines, fields := p.Wines, p.columns
	widths := make([]int, len(fields))
	rows := make([][]string, 0, wines.Len()+1)
	addRow := func(text func(cellar.Field) string) {
		row := make([]string, len(fields))
		for i, field := range fields {
			row[i] = harmless(strings.ReplaceAll(text(field), "\n", " "))
			widths[i] = max(widths[i], min(runewidth.StringWidth(row[i]), widest))
		}
		rows = append(rows, row)
	}
	addRow(func(field cellar.Field) string {
		if field == p.price {
			return w.Field(cellar.Price)
		}
		if field >= cellar.Own(0) {
			return w.Heading(p.Listing, field)
		}
		return w.Field(field)
	})
	for _, wine := range wines.All() {
		addRow(wine.Text)
	}
	var table strings.Builder
	for _, row := range rows {
		for i, field := range fields {
			if field.Numeric() {
				row[i] = runewidth.FillLeft(row[i], widths[i])
			} else {
				row[i] = runewidth.FillRight(row[i], widths[i])
			}
		}
		table.WriteString(strings.TrimRight(strings.Join(row, "  "), " ") + "\n")
	}
	if p.isOrder {
		return table.String() + w.T(i18n.CLITotal, w.Order(wines))
	}
	return table.String() + w.T(i18n.CLITotal, w.CellarTotals(wines, p.price))
}

// json writes a wine to a line, with only the details that it has.
func (p printout) json() string {
	fields := cellar.AllFields()
	if slices.Contains(p.Fields, cellar.ToBuy) {
		fields = append(fields, cellar.ToBuy)
	}
	if p.isOrder {
		fields = p.Fields
	}
	objects := make([]string, 0, p.Wines.Len())
	for _, wine := range p.Wines.All() {
		var members, own []string
		for _, field := range fields {
			source := field
			if field == cellar.Price {
				source = p.price
			}
			members = append(members, membersOf(&wine, source, field.Column().Key)...)
			if field == cellar.Cost && !p.isOrder {
				members = append(members, membersOf(&wine, cellar.Price, "selling_price")...)
			}
		}
		for _, other := range p.others {
			if text := wine.Text(other.field); text != "" {
				own = append(own, jsonString(other.heading)+": "+jsonString(text))
			}
		}
		if len(own) > 0 {
			members = append(members, `"other": {`+strings.Join(own, ", ")+"}")
		}
		objects = append(objects, "{"+strings.Join(members, ", ")+"}")
	}
	return "[" + strings.Join(objects, ",\n ") + "]"
}

func membersOf(wine *cellar.Wine, field cellar.Field, key string) []string {
	text, column := wine.Text(field), field.Column()
	member := func(key, value string) string { return `"` + key + `": ` + value }
	isWords := column.Content == cellar.Year && cellar.Vintage.Check(text) != nil // such as "subito"
	switch number, known := wine.Number(field); {
	case known && column.Content == cellar.Amount:
		return []string{member(key, cellar.Money(number).String())}
	case known && column.Content == cellar.Volume:
		return []string{member(key, jsonString(text)), member(key+"_ml", strconv.FormatInt(number, 10))}
	case known:
		return []string{member(key, strconv.FormatInt(number, 10))}
	case text != "" && (!field.Numeric() || isWords || field.Check(text) != nil):
		return []string{member(key, jsonString(text))}
	}
	return nil
}

func jsonString(text string) string {
	quoted, _ := json.Marshal(text) // a string always encodes
	return string(quoted)
}
