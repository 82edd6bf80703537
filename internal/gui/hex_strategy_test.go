package gui_test

import (
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/course"
	"tavoliere/internal/engine/hex/puzzle"
)

var hinted = regexp.MustCompile(`Hint: ([A-Z]\d+|the swap)`)

// followHints plays a round of a lesson or a puzzle to its end.
func (w *window) followHints(t *testing.T) {
	t.Helper()
	for !w.Shows("Solved!") && !w.Shows("has held") && !w.Shows("finished the course") {
		w.Press("Hint")
		switch hint := hinted.FindStringSubmatch(w.Text()); {
		case hint == nil:
			t.Fatalf("no hint in %q", w.Text())
		case hint[1] == "the swap":
			w.Press("Swap: take this move over")
		default:
			w.Click(hint[1])
		}
	}
}

func TestTheCourseLeadsFromTheGoalToThePuzzles(t *testing.T) {
	w := open(t)
	w.Press("Puzzles")
	w.Expect("The goal · Exercise 1 of 2", "Each cell touches six", "done: 0 of 20")
	for _, lesson := range course.Lessons() {
		for _, task := range lesson.Tasks {
			for range task.Rounds {
				w.followHints(t)
				w.Press("Next")
			}
		}
	}
	w.Expect("Puzzles solved: 0 of 48", "1.  Bridge")
	w = w.restart()
	w.Press("Course")
	w.Expect("done: 20 of 20")
}

func TestAPuzzleRefutesResistsAndIsRemembered(t *testing.T) {
	w, first := open(t), puzzle.Book()[0]
	w.Press("Puzzles", "Play and win")
	for _, cell := range first.Board.Cells(hex.Nobody) {
		if cell != first.Solution {
			w.Click(cell.String())
			w.Expect(cell.String())
			if !w.Shows("fails: the opponent replies") && !w.Shows("the mistake was") {
				t.Fatalf("%v is not refuted: %s", cell, w.Text())
			}
			w.Press("Try again")
		}
	}
	w.followHints(t)
	w = w.restart()
	w.Expect("Puzzles solved: 1 of 48")
	w.Press("Check")
	w.Expect(examChain)
}

func TestAWrongMoveIsPlayedOnAndUndoneByItself(t *testing.T) {
	w := open(t)
	w.Press("Puzzles")
	for range 3 {
		w.Press("Next")
	}
	w.Click("C3")
	w.Expect("resists at D2")
	w.Click("A1")
	w.Expect("A1 fails", "Play on to see why")
	w.Click("A5 A4 B4 C5 D5 E5 E4")
	w.Expect("The computer has won: the mistake was A1")
	for w.Shows("A1") {
		w.Menu("Undo")
	}
	w.Expect("resists at D2")
	w.Press("Hint")
	w.Expect("Hint: C2, which saves the bridge between")
	w.Press("Take back")
	w.Expect("join the lettered sides")
}

func TestLinksTheZoneAndAProvedLine(t *testing.T) {
	w := open(t)
	w.ExpectNo("Links")
	w.OpenFile("game.sgf", "(;GM[11]SZ[5];B[d1];W[b2];B[b5];W[a3];B[c3];W[c4])")
	w.Toggle("Links")
	w.Expect("O must answer in the golden zone")
	w.Keys(fyne.KeyPageUp)
	w.Expect("O is linked from side to side")
	w.Keys(fyne.KeyHome)
	w.Press("Solve")
	w.Expect("5/")
	w.PressIcon(theme.MediaFastForwardIcon())
	w.Expect("6/")
	w.Keys(fyne.KeyEnd)
	w.ExpectNo("6/")
}

func TestAReviewGivesReasonsAndIsSavedWithItsGame(t *testing.T) {
	w := open(t)
	w.OpenFile("game.sgf", "(;GM[11]SZ[5]AB[d1][c3][b5]AW[b2][a3][e3][d4];W[c4];B[a1])")
	w.Press("Review")
	w.Menu("Save")
	if saved := w.Read("game.sgf"); strings.Count(saved, "TVR[1]") != 3 {
		t.Fatal(saved)
	}
	other := open(t)
	other.OpenFile("again.sgf", w.Read("game.sgf"))
	other.Expect("o A1 drops the chance", "Better was B4, which saves the bridge between", "A1 was outside the golden zone")
	other.ExpectNo("•")
	other.Click("B4")
	other.Expect("Variation 2: o B4")
}

func TestAReviewKnowsTheSwap(t *testing.T) {
	w := open(t)
	w.OpenFile("game.sgf", "(;GM[11]SZ[4];B[b3];W[swap-pieces])")
	w.Press("Review")
	w.Keys(fyne.KeyPageUp)
	w.Expect("o B3 is a strong opening: the opponent does well to swap")
	w.Press("Hint")
	w.Expect("Hint: the swap")
}

func TestAWinIsRememberedAndLeadsToAReviewAndTheNextLevel(t *testing.T) {
	w := open(t)
	w.newHexBoard("2")
	w.Press("Play")
	w.ExpectNo("Review")
	w.Click("B1 A2 B2")
	w.Menu("Undo")
	w.Click("A2 B2")
	w.Expect("Try level 4")
	w.Press("Review")
	w.Expect("The chances of X")
	w.Press("Play", "Try level 4", "Don't save")
	w.Expect("4 · Strong", "Your turn (O)")
	w = w.restart()
	w.Choose("3 · Medium (1 win)")
}
