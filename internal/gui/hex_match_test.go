package gui_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"tavoliere/internal/engine/grid"
)

// hexForTwo is an empty board in Play, for two people with a time control.
func hexForTwo(t *testing.T, control string) *window {
	w := open(t)
	w.Press("Play")
	w.Choose("Another person")
	w.Choose(control)
	return w
}

func TestALossOnTimeHasOneNameAndCanBeUndone(t *testing.T) {
	w := hexForTwo(t, "1 min each")
	w.Click("A1")
	w.Wait(15 * time.Second)
	w.Click("B1 A2")
	w.Wait(time.Minute)
	w.Click("B2")
	for _, mode := range []string{"Study", "Play"} {
		w.Press(mode)
		w.Expect("O has won\nX loses on time.", "4.  x loses on time")
		for _, other := range []string{"resigns", "forfeit", "B+"} {
			w.ExpectNo(other)
		}
	}
	w.Menu("Undo")
	w.Expect("The game is paused", "X  0:45")
	w.Click("B2")
	w.Expect("4.  x B2", "O to play")
}

func TestTheClockHasOnePauseWhateverStopsIt(t *testing.T) {
	for name, interrupt := range map[string]func(*window) *window{
		"the button":  func(w *window) *window { w.Press("Pause"); w.Wait(time.Hour); return w },
		"Study":       func(w *window) *window { w.Press("Study"); w.Wait(time.Hour); w.Press("Play"); return w },
		"another tab": func(w *window) *window { w.Press("Tris"); w.Wait(time.Hour); w.Press("Hex"); return w },
		"Class":       func(w *window) *window { w.Press("Class"); w.Wait(time.Hour); w.Press("Hex"); return w },
		"a talk":      func(w *window) *window { w.Keys(fyne.KeyF5); w.Wait(time.Hour); w.Keys(fyne.KeyEscape); return w },
		"a restart":   func(w *window) *window { return w.restart() },
	} {
		t.Run(name, func(t *testing.T) {
			w := hexForTwo(t, "3 min + 2 s a move")
			w.Click("A1")
			w.Wait(10 * time.Second)
			w = interrupt(w)
			w.Expect("The game is paused", "O  3:02", "X  2:50")
			w.Press("Resume")
			w.Wait(5 * time.Second)
			w.Click("B1")
			w.Expect("O  3:02", "X  2:47")
			w.ExpectNo("paused")
		})
	}
}

func TestAGameOfAnyLengthIsSavedWithItsClocks(t *testing.T) {
	w := hexForTwo(t, "Another time…")
	w.Fill("15", "soon")
	w.Press("OK")
	w.Expect("Type the minutes")
	w.Fill("15", "90")
	w.Fill("0", "30")
	w.Press("OK")
	w.Click("A1")
	w.Wait(100 * time.Second)
	w.Click("B1")
	w.SaveAs("long.sgf")
	w.expectInFile("long.sgf", "TM[5400]", "OT[30 fischer]", ";W[b1]WL[5330]")
	saved := w.Read("long.sgf")
	w = open(t)
	w.OpenFile("long.sgf", saved)
	w.Press("Play")
	w.Expect("The game is paused", "O  1:30:30", "X  1:28:50")
}

func TestMovingThroughAGameInPlay(t *testing.T) {
	w := hexForTwo(t, "1 min each")
	w.Expect("Swap rule")
	w.Click("A1 B1 C1")
	w.ExpectNo("Swap rule")
	if text := w.Text(); strings.Index(text, "1.  o A1") > strings.Index(text, "3.  o C1") {
		t.Error("the moves run backwards")
	}
	w.Keys(fyne.KeyLeft)
	w.Expect("Looking back at move 2 of 3")
	w.Wait(20 * time.Second)
	w.Click("E5")
	over := fyne.CurrentApp().Driver().AbsolutePositionForObject(w.Board()).Add(w.CentreOf("E5"))
	test.Scroll(w.Canvas(), over, 0, 25)
	w.Expect("move 1 of 3", "X  0:40")
	w.Keys(fyne.KeyRight, fyne.KeyRight)
	w.ExpectNo("Looking back")

	w.Keys(fyne.KeyUp, fyne.KeyLeft, fyne.KeyReturn) // from E5, where the mouse left the cursor
	w.Expect("4.  x D4")
	w.Keys(fyne.KeyEscape, fyne.KeyLeft)
	w.Expect("move 3 of 4")
	w.Press("Back to the game")
	test.TapCanvas(w.Canvas(), fyne.CurrentApp().Driver().AbsolutePositionForObject(w.Label("1.  o A1")).AddXY(4, 4))
	w.Expect("move 1 of 4")
	w.Press("Play from here")
	w.Click("G7")
	w.Expect("2.  x G7", "X  1:00")
	w.Press("Settings: Another person")
	w.Expect("Swap rule")
}

