package gui_test

import (
	"image/png"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

const examChain = "A5, B4, C3, D3, E3, F3, F4, F5, F6, G6, G7, H7, H8, I8"

func (w *window) newHexBoard(size string) {
	w.Helper()
	w.menu("New")
	w.choose(size + " × " + size)
	w.press("OK")
}

func TestHexVerdictFollowsTheStones(t *testing.T) {
	w := open(t)
	w.expect(examChain, "1 warning", "line 3")
	w.press("o")
	w.expect("o has not won")
	w.press("x")
	w.click("F4")
	w.expect("x has not won", "• hex.txt")
	w.menu("Undo")
	w.expect(examChain)
	w.menu("Redo")
	w.expect("x has not won")
}

func TestHexStudentsSequence(t *testing.T) {
	w := open(t)
	w.fill("Paste here", "x ha vinto con la sequenza "+examChain)
	w.expect("valid sequence")
	w.expectNo("invalid")
	w.fill("Paste here", "A5 B4 D3")
	w.expect("invalid sequence", "D3")
	w.fill("Paste here", "o non ha vinto")
	w.expect("right answer: o has not won")
	w.fill("Paste here", "x non ha vinto")
	w.expect("wrong answer: x has won")
}

func TestHexByKeyboardAndSavedAsText(t *testing.T) {
	w := open(t)
	w.newHexBoard("2")
	w.keys(fyne.KeySpace, fyne.KeyRight, fyne.KeyReturn, fyne.KeyDown)
	w.typeText("o")
	w.expect("A1, B1")
	w.saveAs("small")
	w.expectFile("small.txt", "   A B\n 1  x x\n  2  . o\n")
}

func TestHexShowsWhy(t *testing.T) {
	w := open(t)
	w.press("Show why")
	w.expect(examChain)
	w.pressIcon(theme.MediaSkipPreviousIcon())
	w.expect("I8 is on the far side! Trace the way back: A5")
	w.click("F4")
	w.press("Show why")
	w.expect("x has not won: it reaches", "It needs at least 1 stone")
}

func TestHexGameWithSwapAndResignation(t *testing.T) {
	w := open(t)
	w.newHexBoard("5")
	w.press("Play")
	w.choose("Another person")
	w.toggle("Swap rule")
	w.click("B3")
	w.press("Swap: take this move over")
	w.expect("x swaps. o to play")
	w.press("Resign…")
	w.keys(fyne.KeyReturn)
	w.expect("o to play")
	w.press("Resign…", "Resign")
	w.expect("o resigns: x wins")
	w.saveAs("game.sgf")
	if saved := strings.ReplaceAll(w.read("game.sgf"), "\n", ""); !strings.Contains(saved, ";B[b3];W[swap-pieces];B[resign]") {
		t.Errorf("saved %q", saved)
	}
}

func TestHexComputerRepliesAndUndoTakesBothBack(t *testing.T) {
	w := open(t)
	w.newHexBoard("4")
	w.press("Play")
	w.click("A1")
	w.press("Check")
	w.expect("stones of x: 1, of o: 1")
	w.menu("Undo")
	w.expect("stones of x: 0, of o: 0")
}

func TestHexSurvivesABrokenOutsideEngine(t *testing.T) {
	w := open(t)
	w.newHexBoard("4")
	w.press("Play")
	w.menu("GTP Engine…")
	w.fill("", w.path("no-such-engine"))
	w.keys(fyne.KeyReturn)
	w.click("B2")
	w.expect("The engine did not move")
	w.keys(fyne.KeyEscape)
	w.expect("Ask for the move again")
	w.choose("3 · Medium")
	w.expect("o to play")
}

func TestHexStudy(t *testing.T) {
	w := open(t)
	w.openFile("game.sgf", "(;GM[11]SZ[3];B[b2];W[a1];B[b1];W[c1];B[b3])")
	w.expect("B1, B2, B3")
	w.keys(fyne.KeyPageUp, fyne.KeyPageUp)
	w.expectNo("B1, B2, B3")
	w.click("B3")
	w.expect("Variation 2: x B3")
	w.fill("Comment", "too late")
	w.keys(fyne.KeyLeft, fyne.KeyPageUp) // typing never moves through the game
	w.press("Solve")
	w.expect("o wins", "A3")
	w.menu("Save")
	if saved := strings.ReplaceAll(w.read("game.sgf"), "\n", ""); !strings.Contains(saved, "(;W[c1];B[b3])(;W[b3]C[too late])") {
		t.Errorf("saved %q", saved)
	}
	w.newHexBoard("2")
	w.expectNo("o wins")
}

func TestHexHintHeatAndReview(t *testing.T) {
	w := open(t)
	w.openFile("game.sgf", "(;GM[11]SZ[5];B[a1];W[c3];B[b1])")
	w.press("Review")
	w.keys(fyne.KeyHome, fyne.KeyPageDown)
	w.expect("o A1 costs", "??")
	w.newHexBoard("9")
	w.toggle("Heat map")
	w.expect("Estimated chance for o", "simulated games")
	w.press("Hint")
	w.expect("Hint: ")
}

func TestHexClipboardAndPicture(t *testing.T) {
	w := open(t)
	w.menu("Copy the Board as Text")
	w.newHexBoard("3")
	w.menu("Paste a Board")
	w.expect(examChain)
	w.menu("Export a PNG Picture…")
	w.pickFile("board.png")
	picture, err := png.Decode(strings.NewReader(w.read("board.png")))
	w.must(err)
	if middle := picture.Bounds().Max.Div(2); picture.At(middle.X, middle.Y) == picture.At(0, 0) {
		t.Error("the picture is blank")
	}
}
