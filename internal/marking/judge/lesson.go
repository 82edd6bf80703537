package judge

import (
	"regexp"
	"strings"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/marking/drive"
)

// Lesson is the one move that a teacher is asked to make, to show how a program is driven.
type Lesson struct {
	// Move is in words that need no translation, such as "C5".
	Move   string
	values drive.Move
	forms  [][]string
	// Names lists what a recipe's move may have in braces.
	Names    string
	isSample func(string) bool
}

// LessonFor is an exercise's; Hex, whose call is fixed, has none.
func LessonFor(id exercise.ID) Lesson {
	switch id {
	case exercise.Cellar:
		return Lesson{Listed(knownProbe), wineMove(knownProbe[0]), wineForms, "{name} {bottles}", isWineList}
	case exercise.Battleship:
		// G2 is told from its mirror and its neighbours by its numbers alone.
		cell := seaProbe.Cells[2]
		return Lesson{cell.String(), cellMove(cell), cellFormLines(), "{colA} A–H, {col} 1–8, {col0} 0–7; {rowA}, {row}, {row0}", isSea}
	}
	return Lesson{slips[0], slipMove(slips[0]), slipForms, "{1} … {5}", nil}
}

// Learn is a recipe with the lines that were typed. It reports false if the move is not among them.
func (l Lesson) Learn(recipe drive.Recipe, turns []drive.Turn) (drive.Recipe, bool) {
	return recipe.Learn(turns, l.values, l.forms)
}

// NeedsFile reports whether the exercise's programs read one.
func (l Lesson) NeedsFile() bool { return l.isSample != nil }

// Accepts reports whether a text can be a recipe's sample.
func (l Lesson) Accepts(sample string) bool { return !l.NeedsFile() || l.isSample(sample) }

func isWineList(sample string) bool {
	_, is := layoutOf(sample)
	return is
}

func isSea(sample string) bool {
	_, is := seaLayoutOf(sample)
	return is
}

var inBraces = regexp.MustCompile(`\{[^}]*\}?`)

// Unknown is the first thing in braces, among some lines, that is no value of a move.
func (l Lesson) Unknown(lines []string) string {
	return inBraces.FindString(strings.Join(l.values.Fill(lines), "\n"))
}
