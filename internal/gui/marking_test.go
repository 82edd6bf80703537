package gui_test

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"tavoliere"
	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/safefile"
)

func (w *window) drop(name string) {
	w.Shell.Drop(w.Path(name))
	w.Settle()
}

// tapRow clicks the row of a list in which some words are written, so far from its left.
func (w *window) tapRow(words string, x float32) {
	w.Helper()
	driver := fyne.CurrentApp().Driver()
	at := driver.AbsolutePositionForObject(w.Label(words))
	var row fyne.Tappable
	for _, object := range w.Visible() {
		inside := at.AddXY(1, 5).Subtract(driver.AbsolutePositionForObject(object))
		if tappable, is := object.(fyne.Tappable); is && inside.X >= 0 && inside.Y >= 0 && inside.X < object.Size().Width && inside.Y < object.Size().Height {
			row = tappable
		}
	}
	row.Tapped(&fyne.PointEvent{Position: fyne.NewPos(x, 5)})
	w.Settle()
}

func (w *window) pickRow(words string) { w.tapRow(words, 100) }

// schedina counts draws as a function of the home wins says.
func schedinaSource(draws string) string {
	return `#include <stdio.h>
int main(void) {
  char segni[5]; int casa = 0, fuori = 0;
  printf("Schedina\n");
  for (int i = 0; i < 5; i++) { printf("Segno della partita %d (1, X, 2): ", i + 1); scanf(" %c", &segni[i]); }
  for (int i = 0; i < 5; i++) { printf("%c ", segni[i]); casa += segni[i] == '1'; fuori += segni[i] == '2'; }
  printf("\nVittorie in casa: %d\nVittorie in trasferta: %d\nPareggi: %d\n", casa, fuori, ` + draws + `);
}`
}

var rightSchedina, wrongSchedina = schedinaSource("5 - casa - fuori"), schedinaSource("5 - casa")

// writeDownload makes a ZIP as Moodle does, from names with their numbers.
func (w *window) writeDownload(name string, sources map[string]string) {
	file, err := os.Create(w.Path(name))
	w.Must(err)
	archive := zip.NewWriter(file)
	for student, source := range sources {
		entry, err := archive.Create(student + "_assignsubmission_file/main.c")
		w.Must(err)
		_, err = entry.Write([]byte(source))
		w.Must(err)
	}
	w.Must(archive.Close())
	w.Must(file.Close())
}

func TestFromADownloadToTheRegister(t *testing.T) {
	w := open(t)
	handIns := map[string]string{"Anna Verdi_1": rightSchedina, "Mario Rossi_2": wrongSchedina, "Ugo Neri_3": wrongSchedina + "\n", "Eva Blu_4": "int main() { schedina pareggi trasferta }"}
	w.writeDownload("4B.zip", handIns)
	w.drop("4B.zip")
	w.Expect("Counts draws", "4B · Hand-ins to mark: 4")
	w.Press("Mark")
	w.Expect("Run the students' programs?", "limits on time and memory")
	w.Keys(fyne.KeyReturn) // a stray key is no consent
	w.Expect("Hand-ins to mark: 4")
	w.Press("Mark", "Run them")
	w.Expect("Correct: 1 · Wrong: 2 · Does not compile: 1")
	w.ExpectNo("Proposed")

	w.Press("Roster…")
	w.Fill("A name on each line", "Blu Eva\nGialli Leo\nNeri Ugo\nRossi Mario Luigi\nVerdi Anna")
	w.Press("OK")
	w.Expect("Whose is the hand-in “Mario Rossi (2)”?", "Names to settle: 1")
	w.Press("Rossi Mario Luigi", "Grades…", "OK")
	w.Expect("Rossi Mario Luigi: Wrong", "Proposed: 8", "Grades waiting: 1", "Not handed in: 1")

	w.Keys(fyne.KeyEscape)
	w.TypeText("55oDraws are X")
	w.Expect("Proposed: 9")
	w.Press("To 1 other too…", "Add to all")
	w.Keys(fyne.KeyEscape, fyne.KeyHome)
	w.Expect("Blu Eva: Does not compile", "5 rows to decide")
	w.TypeText("v44")
	w.Keys(fyne.KeyReturn)
	w.Expect("Blu Eva: Does", "From 1 to 10")
	w.Keys(fyne.KeyBackspace)
	w.TypeText("+")
	w.Keys(fyne.KeyReturn)
	w.Expect("Gialli Leo: Not handed in", "4+")
	w.SaveAs("4B.correzione")

	w = w.restart()
	handIns["Leo Gialli_5"], handIns["Eva Blu_4"] = rightSchedina, rightSchedina
	w.writeDownload("4B (1).zip", handIns)
	w.drop("4B (1).zip")
	w.Expect("new hand-ins: 1; changed: 1; the same: 3")
	w.Keys(fyne.KeyReturn)
	w.Expect("Hand-ins to mark: 2", "Grades to review: 1")
	w.Press("Mark", "Run them")
	w.Expect("Blu Eva: Correct", "The sources have changed", "It was 4.25")
	w.Press("It is fine", "Hand back…", "Copy names and grades")
	if got := fyne.CurrentApp().Clipboard().Content(); got != "Blu Eva\t4.25\nGialli Leo\t10\nNeri Ugo\t8\nRossi Mario Luigi\t9\nVerdi Anna\t10\n" {
		t.Errorf("%q", got)
	}
	w.handBackEverything()
}

