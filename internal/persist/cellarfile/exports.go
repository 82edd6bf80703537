package cellarfile

import (
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/cellar"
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

// trackerBookkeeping would go stale in a cellar of our own.
var trackerBookkeeping = []string{trackerID, "iinventory", "totalquantity", "pending"}

func marksAnExport(header string) bool {
	return slices.Contains([]string{trackerID, vivinoScan}, headerKey(header))
}

func (p *Plan) recogniseExport() {
	uncounted := indexOf(p.Columns, cellar.Bottles) < 0
	switch {
	case p.column(vivinoCount) >= 0:
		p.Source = Vivino
	case p.column("wine") >= 0 && (p.column(trackerID) >= 0 || p.column(trackerWindow) >= 0 || uncounted && p.column(trackerBarcode) >= 0):
		p.Source = CellarTracker
		perBottle := p.perBottle()
		for i, column := range p.Columns {
			switch key := headerKey(column.Header); {
			case key == "location" || key == "bin":
				p.Columns[i].Role, p.Columns[i].Field = Read, cellar.Shelf
			case column.Role == Kept && (perBottle || slices.Contains(trackerBookkeeping, key)):
				p.Columns[i].Role = Skipped
			}
		}
	}
}

func (p Plan) perBottle() bool {
	return p.Source == CellarTracker &&
		(p.column(trackerBarcode) >= 0 || indexOf(p.Columns, cellar.Bottles) < 0 && p.column("totalquantity") < 0)
}

func (p Plan) isScanHistory() bool { return p.column(vivinoScan) >= 0 && p.column("winename") >= 0 }

// tracker knows where a CellarTracker export says that a bottle is not in stock.
type tracker struct{ location, state, consumed, total, pending int }

func trackerOf(p Plan) tracker {
	return tracker{p.column("location"), p.column("bottlestate"), p.column("consumptiondate"), p.column("totalquantity"), p.column("pending")}
}

func (t tracker) absence(row Row) error {
	switch {
	case strings.EqualFold(row.Cell(t.location), "(pending)"), row.Cell(t.state) == "-1":
		return problem.Pending
	case row.Cell(t.state) == "0", row.Cell(t.consumed) != "":
		return problem.Consumed
	}
	return nil
}

// count is the stock of a row in an export that has no Quantity column.
func (t tracker) count(row Row) string {
	if t.total < 0 {
		return "1"
	}
	total, err := strconv.Atoi(row.Cell(t.total))
	if err != nil {
		return row.Cell(t.total)
	}
	pending, _ := strconv.Atoi(row.Cell(t.pending))
	return strconv.Itoa(total - pending)
}

// isPlaceholder reports whether a value is CellarTracker's way to say "none".
func (tracker) isPlaceholder(field cellar.Field, value string) bool {
	switch field {
	case cellar.Vintage, cellar.DrinkFrom, cellar.DrinkTo:
		return value == "1001" || value == "9999"
	case cellar.Price:
		return strings.Trim(value, "0.,") == ""
	case cellar.Region, cellar.Producer:
		return value == "Unknown"
	}
	return false
}
