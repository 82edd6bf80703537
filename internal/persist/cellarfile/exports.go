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

func marksAnExport(header string) bool {
	return slices.Contains([]string{trackerID, vivinoScan, vivinoCount}, headerKey(header))
}

func (p plan) hasAny(keys ...string) bool {
	return slices.ContainsFunc(p.columns, func(c Column) bool { return slices.Contains(keys, headerKey(c.Header)) })
}

func (p *plan) recogniseExport() {
	switch {
	case !p.has(cellar.Name):
	case p.hasAny(vivinoCount):
		p.source = Vivino
	case p.hasAny("wine") && (p.hasAny(trackerID, trackerWindow, "iconsumed") || !p.has(cellar.Bottles) && p.hasAny(trackerBarcode)):
		p.source = CellarTracker
		p.nameTrackerColumns()
	}
}

func (p *plan) nameTrackerColumns() {
	stock := indexOf(p.columns, cellar.Bottles)
	for _, key := range slices.Backward(trackerStock) {
		if p.hasAny(key) {
			stock = p.column(key)
		}
	}
	for i := range p.columns {
		column := &p.columns[i]
		column.Basis = Named
		switch key := headerKey(column.Header); {
		case i == stock:
			column.Use = ReadAs(cellar.Bottles)
		case key == "location" || key == "bin":
			column.Use = ReadAs(cellar.Shelf)
		case slices.Contains(trackerBookkeeping, key), column.Use == ReadAs(cellar.Bottles):
			column.Use = Use{Role: Skipped}
		}
	}
}

// perBottle reports whether each row is one bottle in its place.
func (p plan) perBottle() bool {
	counted := p.has(cellar.Bottles) || p.hasAny("totalquantity")
	return p.source == CellarTracker && (p.hasAny(trackerBarcode) || !counted && p.hasAny("iinventory", "location", "bin"))
}

// refusal says why an export holds no stock, if so. Only the exports known to hold some are read.
func (p plan) refusal() error {
	saysWhatIsLeft := p.hasAny("remaining") && p.hasAny("delivered")
	boughtOnly := p.hasAny("ipurchase") && !p.perBottle() && !saysWhatIsLeft
	counted := p.has(cellar.Bottles) || p.hasAny("totalquantity") || p.perBottle()
	switch {
	case p.isScanHistory():
		return problem.ScanHistory
	case p.source == CellarTracker && (p.hasAny(trackerNotStock...) || boughtOnly || !counted):
		return problem.NotStock
	}
	return nil
}

func (p plan) isScanHistory() bool { return p.hasAny(vivinoScan) && p.hasAny("winename") }

// tracker knows where a CellarTracker export says that a bottle is not in stock.
type tracker struct{ location, state, consumed, delivered, total, pending int }

func trackerOf(p plan) *tracker {
	return &tracker{
		p.column("location"), p.column("bottlestate"), p.column("consumptiondate"), p.column("delivered"),
		p.column("totalquantity"), p.column("pending"),
	}
}

func (t *tracker) absence(r row) error {
	undelivered := slices.Contains([]string{"false", "falso", "0", "no"}, strings.ToLower(r.cell(t.delivered)))
	switch {
	case undelivered, strings.EqualFold(r.cell(t.location), "(pending)"), r.cell(t.state) == "-1":
		return problem.Pending
	case r.cell(t.state) == "0", r.cell(t.consumed) != "":
		return problem.Consumed
	}
	return nil
}

// count is the stock of a row in an export that has no column for it.
func (t *tracker) count(r row) string {
	if t.total < 0 {
		return "1"
	}
	total, err := strconv.Atoi(r.cell(t.total))
	if err != nil {
		return r.cell(t.total)
	}
	pending, _ := strconv.Atoi(r.cell(t.pending))
	return strconv.Itoa(total - pending)
}

// isPlaceholder reports whether a value is CellarTracker's way to say "none".
func (*tracker) isPlaceholder(field cellar.Field, value string) bool {
	switch field.Column().Content {
	case cellar.Year:
		return value == "1001" || value == "9999"
	case cellar.Amount:
		return strings.Trim(value, "0.,") == ""
	}
	return value == "Unknown" && (field == cellar.Region || field == cellar.Producer)
}