func (w *window) handBackEverything() {
	w.Press("ZIP to upload to Moodle…")
	w.PickFile("back.zip")
	if archive := w.Read("back.zip"); strings.Count(archive, "_assignsubmission_file/") != 2*5 { // a ZIP names each file twice
		w.Errorf("%.300q", archive)
	}
	w.Write("sheet.csv", "Identifier,Full name,Grade,Maximum grade\nParticipant 3,Ugo Neri,,100.00\n")
	w.Press("Into Moodle's grading worksheet…")
	w.PickFile("sheet.csv")
	w.PickFile("filled.csv")
	w.ExpectFile("filled.csv", "Identifier,Full name,Grade,Maximum grade\nParticipant 3,Ugo Neri,80,100.00\n")
	w.Expect("Grades written: 1, out of 100", "Not found in the worksheet: Blu Eva")
	w.Press("CSV table…")
	w.PickFile("table.csv")
	if table := w.Read("table.csv"); strings.Count(table, "Draws are X") != 2 {
		w.Error(table)
	}
}

// openGraded opens a class that was marked on another PC.
func (w *window) openGraded() {
	data, err := os.ReadFile("testdata/3B.correzione")
	w.Must(err)
	w.Write("3B.correzione", string(data))
	w.drop("3B.correzione")
}

func TestHalfADoubleClickPicksNoRowAndLosesNoTyping(t *testing.T) {
	w := open(t)
	w.openGraded()
	before, click := w.Text(), &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(100, 5), AbsolutePosition: fyne.NewPos(7, 7)}}
	rows := 0
	for _, object := range w.Visible() {
		if row, is := object.(interface {
			fyne.Tappable
			desktop.Mouseable
		}); is && strings.HasSuffix(fmt.Sprintf("%T", object), "drawnRow") {
			widgets.NewButton("", nil, nil).MouseDown(click) // as on a dialog that has closed since
			row.MouseDown(click)
			row.Tapped(&click.PointEvent)
			rows++
		}
	}
	w.Settle()
	if rows == 0 || w.Text() != before {
		t.Errorf("stray clicks on %d rows changed the page", rows)
	}

	w.Menu("Cellar")
	w.Menu(i18n.English.T(i18n.CellarCapacity))
	field := w.Canvas().Focused().(*widgets.Entry)
	w.Canvas().Unfocus()
	w.Canvas().OnTypedRune()('7')
	if w.Canvas().Focused() != field || !strings.Contains(field.Value(), "7") {
		t.Errorf("the dialog's field has %q", field.Value())
	}
}

func TestAClassOpensWithNoCompiler(t *testing.T) {
	t.Setenv("PATH", "")
	w := open(t)
	w.openGraded()
	w.pickRow("s02")
	w.Expect("3B.correzione", "s02: Wrong", "replaces the count", "The right answer", "According to the program", "«Barolo»")
	if strings.Count(w.Text(), "replaces the count") > 2 { // the banner, and its drawing
		t.Error(w.Text())
	}
	w.tapRow("Adds to a known wine", 10)
	w.Choose("Correct")
	w.Expect("• 3B.correzione", "s02: Correct")
	w.Menu("Undo")
	w.Menu("Undo")
	w.Expect("s02: Wrong")
	w.ExpectNo("• 3B")

	w.Press("Source")
	w.pickRow("3")
	w.TypeText("Why this?")
	w.Keys(fyne.KeyReturn)
	w.pickRow("Why this?")
	w.Press("Delete")
	w.ExpectNo("Why this?")

	w.Press("Whole class")
	w.Expect("Mean", "The commonest mistakes")
	w.Press("Hand back…", "In a folder…")
	w.PickFile("pages")
	if pages, _ := filepath.Glob(w.Path("pages/s0?.pdf")); len(pages) != 4 {
		t.Error(pages)
	}
}

func TestAMistakeIsProjectedWithNoName(t *testing.T) {
	w := open(t)
	w.openGraded()
	w.Press("Whole class")
	lists := guitest.All[*widgets.List](w.Window)
	w.Canvas().Focus(lists[1])
	w.Keys(fyne.KeyDown, fyne.KeyReturn)
	w.Expect("replaces the count", "The right answer")
	w.ExpectNo("s0")
	w.Keys(fyne.KeyRight)
	w.ExpectNo("replaces the count")
	w.Keys(fyne.KeyEscape)
	w.Expect("s02")
}

