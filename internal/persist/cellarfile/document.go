// Package cellarfile reads a cellar from lists, CSV and workbooks as people
// write them, and saves it in the form that it came in.
//
// A column is read as what a person chose, or else as what its heading says.
// Anything more is a guess, and every guess makes the document Unsure and has a warning.
package cellarfile

import (
	"errors"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// Document is a cellar that was read, or is to be written.
type Document forms.Reading

// RowsOn narrows some rows to those that a line of the file went into.
func (d Document) RowsOn(line int, rows []int) (found []int) {
	for _, index := range rows {
		origin := d.Cellar.At(index).Origin
		asked := cellar.Origin{Sheet: origin.Sheet, Line: int32(line)}
		if int(asked.Line) == line && (origin == asked || d.AddedTo[asked] == origin) {
			found = append(found, index)
		}
	}
	return found
}

// NeedsPreview reports whether a person should see how a file is read: it is
// an import, it rests on a guess, or it failed for want of one.
func NeedsPreview(document Document, err error) bool {
	return document.Source != sheet.Own || document.Unsure || NeedsChoices(err)
}

// NeedsChoices reports whether a person could mend a failed reading by saying what the columns are.
func NeedsChoices(err error) bool {
	return errors.Is(err, problem.WhichColumns) || errors.Is(err, problem.NoCounts)
}
