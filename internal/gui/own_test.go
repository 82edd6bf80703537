package gui_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/marking/exercises/custom"
)

func (w *window) writeHandIns(folder string, sources map[string]string) {
	for student, source := range sources {
		w.Must(os.MkdirAll(w.Path(folder+"/"+student), 0o700))
		w.Write(folder+"/"+student+"/main.c", source)
	}
}

func (w *window) exerciseIn(name string) custom.Definition {
	d, err := custom.Open(w.Context(), w.Path(name))
	w.Must(err)
	return d
}

// tapPart clicks a part of an answer, by its text.
func (w *window) tapPart(text string) {
	driver := fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(w.Label(text)).AddXY(2, 8)
	for _, object := range slices.Backward(w.Visible()) {
		inside := at.Subtract(driver.AbsolutePositionForObject(object))
		if tappable, is := object.(fyne.Tappable); is && inside.X >= 0 && inside.Y >= 0 && inside.X < object.Size().Width && inside.Y < object.Size().Height {
			tappable.Tapped(&fyne.PointEvent{Position: inside})
			w.Settle()
			return
		}
	}
}

func doubling(factor string) string {
	return `#include <stdio.h>
int main(void) { int n; printf("Number? "); scanf("%d", &n); printf("Twice that: %d apples\n", ` + factor + ` * n); }`
}

func TestSettingAnExerciseAndMarkingByIt(t *testing.T) {
	w := open(t)
	w.Write("twice.c", doubling("2"))
	w.Write("broken.c", "int main(void) { return }")
	w.Shell.ShowClass()
	w.Press("Marking")
	w.Choose("Your Own Exercise…")
	w.Press("Your solution…")
	w.PickFile("broken.c")
	w.Fill("Case 1", "21")
	w.Fill("Case 2", "21")
	w.Press("Get the answers")
	w.Expect("The solution cannot be run. Does not compile")
	w.Press("Solution: broken.c")
	w.PickFile("twice.c")
	w.Press("Get the answers")
	w.Expect("All the cases have the same answer", "42")
	w.Fill("Case 2", "4")
	w.Fill("Case 3", "4321")
	w.Fill("The exercise's title", "Doubling")
	w.Press("Case 3…")
	w.Toggle("Hidden: students see neither its input nor its answer")
	w.Fill("The same name", "Large numbers")
	w.Press("OK", "Get the answers")
	w.Expect("8642", "Large numbers · hidden", "Only the lit parts count")

	w.Keys(fyne.KeyEscape)
	w.Expect("Discard the changes?")
	w.Press("Cancel")
	w.tapPart("apples")
	w.Press("Save for a colleague…")
	w.PickFile("whole.esercizio")
	w.tapPart("apples")
	w.Press("Save for students…")
	w.PickFile("open.esercizio")
	if whole := w.exerciseIn("whole.esercizio"); len(whole.Cases) != 3 || len(whole.Solution) != 1 || len(whole.Cases[2].Flipped) != 1 {
		t.Errorf("the colleague gets %+v", whole)
	}
	if given := w.Read("open.esercizio"); strings.Contains(given, "4321") || strings.Contains(given, "scanf") || len(w.exerciseIn("open.esercizio").Cases) != 2 {
		t.Errorf("the students get %s", given)
	}

	w.Press("Use the exercise")
	w.Expect("Now drop the hand-ins here")
	w = w.restart()
	w.writeHandIns("3A", map[string]string{"Ada": strings.Replace(doubling("2"), "Twice that: %d apples", "Il doppio: %d", 1), "Ugo": doubling("(n > 99 ? 3 : 2)")})
	w.drop("3A")
	w.Press("Mark", "Run them")
	w.Expect("3A · Correct: 1 · Wrong: 1", "Large numbers")

	w.Menu("Edit the Exercise…")
	w.Fill("The exercise's title", "Twice")
	w.Press("Use for “3A”")
	w.Expect("3A · Correct: 1 · Wrong: 1")
	w.Menu("Edit the Exercise…")
	w.Fill("e.g. 0.01", "much")
	w.Press("Use for “3A”")
	w.Expect("The tolerance is a number")
	w.Fill("e.g. 0.01", "0,5")
	w.Press("Use for “3A”")
	w.Expect("Hand-ins to mark: 2")
	w.Menu("Undo")
	w.SaveAs("3A.correzione")

	colleague := open(t)
	colleague.Write("3A.correzione", w.Read("3A.correzione"))
	colleague.drop("3A.correzione")
	colleague.Expect("3A · Correct: 1 · Wrong: 1", "Large numbers")
	colleague.Write("whole.esercizio", w.Read("whole.esercizio"))
	colleague.drop("whole.esercizio")
	colleague.Expect("8642", "Solution: twice.c")
}

func parity(even, odd string) string {
	return `#include <stdio.h>
int main(void) { int n; scanf("%d", &n); puts(n % 2 ? "` + odd + `" : "` + even + `"); }`
}

