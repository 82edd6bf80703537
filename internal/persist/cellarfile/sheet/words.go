package sheet

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tavoliere/internal/engine/cellar"
)

// Words splits a text, without case or accents.
func Words(text string) []string {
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

// HasWordOf reports whether a text has one of some words.
func HasWordOf(text string, vocabulary []string) bool {
	return slices.ContainsFunc(Words(text), func(word string) bool { return slices.Contains(vocabulary, word) })
}

// IsTitleLike reports whether a line reads as the title of a list.
func IsTitleLike(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasSuffix(line, ":") || HasWordOf(line, titleWords)
}

// IsMistypedCount reports whether text is a try at a Number: "due", "2O".
func IsMistypedCount(text string) bool {
	folded := cellar.Fold(text)
	return strings.ContainsAny(folded, "0123456789") || slices.Contains(numberWords, folded) || slices.Contains(noValue, folded)
}

// Totalness says whether a name starts like a totals row, as the wine "Total
// Eclipse" does, and whether it is certainly one, as "Totale bottiglie" is.
func Totalness(name string) (starts, certain bool) {
	// Every word for a total starts with one of these letters, which spares most names the rest.
	if name == "" || !strings.ContainsRune("tTsSgG", rune(name[0])) {
		return false, false
	}
	parts := Words(name)
	if !slices.Contains(totalWords, parts[0]) || parts[0] == "grand" && (len(parts) == 1 || parts[1] != "total") {
		return false, false
	}
	other := func(word string) bool {
		return !slices.Contains(totalWords, word) && !slices.Contains(totalExtras, word)
	}
	return true, !slices.ContainsFunc(parts, other) && !strings.HasPrefix(parts[0], "sub")
}

var units = []string{"bottiglie", "bottiglia", "bottles", "bottle", "bott.", "bott", "bt.", "bt", "pezzi", "pz.", "pz"}

// CutUnit takes "bottiglie" and the like off the end of a count.
func CutUnit(text string) (count, unit string) {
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

// IsNumeric reports whether text is written as a number, valid as a count or not.
func IsNumeric(text string) bool {
	text, _ = CutUnit(strings.TrimSpace(text))
	text = strings.TrimLeft(text, "+-−")
	return text != "" && unicode.IsDigit(rune(text[0])) && strings.Trim(text, "0123456789.,'’ \u00a0\u202f") == ""
}

// IsYear reports whether text could be a vintage.
func IsYear(text string) bool {
	return len(text) == 4 && text >= "1900" && text <= "2099" && IsNumeric(text)
}

// EndsInCurrency reports whether the number after a name would be a price.
func EndsInCurrency(name string) bool {
	last, _ := utf8.DecodeLastRuneInString(name)
	return unicode.Is(unicode.Sc, last) || strings.HasSuffix(name, " EUR") || strings.HasSuffix(name, " euro")
}

// HeaderKey ignores case, accents, punctuation and a unit in brackets.
func HeaderKey(header string) string {
	if at := strings.IndexAny(header, "(["); at > 0 {
		header = header[:at]
	}
	return strings.Join(Words(header), "")
}
