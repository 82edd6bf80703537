package gui_test

import (
	"os"
	"strings"
	"testing"

	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"

	"fyne.io/fyne/v2"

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
