package cellar

import (
	"slices"
	"strings"
)

// Placement is what a delivery does to the list.
type Placement uint8

// AsNewWine appends a wine that the cellar lacks. OnRow adds to a row, and gives
// it the delivery's details. BesideRow leaves that row alone, and appends another
// of the same wine.
const (
	AsNewWine Placement = iota
	OnRow
	BesideRow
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
		ways = append(ways, Delivery{wine, OnRow, index}, Delivery{wine, BesideRow, index})
	}
	if len(ways) > 0 {
		return ways
	}
	return []Delivery{{wine, AsNewWine, NoRow}}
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

// Receive takes a delivery in the way that was chosen.
func (c Cellar) Receive(delivery Delivery, capacity int) (Cellar, Change, error) {
	if delivery.Wine.Bottles < 1 {
		return c, Change{}, ErrNoBottles
	}
	wine, err := c.rowFor(delivery)
	if err != nil {
		return c, Change{}, err
	}
	// Two rows alike would read back as one, so the bottles join a row that is there.
	if twin := c.twinOf(wine, NoRow); twin != NoRow {
		return c.AddBottles(twin, delivery.Wine.Bottles)
	}
	if delivery.Placement == OnRow {
		return c.replace(delivery.Row, wine).AddBottles(delivery.Row, delivery.Wine.Bottles)
	}
	return c.appendRow(wine, capacity)
}

// rowFor is the row that a delivery leads to.
func (c Cellar) rowFor(delivery Delivery) (Wine, error) {
	wine := Wine{Name: delivery.Wine.Name, Bottles: delivery.Wine.Bottles, Details: delivery.Wine.Details, Other: delivery.Wine.Other}
	if delivery.Placement == AsNewWine {
		return wine.validated(Wine{})
	}
	known := c.At(delivery.Row)
	if delivery.Placement == OnRow {
		wine = known
	} else {
		wine.Name = known.Name
		for field := range DetailCount {
			if columns[field].Scope != Lot {
				wine.Details[field] = known.Details[field]
			}
		}
	}
	for _, field := range c.News(delivery.Row, delivery.Wine) {
		wine.Set(field, delivery.Wine.Text(field))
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
