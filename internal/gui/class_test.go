package gui_test

import (
	"bytes"
	"image/png"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

func TestPracticeSetWithItsKeysApart(t *testing.T) {
	w := open(t)
	w.Menu("Generate Exercises…")
	w.Expect("001.txt", "001.expected")
	w.Fill("How many", "0")
	w.Keys(fyne.KeyReturn)
	w.Expect("a number from 1")
	w.Fill("How many", "3")
	w.Toggle("Keys in a folder apart")
	w.Toggle("Make an earlier set again")
	w.Fill("Number of the set", "7")
	w.Press("Choose the folder…")
	w.PickFile("class")
	w.Expect("Exercises written: 3")
	w.Keys(fyne.KeyEscape)
	if handedOut, _ := os.ReadDir(w.Path("class/exercises-7")); len(handedOut) != 3 {
		t.Errorf("the students get %v", handedOut)
	}
	w.Menu("Open…")
	w.PickFile("class/exercises-7/003.txt")
	forX, forO, _ := strings.Cut(strings.TrimSpace(w.Read("class/key-7/003.expected")), "\n")
	w.Expect(forX)
	w.Press(forO[:1])
	w.Expect(forO)
}

func TestWorksheetsForAPastedClass(t *testing.T) {
	w := open(t)
	w.Menu("Class")
	w.Press("Worksheets", "Make the PDFs…")
	w.Expect("Paste the class list")
	w.Choose("Cellar")
	w.Fill("Paste", "501")
	w.Expect("from 1 to 500")
	w.Fill("Paste", "Rossi\tMaria\r\n\r\nD'Amico Niccolò\n")
	w.Expect("Sheets to print: 2", "Rossi Maria")
	w.Write("3B-key.pdf", "an earlier key")
	w.Press("Make the PDFs…")
	w.PickFile("3B")
	w.ExpectFile("3B-key.pdf", "an earlier key")
	w.Press("Replace")
	if sheets, key := w.pdfText("3B.pdf"), w.pdfText("3B-key.pdf"); !strings.Contains(sheets, "D'Amico Niccolò") || strings.Contains(sheets, "Key") || !strings.Contains(key, "Key") {
		t.Errorf("the sheets say %q, and the key %q", sheets, key)
	}
}

func TestTheClassTabLeavesTheDocumentBehindItAlone(t *testing.T) {
	w := open(t)
	w.Click("F4")
	w.Menu("Class")
	for _, command := range []string{"Undo", "New", "Save", "Picture for a Test…"} {
		w.Menu(command)
	}
	w.Keys(fyne.KeyDown, fyne.KeyReturn)
	w.Canvas().OnTypedRune()('o')
	w.Expect("What would you like to present?")
	w.Menu("Hex")
	w.Expect("x has not won", "X: 20")
}

func TestHexHoldsItsAnswerBack(t *testing.T) {
	w := open(t)
	w.Toggle("Ask the class first")
	w.Expect("Has X won?")
	w.ExpectNo(examChain)
	w.Press("Show the answer")
	w.Expect(examChain)
	w.OpenFile("next.txt", "x x\n. .\n")
	w.ExpectNo("won with")
	w.Toggle("Ask the class first")
	w.Expect("x won with the sequence A1, B1")
}

func TestBattleshipAsksAboutEachShotInTurn(t *testing.T) {
	w := open(t)
	w.Menu("Battleship")
	w.Toggle("Ask the class first")
	w.Fill("C5", "H1 B2 A1")
	w.Keys(fyne.KeyReturn)
	w.Expect("A shot at H1")
	w.ExpectNo("Sunk")
	w.Press("Show the answer")
	w.Expect("H1: Sunk", "A shot at B2")
	w.Click("B2")
	w.Expect("B2: Miss", "A shot at A1")
	w.Toggle("Ask the class first")
	w.Expect("A1: Hit")
}

func TestShowWhyForADeliveryAndForTheCounts(t *testing.T) {
	w := open(t)
	w.Menu("Cellar")
	w.Fill("Name of", "chianti")
	w.Fill("Bottles", "10")
	w.Keys(fyne.KeyReturn)
	w.Press("Show why")
	w.Expect("add the bottles", "Chianti, 12")
	w.PressIcon(theme.MediaSkipPreviousIcon())
	w.Expect("Is “Chianti” the same as “chianti”? Yes!", "Chianti, 2")
	w.PressIcon(theme.MediaSkipPreviousIcon())
	w.Expect("Is “Barolo” the same as “chianti”? No.")

	w.Menu("Schedina")
	w.Press("Show why")
	w.PressIcon(theme.MediaSkipPreviousIcon())
	w.expectWords("Sign number 5 is 1: “home” goes up to 3", "home 3 away 1 draws 1")
	w.PressIcon(theme.MediaSkipPreviousIcon())
	w.expectWords("home 2 away 1 draws 1")
}

func TestEveryBoardMakesALightPicture(t *testing.T) {
	w := open(t)
	w.Menu("Dark")
	w.Menu("Tris")
	w.TypeText("11")
	w.TypeText("14253")
	w.Menu("Cellar")
	w.Fill("Name of", "Soave")
	w.Fill("Bottles", "1")
	w.Keys(fyne.KeyReturn)
	for _, tab := range []string{"Hex", "Tris", "Battleship", "Cellar", "Schedina"} {
		w.Menu(tab)
		w.Menu("Picture for a Test…")
		w.Press("Copy")
		w.Menu("Picture for a Test…")
		w.Toggle("With the solution")
		w.Press("Save as PNG…")
		w.PickFile(tab + ".png")
		picture, err := png.Decode(bytes.NewReader(w.Copied))
		w.Must(err)
		if red, green, blue, _ := picture.At(2, 2).RGBA(); red&green&blue != 0xffff || picture.Bounds().Dy() < 1100 {
			t.Errorf("%s is %v, on %v", tab, picture.Bounds(), picture.At(2, 2))
		}
		if w.Read(tab+".png") == string(w.Copied) {
			t.Errorf("%s is the same with its solution", tab)
		}
	}
}
