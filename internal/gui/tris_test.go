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
	w.Press("Tris")
	w.Choose(mode)
	return w
}

func TestTrisTwoPeopleWithPairsAndHistory(t *testing.T) {
	w := openTris(t, "1 · Two people")
	w.Fill("Player 1", "Blue")
	w.Expect("Blue to play (X)")
	w.Click("A1 B1 C1 C2 A2 A3 B2 C3 B3")
	w.Expect("x won on pairs, 2 to 1")
	w.Toggle("Classic rule, with no pairs")
	w.Canvas().Focus(w.Board())
	w.TypeText("123647598")
	w.Expect("draw")
	w.Press("History")
	w.Expect("Blue – Player 2", "1–0", "½–½")
	w.Press("Replay")
	w.PressIcon(theme.MediaSkipPreviousIcon())
	w.Expect("in progress")
}

func TestTrisTacticSaysWhy(t *testing.T) {
	w := openTris(t, "2 · Fixed tactic")
	w.Click("B2")
	w.Expect("at random")
	threat, block := "A1", "C3"
	if w.Shows("plays A1") || w.Shows("plays C3") {
		threat, block = "C1", "A3"
	}
	w.Click(threat)
	w.Expect("The machine plays " + block + " to block you")
	w.Press("Show why")
	w.Expect("If you play " + block + ", do you win? Yes!")
}

func TestTrisCoachKnowsThatCornersOnlyDraw(t *testing.T) {
	w := openTris(t, "Perfect opponent")
	w.Toggle("Coach")
	w.Expect("\nwins\n", "\ndraws\n")
	w.Toggle("Classic rule, with no pairs")
	w.ExpectNo("\nwins\n")
}

// drawLots starts games until the lot falls on someone.
func (w *window) drawLots(starter string) {
	for w.Press("New game"); !w.Shows("Drawn by lot: " + starter); {
		w.Press("New game")
	}
}

func (w *window) expectRecords(name home.MemoryName, want int) {
	w.Helper()
	memory, _, err := w.Home().Memory(name).Load(context.Background())
	w.Must(err)
	if memory.Records() != want {
		w.Fatalf("memory %q has %d records, want %d", name, memory.Records(), want)
	}
}

func TestTrisLearnerCopiesAfterARestartAndForgetsAnUndoneMove(t *testing.T) {
	w := openTris(t, "3 · Learning machine")
	w.drawLots("Player 1")
	w.Click("A1")
	w.Menu("Undo")
	w.expectRecords(home.DefaultMemory, 0)
	w.Click("C2")
	w = w.restart()
	w.drawLots("Machine")
	w.Expect("The machine plays C2 imitating you")
	w.Press("Memory")
	w.Expect("1 record in 8 bytes", "C2 · 1 time", "0 × 9 + 5 = 5")
	w.Press("Laboratory")
	w.Expect("After 1,000 games", "With symmetries: wins")
	w.Toggle("Knows rotations and reflections")
	w.ExpectNo("With symmetries")
	w.expectRecords(home.DefaultMemory, 1)
}

func TestTrisNamedMemories(t *testing.T) {
	w := openTris(t, "3 · Learning machine")
	w.Menu("New Memory…")
	w.Fill("", "../outside")
	w.Keys(fyne.KeyReturn)
	w.Fill("", "3B")
	w.Keys(fyne.KeyReturn)
	w.Press("Game")
	w.drawLots("Player 1")
	w.Click("A1")
	w.Press("Memory")
	w.Expect("loses a win")
	w.Press("Export…")
	w.PickFile("copy.tris")
	w.Press("Forget…", "Forget")
	w.Expect("The memory is empty")
	w.Press("Restore a memory…", "OK", "Import…")
	w.PickFile("copy.tris")
	w.Press("OK")
	for name, records := range map[home.MemoryName]int{home.DefaultMemory: 0, "3B": 1, "copy": 1} {
		w.expectRecords(name, records)
	}
}
