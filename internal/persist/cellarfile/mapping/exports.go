package mapping

import (
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/foreign"
	"tavoliere/internal/persist/cellarfile/sheet"
)

// Export is the header, for asking what another program means by it.
func (p Plan) Export() foreign.Header {
	keys := make(foreign.Header, len(p.Columns))
	for i, column := range p.Columns {
		keys[i] = sheet.HeaderKey(column.Header)
	}
	return keys
}

func (p *Plan) recogniseExport() {
	program, exported := p.Export().Program(p.Has(cellar.Bottles))
	if !exported || !p.Has(cellar.Name) {
		return
	}
	p.Source = program
	if program == sheet.CellarTracker {
		p.nameTrackerColumns(p.Export())
	}
}

func (p *Plan) nameTrackerColumns(keys foreign.Header) {
	stock := keys.Stock()
	if stock < 0 {
		stock = IndexOf(p.Columns, cellar.Bottles)
	}
	for i := range p.Columns {
		column := &p.Columns[i]
		column.Basis = Named
		switch {
		case i == stock:
			column.Use = ReadAs(cellar.Bottles)
		case keys.IsPlace(i):
			column.Use = ReadAs(cellar.Shelf)
		case keys.IsBookkeeping(i), column.Use == ReadAs(cellar.Bottles):
			column.Use = Use{Role: Skipped}
		}
	}
}
