// Package cellarfile reads a cellar from lists, CSV and workbooks as people
// write them, and saves it in the form that it came in.
//
// A column is read as what a person chose, or else as what its heading says.
// Anything more is a guess, and every guess makes the document Unsure and has a warning.
package cellarfile

import (
	"errors"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/problem"
)

// Source is what wrote a file. Only Own files are saved in place.
type Source uint8

// The sources.
const (
	Own Source = iota
	Workbook
	CellarTracker
	Vivino
	// Partial is any other file that is read only in part, so that saving over it would lose the rest.
	Partial
)

// Document is a cellar with what is needed to write it back.
type Document struct {
	Cellar cellar.Cellar
	Layout Layout
	Source Source
	Report Report
	// Unsure is set if the reading rests on a guess.
	Unsure bool
	// dialect is the one that it was read in, and must read back in.
	dialect Dialect
	// addedTo leads from each row that was added to an earlier one, to that one.
	addedTo map[cellar.Origin]cellar.Origin
}

// RowsOn narrows some rows to those that a line of the file went into.
func (d Document) RowsOn(line int, rows []int) (found []int) {
	for _, index := range rows {
		origin := d.Cellar.At(index).Origin
		asked := cellar.Origin{Sheet: origin.Sheet, Line: int32(line)}
		if int(asked.Line) == line && (origin == asked || d.addedTo[asked] == origin) {
			found = append(found, index)
		}
	}
	return found
}

// NeedsPreview reports whether a person should see how a file is read: it is
// an import, it rests on a guess, or it failed for want of one.
func NeedsPreview(document Document, err error) bool {
	return document.Source != Own || document.Unsure || NeedsChoices(err)
}

// NeedsChoices reports whether a person could mend a failed reading by saying what the columns are.
func NeedsChoices(err error) bool {
	return errors.Is(err, problem.WhichColumns) || errors.Is(err, problem.NoCounts)
}

// Report accounts for every row of an import.
type Report struct {
	Rows    int
	LeftOut []problem.Problem
}

// Kept counts the rows that were read.
func (r Report) Kept() int { return r.Rows - len(r.LeftOut) }

// Warnings says how many rows were read and why the others were not, if any were left out.
func (r Report) Warnings() problem.List {
	var warnings problem.List
	if len(r.LeftOut) > 0 {
		warnings.Add(0, problem.RowsImported.With(r.Kept(), r.Rows))
		warnings.Append(problem.List{Problems: r.LeftOut})
	}
	return warnings
}