func TestTheRubricIsEditedAndUsedAgain(t *testing.T) {
	w := open(t)
	w.openGraded()
	w.Press("Grades…", "A row that you judge", "OK")
	w.Expect("One row has no name")
	w.Fill("For example", "Style")
	w.Fill("Round to", "half")
	w.Press("OK")
	w.Expect("Round to: “half” is not a number")
	w.Choose("Out of 30")
	w.Press("OK")
	w.Expect("Style", "1 row to decide")
	w.tapRow("Style", 10)
	w.Expect("Proposed: 30")

	w.Menu("New")
	w.Press("Don't save", "Grades…", "OK")
	w.Expect("Style")
}

func TestUnsavedMarkingSurvivesAndADamagedFileIsKept(t *testing.T) {
	w := open(t)
	w.openGraded()
	saved := w.Read("3B.correzione")
	w.Canvas().Focus(guitest.Find(w.Window, "remark", func(e *widgets.Entry) bool { return e.MultiLine }))
	w.TypeText("Well done")
	w.ExpectFile("3B.correzione", saved)
	w = w.restart()
	w.Expect("• 3B.correzione", "Well done", "recovered")

	w.Write("cut.correzione", saved[:len(saved)/2])
	w.drop("cut.correzione")
	w.Expect("cannot be opened", "damaged")
	w.Keys(fyne.KeyEscape)
	w.SaveAs("cut.correzione")
	w.Press("Replace")
	w.Expect("not saved")
	w.ExpectFile("cut.correzione", saved[:len(saved)/2])
	w.Keys(fyne.KeyEscape)
	w.Menu("Hex")
	w.Shell.Quit()
	w.Press("Save")
	if !w.Closed || !strings.Contains(w.Read("3B.correzione"), "Well done") {
		t.Error("quitting did not save")
	}
}

func TestMarksOfTheReleaseComeIn(t *testing.T) {
	w := open(t)
	w.Must(os.CopyFS(w.Path("3B"), tavoliere.ExampleClass("cellar")))
	w.Must(os.MkdirAll(w.Home().Marks(), 0o700))
	digest := sha256.Sum256([]byte(safefile.Resolve(w.Path("3B"))))
	w.Write(fmt.Sprintf("home/marks/cellar-%x.json", digest[:8]), `{"format": "tavoliere/marks", "version": 1, "data": {"s01": {"remark": "From last year"}}}`)
	w.Write(fmt.Sprintf("home/marks/hex-%x.json", digest[:8]), `{"format": "tavoliere/marks", "vers`)
	w.drop("3B")
	w.Expect("From last year", "damaged", "Hand-ins to mark: 4", "Adds a new wine")
}

// The program's first prompt means nothing to the marker.
var crypticSchedina = strings.Replace(rightSchedina, `printf("Schedina\n");`, `char w[99]; printf("Apriti... "); scanf("%s", w); if (w[0] != 'z') return 0;`, 1)

func TestOneProgramAndOneQuestion(t *testing.T) {
	w := open(t)
	w.Write("mine.c", crypticSchedina)
	w.Menu("Class")
	w.Press("Marking")
	w.Expect("An example class", "s04")
	w.Press("ZIP or file…")
	w.PickFile("mine.c")
	for _, forAClass := range []string{"Grades…", "Whole class", "A remark", "Automatic outcome"} {
		w.ExpectNo(forAClass)
	}
	w.Press("Mark", "Run them")
	w.Expect("mine.c: Check by hand", "What is the program asking for here?", "Apriti...")

	// The console's job lasts as long as its program, so there is no settling until that ends.
	test.Tap(w.Button("Try by hand…"))
	for !w.Shows("Apriti") || w.Shows("asking for") {
		w.DeliverOne()
	}
	field := w.Canvas().Focused().(*widgets.Entry)
	field.SetText("no")
	w.Keys(fyne.KeyReturn)
	w.Expect("«no»", "has ended")
	w.Press("Close")

	w.Fill("Or the line", "zeta")
	w.Press("Type it")
	w.Expect("mine.c: Correct")
	w.Write("mine.c", strings.Replace(crypticSchedina, "5 - casa - fuori", "5 - casa", 1))
	w.Press("Run again")
	w.Expect("mine.c: Wrong")
	w.Menu("Forget How This Program Is Used")
	w.Expect("mine.c: Check by hand")
}

func TestThePCsTroubleIsSaidFirst(t *testing.T) {
	w := open(t)
	w.Must(os.Mkdir(w.Path("tools"), 0o700))
	w.Must(os.WriteFile(w.Path("tools/gcc"), []byte("#!/bin/sh\necho 'gcc 13.1.0'; case $1 in -*version) exit 0; esac; exit 1\n"), 0o700))
	t.Setenv("PATH", w.Path("tools"))
	w.Write("mine.c", rightSchedina)
	w.drop("mine.c")
	w.Press("Mark")
	w.Expect("This PC is not ready", "Programs in C cannot be marked")
	w.Press("Mark the rest", "Run them")
	w.Expect("Hand-ins to mark: 1")
}

func TestTheGuideOpensFromHelp(t *testing.T) {
	w := open(t)
	w.Menu("Teachers' Guide (in Italian)")
	w.Expect("Correggere una classe")
}
