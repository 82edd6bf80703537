// Package project holds the rules of the Tris group project: what a hand-in must hold, who signed
// which code, the games to try by hand, the groups, their vote, and the five indicators of a grade.
package project

import (
	"context"
	"regexp"
	"slices"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// Name is the exercise's, as it is stored.
const Name = "tris"

// What can be checked without running the program.
const (
	OneArchive   verdict.Requirement = "archive"
	HasSources   verdict.Requirement = "sources"
	ProjectFiles verdict.Requirement = "project-files"
	HasReport    verdict.Requirement = "report"
	Compiles     verdict.Requirement = "compiles"
	NoWarnings   verdict.Requirement = "no-warnings"
)

// What the teacher judges of the code.
const (
	Readable     grade.RowID = "readable"
	ObjectDesign grade.RowID = "object-design"
	EvenlyShared grade.RowID = "evenly-shared"
)

// Exercise is the project, for the marker.
type Exercise struct{}

// Name implements trial.Exercise.
func (Exercise) Name() string { return Name }

// Requirements implements trial.Exercise.
func (Exercise) Requirements() []verdict.Requirement {
	return []verdict.Requirement{OneArchive, HasSources, ProjectFiles, HasReport, Compiles, NoWarnings}
}

// Traits implements trial.Exercise. It has no signs, since its words are every board game's: see IsOne.
func (Exercise) Traits() trial.Traits {
	return trial.Traits{Languages: []language.Language{language.CSharp}}
}

// Try implements trial.Exercise. A program with a window cannot be typed to, so there are no trials.
func (Exercise) Try(context.Context, *trial.Bench) trial.Record { return trial.Record{} }

// Judge implements trial.Exercise. The marker calls Check instead.
func (e Exercise) Judge(trial.Record, trial.Wording) verdict.Verdict {
	return verdict.Untried(e.Requirements(), verdict.ByHand, verdict.HasWindow, "")
}

var trisWord = regexp.MustCompile(`\b[tT]ris\b|Tris([A-Z_\d]|\b)|\bTRIS\b|(?i:tic.?tac.?toe)`)

// IsOne reports whether a hand-in is in C#, and speaks of Tris.
func IsOne(work handin.HandIn) bool {
	return slices.ContainsFunc(work.Sources(), func(name string) bool {
		return language.Of(name) == language.CSharp && (trisWord.MatchString(name) || trisWord.MatchString(language.Text(work.Files[name])))
	})
}

func judgedRows() (rows []grade.Row) {
	for _, game := range Card() {
		rows = append(rows, grade.Row{ID: game.ID, Points: grade.One, Judged: true})
	}
	for _, id := range []grade.RowID{Readable, ObjectDesign, EvenlyShared} {
		rows = append(rows, grade.Row{ID: id, Points: 3 * grade.One, Judged: true})
	}
	return rows
}

// Fitted is a rubric with the project's judged rows if it is for the project, and without them if it is not.
func Fitted(rubric grade.Rubric, exercise string) grade.Rubric {
	rubric.Rows = slices.Clone(rubric.Rows)
	for _, row := range judgedRows() {
		switch at := slices.IndexFunc(rubric.Rows, func(held grade.Row) bool { return held.ID == row.ID }); {
		case exercise == Name && at < 0:
			rubric.Rows = append(rubric.Rows, row)
		case exercise != Name && at >= 0 && rubric.Rows[at].Judged:
			rubric.Rows = slices.Delete(rubric.Rows, at, at+1)
		}
	}
	return rubric
}
