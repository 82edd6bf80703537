package cellar

import "slices"

// Listing is some wines in some columns, to print or to export.
type Listing struct {
	Wines  Cellar
	Fields []Field
	// Own is the headings of the owner's columns.
	Own []string
	// Groups is the row at which each value of GroupBy starts, in a wine list.
	Groups  []int
	GroupBy Field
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
	return slices.Insert(slices.Clone(fields), slices.Index(fields, Bottles)+1, ToBuy)
}

// ShoppingList is the wines low in stock, with just what it takes to buy them.
func (l Listing) ShoppingList() Listing {
	l.Fields = slices.DeleteFunc(slices.Clone(l.Fields), func(field Field) bool {
		return field != Name && field != Bottles && field.column().Scope != Identity && field.column().Content != Amount
	})
	return l.Filtered(Filter{LowStock: true})
}

// WineList is the wines in stock as a guest would see them: grouped by a detail, and with nothing of the bookkeeping.
func (l Listing) WineList(by Field) Listing {
	l.Wines = l.Wines.Only(l.Wines.Sorted(Vintage, false))
	l.Wines = l.Wines.Only(l.Wines.Sorted(Name, false))
	view := slices.DeleteFunc(l.Wines.Sorted(by, false), func(index int) bool { return l.Wines.rows[index].Bottles == 0 })
	list := Listing{GroupBy: by, Groups: []int{}, Fields: slices.DeleteFunc(slices.Clone(l.Fields), func(field Field) bool {
		return field == by || field != Name && field != Price && field != Type && field != Region && field.column().Scope != Identity
	})}
	groups, seen := map[string][]int{}, map[string]bool{}
	var order []string
	for _, index := range view {
		r := l.Wines.rows[index]
		group := r.canonical(by)
		if groups[group] == nil {
			order = append(order, group)
		}
		// A wine on two shelves is one line.
		if line := group + "\x00" + r.key + r.identity() + r.canonical(Type) + "\x00" + r.canonical(Price); !seen[line] {
			seen[line], groups[group] = true, append(groups[group], index)
		}
	}
	view = view[:0]
	for _, group := range order {
		slices.Sort(groups[group])
		list.Groups, view = append(list.Groups, len(view)), append(view, groups[group]...)
	}
	list.Wines = l.Wines.Only(view)
	return list
}
