package cellar

import "slices"

// Listing is some wines in some columns, to print or to export.
type Listing struct {
	Wines  Cellar
	Fields []Field
	// Own is the headings of the owner's columns.
	Own []string
	// Groups is the row at which each value of GroupBy starts, in a wine list or an order.
	Groups  []int
	GroupBy Field
	// ForGuests marks a wine list, and Currency is what its prices are in.
	ForGuests bool
	Currency  string
}

// Listed is every wine, in every column that is in use.
func (c Cellar) Listed(own []string) Listing {
	fields := c.Fields()
	for index := range own {
		fields = append(fields, Own(index))
	}
	return Listing{Wines: c, Fields: fields, Own: own}
}

// Filtered keeps the wines that pass a filter. Those low in stock are a shopping list, which says how many to buy.
func (l Listing) Filtered(filter Filter) Listing {
	l.Wines = l.Wines.Only(l.Wines.Filtered(l.Wines.InFileOrder(), filter))
	l.Fields = filter.Columns(l.Fields)
	return l
}

// Columns adds the bottles to buy to some columns, if the filter is for low stock.
func (f Filter) Columns(fields []Field) []Field {
	if !f.LowStock || slices.Contains(fields, ToBuy) {
		return fields
	}
	fields = slices.DeleteFunc(slices.Clone(fields), func(field Field) bool { return f.Reorder && field == Price })
	return slices.Insert(fields, slices.Index(fields, Bottles)+1, ToBuy)
}

// ToReorder keeps the wines that are down to their minimum.
var ToReorder = Filter{LowStock: true, Reorder: true}

var supplierHeadings = []string{"fornitore", "fornitori", "distributore", "rivenditore", "grossista", "supplier", "vendor", "distributor", "storename"}

// IsSupplier reports whether one of the owner's columns says where a wine is bought.
func IsSupplier(heading string) bool { return slices.Contains(supplierHeadings, nameKey(heading)) }

// ShoppingList is the wines to reorder, by supplier, with what they cost and never what they sell for.
func (l Listing) ShoppingList() Listing {
	l.Fields = slices.DeleteFunc(slices.Clone(l.Fields), func(field Field) bool {
		return field != Name && field != Bottles && field != Cost && field.column().Scope != Identity
	})
	l = l.Filtered(ToReorder)
	if supplier := slices.IndexFunc(l.Own, IsSupplier); supplier >= 0 {
		l.Wines = l.Wines.Only(l.Wines.Sorted(Own(supplier), false))
		return l.groupedBy(Own(supplier))
	}
	return l
}

// groupedBy gathers the rows that agree in a field. Groups come in the order of their first rows.
func (l Listing) groupedBy(by Field) Listing {
	groups := map[string]View{}
	var order []string
	for index, r := range l.Wines.rows {
		group := r.canonical(by)
		if groups[group] == nil {
			order = append(order, group)
		}
		groups[group] = append(groups[group], index)
	}
	var view View
	l.GroupBy, l.Groups = by, []int{}
	for _, group := range order {
		l.Groups, view = append(l.Groups, len(view)), append(view, groups[group]...)
	}
	l.Wines = l.Wines.Only(view)
	return l
}

// Group is the wines of the group that starts at a row.
func (l Listing) Group(first int) Cellar {
	if next, _ := slices.BinarySearch(l.Groups, first+1); next < len(l.Groups) {
		return Cellar{l.Wines.rows[first:l.Groups[next]]}
	}
	return Cellar{l.Wines.rows[first:]}
}
