// Package cellar holds the rules of the wine cellar.
//
// A cellar is a list of 0 to N wines, each a name and a number of bottles. A
// delivery of a known wine adds to its bottles; an unknown wine goes to the end
// of the list. A wine is its name, with its producer, vintage and size where it
// has them.
package cellar

import (
	"slices"
	"strconv"
	"strings"
)

// Count is a number of bottles.
type Count int

// MaxBottles limits both stock and deliveries.
const MaxBottles Count = 1_000_000

// DefaultCapacity is N, unless the user sets another.
const DefaultCapacity = 200_000

// Field is one thing that is known about a wine.
type Field uint8

// The optional details come first, so that they can index Details.
const (
	Producer Field = iota
	Vintage
	Type
	Region
	Size
	Price
	Shelf
	DrinkFrom
	DrinkTo
	MinStock
	Notes
	Name
	Bottles
	DetailCount = Name
)

// Details holds the optional fields as their owner wrote them, so that saving
// never rewrites "0,75" or drops "magnum?". Wine's methods give their values.
type Details [DetailCount]string

// Wine is one row of a cellar.
type Wine struct {
	Name    string
	Bottles Count
	Details Details
	// Other holds the cells of columns that only the owner understands.
	Other []string
}

// Text is a field as written.
func (w *Wine) Text(field Field) string {
	switch field {
	case Name:
		return w.Name
	case Bottles:
		return strconv.Itoa(int(w.Bottles))
	}
	return w.Details[field]
}

// Number is the value of a numeric field, if the wine has a readable one: a
// year, bottles, millilitres, or a price as Money.
func (w *Wine) Number(field Field) (int64, bool) {
	if field == Bottles {
		return int64(w.Bottles), true
	}
	if !field.Numeric() || w.Details[field] == "" {
		return 0, false
	}
	value, err := field.parse(w.Details[field])
	return value, err == nil && (value != 0 || field == Price || field == MinStock)
}

// Value is the price of all the bottles.
func (w *Wine) Value() Money {
	price, _ := w.Number(Price)
	return Money(price) * Money(w.Bottles)
}

// LowStock reports whether the bottles are down to the minimum, or to none.
func (w *Wine) LowStock() bool {
	minimum, _ := w.Number(MinStock)
	return int64(w.Bottles) <= minimum
}

// ReadyIn reports whether there are bottles, and the year is among those to drink them.
func (w *Wine) ReadyIn(year int) bool {
	from, hasFrom := w.Number(DrinkFrom)
	to, hasTo := w.Number(DrinkTo)
	return w.Bottles > 0 && (hasFrom || hasTo) && from <= int64(year) && (!hasTo || int64(year) <= to)
}

// Identifying lists the details that tell wines of one name apart.
var Identifying = [...]Field{Producer, Vintage, Size}

// Label names the wine in full: "Barolo (Cascina Prova, 2016)".
func (w *Wine) Label() string {
	var details []string
	for _, field := range Identifying {
		if text := w.Details[field]; text != "" && text != noDetail {
			details = append(details, w.Details[field])
		}
	}
	if len(details) == 0 {
		return w.Name
	}
	return w.Name + " (" + strings.Join(details, ", ") + ")"
}

// canonical is a detail in a form that is equal for equal meanings.
func (w *Wine) canonical(field Field) string {
	text := w.Details[field]
	if text == "" || text == noDetail {
		return ""
	}
	if field.Numeric() {
		if value, known := w.Number(field); known {
			return strconv.FormatInt(value, 10)
		}
		if field.Check(text) == nil {
			return ""
		}
	}
	return nameKey(text)
}

// SameWine reports whether two rows are one wine.
func (w *Wine) SameWine(other *Wine) bool {
	return nameKey(w.Name) == nameKey(other.Name) && w.fits(other) && other.fits(w)
}

// fits reports whether the wine has each identifying detail that wanted names.
func (w *Wine) fits(wanted *Wine) bool {
	for _, field := range Identifying {
		if wanted.Details[field] != "" && wanted.canonical(field) != w.canonical(field) {
			return false
		}
	}
	return true
}

// RowKey is equal for rows that agree in everything but their count.
func (w *Wine) RowKey() string {
	key := nameKey(w.Name)
	if w.Details == (Details{}) && len(w.Other) == 0 {
		return key
	}
	parts := append(make([]string, 0, 1+DetailCount), key)
	for field := range DetailCount {
		if slices.Contains(Identifying[:], field) {
			parts = append(parts, w.canonical(field))
		} else {
			parts = append(parts, w.Details[field])
		}
	}
	return strings.TrimRight(strings.Join(append(parts, w.Other...), "\x00"), "\x00")
}

// Equal reports whether two rows are written identically.
func (w *Wine) Equal(other *Wine) bool {
	return w.Name == other.Name && w.Bottles == other.Bottles && w.Details == other.Details &&
		slices.Equal(w.Other, other.Other)
}
