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
	w.Press("Battleship")
	return w
}

func TestSeaGivesTheFourAnswersAndSaves(t *testing.T) {
	w := openIn(t, t.TempDir(), "it")
	w.Press("Battaglia navale")
	w.Click("B2 A1 F6")
	w.Fill("C5", "9,9")
	w.Keys(fyne.KeyReturn)
	w.Expect("9,9")
	w.Fill("C5", "6,5")
	w.Press("Spara")
	w.Expect("B2: Acqua", "A1: Colpito", "F6: Errore: colpo già sparato", "E6: Affondata")
	w.Press("Mostra perché")
	w.Expect("Nessuna cella intatta in nessuna direzione: Affondata")
	w.Menu("English")
	w.SaveAs("after.txt")
	w.ExpectFile("after.txt", "2"+strings.Replace(example(tavoliere.BattleshipExample), "1 2", "2 2", 1)[1:])
	w.Click("B1 C1 D1 H1 A3 A4 A5 D3 E3 H4")
	w.Expect("Ships afloat: 0 of 6")
}

func TestSeaOffersTheBasicRulesForABentShip(t *testing.T) {
	w := openSea(t)
	w.OpenFile("bent.txt", "11000000\n10000000\n"+strings.Repeat("00000000\n", 6))
	w.Expect("A1, B1, A2")
	w.Press("Open under the basic rules")
	w.Click("A1 B1 A2")
	w.Expect("A2: Hit")
	w.Press("Full")
	w.Expect("The ships break the full rules")
}

func TestSeaHeatMapCountsEveryLayout(t *testing.T) {
	w := openSea(t)
	w.OpenFile("fleet.txt", strings.Replace(example(tavoliere.BattleshipExample), "2", "1", 1))
	w.Toggle("Heat map")
	w.Expect("1,134,200,400 layouts")
}

func TestSeaHarbourEditsAFleet(t *testing.T) {
	w := openSea(t)
	w.Press("Game")
	drag := func(from, to string) {
		w.Board().Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: w.CentreOf(from)}})
		w.Board().Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: w.CentreOf(to)}})
		w.Board().DragEnd()
	}
	drag("B1", "B2")
	if !w.Button("Start the game").Disabled() {
		t.Error("a fleet with touching ships may sail")
	}
	drag("B2", "B8")
	w.Click("D3")
	w.Keys(fyne.KeyUp, fyne.KeyUp)
	w.TypeText("r")
	w.Keys(fyne.KeyReturn)
	w.SaveAs("edited.txt")
	if got := strings.Fields(strings.ReplaceAll(w.Read("edited.txt"), " ", "")); got[0] != "00010001" || got[1] != "00010000" || got[7] != "11110000" {
		t.Errorf("saved %v", got)
	}
	w.Fill("4", "4 4 4 4 4 4 4 4 4")
	w.Keys(fyne.KeyReturn)
	w.Expect("does not fit")
}

func TestSeaGameIsSavedAndPlayedToTheEnd(t *testing.T) {
	w := openSea(t)
	w.Press("Game")
	w.Choose("Computer, expert")
	w.Press("Start the game")
	w.SaveAs("game")
	match, err := navalfile.Decode([]byte(w.Read("game.navale")))
	w.Must(err)
	ships := match.Game.Layout(battleship.Second).Area().Cells()
	w.Click(ships[0].String() + " " + ships[0].String())
	w.Toggle("Explain the computer's shots")
	w.Expect("For the computer")
	w.Menu("Save")
	w = w.restart()
	w.Click(strings.ReplaceAll(grid.Join(ships[1:]), ",", ""))
	w.Expect("You won, in 13 shots")
}

func TestSeaTwoPeopleNeverSeeEachOthersBoards(t *testing.T) {
	w := openSea(t)
	w.Press("Game")
	w.Choose("Another person")
	w.Press("Hide and pass on")
	w.Expect("Player 2 is next")
	w.Press("Show the boards", "Start the game")
	w.Expect("Player 1 is next")
	w.Click("A1")
	w.ExpectNo("A1: ")
	w.Press("Show the boards")
	w.Click("A1 B1")
	w.Expect("Player 1 · A1")
	w.ExpectNo("B1: ")
	w.Press("Pass the turn")
	w.Expect("Player 2 is next")
	w.Press("Show the boards")
	w.Expect("Player 2 · Your turn")
}

func TestSeaShipTurnsAboutTheCursor(t *testing.T) {
	w := openSea(t)
	w.OpenFile("one.txt", "11110000\n"+strings.Repeat("00000000\n", 7))
	w.Press("Game")
	w.Keys(fyne.KeyRight, fyne.KeyReturn, fyne.KeyDown)
	w.TypeText("r")
	for _, name := range []string{"held.txt", "put down.txt"} {
		w.SaveAs(name)
		w.ExpectFile(name, strings.Repeat("0 1 0 0 0 0 0 0\n", 4)+strings.Repeat("0 0 0 0 0 0 0 0\n", 4))
		w.Keys(fyne.KeyReturn)
	}
}

func TestSeaTakesSeveralShotsTypedOrFromAFile(t *testing.T) {
	w := open(t)
	w.Press("Battleship")
	w.Fill("C5", "B2, 1,1 Z9")
	w.Keys(fyne.KeyReturn)
	w.Expect("“Z9”")
	w.ExpectNo("B2: Miss")
	w.Fill("C5", "B2, 1,1 a1")
	w.Keys(fyne.KeyReturn)
	w.Expect("B2: Miss · A1: Hit · A1: Error")
	w.Menu("Undo")
	w.ExpectNo("B2: Miss")
	w.Write("001.shots", "E6\nH1\n")
	w.Press("Hex")
	w.Shell.Open(w.Path("001.shots"))
	w.Settle()
	w.Expect("E6: Sunk · H1: Sunk", "Ships afloat: 4 of 6")
}
