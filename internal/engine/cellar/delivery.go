package cellar

import (
	"slices"
	"strings"
)

// Placement is what a delivery does to the list.
type Placement uint8

// AsNewWine appends a wine that the cellar lacks. OnRow adds to a row, and gives
// it the delivery's details. BesideRow leaves that row alone, and appends another
// of the same wine. KeepingRow adds to a row and fills in its blanks, but changes
// nothing that it has, and never touches its price or its cost.
const (
	AsNewWine Placement = iota
	OnRow
	BesideRow
	KeepingRow
)

// Delivery is a wine as it was typed, and one place for it to go.
type Delivery struct {
	Wine      Wine
	Placement Placement
	Row       int
}

// News lists the details of a delivery that a row lacks, or gives otherwise.
func (c Cellar) News(index int, delivered Wine) []Field {
	var news []Field
	for _, field := range delivered.optional() {
		delivered.Set(field, strings.TrimSpace(delivered.Text(field)))
		if delivered.Text(field) != "" && delivered.canonical(field) != c.rows[index].canonical(field) {
			news = append(news, field)
		}
	}
	return news
}

// Ways lists where a delivery can go without losing anything that was typed.
// If there are several, a person must choose. selected may be NoRow.
func (c Cellar) Ways(wine Wine, selected int) []Delivery {
	agreeing := slices.DeleteFunc(c.Fitting(wine), func(index int) bool { return len(c.News(index, wine)) > 0 })
	if slices.Contains(agreeing, selected) {
		agreeing = []int{selected}
	}
	var ways []Delivery
	for _, index := range agreeing {
		ways = append(ways, Delivery{wine, OnRow, index})
	}
	if len(ways) > 0 {
		return ways
	}
	for _, index := range c.closest(c.Meant(wine, selected), wine) {
		ways = append(ways, c.waysOnto(index, wine)...)
	}
	if len(ways) > 0 {
		return ways
	}
	return []Delivery{{wine, AsNewWine, NoRow}}
}

// waysOnto lists the ways to bring a delivery to one row. The last overwrites nothing.
func (c Cellar) waysOnto(index int, wine Wine) []Delivery {
	ways := []Delivery{{wine, OnRow, index}}
	if len(c.News(index, wine)) > 0 {
		ways = append(ways, Delivery{wine, BesideRow, index})
	}
	if len(c.Clashes(index, wine)) > 0 {
		ways = append(ways, Delivery{wine, KeepingRow, index})
	}
	return ways
}

// Clashes lists the news that a row must not be given unasked: an amount, or a detail that it already has.
func (c Cellar) Clashes(index int, delivered Wine) []Field {
	return slices.DeleteFunc(c.News(index, delivered), func(field Field) bool {
		return field.column().Content != Amount && c.rows[index].Text(field) == ""
	})
}

// closest keeps the rows from which a delivery differs only in its price or its
// notes, if there are any: its type or its shelf has then said which it means.
func (c Cellar) closest(rows []int, wine Wine) []int {
	alike := slices.DeleteFunc(slices.Clone(rows), func(index int) bool {
		return slices.ContainsFunc(c.News(index, wine), func(field Field) bool { return field != Price && field != Cost && field != Notes })
	})
	if len(alike) == 0 {
		return rows
	}
	return alike
}

// rowFor is the row that a delivery leads to.
func (c Cellar) rowFor(delivery Delivery) (Wine, error) {
	wine := Wine{Name: delivery.Wine.Name, Bottles: delivery.Wine.Bottles, Details: delivery.Wine.Details, Other: delivery.Wine.Other}
	if delivery.Placement == AsNewWine {
		return wine.validated(Wine{})
	}
	known := c.At(delivery.Row)
	if delivery.Placement != BesideRow {
		wine = known
	} else {
		wine.Name, wine.Details[Price] = known.Name, known.Details[Price]
		for field := range DetailCount {
			if columns[field].Scope != Lot {
				wine.Details[field] = known.Details[field]
			}
		}
	}
	clashes := c.Clashes(delivery.Row, delivery.Wine)
	for _, field := range c.News(delivery.Row, delivery.Wine) {
		if delivery.Placement != KeepingRow || !slices.Contains(clashes, field) {
			wine.Set(field, delivery.Wine.Text(field))
		}
	}
	return wine.validated(known)
}

// RowsOf lists the rows that some ways are about, each once.
func RowsOf(ways []Delivery) []int {
	rows := make([]int, len(ways))
	for i, way := range ways {
		rows[i] = way.Row
	}
	return slices.Compact(rows)
}
