package gui_test

import (
	"os"
	"strings"
	"testing"

	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tavoliere"
)

func (w *window) openMarking(exercise string) {
	w.Menu("Class")
	w.Press("Marking")
	w.Choose(exercise)
}

func TestMarkingADroppedClass(t *testing.T) {
	w := open(t)
	w.Must(os.CopyFS(w.Path("3B"), tavoliere.ExampleClass("cellar")))
	w.openMarking("Cellar")
	w.Expect("An example class", "s04")
	w.Shell.Drop(w.Path("3B"))
	w.Settle()
	w.Press("Mark")
	w.Expect("Run the students' programs?", "limits on time and memory")
	w.Keys(fyne.KeyReturn) // a stray key is no consent
	w.Expect("Hand-ins to mark: 4")
	w.Press("Mark", "Run them")
	w.Expect("3B · Correct: 2 · Wrong: 2")

	guitest.All[*widgets.List](w.Window)[0].Select(1)
	w.Expect("s02: Wrong", "replaces the count", "The right answer", "Barolo 62", "«Barolo»")
	w.Choose("Correct")
	w.Fill("A remark", "=quasi")
	w.Press("Export…")
	w.Choose("CSV table")
	w.Press("OK")
	w.PickFile("marks.csv")
	if table := w.Read("marks.csv"); !strings.Contains(table, "s02;Correct (the teacher's decision)") || !strings.Contains(table, "'=quasi") {
		t.Error(table)
	}

	w = w.restart()
	w.Press("Marking", "Mark", "Run them")
	w.Choose("Hex")
	w.Choose("Cellar")
	w.Expect("Correct: 3 · Wrong: 1")
}

// The program's prompts mean nothing to the marker.
const crypticSlip = `#include <stdio.h>
int main(void) {
  char word[99], signs[99]; int n[256] = {0};
  printf("Parola d'ordine? "); scanf("%s", word);
  if (word[0] != 'z') return 1;
  printf("? "); scanf("%s", signs);
  for (int i = 0; i < 5; i++) n[(int)signs[i]]++;
  printf("casa %d, fuori %d, pari %d\n", n['1'], n['2'], n['X']);
}`

func TestShowingOnceHowAProgramIsUsed(t *testing.T) {
	w := open(t)
	w.Write("mine.c", crypticSlip)
	w.openMarking("Schedina")
	w.Press("ZIP or file…")
	w.PickFile("mine.c")
	w.Press("Mark", "Run them")
	w.Expect("mine.c: Check by hand")
	w.Press("How to use it…")
	// The console's job lasts as long as its program, so there is no settling until that ends.
	test.Tap(w.Button("Show it live…"))
	for _, turn := range [][2]string{{"ordine?", "zeta"}, {"«zeta»\n? ", "1X211"}} {
		for !w.Shows(turn[0]) {
			w.DeliverOne()
		}
		field := w.Canvas().Focused().(*widgets.Entry)
		field.SetText(turn[1])
		field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}
	w.Settle()
	w.Expect("casa 3, fuori 1, pari 1", "has ended")
	w.Press("Done", "Use it and run again")
	w.Expect("mine.c: Correct")
	w.Press("How to use it…", "Forget it")
	w.Expect("mine.c: Check by hand")
}
