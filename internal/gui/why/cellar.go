package why

import (
	"strconv"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/boards/winelist"
	"tavoliere/internal/i18n"
)

// Delivery is the search that found a delivery its row. Its zero value has no steps.
type Delivery struct {
	Before, After cellar.Cellar
	// Wine is as it was typed.
	Wine   cellar.Wine
	Change cellar.Change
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
	deliveryAppends  = 4
)

// NewDelivery repeats the cellar's own search, as far as the row that changed.
func NewDelivery(before, after cellar.Cellar, wine cellar.Wine, change cellar.Change) Delivery {
	d := Delivery{Before: before, After: after, Wine: wine, Change: change}
	for row, fits := range before.Search(wine) {
		if row > change.Index {
			break
		}
		if row > change.Index-winelist.MostRows {
			d.looks = append(d.looks, comparison{row, fits})
		}
	}
	return d
}

// Steps is one for each row compared, and one for the change.
func (d Delivery) Steps() int {
	if d.Change.By == 0 {
		return 0
	}
	return len(d.looks) + 1
}

// At is one step.
func (d Delivery) At(words i18n.Language, step int) (winelist.Picture, Frame) {
	t := words.T
	pic := winelist.Picture{Words: words, Wines: d.After, Cursor: d.Change.Index, Lit: true}
	frame := Frame{Code: t(i18n.CodeDelivery)}
	label, bottles := d.Change.Wine.Label(), d.Change.Wine.Bottles
	switch {
	case step < len(d.looks):
		seen := d.looks[step]
		wine, answer := d.Before.At(seen.row), i18n.TrisTryNo
		if seen.fits && seen.row == d.Change.Index {
			answer = i18n.TrisTryYes
		} else if seen.fits {
			answer = i18n.CellarWhyOtherRow
		}
		pic.Wines, pic.Cursor, pic.Lit, label, bottles = d.Before, seen.row, false, wine.Label(), wine.Bottles
		frame.Line, frame.Headline = deliveryCompares, t(i18n.CellarWhyCompare, label, d.Wine.Name)+" "+t(answer)
	case d.Change.Index < d.Before.Len():
		frame.Line, frame.Headline = deliveryAdds, t(i18n.CellarMoved, label, d.Change.By, words.N(i18n.BottleCount, int(bottles)))
	default:
		frame.Line, frame.Headline = deliveryAppends, t(i18n.CellarAdded, label, words.N(i18n.BottleCount, int(bottles)))
	}
	frame.Data = []Variable{
		{t(i18n.VarDelivery), d.Wine.Name + ", " + strconv.Itoa(int(d.Change.By))},
		{"i", strconv.Itoa(pic.Cursor + 1)},
		{t(i18n.VarWine), label + ", " + strconv.Itoa(int(bottles))},
		{"n", strconv.Itoa(pic.Wines.Len())},
	}
	return pic, frame
}
