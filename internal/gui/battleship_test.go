package gui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tavoliere"
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/navalfile"
)

func openSea(tb testing.TB) *window {
	w := open(tb)
	w.press("Battleship")
	return w
}

func TestSeaGivesTheFourAnswersAndSaves(t *testing.T) {
	w := openIn(t, t.TempDir(), "it")
	w.press("Battaglia navale")
	w.click("B2 A1 F6")
	w.fill("C5", "9,9")
	w.keys(fyne.KeyReturn)
	w.expect("9,9")
	w.fill("C5", "6,5")
	w.press("Spara")
	w.expect("B2: Acqua", "A1: Colpito", "F6: Errore: colpo già sparato", "E6: Affondata")
	w.press("Mostra perché")
	w.expect("Nessuna cella intatta in nessuna direzione: Affondata")
	w.menu("English")
	w.saveAs("after.txt")
	w.expectFile("after.txt", "2"+strings.Replace(example(tavoliere.BattleshipExample), "1 2", "2 2", 1)[1:])
	w.click("B1 C1 D1 H1 A3 A4 A5 D3 E3 H4")
	w.expect("Ships afloat: 0 of 6")
}

func TestSeaOffersTheBasicRulesForABentShip(t *testing.T) {
	w := openSea(t)
	w.openFile("bent.txt", "11000000\n10000000\n"+strings.Repeat("00000000\n", 6))
	w.expect("A1, B1, A2")
	w.press("Open under the basic rules")
	w.click("A1 B1 A2")
	w.expect("A2: Hit")
	w.press("Full")
	w.expect("The ships break the full rules")
}

func TestSeaHeatMapCountsEveryLayout(t *testing.T) {
	w := openSea(t)
	w.openFile("fleet.txt", strings.Replace(example(tavoliere.BattleshipExample), "2", "1", 1))
	w.toggle("Heat map")
	w.expect("1,134,200,400 layouts")
}

func TestSeaHarbourEditsAFleet(t *testing.T) {
	w := openSea(t)
	w.press("Game")
	drag := func(from, to string) {
		w.board().Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: w.centreOf(from)}})
		w.board().Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: w.centreOf(to)}})
		w.board().DragEnd()
	}
	drag("B1", "B2")
	if !w.button("Start the game").Disabled() {
		t.Error("a fleet with touching ships may sail")
	}
	drag("B2", "B8")
	w.click("D3")
	w.keys(fyne.KeyUp, fyne.KeyUp)
	w.typeText("r")
	w.keys(fyne.KeyReturn)
	w.saveAs("edited.txt")
	if got := strings.Fields(strings.ReplaceAll(w.read("edited.txt"), " ", "")); got[0] != "00010001" || got[1] != "00010000" || got[7] != "11110000" {
		t.Errorf("saved %v", got)
	}
	w.fill("4", "4 4 4 4 4 4 4 4 4")
	w.keys(fyne.KeyReturn)
	w.expect("does not fit")
}

func TestSeaGameIsSavedAndPlayedToTheEnd(t *testing.T) {
	w := openSea(t)
	w.press("Game")
	w.choose("Computer, expert")
	w.press("Start the game")
	w.saveAs("game")
	match, err := navalfile.Decode([]byte(w.read("game.navale")))
	w.must(err)
	ships := match.Game.Layout(battleship.Second).Area().Cells()
	w.click(ships[0].String() + " " + ships[0].String())
	w.toggle("Explain the computer's shots")
	w.expect("For the computer")
	w.menu("Save")
	w = w.restart()
	w.click(strings.ReplaceAll(grid.Join(ships[1:]), ",", ""))
	w.expect("Winner: You, in 13 shots")
}

func TestSeaTwoPeopleNeverSeeEachOthersBoards(t *testing.T) {
	w := openSea(t)
	w.press("Game")
	w.choose("Another person")
	w.press("Hide and pass on")
	w.expect("Player 2 is next")
	w.press("Show the boards", "Start the game")
	w.expect("Player 1 is next")
	w.click("A1")
	w.expectNo("A1: ")
	w.press("Show the boards")
	w.click("A1 B1")
	w.expect("Player 1 · A1")
	w.expectNo("B1: ")
	w.press("Pass the turn")
	w.expect("Player 2 is next")
	w.press("Show the boards")
	w.expect("Player 2 · Your turn")
}

func TestSeaShipTurnsAboutTheCursor(t *testing.T) {
	w := openSea(t)
	w.openFile("one.txt", "11110000\n"+strings.Repeat("00000000\n", 7))
	w.press("Game")
	w.keys(fyne.KeyRight, fyne.KeyReturn, fyne.KeyDown)
	w.typeText("r")
	for _, name := range []string{"held.txt", "put down.txt"} {
		w.saveAs(name)
		w.expectFile(name, strings.Repeat("0 1 0 0 0 0 0 0\n", 4)+strings.Repeat("0 0 0 0 0 0 0 0\n", 4))
		w.keys(fyne.KeyReturn)
	}
}
