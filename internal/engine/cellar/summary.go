package cellar

import (
	"cmp"
	"maps"
	"slices"
)

// Fields lists the name, the bottles, and each detail that some wine has.
func (c Cellar) Fields() []Field {
	fields := []Field{Name, Bottles}
	for field := range DetailCount {
		if slices.ContainsFunc(c.rows, func(r *row) bool { return r.Details[field] != "" }) {
			fields = append(fields, field)
		}
	}
	return fields
}

// Bottles is the whole stock.
func (c Cellar) Bottles() Count {
	var total Count
	for _, r := range c.rows {
		total += r.Bottles
	}
	return total
}

// ToBuy is the bottles that bring each wine that is low back to its minimum, and at least one of each.
func (c Cellar) ToBuy() (total Count) {
	for _, r := range c.rows {
		count, _ := r.Number(ToBuy)
		total += Count(count)
	}
	return total
}

// Worth is the stock at its prices, or at what it cost.
type Worth struct {
	Total Money
	// Stated counts the wines that give an amount, and Lacking those in stock that do not.
	Stated, Lacking int
}

// Worth adds up Price or Cost.
func (c Cellar) Worth(field Field) (worth Worth) {
	for _, r := range c.rows {
		if amount := r.amounts[field-Price]; amount != noAmount {
			worth.Total, worth.Stated = worth.Total+amount*Money(r.Bottles), worth.Stated+1
		} else if r.Bottles > 0 {
			worth.Lacking++
		}
	}
	return worth
}

// Share is the stock of the wines that agree in one detail; Label is empty for
// those that lack it.
type Share struct {
	Label   string
	Bottles Count
}

// StockBy groups the stock by a detail: vintages in order, others largest first.
func (c Cellar) StockBy(field Field) []Share {
	groups := map[string]Share{}
	for _, r := range c.rows {
		key := r.canonical(field)
		share, seen := groups[key]
		if !seen && key != "" {
			share.Label = r.Details[field]
		}
		share.Bottles += r.Bottles
		groups[key] = share
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b Share) int {
		if field == Vintage {
			return cmp.Compare(b.Label, a.Label)
		}
		return cmp.Or(cmp.Compare(b.Bottles, a.Bottles), cmp.Compare(a.Label, b.Label))
	})
}

// CostToBuy is what the bottles to buy would cost.
func (c Cellar) CostToBuy() (worth Worth) {
	for _, r := range c.rows {
		count, _ := r.Number(ToBuy)
		if cost, known := r.Number(Cost); known {
			worth.Total, worth.Stated = worth.Total+Money(cost*count), worth.Stated+1
		} else {
			worth.Lacking++
		}
	}
	return worth
}
