package cellarfile

import (
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/engine/cellar"
)

// headers lists what each field may be called, the likeliest first. The very
// first is the one we write. They are part of the format, not of the interface.
var headers = [...][]string{
	cellar.Name: {"Vino", "wine", "nome vino", "nome del vino", "wine name", "nome", "name", "vini", "wines",
		"etichetta", "label", "prodotto", "product", "articolo", "item", "denominazione", "descrizione"},
	cellar.Bottles: {"Bottiglie", "bottles", "user cellar count", "numero bottiglie", "numero di bottiglie",
		"n bottiglie", "nr bottiglie", "num bottiglie", "number of bottles", "bottle count", "quantita", "quantity",
		"qta", "qty", "giacenza", "stock", "pezzi", "bott", "bt", "count", "scorta", "disponibilita", "numero"},
	cellar.Producer:  {"Produttore", "producer", "winery", "azienda"},
	cellar.Vintage:   {"Annata", "vintage", "anno", "year"},
	cellar.Type:      {"Tipo", "type", "wine type", "tipologia", "colore", "colour", "color"},
	cellar.Region:    {"Regione", "region", "zona"},
	cellar.Size:      {"Formato", "size", "bottle size", "capacita"},
	cellar.Price:     {"Prezzo", "price", "prezzo unitario", "unit price", "bottle cost", "costo", "cost"},
	cellar.Shelf:     {"Scaffale", "shelf", "posizione", "location", "bin", "ripiano"},
	cellar.DrinkFrom: {"Bere dal", "drink from", "begin consume", "da bere dal"},
	cellar.DrinkTo:   {"Bere entro", "drink by", "drink to", "end consume", "da bere entro"},
	cellar.MinStock:  {"Scorta minima", "minimum stock", "min stock", "minimo"},
	cellar.Notes:     {"Note", "notes", "commento", "comment"},
}

func words(text string) []string {
	return strings.FieldsFunc(cellar.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// headerKey ignores case, accents, punctuation and a unit in brackets.
func headerKey(header string) string {
	if at := strings.IndexAny(header, "(["); at > 0 {
		header = header[:at]
	}
	return strings.Join(words(header), "")
}

type meaning struct {
	field cellar.Field
	rank  int
}

var meanings = func() map[string]meaning {
	known := map[string]meaning{}
	for field, names := range headers {
		for rank, name := range names {
			known[headerKey(name)] = meaning{cellar.Field(field), rank}
		}
	}
	return known
}()

// fieldOf is the field that a header names and how likely that is: 0 is best,
// and -1 means that it names none.
func fieldOf(header string) (cellar.Field, int) {
	if m, known := meanings[headerKey(header)]; known {
		return m.field, m.rank
	}
	return 0, -1
}

func names(header string, field cellar.Field) bool {
	named, rank := fieldOf(header)
	return rank >= 0 && named == field
}

// isHeading reports whether a line of a list is "Vino", "Bottiglie" or both.
func isHeading(line string) bool {
	if strings.ContainsAny(line, "0123456789") {
		return false
	}
	parts := words(line)
	for cut := 1; cut < len(parts); cut++ {
		left, right := strings.Join(parts[:cut], ""), strings.Join(parts[cut:], "")
		if names(left, cellar.Name) && names(right, cellar.Bottles) || names(left, cellar.Bottles) && names(right, cellar.Name) {
			return true
		}
	}
	return names(line, cellar.Name) || names(line, cellar.Bottles)
}

var (
	titleWords  = strings.Fields("cantina elenco lista inventario magazzino giacenze vini cellar inventory list wines stock")
	totalWords  = strings.Fields("totale totali total totals tot somma sum subtotale subtotal grand")
	totalExtras = strings.Fields("generale complessivo bottiglie bottles di of delle cantina vini")
	noValue     = strings.Fields("nan inf n/a n.d. nd ? - #n/a #n/d #value! #valore! #ref! #rif!")
	numberWords = strings.Fields("zero un uno una due tre quattro cinque sei sette otto nove dieci undici dodici " +
		"quindici venti trenta cento one two three four five six seven eight nine ten twelve twenty")
)

func hasWordOf(text string, vocabulary []string) bool {
	return slices.ContainsFunc(words(text), func(word string) bool { return slices.Contains(vocabulary, word) })
}

func isTitleLike(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasSuffix(line, ":") || hasWordOf(line, titleWords)
}

// isMistypedCount reports whether text is a try at a number: "due", "2O".
func isMistypedCount(text string) bool {
	folded := cellar.Fold(text)
	return strings.ContainsAny(folded, "0123456789") || slices.Contains(numberWords, folded) || slices.Contains(noValue, folded)
}

// totalness says whether a name starts like a totals row, and whether it can
// be nothing else.
func totalness(name string) (starts, certain bool) {
	if name == "" || !strings.ContainsRune("tTsSgG", rune(name[0])) {
		return false, false
	}
	parts := words(name)
	if !slices.Contains(totalWords, parts[0]) || parts[0] == "grand" && (len(parts) == 1 || parts[1] != "total") {
		return false, false
	}
	other := func(word string) bool {
		return !slices.Contains(totalWords, word) && !slices.Contains(totalExtras, word)
	}
	return true, !slices.ContainsFunc(parts, other) && !strings.HasPrefix(parts[0], "sub")
}

// A guard is the apostrophe that spreadsheets take to mean "this is text". It
// goes before anything that they would run as a formula, and before a wine that
// we would take for the totals row. Text that looks guarded gets one more.
type guard struct{ formulas bool }

func (g guard) needs(field cellar.Field, text string) bool {
	text = strings.TrimLeft(text, "'")
	if field == cellar.Name {
		if starts, _ := totalness(text); starts {
			return true
		}
	} else if len(text) < 2 {
		return false
	}
	return g.formulas && text != "" && strings.ContainsRune("=+-@", rune(text[0]))
}

func (g guard) put(field cellar.Field, text string) string {
	if g.needs(field, text) {
		return "'" + text
	}
	return text
}

func (g guard) strip(field cellar.Field, text string) string {
	if strings.HasPrefix(text, "'") && g.needs(field, text) {
		return text[1:]
	}
	return text
}

var units = []string{"bottiglie", "bottiglia", "bottles", "bottle", "bott.", "bott", "bt.", "bt", "pezzi", "pz.", "pz"}

// cutUnit takes "bottiglie" and the like off the end of a count.
func cutUnit(text string) (count, unit string) {
	if text == "" || text[len(text)-1] <= '9' && text[len(text)-1] != '.' {
		return text, ""
	}
	for _, word := range units {
		if at := len(text) - len(word); at > 0 && strings.EqualFold(text[at:], word) {
			if count = strings.TrimSpace(text[:at]); count != "" && unicode.IsDigit(rune(count[len(count)-1])) {
				return count, text[len(count):]
			}
		}
	}
	return text, ""
}

// isNumeric reports whether text is written as a number, valid as a count or not.
func isNumeric(text string) bool {
	text, _ = cutUnit(strings.TrimSpace(text))
	text = strings.TrimLeft(text, "+-−")
	return text != "" && unicode.IsDigit(rune(text[0])) && strings.Trim(text, "0123456789.,'’ \u00a0\u202f") == ""
}

func isYear(text string) bool {
	return len(text) == 4 && text >= "1900" && text <= "2099" && isNumeric(text)
}
