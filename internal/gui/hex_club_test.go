package gui_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"
)

func (w *window) paste(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	w.Menu("Paste a Board or a Game")
}

func clipboard() string { return fyne.CurrentApp().Clipboard().Content() }

func TestGamesGoInAndOutByTheClipboard(t *testing.T) {
	w := open(t)
	w.paste("A5, B4, C3")
	w.Expect("invalid sequence", "hex.txt") // a student's answer, and no new game
	w.Menu("Copy the Game as a Link")
	w.Expect("stones that were set up")
	w.Keys(fyne.KeyEscape)
	w.paste("https://hexworld.org/board/#5c1,b1:s,c3d2")
	w.Expect("O to play")
	w.Keys(fyne.KeyPageDown)
	w.Menu("Copy the Game as a Link")
	if want := "https://hexworld.org/board/#5c1,b1:sc3,d2"; clipboard() != want {
		t.Errorf("the link is %s", clipboard())
	}
	w.Menu("Copy the List of Moves")
	if clipboard() != "b1 swap c3 d2" {
		t.Errorf("the list is %s", clipboard())
	}
}

func TestEditingOneGameOfSeveral(t *testing.T) {
	w := open(t)
	w.OpenFile("club.sgf", "(;GM[11]SZ[5]GN[one];B[a1])\n(;GM[11]SZ[4]PB[Ada]PW[Ugo];B[c3](;W[b2])(;W[d1];B[a4]))\n")
	w.Press("Game 1 of 2…")
	w.Expect("2.  Ada – Ugo")
	w.Keys(fyne.KeyDown, fyne.KeyReturn)
	tree := guitest.All[*widgets.Board](w.Window)[1]
	test.TapAt(tree, tree.CentreOf(grid.Cell{Col: 3, Row: 1}))
	w.Expect("3.  o A4", "X to play")
	w.Press("Mark")
	w.Click("A1 B1 B1")
	w.Choose("Label")
	w.Click("C3")
	w.TypeText("key")
	w.Keys(fyne.KeyReturn)
	w.Menu("Details of the Game…")
	w.Fill("Event", "Torneo")
	w.Keys(fyne.KeyReturn)

	w = w.restart()
	w.Expect("Game 2 of 2…", "Ada – Ugo · Torneo", "key")
	w.Menu("Save")
	if saved := w.Read("club.sgf"); !strings.Contains(saved, "SZ[5]GN[one]\n;B[a1])\n(;") || !strings.Contains(saved, ";B[a4]CR[a1]LB[c3:key]") {
		t.Error(saved)
	}
}

func TestAGameOnTheClockIsRecordedAndRematched(t *testing.T) {
	w := open(t)
	w.newHexBoard("5")
	w.Press("Play")
	w.Choose("1 min each")
	w.Wait(time.Hour) // nobody's clock runs before the first move
	w.Click("A1")
	w.Expect("Your turn (O)", "1.  o A1", "O  1:00")
	w.Wait(time.Minute)
	w.Click("A5")
	w.Expect("The computer has won", "O loses on time")
	w.Press("Rematch")
	w.Expect("Your turn (X)", "X  1:00")
	w.Menu("Undo")
	w.Expect("The computer has won", "O  0:00") // the person is O again
	w.SaveAs("game.sgf")
	if saved := w.Read("game.sgf"); !strings.Contains(saved, "DT[2026-05-01]PB[Player 1]PW[Tavoliere, level 3]TM[60]RE[W+Time]") {
		t.Error(saved)
	}
}

func TestStudySaysWhyItCannot(t *testing.T) {
	w := open(t)
	w.newHexBoard("19")
	w.Press("Study", "Review")
	w.Expect("no moves to review")
	w.OpenFile("lost.sgf", "(;GM[11]SZ[4];B[c2])")
	w.Toggle("Heat map")
	w.Expect("Every move is proved to lose")
}

func TestALittleGolemGameIsNotUnsavedAndKeepsItsName(t *testing.T) {
	const golem = "(;FF[4]EV[hex.ch.1]SZ[5];W[cc];B[swap])"
	w := open(t)
	w.OpenFile("final.hsgf", golem)
	w.ExpectNo("•")
	w.Menu("Save")
	w.Keys(fyne.KeyReturn)
	w.Expect("final.sgf – Hex")
	w.ExpectFile("final.hsgf", golem)
}
