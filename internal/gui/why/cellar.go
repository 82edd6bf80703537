package why

import (
	"strconv"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/boards/winelist"
	"tavoliere/internal/i18n"
)

// Delivery is the search that found a delivery its row, or no room. Its zero value has no steps.
type Delivery struct {
	Before, After cellar.Cellar
	// Wine is as it was typed.
	Wine cellar.Wine
	// Change is empty if the cellar was full.
	Change   cellar.Change
	Capacity int
	// looks is the last rows compared: in a long list the earlier ones are skipped.
	looks []comparison
}

type comparison struct {
	row  int
	fits bool
}

// The lines of i18n.CodeDelivery.
const (
	deliveryCompares = 1
	deliveryAdds     = 2
	deliveryChecks   = 4
	deliveryRefuses  = 5
	deliveryAppends  = 7
)

// NewDelivery repeats the cellar's own search, as far as the row that changed.
func NewDelivery(before, after cellar.Cellar, wine cellar.Wine, change cellar.Change, capacity int) Delivery {
	d := Delivery{Before: before, After: after, Wine: wine, Change: change, Capacity: capacity}
	last := change.Index
	if d.refused() {
		last = before.Len()
	}
	for row, fits := range before.Search(wine) {
		if row > last {
			break
		}
		if row > last-winelist.MostRows {
			d.looks = append(d.looks, comparison{row, fits})
		}
	}
	return d
}

func (d Delivery) refused() bool { return d.Change.By == 0 }

func (d Delivery) appended() bool { return d.After.Len() > d.Before.Len() }

// Steps is one for each row compared and one for the outcome, with one between them to find room for a new wine.
func (d Delivery) Steps() int {
	switch {
	case d.Capacity == 0:
		return 0
	case d.appended():
		return len(d.looks) + 2
	}
	return len(d.looks) + 1
}

// At is one step.
func (d Delivery) At(words i18n.Language, step int) (winelist.Picture, Frame) {
	t, changed := words.T, d.Change.Wine
	pic := winelist.Picture{Words: words, Wines: d.Before, Capacity: d.Capacity, Cursor: d.Change.Index}
	frame, index, compared := Frame{Code: t(i18n.CodeDelivery)}, noValue, noValue
	switch {
	case step < len(d.looks):
		seen := d.looks[step]
		wine := d.Before.At(seen.row)
		pic.Cursor, index, compared = seen.row, strconv.Itoa(seen.row+1), withBottles(wine.Label(), wine.Bottles)
		frame.Line, frame.Headline = deliveryCompares, t(i18n.CellarWhyCompare, wine.Label(), d.Wine.Name)+" "+t(d.answerTo(seen))
	case d.refused():
		pic.Cursor, frame.Line, frame.Headline = cellar.NoRow, deliveryRefuses, t(i18n.CellarWhyFull, words.Number(d.Capacity))
	case !d.appended():
		pic.Wines, pic.Lit, index, compared = d.After, true, strconv.Itoa(d.Change.Index+1), withBottles(changed.Label(), changed.Bottles)
		frame.Line, frame.Headline = deliveryAdds, t(i18n.CellarMoved, changed.Label(), d.Change.By, words.N(i18n.BottleCount, int(changed.Bottles)))
	case step == len(d.looks):
		frame.Line, frame.Headline = deliveryChecks, t(i18n.CellarWhyRoom, words.Number(d.Before.Len()), words.Number(d.Capacity))
	default:
		pic.Wines, pic.Lit = d.After, true
		frame.Line, frame.Headline = deliveryAppends, t(i18n.CellarAdded, changed.Label(), words.N(i18n.BottleCount, int(changed.Bottles)))
	}
	frame.Data = []Variable{
		{t(i18n.VarDelivery), withBottles(d.Wine.Name, d.Wine.Bottles)}, {"i", index}, {t(i18n.VarWine), compared},
		{"n", words.Number(pic.Wines.Len())}, {"N", words.Number(d.Capacity)},
	}
	return pic, frame
}

func (d Delivery) answerTo(seen comparison) i18n.Message {
	switch {
	case !seen.fits:
		return i18n.TrisTryNo
	case seen.row != d.Change.Index:
		return i18n.CellarWhyOtherRow
	}
	return i18n.TrisTryYes
}

func withBottles(name string, bottles cellar.Count) string {
	return name + ", " + strconv.Itoa(int(bottles))
}
