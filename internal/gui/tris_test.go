package gui_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/persist/home"
)

const twoPeople, fixedTactic, learner = "1 · Two people", "2 · Fixed tactic", "3 · Learning machine"

func openTris(tb testing.TB, mode string) *window {
	w := open(tb)
	w.Press("Tris", mode, "Start")
	return w
}

func (w *window) play(cells string) {
	w.Helper()
	w.Press(strings.Fields(cells)...)
}

func TestTrisBeginsWithItsThreeModes(t *testing.T) {
	w := open(t)
	w.Press("Tris")
	w.Expect(twoPeople, fixedTactic, learner, "Perfect opponent", "Classic rule")
	w.ExpectNo("Who plays")
	w.Press(fixedTactic)
	w.Fill("Your name", "Anna")
	w.Press("O", "Start")
	w.Expect("The machine plays", "Anna to play (O)")
	w.restart().Expect("Anna to play (O)")
}

func TestTrisDoubleClickStartsAModeAndPlaysNothing(t *testing.T) {
	w := open(t)
	w.Press("Tris")
	w.DoubleClick(w.Button(twoPeople))
	w.Expect("Player 1 to play (X)")
	w.play("A1 A2 B1 B2 C1")
	w.Expect("Player 1 won with the line A1, B1, C1")
	w.Press("Rematch")
	w.Expect("Player 1 to play (X)", "\n1\n")
	w.Menu("New")
	w.TypeText("33")
	w.Expect("In the machine's mind")
}

func TestTrisMindShowsEachLessonAndNoTurnAfterTheEnd(t *testing.T) {
	w := openTris(t, learner)
	for game := 0; game < 6; game++ {
		for lessons := 0; !w.Shows("Rematch"); lessons++ {
			var cell tris.Cell
			for w.play(cell.String()); w.Shows("occupied"); w.play(cell.String()) {
				cell++
			}
			w.Expect(fmt.Sprint("Lesson ", lessons+1, " of this"), cell.String()+".")
		}
		w.ExpectNo("On its turn")
		w.Press("Rematch")
	}
}

func TestTrisTwoPeopleWithPairsAndHistory(t *testing.T) {
	w := open(t)
	w.Press("Tris", twoPeople)
	w.Fill("Player 1", "Blue")
	w.Press("Start")
	w.Expect("Blue to play (X)")
	w.play("A1 B1 C1 C2 A2 A3 B2 C3 B3")
	w.Expect("Blue won on pairs, 2 to 1", "pairs of touching symbols")
	w.Press("Change mode or players", twoPeople)
	w.Toggle("Classic rule, with no pairs")
	w.Press("Start")
	w.TypeText("123647598")
	w.Expect("draw")
	w.Press("History")
	w.Expect("Blue – Player 2", "1–0", "½–½")
	w.Press("Replay")
	w.PressIcon(theme.MediaSkipPreviousIcon())
	w.ExpectNo("A draw")
}

func TestTrisTacticSaysWhy(t *testing.T) {
	w := openTris(t, fixedTactic)
	w.play("B2")
	w.Expect("at random")
	threat, block := "A1", "C3"
	if w.Shows("plays A1") || w.Shows("plays C3") {
		threat, block = "C1", "A3"
	}
	w.play(threat)
	w.Expect("The machine plays " + block + " to block you")
	w.Press("Show why")
	w.Expect("The machine plays "+block+" to block you", "return c")
	w.ExpectNo("\n?\n")
	w.PressIcon(theme.MediaSkipPreviousIcon())
	w.Expect("If you play "+block+", do you win? Yes!", "\n?\n")
	w.ExpectNo("The machine plays")
}

func TestTrisCoachKnowsThatCornersOnlyDraw(t *testing.T) {
	w := openTris(t, "Perfect opponent")
	w.Toggle("Coach")
	w.Expect("\nwins\n", "\ndraws\n")
	w.Press("Change mode or players", "Perfect opponent")
	w.Toggle("Classic rule, with no pairs")
	w.Press("Start")
	w.ExpectNo("\nwins\n")
}

// drawLots starts games until one begins with the person's turn, or else with the machine's move.
func (w *window) drawLots(personStarts bool) {
	w.Press("Start again")
	for w.Shows("The machine plays") == personStarts {
		w.Press("Start again")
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
	w := openTris(t, learner)
	w.drawLots(true)
	w.play("A1")
	w.Menu("Undo")
	w.expectRecords(home.DefaultMemory, 0)
	w.play("C2")
	w = w.restart()
	w.Menu("New")
	w.Press(learner, "Start")
	w.drawLots(false)
	w.Expect("The machine plays C2 imitating you")
	w.Press("Memory")
	w.Expect("1 lesson × 3 bytes + 5 of header = 8 bytes", "C2 · 1 time", "6723 × 9 + 8 = 60515")
	w.Press("Laboratory")
	w.Expect("After 1,000 games", "With symmetries: wins")
	w.Toggle("Knows rotations and reflections")
	w.ExpectNo("With symmetries")
	w.expectRecords(home.DefaultMemory, 1)
}

func TestTrisNamedMemories(t *testing.T) {
	w := openTris(t, learner)
	w.Menu("New Memory…")
	w.Fill("", "../outside")
	w.Keys(fyne.KeyReturn)
	w.Fill("", "3B")
	w.Keys(fyne.KeyReturn)
	w.Press("Game")
	w.drawLots(true)
	w.play("A1")
	w.Press("Memory")
	w.Expect("wastes a win")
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