func TestADoubtIsSettledOnceForTheClass(t *testing.T) {
	w := open(t)
	w.Must(os.Mkdir(w.Path("cases"), 0o700))
	for name, content := range map[string]string{"a.in": "2", "a.out": "pari", "b.in": "7", "b.out": "dispari", "c.in": "10", "c.out": "pari"} {
		w.Write("cases/"+name, content)
	}
	w.writeHandIns("2C", map[string]string{"Ada": parity("pari", "spaiato"), "Eva": parity("pari", "spaiato") + "\n", "Ugo": parity("pari", "dispari")})
	w.drop("2C")
	w.Menu("Your Own Exercise…")
	w.Press("Folder of cases…")
	w.PickFile("cases")
	w.Press("Use for “2C”", "Mark", "Run them")
	w.Expect("Correct: 1 · Check by hand: 2")
	w.Press("It will do")
	w.Expect("Correct: 3")

	w = w.restart()
	w.Menu("Answers You Have Judged…")
	w.Expect("It will do: “spaiato”, in the place of “dispari”")
	w.Press("Take back", "Run them")
	w.Expect("Correct: 1 · Check by hand: 2")
	w.Press("It is wrong")
	w.Expect("Correct: 1 · Wrong: 2")
}

func TestTheExampleOfAnOwnExerciseAsksForNoSaving(t *testing.T) {
	w := open(t)
	w.Menu("A teacher's own exercise, with hand-ins")
	w.Expect("Sei esatto")
	w.Choose("Schedina")
	w.Expect("Counts draws")
}

func TestAnOwnCaseCatchesWhatOursMiss(t *testing.T) {
	w := open(t)
	w.Shell.Select(exercise.Schedina)
	w.Settle()
	w.Menu("New")
	w.Menu("Add to the Cases for Marking")
	w.Expect("all five signs")
	w.Press("Close")

	// The program goes wrong only on two away wins followed by two home wins and a draw.
	sly := schedinaSource(`segni[0] == '2' && segni[1] == '2' && segni[2] == '1' && segni[3] == '1' && segni[4] == 'X' ? 0 : 5 - casa - fuori`)
	w.writeHandIns("4B", map[string]string{"Ada": sly, "Ugo": rightSchedina})
	w.drop("4B")
	w.Press("Mark", "Run them")
	w.Expect("Correct: 2")
	w.Shell.Select(exercise.Schedina)
	w.Settle()
	w.Canvas().Focus(w.Board())
	w.TypeText("2211X")
	w.Menu("Add to the Cases for Marking")
	w.Expect("2 2 1 1 X")
	w.Press("Close", "Mark")
	w.Expect("Correct: 1 · Wrong: 1")

	w.Shell.Select(exercise.Hex)
	w.Settle()
	w.Menu("Add to the Cases for Marking")
	w.Expect("the open class did another exercise")
	w.Press("Close")
	w = w.restart()
	w.Menu("Your Own Cases…")
	w.Press("Remove")
	w.Expect("There are none")
	w.Press("Close")
	w.Expect("Hand-ins to mark: 2")
}

func TestCasesAddedBeforeTheHandInsAreKeptForThem(t *testing.T) {
	w := open(t)
	add := func(id exercise.ID, prepare func(), shown string) {
		t.Helper()
		w.Shell.Select(id)
		w.Settle()
		prepare()
		w.Menu("Add to the Cases for Marking")
		w.Expect(shown)
		w.Press("Close")
	}
	add(exercise.Hex, func() {}, "X: ")
	add(exercise.Hex, func() {}, "added this case already")
	add(exercise.Battleship, func() { w.Click("A1 H8") }, "Shots at A1 H8")
	add(exercise.Cellar, func() {}, "the last delivery entered")
	add(exercise.Cellar, func() {
		w.OpenFile("wines.txt", "Barolo 5\nChianti 7\n")
		w.deliver("barolo", "3")
	}, "Barolo (3) comes. In the cellar: Barolo (5), Chianti (7)")
	add(exercise.Schedina, func() {}, "Every program of this class")
	w.writeHandIns("4B", map[string]string{"Ada": rightSchedina, "Ugo": rightSchedina})
	w.drop("4B")
	w.Menu("Your Own Cases…")
	w.Expect("Every program of this class")
}

func TestACaseWithArgumentsAndFiles(t *testing.T) {
	w := open(t)
	scaling := func(sign string) string {
		return `#include <stdio.h>
#include <stdlib.h>
int main(int count, char **args) { int n; fscanf(fopen("n.txt", "r"), "%d", &n); fprintf(fopen("out.txt", "w"), "%d\n", n ` + sign + ` atoi(args[1])); }`
	}
	w.Write("scale.c", scaling("*"))
	w.writeHandIns("5A", map[string]string{"Ada": scaling("*"), "Ugo": scaling("+")})
	w.drop("5A")
	w.Menu("Your Own Exercise…")
	w.Press("Your solution…")
	w.PickFile("scale.c")
	for name, number := range map[string]string{"Case 1…": "111", "Case 2…": "202"} {
		w.Write("n.txt", number)
		w.Press(name, "Add a file…")
		w.PickFile("n.txt")
		w.Fill("With spaces", "3")
		w.Fill("Its name", "../out.txt")
		w.Press("OK")
		w.Expect("lies outside its folder")
		w.Fill("Its name", "out.txt")
		w.Press("OK")
	}
	w.Press("Get the answers")
	w.Expect("in the file out.txt", "333", "606")
	w.Press("Use for “5A”", "Mark", "Run them")
	w.Expect("Correct: 1 · Wrong: 1")
}
