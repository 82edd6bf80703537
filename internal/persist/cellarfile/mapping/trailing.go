package mapping

import (
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/sheet"
)

var (
	sellingHeadings = strings.Fields("prezzodivendita prezzovendita sellingprice saleprice retailprice")
	casualWindows   = strings.Fields("dabere quandobere quandoberlo beva todrink whentodrink")
)

// IsSellingPrice reports whether a heading says in so many words that its prices are those of sale.
func IsSellingPrice(header string) bool {
	return slices.Contains(sellingHeadings, sheet.HeaderKey(header))
}

// Trailing lists the details that are written among the owner's columns, and not in their usual
// place: a second amount, and a drinking window with a heading such as "Da bere". Scripts read our
// tables by position, and rely on that. It has no bearing on how a file is read.
func Trailing(columns []Column) (fields []cellar.Field) {
	isHeaded := func(field cellar.Field, headings []string) bool {
		at := IndexOf(columns, field)
		return at >= 0 && columns[at].Basis != Chosen && slices.Contains(headings, sheet.HeaderKey(columns[at].Header))
	}
	switch cost := IndexOf(columns, cellar.Cost); {
	case cost >= 0 && columns[cost].Basis == Chosen:
	case isHeaded(cellar.Price, sellingHeadings):
		fields = append(fields, cellar.Price)
	case cost >= 0 && IndexOf(columns, cellar.Price) >= 0:
		fields = append(fields, cellar.Cost)
	}
	if isHeaded(cellar.DrinkFrom, casualWindows) {
		fields = append(fields, cellar.DrinkFrom)
	}
	return fields
}
