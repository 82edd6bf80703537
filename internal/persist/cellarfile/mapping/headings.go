package mapping

import (
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/foreign"
	"tavoliere/internal/persist/cellarfile/sheet"
)

// The words here are part of the format, not of the interface. Those of each
// field are with its declaration, in cellar.Column.

// UnreadMark ends the heading of a kept column that would otherwise be read next time.
const UnreadMark = "originale"

var (
	// otherWords mean that a column is neither the name nor the count, whatever it holds.
	otherWords = strings.Fields(`prezzo prezzi price prices prix preis precio costo costi cost euro eur usd gbp chf valore value
		importo amount listino sconto discount iva vat currency valuta calice calici bicchiere glass
		voto voti punteggio punti valutazione stelle rating ratings score points stars reviews
		anno annata anni year years vintage jahrgang jg millesime eta age data date
		gradazione gradi grado alcol alcool alcohol abv vol strength volume capacita formato format size litri ml cl peso weight
		paese nazione stato country pays land regione region provincia province comune
		codice cod code id sku ean barcode pagina pag page riga row rank indice index progressivo telefono
		uva uve vitigno vitigni grape grapes varietal variety url link fornitore supplier
		casse cassa cartoni cases minimo minima min massimo max soglia ordinate ordered pending`)
	// Alone, these head a row's number, or in a wine list the price of a bottle.
	otherHeadings = strings.Fields("n no nr num bottiglia bottle mezza half magnum")
	leftWords     = strings.Fields("rimaste rimasti rimanenti rimanenza rimanenze restanti residue residua residuo remaining left")
	leftHeadings  = strings.Fields("incantina onhand instock giacenzaattuale")
	drunkWords    = strings.Fields("bevute bevuti consumate consumati aperte vendute uscite drunk consumed sold opened")
	boughtWords   = strings.Fields("acquistate acquistati comprate entrate bought purchased")
	// These often head something else, so reading them is a guess unless nothing competes.
	looseNames  = strings.Fields("etichetta label prodotto product articolo item denominazione descrizione")
	looseCounts = strings.Fields("numero scorta")
)

// Meaning is the field that a heading names, and how likely that is: the lower the rank, the likelier.
type Meaning struct {
	Field cellar.Field
	rank  int
}

// leftRank puts bottles left ahead of any other count.
const leftRank = -1

var meanings = func() map[string]Meaning {
	known := map[string]Meaning{}
	for field := range cellar.FieldCount {
		column := field.Column()
		for rank, heading := range append([]string{column.Italian, column.English}, column.Aliases...) {
			known[sheet.HeaderKey(heading)] = Meaning{field, rank}
		}
	}
	return known
}()

// MeaningOf is what a heading names, if anything.
func MeaningOf(header string) (Meaning, bool) {
	key := sheet.HeaderKey(header)
	m, known := meanings[key]
	switch {
	case known && m.Field == cellar.Bottles && isMoneyOrShare(header):
		return m, false
	case known:
		return m, true
	case slices.Contains(leftHeadings, key), sheet.HasWordOf(header, leftWords):
		return Meaning{cellar.Bottles, leftRank}, !meansSomethingElse(header) && !sheet.HasWordOf(header, []string{UnreadMark})
	}
	return m, false
}

func isMoneyOrShare(header string) bool {
	return strings.ContainsAny(header, "€$£%") || sheet.HasWordOf(header, []string{"eur", "euro", "usd", "gbp", "chf", "prezzo", "price"})
}

// meansSomethingElse reports whether a heading rules its column out as the name or the count.
func meansSomethingElse(header string) bool {
	return isMoneyOrShare(header) || strings.TrimSpace(header) == "#" || slices.Contains(otherHeadings, sheet.HeaderKey(header)) ||
		sheet.HasWordOf(header, otherWords) || sheet.HasWordOf(header, drunkWords)
}

// Names reports whether a heading names a field.
func Names(header string, field cellar.Field) bool {
	m, known := meanings[sheet.HeaderKey(header)]
	return known && m.Field == field
}

// IsHeading reports whether a line of a list is "Vino", "Bottiglie" or both.
func IsHeading(line string) bool {
	if strings.ContainsAny(line, "0123456789") {
		return false
	}
	parts := sheet.Words(line)
	const longest = 8
	for cut := 1; cut < len(parts) && len(parts) <= longest; cut++ {
		left, right := strings.Join(parts[:cut], ""), strings.Join(parts[cut:], "")
		if Names(left, cellar.Name) && Names(right, cellar.Bottles) || Names(left, cellar.Bottles) && Names(right, cellar.Name) {
			return true
		}
	}
	return Names(line, cellar.Name) || Names(line, cellar.Bottles)
}

// HeadsOtherNumbers reports whether a line of a list is a heading such as "Vino  Prezzo".
func HeadsOtherNumbers(line string) bool {
	first, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	rightColumn := rest[strings.LastIndexByte(rest, ' ')+1:]
	return !strings.ContainsAny(line, "0123456789") && Names(first, cellar.Name) && meansSomethingElse(rightColumn)
}

// HasMeaning reports whether a heading would have any effect on how a table is read.
func HasMeaning(header string) bool {
	_, known := MeaningOf(header)
	return known || foreign.MarksAnExport(header)
}
