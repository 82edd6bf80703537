package gui_test

import (
	"context"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/persist/home"
)

func openTris(tb testing.TB, mode string) *window {
	w := open(tb)
	w.press("Tris")
	w.choose(mode)
	return w
}

func TestTrisTwoPeopleWithPairsAndHistory(t *testing.T) {
	w := openTris(t, "1 · Two people")
	w.fill("Player 1", "Blue")
	w.expect("Blue to play (X)")
	w.click("A1 B1 C1 C2 A2 A3 B2 C3 B3")
	w.expect("x won on pairs, 2 to 1")
	w.toggle("Classic rule, with no pairs")
	w.canvas().Focus(w.board())
	w.typeText("123647598")
	w.expect("draw")
	w.press("History")
	w.expect("Blue – Player 2", "1–0", "½–½")
	w.press("Replay")
	w.pressIcon(theme.MediaSkipPreviousIcon())
	w.expect("in progress")
}

func TestTrisTacticSaysWhy(t *testing.T) {
	w := openTris(t, "2 · Fixed tactic")
	w.click("B2")
	w.expect("at random")
	threat, block := "A1", "C3"
	if w.shows("plays A1") || w.shows("plays C3") {
		threat, block = "C1", "A3"
	}
	w.click(threat)
	w.expect("The machine plays " + block + " to block you")
	w.press("Show why")
	w.expect("If you play " + block + ", do you win? Yes!")
}

func TestTrisCoachKnowsThatCornersOnlyDraw(t *testing.T) {
	w := openTris(t, "Perfect opponent")
	w.toggle("Coach")
	w.expect("\nwins\n", "\ndraws\n")
	w.toggle("Classic rule, with no pairs")
	w.expectNo("\nwins\n")
}

// drawLots starts games until the lot falls on someone.
func (w *window) drawLots(starter string) {
	for w.press("New game"); !w.shows("Drawn by lot: " + starter); {
		w.press("New game")
	}
}

func (w *window) expectRecords(name home.MemoryName, want int) {
	w.Helper()
	memory, _, err := w.home().Memory(name).Load(context.Background())
	if w.must(err); memory.Records() != want {
		w.Fatalf("memory %q has %d records, want %d", name, memory.Records(), want)
	}
}

func TestTrisLearnerCopiesAfterARestartAndForgetsAnUndoneMove(t *testing.T) {
	w := openTris(t, "3 · Learning machine")
	w.drawLots("Player 1")
	w.click("A1")
	w.menu("Undo")
	w.expectRecords(home.DefaultMemory, 0)
	w.click("C2")
	w = w.restart()
	w.drawLots("Machine")
	w.expect("The machine plays C2 imitating you")
	w.press("Memory")
	w.expect("1 record in 8 bytes", "C2 · 1 time", "0 × 9 + 5 = 5")
	w.press("Laboratory")
	w.expect("After 1,000 games", "With symmetries: wins")
	w.toggle("Knows rotations and reflections")
	w.expectNo("With symmetries")
	w.expectRecords(home.DefaultMemory, 1)
}

func TestTrisNamedMemories(t *testing.T) {
	w := openTris(t, "3 · Learning machine")
	w.menu("New Memory…")
	w.fill("", "../outside")
	w.keys(fyne.KeyReturn)
	w.fill("", "3B")
	w.keys(fyne.KeyReturn)
	w.press("Game")
	w.drawLots("Player 1")
	w.click("A1")
	w.press("Memory")
	w.expect("loses a win")
	w.press("Export…")
	w.pickFile("copy.tris")
	w.press("Forget…", "Forget")
	w.expect("The memory is empty")
	w.press("Restore a memory…", "OK", "Import…")
	w.pickFile("copy.tris")
	w.press("OK")
	for name, records := range map[home.MemoryName]int{home.DefaultMemory: 0, "3B": 1, "copy": 1} {
		w.expectRecords(name, records)
	}
}
