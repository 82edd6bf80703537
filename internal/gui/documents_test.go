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
	w.press("Cellar")
	w.openFile(name, content)
	return w
}

func (w *window) deliver(name, bottles string) {
	w.Helper()
	w.fill("Name of the wine", name)
	w.fill("Bottles", bottles)
	w.press("Deliver")
}

func TestBadFileLeavesTheOpenWorkAlone(t *testing.T) {
	w := openCellar(t, "good.txt", threeWines)
	w.deliver("Chianti", "10")
	w.openFile("bad.txt", "Barolo 3\nChianti -2\nSoave 1,5\n")
	w.expect("bad.txt", "line 2", "line 3")
	w.keys(fyne.KeyEscape)
	w.expect("• good.txt", "47 bottles")
}

func TestFileOfAnotherKindOffersItsTab(t *testing.T) {
	for tab, file := range map[string]tavoliere.Example{"Battleship": tavoliere.BattleshipExample, "Cellar": tavoliere.CellarExample, "Schedina": tavoliere.SlipExample} {
		w := open(t)
		w.openFile("student.txt", example(file))
		w.press("Open in " + tab)
		w.expect("student.txt – " + tab)
	}
}

func TestFileGivenFromOutsideOpensInItsTab(t *testing.T) {
	w := open(t)
	w.write("fleet.txt", example(tavoliere.BattleshipExample))
	w.shell.Open(w.path("fleet.txt"))
	w.settle()
	w.expect("fleet.txt – Battleship")
	w.menu("Battleship: a fleet")
	w.press("Hex")
	w.menu("fleet.txt")
	w.expect("fleet.txt – Battleship")
}

func TestQuitAsksAboutUnsavedWork(t *testing.T) {
	for answer, want := range map[string]string{"Cancel": threeWines, "Don't save": threeWines, "Save": "Aglianico 20\nBarolo 15\nChianti 12\n"} {
		w := openCellar(t, "wines.txt", threeWines)
		w.deliver("Chianti", "10")
		w.press("Hex")
		w.menu("Quit")
		w.press(answer)
		w.expectFile("wines.txt", want)
		if w.closed == (answer == "Cancel") {
			t.Errorf("after %q, closed is %v", answer, w.closed)
		}
		if answer == "Don't save" {
			w.restart().expect("37 bottles")
		}
	}
}

func TestSaveAsTouchesNothingUntilConfirmed(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.write("other.txt", "Soave 1\n")
	w.saveAs("other.txt")
	w.expect("Replace “other.txt”?")
	w.keys(fyne.KeyReturn) // the cautious answer has the focus
	w.expectFile("other.txt", "Soave 1\n")
	w.press("Save", "Replace")
	w.expectFile("other.txt", threeWines)
}

func TestFailedSaveKeepsTheWork(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.deliver("Chianti", "10")
	w.saveAs(filepath.Join("no such folder", "wines.txt"))
	w.expect("The file was not saved")
	w.keys(fyne.KeyReturn)
	w.expect("• wines.txt", "47 bottles")
}

func TestChangeOnDisk(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.write("wines.txt", "Soave 5\n")
	w.press("Hex", "Cellar")
	w.expect("Soave", "was read again")

	w.deliver("Soave", "1")
	w.write("wines.txt", "Soave 50\n")
	w.menu("Save")
	w.expect("The file has changed on disk")
	w.keys(fyne.KeyEscape)
	w.expectFile("wines.txt", "Soave 50\n")
	w.menu("Save")
	w.press("Overwrite")
	w.expectFile("wines.txt", "Soave 6\n")
}

func TestUndoingToWhatIsSavedClearsTheMark(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.deliver("Chianti", "10")
	w.menu("Undo")
	w.expectNo("•")
	w.menu("Redo")
	w.menu("Save")
	w.menu("Undo")
	w.expect("• wines.txt")
	w.menu("Redo")
	w.expectNo("•")
}

func TestNewerFileIsNeverOverwritten(t *testing.T) {
	const newer = `{"format": "tavoliere/schedina", "version": 99, "data": []}`
	w := open(t)
	w.press("Schedina")
	w.openFile("future.schedina", newer)
	w.expect("newer")
	w.keys(fyne.KeyEscape)
	w.saveAs("future.schedina")
	w.press("Replace")
	w.expect("The file was not saved")
	w.expectFile("future.schedina", newer)
}

func TestEveryTabsWorkComesBack(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.deliver("Chianti", "10")
	w.press("Hex")
	w.click("A5")
	w.press("Tris")
	w.choose("1 · Two people")
	w.click("A1 A2 B1 B2")
	w.press("Battleship")
	w.click("H1")
	w.press("Schedina")
	w.typeText("22222")

	w = w.restart()
	w.expect("• slip.schedina – Schedina", "2 2 2 2 2", "recovered", "• Cellar")
	w.press("Hex")
	w.expect("x has not won")
	w.press("Tris")
	w.click("C1")
	w.expect("A1, B1, C1")
	w.press("Battleship")
	w.expect("Ships afloat: 5 of 6")
	w.press("Cellar")
	w.menu("Save")
	w.expectFile("wines.txt", "Aglianico 20\nBarolo 15\nChianti 12\n")
	w.press("Movements")
	w.expect("+10  Chianti")
}

func TestUnreadableDraftIsSetAside(t *testing.T) {
	w := open(t)
	w.click("A1")
	w.shell.Finish()
	drafts, _ := filepath.Glob(w.path("home/drafts/*/hex.json"))
	w.must(os.WriteFile(drafts[0], []byte("{cut of"), 0o600))
	w = openIn(t, w.dir, "en")
	w.expect("set aside")
	if aside, _ := filepath.Glob(w.path("home/drafts/*/hex-unreadable-*")); len(aside) != 1 {
		t.Errorf("set aside: %v", aside)
	}
}

// The files in testdata/drafts-v1 are never edited: they are what users have on disk.
func TestVersion1DraftsStillOpen(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(filepath.Join(dir, "home", "drafts", "left"), os.DirFS("testdata/drafts-v1")); err != nil {
		t.Fatal(err)
	}
	w := openIn(t, dir, "en")
	w.expect("Variation 1: x B4", "3.  o D2")
	w.press("Tris")
	w.click("C1")
	w.expect("Blue", "A1, B1, C1")
	w.press("Battleship")
	w.expect("B2: Miss", "Ships afloat: 5 of 6")
	w.press("Schedina")
	w.expect("2 2 2 2 2", "Perugia")
	w.press("Cellar", "Movements")
	w.expect("47 bottles", "+10  Chianti")
}
