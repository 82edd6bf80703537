package forms

import (
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// Reading is a cellar with what is needed to write it back.
type Reading struct {
	Cellar cellar.Cellar
	Layout Layout
	Source sheet.Source
	Report Report
	// Unsure is set if the reading rests on a guess.
	Unsure bool
	// AddedTo leads from each row that was added to an earlier one, to that one.
	AddedTo map[cellar.Origin]cellar.Origin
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
