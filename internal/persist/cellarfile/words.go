package cellarfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tavoliere/internal/engine/cellar"
)

func words(text string) []string {
	return strings.FieldsFunc(cellar.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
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

// totalness says whether a name starts like a totals row, as the wine "Total
// Eclipse" does, and whether it is certainly one, as "Totale bottiglie" is.
func totalness(name string) (starts, certain bool) {
	// Every word for a total starts with one of these letters, which spares most names the rest.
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

var units = []string{"bottiglie", "bottiglia", "bottles", "bottle", "bott.", "bott", "bt.", "bt", "pezzi", "pz.", "pz"}

// cutUnit takes "bottiglie" and the like off the end of a count.
func cutUnit(text string) (count, unit string) {
	if text == "" || unicode.IsDigit(rune(text[len(text)-1])) {
		return text, ""
	}
	for _, word := range units {
		if at := len(text) - len(word); at > 0 && strings.EqualFold(text[at:], word) {
			count = strings.TrimSpace(text[:at])
			if count != "" && unicode.IsDigit(rune(count[len(count)-1])) {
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

func endsInCurrency(name string) bool {
	last, _ := utf8.DecodeLastRuneInString(name)
	return unicode.Is(unicode.Sc, last) || strings.HasSuffix(name, " EUR") || strings.HasSuffix(name, " euro")
}