func TestTheBoardStaysPutWhenAVariationBegins(t *testing.T) {
	w := open(t)
	w.OpenFile("game.sgf", "(;GM[11]SZ[11];B[a1];W[b1])")
	w.Keys(fyne.KeyLeft)
	before := w.CentreOf("K11")
	for _, cell := range []string{"K11", "J11", "I11"} {
		w.Click(cell)
		if after := w.CentreOf("K11"); after != before {
			t.Fatalf("K11 has moved from %v to %v", before, after)
		}
		w.Keys(fyne.KeyLeft)
	}
}

func TestHalfADoubleClickNeverLandsOnAnotherCell(t *testing.T) {
	w := hexForTwo(t, "No clocks")
	for _, cell := range []grid.Cell{{Col: 2}, {Col: 3}} { // the pointer stays, and the cells move under it
		event := fyne.PointEvent{Position: w.Board().CentreOf(cell), AbsolutePosition: fyne.NewPos(77, 77)}
		w.Board().MouseDown(&desktop.MouseEvent{PointEvent: event})
		w.Board().Tapped(&event)
	}
	w.Expect("1.  o C1", "X to play")
}

func TestNobodyIsAskedToSaveACasualGameOrALink(t *testing.T) {
	w := hexForTwo(t, "No clocks")
	w.Click("A1 B1")
	w.Shell.Quit()
	if !w.Closed {
		t.Fatal(w.Text())
	}
	w = w.restart()
	w.Expect("2.  x B1")
	w.paste("https://hexworld.org/board/#5c1,c3d2")
	w.Expect("2.  x D2")
	w.ExpectNo("•")
	w.Menu("Back to the Previous Game")
	w.Expect("2.  x B1")
	w.newHexBoard("5")
	w.Menu("Undo")
	w.Expect("2.  x B1")
	w.Press("Study")
	w.Fill("Comment", "worth keeping")
	w.Menu("New")
	w.Press("OK")
	w.Expect("Don't save")
}

func TestAResultIsChosenInWords(t *testing.T) {
	w := open(t)
	w.OpenFile("game.sgf", "(;GM[11]SZ[5]RE[B+T];B[c3])")
	w.Menu("Details of the Game…")
	w.Expect("O won on time")
	w.Choose("X won by resignation")
	w.Press("OK")
	w.Menu("Save")
	w.expectInFile("game.sgf", "RE[W+Resign]")
}

// openWithDrafts starts the program with drafts that were left.
func openWithDrafts(t *testing.T, drafts string) *window {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "home", "drafts", "left"), os.DirFS(drafts)); err != nil {
		t.Fatal(err)
	}
	return openIn(t, dir, "en")
}

// Its record notes no clocks, so the draft has all the time that was used.
func TestADraftOfVersion2KeepsItsClocks(t *testing.T) {
	w := openWithDrafts(t, "testdata/drafts-v2-clock")
	w.Expect("The game is paused", "6.  x C6", "O  0:44")
	w.Press("Resume")
	w.Wait(10 * time.Second)
	w.Click("A1")
	w.Expect("O  0:34")
	w.Menu("Undo")
	w.Expect("O  0:44")
}

func TestDraftsOfVersion3Open(t *testing.T) {
	w := openWithDrafts(t, "testdata/drafts-v3")
	w.Expect("Looking back at move 1 of 2", "O  2:55", "X  2:50")
	w.Press("Back to the game")
	w.Click("A1")
	w.Expect("O  2:57")
	w.Press("Battleship")
	w.Expect("Ada to play: the other should look away", "Ada: 2 · Ugo: 1")
}
