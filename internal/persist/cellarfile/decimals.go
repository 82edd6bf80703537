package cellarfile

import (
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
)

var pointDecimal = regexp.MustCompile(`^-?\d+\.\d+%?$`)

// WinesFor is the document's wines as they should be written in another file.
func (d Document) WinesFor(other forms.Layout) cellar.Cellar {
	if other.Separator == ";" && d.standard().DecimalComma {
		return d.withDecimalCommas()
	}
	return d.Cellar
}

// withDecimalCommas leaves text, and a number that could be thousands, as they are.
func (d Document) withDecimalCommas() cellar.Cellar {
	var typed []bool
	for _, column := range d.Layout.Columns {
		if column.Role == mapping.Kept {
			typed = append(typed, column.Typing == mapping.Typed)
		}
	}
	wines := make([]cellar.Wine, d.Cellar.Len())
	for i, wine := range d.Cellar.All() {
		for field, text := range wine.Details {
			if cellar.Field(field).Numeric() && pointDecimal.MatchString(text) && !sheet.LikeThousands.MatchString(text) {
				wine.Details[field] = strings.Replace(text, ".", ",", 1)
			}
		}
		wine.Other = slices.Clone(wine.Other)
		for at, text := range wine.Other {
			if typed[at] && pointDecimal.MatchString(text) {
				wine.Other[at] = strings.Replace(text, ".", ",", 1)
			}
		}
		wines[i] = wine
	}
	return cellar.New(wines)
}
