// Package foreign knows the exports of other programs: CellarTracker and Vivino.
package foreign

import (
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// Headers that only CellarTracker and Vivino write, as headerKey spells them.
const (
	trackerID      = "iwine"
	trackerWindow  = "beginconsume"
	trackerBarcode = "barcode"
	vivinoCount    = "usercellarcount"
	vivinoScan     = "scandate"
)

var (
	// trackerStock lists the columns that say what is in the cellar, in the
	// availability, purchases and list exports. The first that is there counts.
	trackerStock = []string{"localquantityactual", "remaining", "quantity"}
	// trackerNotStock marks the exports of bottles drunk, of notes and of tags.
	trackerNotStock = []string{"iconsumed", "shorttype", "inote", "ireview", "listname"}
	// trackerBookkeeping would go stale in a cellar of our own, or tell each bottle from the next.
	trackerBookkeeping = []string{
		trackerID, trackerBarcode, "iinventory", "ipurchase", "totalquantity", "quantity", "pending", "delivered", "bottlestate",
		"available", "localquantity", "actualquantity", "inventory", "consumed", "purchases",
	}
)

// MarksAnExport reports whether only another program would write a heading.
func MarksAnExport(header string) bool {
	return slices.Contains([]string{trackerID, vivinoScan, vivinoCount}, sheet.HeaderKey(header))
}

// Header is a table's headings, each as its key.
type Header []string

func (h Header) hasAny(keys ...string) bool {
	return slices.ContainsFunc(h, func(key string) bool { return slices.Contains(keys, key) })
}

// Program says which program wrote a table that names its wines, if any did. counted is set if a heading names the count.
func (h Header) Program(counted bool) (sheet.Source, bool) {
	switch {
	case h.hasAny(vivinoCount):
		return sheet.Vivino, true
	case h.hasAny("wine") && (h.hasAny(trackerID, trackerWindow, "iconsumed") || !counted && h.hasAny(trackerBarcode)):
		return sheet.CellarTracker, true
	}
	return sheet.Own, false
}

// Stock is the column in which CellarTracker says what is in the cellar, or -1.
func (h Header) Stock() int {
	for _, key := range trackerStock {
		if at := slices.Index(h, key); at >= 0 {
			return at
		}
	}
	return -1
}

// IsPlace reports whether one of CellarTracker's columns is part of the shelf.
func (h Header) IsPlace(column int) bool { return h[column] == "location" || h[column] == "bin" }

// IsBookkeeping reports whether one of CellarTracker's columns is of no use outside it.
func (h Header) IsBookkeeping(column int) bool { return slices.Contains(trackerBookkeeping, h[column]) }

// PerBottle reports whether each row is one bottle in its place.
func (h Header) PerBottle(program sheet.Source, counted bool) bool {
	counted = counted || h.hasAny("totalquantity")
	return program == sheet.CellarTracker && (h.hasAny(trackerBarcode) || !counted && h.hasAny("iinventory", "location", "bin"))
}

// Refusal says why an export holds no stock, if so. Only the exports known to hold some are read.
func (h Header) Refusal(program sheet.Source, counted bool) error {
	perBottle, saysWhatIsLeft := h.PerBottle(program, counted), h.hasAny("remaining") && h.hasAny("delivered")
	boughtOnly := h.hasAny("ipurchase") && !perBottle && !saysWhatIsLeft
	counted = counted || h.hasAny("totalquantity") || perBottle
	switch {
	case h.IsScanHistory():
		return problem.ScanHistory
	case program == sheet.CellarTracker && (h.hasAny(trackerNotStock...) || boughtOnly || !counted):
		return problem.NotStock
	}
	return nil
}

// IsScanHistory reports whether this is Vivino's list of the labels that were scanned.
func (h Header) IsScanHistory() bool { return h.hasAny(vivinoScan) && h.hasAny("winename") }

// Tracker finds the columns of a CellarTracker export.
func (h Header) Tracker() *Tracker {
	at := func(key string) int { return slices.Index(h, key) }
	return &Tracker{at("location"), at("bottlestate"), at("consumptiondate"), at("delivered"), at("totalquantity"), at("pending")}
}

// Tracker knows where a CellarTracker export says that a bottle is not in stock.
type Tracker struct{ location, state, consumed, delivered, total, pending int }

// Absence says why a row's bottles are not in the cellar, if so.
func (t *Tracker) Absence(r sheet.Row) error {
	undelivered := slices.Contains([]string{"false", "falso", "0", "no"}, strings.ToLower(r.Cell(t.delivered)))
	switch {
	case undelivered, strings.EqualFold(r.Cell(t.location), "(pending)"), r.Cell(t.state) == "-1":
		return problem.Pending
	case r.Cell(t.state) == "0", r.Cell(t.consumed) != "":
		return problem.Consumed
	}
	return nil
}

// Count is the stock of a row in an export that has no column for it.
func (t *Tracker) Count(r sheet.Row) string {
	if t.total < 0 {
		return "1"
	}
	total, err := strconv.Atoi(r.Cell(t.total))
	if err != nil {
		return r.Cell(t.total)
	}
	pending, _ := strconv.Atoi(r.Cell(t.pending))
	return strconv.Itoa(total - pending)
}

// IsPlaceholder reports whether a value is CellarTracker's way to say "none".
func (*Tracker) IsPlaceholder(field cellar.Field, value string) bool {
	switch field.Column().Content {
	case cellar.Year:
		return value == "1001" || value == "9999"
	case cellar.Amount:
		return strings.Trim(value, "0.,") == ""
	}
	return value == "Unknown" && (field == cellar.Region || field == cellar.Producer)
}
