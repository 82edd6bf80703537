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

const register = "Classe 4B\n\nN.;Cognome;Nome;Data di nascita\n1;Primo;Allievo;01/02/2010\n2;王;小明;05/06/2010\n3;Nguyễn;Thị Hồng;09/10/2010\n"

func TestARegisterIsShownPrintedAndRemembered(t *testing.T) {
	w := open(t)
	w.Menu("Class")
	w.Write("register.csv", register)
	w.Press("Worksheets", "Open a list…")
	w.PickFile("register.csv")
	w.Expect("Sheets to print: 3, of equal difficulty", "Primo Allievo", "王小明", "Nguyễn Thị Hồng")
	w.ExpectNo("2010")
	w.ExpectNo("Also in large print")

	w.Press("Class, date, points and copies")
	w.Fill("Date", "12/01/2027")
	w.Fill("no. 1", "many")
	w.Expect("question needs from 0 to 100 points")
	w.Fill("no. 1", "7,5")
	w.Toggle("Also in large print")
	w.Toggle("Also a compact key")
	w.Press("Make the PDFs…")
	w.PickFile("4B")
	for file, more := range map[string]string{"4B.pdf": "(7.5 points)", "4B-key.pdf": "/ 11.5", "4B-large-print.pdf": "Who has", "4B-compact-key.pdf": "won with"} {
		text := w.pdfText(file)
		for _, want := range []string{"4B", "12/01/2027", "Primo Allievo", "王小明", "Nguyễn Thị Hồng", more} {
			if !strings.Contains(strings.Join(strings.Fields(text), " "), want) || strings.Contains(text, "2010") {
				t.Errorf("%s should say %q, and says %q", file, want, text)
			}
		}
	}
	w.Keys(fyne.KeyEscape)

	again := w.Restart()
	again.Menu("Class")
	again.Press("Worksheets")
	again.Expect("Sheets to print: 3", "王小明")
	again.PressIcon(theme.DeleteIcon())
	again.Press("Forget")
	again.ExpectNo("王小明")
	if list, err := again.Home().ClassList(t.Context()); err != nil || len(list.Pupils) > 0 {
		t.Errorf("%+v, %v", list, err)
	}
}

func TestADroppedTableIsAClassOnlyOnTheWorksheets(t *testing.T) {
	w := open(t)
	w.Write("register.csv", register)
	w.Write("wines.csv", "Vino;Bottiglie\nSoave;3\n")
	w.Menu("Class")
	w.Press("Worksheets")
	w.Shell.Drop(w.Path("register.csv"))
	w.Settle()
	w.Expect("Sheets to print: 3")
	w.Press("Input files")
	w.Shell.Drop(w.Path("wines.csv"))
	w.Settle()
	w.Expect("Soave")
	w.ExpectNo("Sheets to print")
}

func TestTheTalksPDFDrawsItsSpeakersInAnyScript(t *testing.T) {
	w := open(t)
	w.Menu("Class")
	w.Fill("Names and class", "Ada, 王小明 🍷")
	w.Press("Export to PDF…")
	w.PickFile("talk")
	w.ExpectNo("no font")
	if text := w.pdfText("talk.pdf"); !strings.Contains(text, "Ada, 王小明 🍷") {
		t.Errorf("%.300s", text)
	}
}

func TestAPupilWhomNoFontCanDrawIsNamedBeforeSaving(t *testing.T) {
	w := open(t)
	w.Menu("Class")
	w.Press("Worksheets")
	w.Fill("Paste", "Alunno 1\nRossi \u0378\n")
	w.Press("Make the PDFs…")
	w.Expect("Names to write by hand", "“Rossi \u0378”: sheet 2 has a line")
	w.Press("Go on")
	w.PickFile("3B")
	if text := w.pdfText("3B.pdf"); !strings.Contains(text, "Alunno 1") || !strings.Contains(text, "Sheet 2") || strings.Contains(text, "Rossi") {
		t.Error(text)
	}
}

func TestAnEarlierSetsNumberMakesItsSheetsAgain(t *testing.T) {
	w := open(t)
	w.Menu("Class")
	w.Press("Worksheets")
	w.Fill("Paste", "1")
	w.Toggle("Make an earlier set again")
	w.Fill("Number of the set", "four")
	w.Expect("like E4821 or 4821")
	w.Fill("Number of the set", "59826")
	w.Expect("whose difficulty varies", "H1, H2, H3, H4, H5, H6, I6, I7, H8, H9")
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
