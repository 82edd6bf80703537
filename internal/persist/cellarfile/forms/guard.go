package forms

import (
	"regexp"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/sheet"
)

// A guard is the apostrophe that spreadsheets take to mean "this is text". It
// goes before anything that they would run as a formula, and before a wine that
// we would take for the totals row. Text that looks guarded gets one more.
type guard struct{ formulas bool }

func (g guard) needs(field cellar.Field, text string) bool {
	text = strings.TrimLeft(text, "'")
	if field == cellar.Name {
		if starts, _ := sheet.Totalness(text); starts {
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

// putOwn guards a cell of one of the owner's columns, where "-3" is a number and no formula.
func (g guard) putOwn(text string) string {
	if !g.needs(cellar.Notes, text) || signedNumber.MatchString(text) {
		return text
	}
	return "'" + text
}

func (g guard) stripOwn(text string) string {
	if bare, guarded := strings.CutPrefix(text, "'"); guarded && g.putOwn(bare) == text {
		return bare
	}
	return text
}

var signedNumber = regexp.MustCompile(`^[-+]\d[\d.,]*%?$`)
