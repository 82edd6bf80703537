package i18n

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/persist/cellarpdf"
)

// Field heads a cellar's column.
func (l Language) Field(f cellar.Field) string {
	return l.T(Message{it: f.Column().Italian, en: f.Column().English})
}

// FieldExample is a valid value for a detail, if it has one.
func (l Language) FieldExample(f cellar.Field) string {
	if f.Column().Example == "" {
		return ""
	}
	return l.T(forExample, l.exampleOf(f))
}

func (l Language) exampleOf(f cellar.Field) string {
	return strings.ReplaceAll(f.Column().Example, ",", l.decimalMark())
}

// CellarTotals sums a cellar up, as the command line does, with its value at one of its amounts.
func (l Language) CellarTotals(wines cellar.Cellar, amount cellar.Field) string {
	totals := l.CellarCounts(wines)
	if value := wines.Worth(amount).Total; value > 0 {
		totals += ", " + l.T(stockValue, l.Money(value))
	}
	return totals
}

// Heading names a column among others. With no column for the last year, the first holds the whole window.
func (l Language) Heading(listing cellar.Listing, field cellar.Field) string {
	if index, isOwn := field.IsOwn(); isOwn {
		return listing.Own[index]
	}
	if field == cellar.DrinkFrom && !slices.Contains(listing.Fields, cellar.DrinkTo) {
		return l.T(Message{"Da bere", "To drink"})
	}
	return l.Field(field)
}

// Cell is what a wine has in a column, with amounts and known types in this language.
func (l Language) Cell(wine *cellar.Wine, field cellar.Field) string {
	switch content := field.Column().Content; {
	case content == cellar.Amount, content == cellar.Quantity:
		if value, known := wine.Number(field); known && content == cellar.Amount {
			return l.Money(cellar.Money(value))
		} else if known {
			return l.Number(int(value))
		}
	case field == cellar.Type:
		if kind, known := wine.Kind(); known {
			return l.T(Message{kind.Italian, kind.English})
		}
	}
	return wine.Text(field)
}

var (
	stockCost = Message{"costo %s", "cost %s"}
	unpriced  = Plural{Message{"%s vino senza prezzo", "%s wine has no price"}, Message{"%s vini senza prezzo", "%s wines have no price"}}
	uncosted  = Plural{Message{"%s vino senza costo", "%s wine has no cost"}, Message{"%s vini senza costo", "%s wines have no cost"}}
)

// CellarCounts is the wines and their bottles.
func (l Language) CellarCounts(wines cellar.Cellar) string {
	return l.N(WineCount, wines.Len()) + ", " + l.N(BottleCount, int(wines.Bottles()))
}

// CellarWorth is CellarCounts, with the value and the cost apart, and how many wines each leaves out.
func (l Language) CellarWorth(wines cellar.Cellar) string {
	totals := l.CellarCounts(wines)
	add := func(worth cellar.Worth, total Message, lacking Plural) {
		if worth.Stated > 0 {
			totals += ", " + l.T(total, l.Money(worth.Total))
		}
		if worth.Stated > 0 && worth.Lacking > 0 {
			totals += " (" + l.N(lacking, worth.Lacking) + ")"
		}
	}
	add(wines.Worth(cellar.Price), stockValue, unpriced)
	add(wines.Worth(cellar.Cost), stockCost, uncosted)
	return totals
}

// Maturities names each cellar.Maturity, as a filter does.
var Maturities = [...]Message{
	cellar.NoMaturity: {"Tutti i vini", "All wines"}, cellar.NotReady: {"Da aspettare", "Not ready yet"},
	cellar.Ready: {"Da bere ora", "Ready to drink"}, cellar.Past: {"Oltre il termine", "Past its best"},
}

// PrintedList is the words of a listing's PDF.
func (l Language) PrintedList(listing cellar.Listing, filter cellar.Filter, now time.Time) cellarpdf.Labels {
	labels := cellarpdf.Labels{
		Title: l.Exercise(exercise.Cellar), Header: func(field cellar.Field) string { return l.Heading(listing, field) }, Cell: l.Cell,
		Others: l.T(Message{"Altri", "Others"}), Date: now,
	}
	about := []string{l.CellarWorth(listing.Wines)}
	switch {
	case listing.ForGuests:
		labels.Title, labels.Cell = l.T(CellarWineList), l.pricedIn(cmp.Or(listing.Currency, "€"))
		return labels
	case filter.Reorder:
		labels.Title, labels.Others, labels.Sum = l.T(CellarShopping), l.T(CellarNoSupplier), l.Order
		about = []string{l.Order(listing.Wines)}
	case filter.LowStock:
		labels.Title, about = l.T(CellarShopping), []string{l.ToBuy(listing.Wines)}
	}
	if words := strings.TrimSpace(filter.Words); words != "" {
		about = append(about, l.T(Message{"«%s»", "“%s”"}, words))
	}
	if filter.Maturity != cellar.NoMaturity {
		about = append(about, l.T(Maturities[filter.Maturity]))
	}
	labels.Subtitle = strings.Join(append(about, l.Time(now)), " · ")
	return labels
}

// ToBuy sums a shopping list up.
func (l Language) ToBuy(wines cellar.Cellar) string {
	return l.T(Message{"%s, %s da comprare", "%s, %s to buy"}, l.N(WineCount, wines.Len()), l.N(BottleCount, int(wines.ToBuy())))
}

// Order is ToBuy, with what that would cost.
func (l Language) Order(wines cellar.Cellar) string {
	order, cost := l.ToBuy(wines), wines.CostToBuy()
	if cost.Stated > 0 {
		order += ", " + l.T(stockCost, l.Money(cost.Total))
	}
	if cost.Stated > 0 && cost.Lacking > 0 {
		order += " (" + l.N(uncosted, cost.Lacking) + ")"
	}
	return order
}

// pricedIn is Cell, with a currency beside each price.
func (l Language) pricedIn(currency string) func(*cellar.Wine, cellar.Field) string {
	return func(wine *cellar.Wine, field cellar.Field) string {
		if _, known := wine.Number(field); field != cellar.Price || !known {
			return l.Cell(wine, field)
		}
		return l.T(Message{"%[1]s %[2]s", "%[2]s %[1]s"}, l.Cell(wine, field), currency)
	}
}

var movementReasons = map[cellar.Reason]Message{
	cellar.Delivered: {"consegna", "delivery"}, cellar.TakenOut: {"consumo o vendita", "drunk or sold"}, cellar.Counted: {"inventario", "stock-take"},
	cellar.Edited: {"rettifica: riga modificata", "correction: row edited"}, cellar.Undone: {"rettifica: movimento annullato", "correction: movement undone"},
	cellar.Overwritten: CellarCorrection, cellar.Drifted: {"rettifica: la giacenza non tornava", "correction: the stock did not agree"},
}

// Reason says why bottles moved.
func (l Language) Reason(m cellar.Movement) string { return l.T(movementReasons[m.Why()]) }

// Month names a month and its year.
func (l Language) Month(t time.Time) string {
	italian := strings.Fields("gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre")
	return l.T(Message{italian[t.Month()-1], t.Month().String()}) + t.Format(" 2006")
}
