package gui_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/guitest"
)

const examChain = "A5, B4, C3, D3, E3, F3, F4, F5, F6, G6, G7, H7, H8, I8"

func (w *window) newHexBoard(size string) {
	w.Helper()
	w.Menu("New")
	w.Choose(size + " × " + size)
	w.Press("OK")
}

func TestHexVerdictFollowsTheStones(t *testing.T) {
	w := open(t)
	w.Expect(examChain)
	w.Press("o")
	w.Expect("o has not won")
	w.Press("x")
	w.Click("F4")
	w.Expect("x has not won", "• hex.txt")
	w.Menu("Undo")
	w.Expect(examChain)
	w.Menu("Redo")
	w.Expect("x has not won")
}

func TestHexStudentsSequence(t *testing.T) {
	w := open(t)
	w.Fill("Paste here", "x ha vinto con la sequenza "+examChain)
	w.Expect("valid sequence")
	w.ExpectNo("invalid")
	w.Fill("Paste here", "Il giocatore X ha vinto! Percorso: "+strings.ReplaceAll(examChain, ",", " ->"))
	w.Expect("\nvalid sequence")
	w.Fill("Paste here", "A5 B4 D3")
	w.Expect("invalid sequence", "D3")
	w.Fill("Paste here", "o non ha vinto")
	w.Expect("right answer: o has not won")
	w.Fill("Paste here", "x non ha vinto")
	w.Expect("wrong answer: X has won")
}

func TestHexByKeyboardAndSavedAsText(t *testing.T) {
	w := open(t)
	w.newHexBoard("2")
	w.Keys(fyne.KeySpace, fyne.KeyRight, fyne.KeyReturn, fyne.KeyDown)
	w.TypeText("o")
	w.Expect("A1, B1")
	w.SaveAs("small")
	w.ExpectFile("small.txt", "   A B\n 1  x x\n  2  . o\n")
}

func TestHexShowsWhy(t *testing.T) {
	w := open(t)
	w.Press("Show why")
	w.Expect(examChain)
	w.PressIcon(theme.MediaSkipPreviousIcon())
	w.Expect("Trace the way back: the parent of B4 is A5")
	w.Click("F4")
	w.Press("Show why")
	w.Expect("X has not won: it reaches", "It needs at least 1 stone")
}

func TestHexGameWithSwapAndResignation(t *testing.T) {
	w := open(t)
	w.newHexBoard("5")
	w.Press("Play")
	w.Choose("Another person")
	w.Toggle("Swap rule")
	w.Click("B3")
	w.Press("Swap: take this move over")
	w.Expect("X swaps. O to play")
	w.Press("Resign…")
	w.Keys(fyne.KeyReturn)
	w.Expect("O to play")
	w.Press("Resign…", "Resign")
	w.Expect("X has won", "O resigns")
	w.SaveAs("game.sgf")
	if saved := strings.ReplaceAll(w.Read("game.sgf"), "\n", ""); !strings.Contains(saved, ";B[b3];W[swap-pieces];B[resign]") {
		t.Errorf("saved %q", saved)
	}
}

func TestHexComputerRepliesAndUndoTakesBothBack(t *testing.T) {
	w := open(t)
	w.newHexBoard("4")
	w.Press("Play")
	w.Click("A1")
	w.Press("Check")
	w.Expect("stones of X: 1, of O: 1")
	w.Menu("Undo")
	w.Expect("stones of X: 0, of O: 0")
}

func TestHexSurvivesABrokenOutsideEngine(t *testing.T) {
	w := open(t)
	w.newHexBoard("4")
	w.Press("Play")
	w.Choose("Outside GTP engine")
	w.Fill("", w.Path("no-such-engine"))
	w.Keys(fyne.KeyReturn)
	w.Click("B2")
	w.Expect("The engine did not move")
	w.Keys(fyne.KeyEscape)
	w.Expect("Ask for the move again")
	w.Press("Settings: Outside GTP engine")
	w.Choose("3 · Medium")
	w.Expect("Your turn (O)")
}

func TestHexStudy(t *testing.T) {
	w := open(t)
	w.OpenFile("game.sgf", "(;GM[11]SZ[3];B[b2];W[a1];B[b1];W[c1];B[b3])")
	w.Expect("B1, B2, B3")
	w.Keys(fyne.KeyPageUp, fyne.KeyPageUp)
	w.ExpectNo("B1, B2, B3")
	w.Click("B3")
	w.Expect("Variation 2: x B3")
	w.Fill("Comment", "too late")
	w.Keys(fyne.KeyLeft, fyne.KeyPageUp) // typing never moves through the game
	w.Press("Solve")
	w.Expect("o wins", "A3")
	w.Menu("Save")
	if saved := strings.ReplaceAll(w.Read("game.sgf"), "\n", ""); !strings.Contains(saved, "(;W[c1];B[b3])(;W[b3]C[too late])") {
		t.Errorf("saved %q", saved)
	}
	w.newHexBoard("2")
	w.ExpectNo("o wins")
}

func TestHexHintHeatAndReview(t *testing.T) {
	w := open(t)
	w.OpenFile("game.sgf", "(;GM[11]SZ[5];B[a1];W[c3];B[b1])")
	w.Press("Review")
	w.Keys(fyne.KeyHome, fyne.KeyPageDown)
	chances := regexp.MustCompile(`o A1 drops the chance of winning from (\d+)% to (\d+)%`).FindStringSubmatch(w.Text())
	if chances == nil {
		t.Fatalf("no mistake in %q", w.Text())
	}
	// The chart paints the same mark, but only the list has it in a label.
	guitest.Find(w.Window, "the mistake's mark in the list", func(l *widget.Label) bool { return l.Text == "?" })
	from, _ := strconv.Atoi(chances[1])
	if to, _ := strconv.Atoi(chances[2]); from < 50 || to >= 50 {
		t.Errorf("the corner loses a won game, and the review says %q", chances[0])
	}
	w.Menu("Save")
	w.newHexBoard("9")
	w.Toggle("Heat map")
	w.Expect("Estimated chance for O", "lines tried")
	w.Press("Hint")
	w.Expect("Hint: ")
}

func TestHexClipboard(t *testing.T) {
	w := open(t)
	w.Menu("Copy the Board as Text")
	w.newHexBoard("3")
	w.Menu("Paste a Board or a Game")
	w.Expect(examChain)
}
