package gui_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"tavoliere"
)

const threeWines = "Aglianico 20\nBarolo 15\nChianti 2\n"

func openCellar(tb testing.TB, name, content string) *window {
	w := open(tb)
	w.Press("Cellar")
	w.OpenFile(name, content)
	return w
}

func (w *window) deliver(name, bottles string) {
	w.Helper()
	w.Fill("Name of the wine", name)
	w.Fill("Bottles", bottles)
	w.Press("Deliver")
}

func TestBadFileLeavesTheOpenWorkAlone(t *testing.T) {
	w := openCellar(t, "good.txt", threeWines)
	w.deliver("Chianti", "10")
	w.OpenFile("bad.txt", "Barolo 3\nChianti -2\nSoave 1,5\n")
	w.Expect("bad.txt", "line 2", "line 3")
	w.Keys(fyne.KeyEscape)
	w.Expect("• good.txt", "47 bottles")
}

func TestFileOfAnotherKindOffersItsTab(t *testing.T) {
	for tab, file := range map[string]tavoliere.Example{"Battleship": tavoliere.BattleshipExample, "Cellar": tavoliere.CellarExample, "Schedina": tavoliere.SlipExample} {
		w := open(t)
		w.OpenFile("student.txt", example(file))
		w.Press("Open in " + tab)
		w.Expect("student.txt – " + tab)
	}
}

func TestFileGivenFromOutsideOpensInItsTab(t *testing.T) {
	w := open(t)
	w.Write("fleet.txt", example(tavoliere.BattleshipExample))
	w.Shell.Open(w.Path("fleet.txt"))
	w.Settle()
	w.Expect("fleet.txt – Battleship")
	w.Menu("Battleship: a fleet")
	w.Press("Hex")
	w.Menu("fleet.txt")
	w.Expect("fleet.txt – Battleship")
}

func TestQuitAsksAboutUnsavedWork(t *testing.T) {
	for answer, want := range map[string]string{"Cancel": threeWines, "Don't save": threeWines, "Save": "Aglianico 20\nBarolo 15\nChianti 12\n"} {
		w := openCellar(t, "wines.txt", threeWines)
		w.deliver("Chianti", "10")
		w.Press("Hex")
		w.Menu("Quit")
		w.Press(answer)
		w.ExpectFile("wines.txt", want)
		if w.Closed == (answer == "Cancel") {
			t.Errorf("after %q, closed is %v", answer, w.Closed)
		}
		if answer == "Don't save" {
			w.restart().Expect("37 bottles")
		}
	}
}

func TestSaveAsTouchesNothingUntilConfirmed(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.Write("other.txt", "Soave 1\n")
	w.SaveAs("other.txt")
	w.Expect("Replace “other.txt”?")
	w.Keys(fyne.KeyReturn) // the cautious answer has the focus
	w.ExpectFile("other.txt", "Soave 1\n")
	w.Press("Save", "Replace")
	w.ExpectFile("other.txt", threeWines)
}

func TestFailedSaveKeepsTheWork(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.deliver("Chianti", "10")
	w.SaveAs(filepath.Join("no such folder", "wines.txt"))
	w.Expect("The file was not saved")
	w.Keys(fyne.KeyReturn)
	w.Expect("• wines.txt", "47 bottles")
}

func TestChangeOnDisk(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.Write("wines.txt", "Soave 5\n")
	w.Press("Hex", "Cellar")
	w.Expect("Soave", "was read again")

	w.deliver("Soave", "1")
	w.Write("wines.txt", "Soave 50\n")
	w.Menu("Save")
	w.Expect("The file has changed on disk")
	w.Keys(fyne.KeyEscape)
	w.ExpectFile("wines.txt", "Soave 50\n")
	w.Menu("Save")
	w.Press("Overwrite")
	w.ExpectFile("wines.txt", "Soave 6\n")
}

func TestUndoingToWhatIsSavedClearsTheMark(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.deliver("Chianti", "10")
	w.Menu("Undo")
	w.ExpectNo("•")
	w.Menu("Redo")
	w.Menu("Save")
	w.Menu("Undo")
	w.Expect("• wines.txt")
	w.Menu("Redo")
	w.ExpectNo("•")
}

func TestNewerFileIsNeverOverwritten(t *testing.T) {
	const newer = `{"format": "tavoliere/schedina", "version": 99, "data": []}`
	w := open(t)
	w.Press("Schedina")
	w.OpenFile("future.schedina", newer)
	w.Expect("newer")
	w.Keys(fyne.KeyEscape)
	w.SaveAs("future.schedina")
	w.Press("Replace")
	w.Expect("The file was not saved")
	w.ExpectFile("future.schedina", newer)
}

func TestEveryTabsWorkComesBack(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.deliver("Chianti", "10")
	w.Press("Hex")
	w.Click("A5")
	w.Press("Tris")
	w.Press(twoPeople, "Start")
	w.play("A1 A2 B1 B2")
	w.Press("Battleship")
	w.Click("H1")
	w.Press("Schedina")
	w.TypeText("22222")

	w = w.restart()
	w.Expect("• slip.schedina – Schedina", "2 2 2 2 2", "recovered", "• Cellar")
	w.Press("Hex")
	w.Expect("x has not won")
	w.Press("Tris")
	w.play("C1")
	w.Expect("A1, B1, C1")
	w.Press("Battleship")
	w.Expect("Ships afloat: 5 of 6")
	w.Press("Cellar")
	w.Menu("Save")
	w.ExpectFile("wines.txt", "Aglianico 20\nBarolo 15\nChianti 12\n")
	w.Press("Movements")
	w.Expect("+10  Chianti")
}

func TestUnreadableDraftIsSetAside(t *testing.T) {
	w := open(t)
	w.Click("A1")
	w.Shell.Finish()
	drafts, _ := filepath.Glob(w.Path("home/drafts/*/hex.json"))
	w.Must(os.WriteFile(drafts[0], []byte("{cut of"), 0o600))
	w = openIn(t, w.Dir, "en")
	w.Expect("set aside")
	if aside, _ := filepath.Glob(w.Path("home/drafts/*/hex-unreadable-*")); len(aside) != 1 {
		t.Errorf("set aside: %v", aside)
	}
}

// The files in testdata are never edited: they are what users have on disk.
func TestDraftsOfEveryVersionOpen(t *testing.T) {
	for _, version := range []string{"drafts-v1", "drafts-v2"} {
		t.Run(version, func(t *testing.T) { expectDrafts(t, filepath.Join("testdata", version)) })
	}
}

func expectDrafts(t *testing.T, drafts string) {
	w := openWithDrafts(t, drafts)
	w.Expect("Variation 1: x B4", "3.  o D2")
	w.Press("Tris")
	w.play("C1")
	w.Expect("Blue", "A1, B1, C1")
	w.Press("Battleship")
	w.Expect("B2: Miss", "Ships afloat: 5 of 6")
	w.Press("Schedina")
	w.Expect("2 2 2 2 2", "Perugia")
	w.Press("Cellar", "Movements")
	w.Expect("47 bottles", "+10  Chianti")
}
