package gui_test

import (
	"image"
	"reflect"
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
	w.Expect("You won!", "You: shots 13, hits 100%")
	w.Press("Review the shots")
	w.Expect("hits more", "1.  "+ships[0].String()+": ")
	w.Press("Best games")
	w.Expect("13 shots")
	w.Keys(fyne.KeyEscape)
	w.Press("Rematch", "Don't save")
	w.Expect("Place your fleet", "Computer, expert")
}

func TestSeaTwoPeoplePlaceInHasteAndThenFireWithOneClick(t *testing.T) {
	w := openSea(t)
	w.Press("Game")
	w.Choose("Another person")
	w.Fill("Player 2", "Ugo")
	w.Click("H4 H4")
	w.DoubleClick(w.Button("Hide and pass on"))
	w.Expect("Ugo to play: the other should look away")
	if w.Board().Cursor != (grid.Cell{}) {
		t.Errorf("the cursor gives %v away", w.Board().Cursor)
	}
	w.DoubleClick(w.Button("Show my board"))
	w.Expect("Ugo, place your fleet")
	w.Press("Start the game")
	w.Click("A1 B1") // the second is out of turn
	w.Expect("Player 1 · A1", "Ugo to play", "Ugo fires here")
	w.ExpectNo("B1: ")
	w.Keys(fyne.KeyDown, fyne.KeyReturn)
	w.Expect("Ugo · A2", "Player 1 to play")
}

// gameAt is a file in which each side has one hit, and a ship that nobody has found lies on some cell.
func gameAt(opponent, firstHidden, secondHidden string) string {
	fleet := func(hidden string) string {
		return `[{"bow": "A1", "length": 3}, {"bow": "` + hidden + `", "length": 2}]`
	}
	return `{"format": "tavoliere/battleship", "version": 1, "data": {"opponent": "` + opponent + `", "fleets": [` +
		fleet(firstHidden) + "," + fleet(secondHidden) + `], "shots": ["A1", "B1", "H1", "H2"]}}`
}

func TestNothingDrawnDependsOnAHiddenFleet(t *testing.T) {
	screens := func(file string) (pictures []image.Image) {
		w := openSea(t)
		w.OpenFile("game.navale", file)
		for _, act := range []func(){func() {}, func() { w.Toggle("Hint where to fire") }, func() { w.Keys(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn) }} {
			act()
			pictures = append(pictures, w.Canvas().Capture())
		}
		return pictures
	}
	if !reflect.DeepEqual(screens(gameAt("person", "C5", "D7")), screens(gameAt("person", "F8", "F4"))) {
		t.Error("two people can see where a ship is")
	}
	// The expert's shots have no chance in them, so they are the same in both games.
	against := screens(gameAt("expert", "C5", "D7"))
	if !reflect.DeepEqual(against, screens(gameAt("expert", "C5", "F4"))) {
		t.Error("the computer's ship shows")
	}
	if reflect.DeepEqual(against, screens(gameAt("expert", "F8", "D7"))) {
		t.Error("the comparison is blind: even one's own ship makes no difference")
	}
}

func TestTakingAShotBackChangesNothingButTheGamesStanding(t *testing.T) {
	w := openSea(t)
	w.OpenFile("game.navale", gameAt("easy", "C5", "D7"))
	replies := map[grid.Cell]bool{}
	for _, shot := range []string{"E4", "F5", "D7", "G6"} {
		w.Click(shot)
		w.Menu("Save")
		match, err := navalfile.Decode([]byte(w.Read("game.navale")))
		w.Must(err)
		replies[match.Game.Shots()[5].Cell] = true
		if match.Helped != (shot != "E4") {
			t.Errorf("after %s, helped is %v", shot, match.Helped)
		}
		w.Menu("Undo")
	}
	if len(replies) != 1 {
		t.Errorf("the computer replied %v", replies)
	}
	w.Click("B1 C1 D7 E7")
	w.Expect("You won! (with help)")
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

func TestARematchForTwoIsCoveredAndKeepsTheScore(t *testing.T) {
	w := openSea(t)
	w.OpenFile("game.navale", strings.Replace(gameAt("person", "C5", "D7"), `"H2"`, `"H2", "B1", "H3", "C1", "H4", "D7", "H5", "E7"`, 1))
	w.Expect("Player 1 won!", "Player 1: 1 · Player 2: 0")
	w.ExpectNo("Best games")
	w.Press("Rematch")
	w.Expect("Player 1 to play: the other should look away")
	covered := w.Canvas().Capture()
	w.Menu("Export as a 0/1/2 Board…")
	w.Expect("the fleets are hidden")
	w.Keys(fyne.KeyEscape)
	w.Press("Show my board", "At random")
	w = w.restart() // with another fleet, and covered again
	if !reflect.DeepEqual(covered, w.Canvas().Capture()) {
		t.Error("the fleet shows through its cover")
	}
	w.Press("Show my board", "Hide and pass on", "Show my board", "Start the game")
	w.Click("A1")
	w = w.restart()
	w.Expect("Player 1: 1 · Player 2: 0")
	w.Press("New game")
	w.Expect("look away")
	w.ExpectNo("Games won")
	w.Menu("Back to the Previous Game")
	w.Expect("Player 1 · A1", "Games won")
}

func TestToolsExportsTheFleetBeingPlaced(t *testing.T) {
	w := openSea(t)
	w.OpenFile("one.txt", "11110000\n"+strings.Repeat("00000000\n", 7))
	w.Press("Game")
	w.ExpectNo("0/1/2")
	w.Menu("Export as a 0/1/2 Board…")
	w.Keys(fyne.KeyReturn)
	w.ExpectFile("fleet.txt", "1 1 1 1 0 0 0 0\n"+strings.Repeat("0 0 0 0 0 0 0 0\n", 7))
}
