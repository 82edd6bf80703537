package cellarfile

import (
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
)

// Dialect narrows what headings mean, so that no column moves under a script that was
// written for the command line. The zero value, which the window uses, understands them all.
type Dialect struct {
	// OneAmount reads a cost as the price, unless there is a price, and leaves a selling price to the owner.
	OneAmount bool
	// FewWindows leaves to the owner a drinking window with a heading such as "Da bere".
	FewWindows bool
}

var (
	sellingHeadings = strings.Fields("prezzodivendita prezzovendita sellingprice saleprice retailprice")
	casualWindows   = strings.Fields("dabere quandobere quandoberlo beva todrink whentodrink")
)

func (d Dialect) meaningOf(header string) (meaning, bool) {
	m, known := meaningOf(header)
	switch key := headerKey(header); {
	case d.OneAmount && slices.Contains(sellingHeadings, key), d.FewWindows && slices.Contains(casualWindows, key):
		return m, false
	case d.OneAmount && m.field == cellar.Cost && key == "bottlecost":
		return meaning{cellar.Price, len(meanings)}, known
	case d.OneAmount && m.field == cellar.Cost:
		return meaning{cellar.Price, len(meanings) + 1 + m.rank}, known
	}
	return m, known
}

// hasMeaning reports whether a heading would have any effect on how a table is read.
func (d Dialect) hasMeaning(header string) bool {
	_, known := d.meaningOf(header)
	return known || marksAnExport(header)
}

// dialect is the one asked for, widened so that a column chosen as the cost can be written and read back as one.
func (c Choices) dialect() Dialect {
	for _, use := range c.Uses {
		c.Dialect.OneAmount = c.Dialect.OneAmount && use != ReadAs(cellar.Cost)
	}
	return c.Dialect
}
