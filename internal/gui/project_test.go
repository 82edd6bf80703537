package gui_test

import (
	"archive/zip"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tavoliere"
	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"
)

// enter types each text, and Enter after it.
func (w *window) enter(texts ...string) {
	for _, text := range texts {
		w.TypeText(text)
		w.Keys(fyne.KeyReturn)
	}
}

func TestSixGroupsFromArchivesToPersonalGrades(t *testing.T) {
	w := open(t)
	w.writeDownload("4B.zip", map[string]string{"Alfa_1": rightSchedina, "Beta_2": wrongSchedina})
	w.drop("4B.zip")
	w.ExpectNo("Talk day")
	w.Menu("New")
	w.Choose("Tris")
	w.Press("Mark", "Run them")
	w.Expect("Acero · Acero Blu: Check by hand", "Check by hand: 5", "Does not compile: 1", "relazione.txt", "Likeness (1)")
	w.pickRow("Betulla Rosso")
	w.Expect("Warnings: 1", "Tris/Regole.cs, line 11")

	w.Press("Authors")
	w.Expect("Betulla Blu · BB", "no signature", "Imitatore", "class : Giocatore")
	w.pickRow("Betulla Giallo · BG")
	w.Expect("Spareggio")
	w.Press("Close")

	w.pickRow("Acero Giallo")
	w.Press("Games")
	w.Expect("Three in a row · mode 1", "Whoever started")
	w.Keys(fyne.KeyEscape)
	w.TypeText("yyyyyyyyn")
	for _, row := range []string{"Readable code", "Encapsulation, inheritance", "Work signed, evenly shared"} {
		w.Settle()
		w.tickRow(row)
	}

	w.Press("Talk day")
	w.Fill("Notes: never projected, and never handed back", "hesitant")
	w.Fill("0 to 10", "6")
	w.enter("", "8", "7")
	w.pickRow("Acero Giallo")
	w.Expect("Proposed: 8") // 0.40×9.58 + 0.25×6 + 0.15×8 + 0.20×7
	w.Press("Projector")
	w.Expect("1 · Acero", "10:00")
	w.ExpectNo("hesitant")
	w.Keys(fyne.KeyRight)
	w.Expect("Questions", "15:00")
	w.Keys(fyne.KeyEscape)
	w.Expect("Show the notes")
	w.ExpectNo("hesitant")

	w.Press("Vote…")
	for ballot, refusal := range map[string]string{"12": "own group", "22": "different groups", "234": "only two votes"} {
		w.enter(ballot)
		w.Expect(refusal)
	}
	w.enter("2", "", "", "", "1")
	w.Expect("Ballots: 2 of 25", "A tie")
	w.Choose("To all the tied groups")
	w.Expect("The bonus goes to: Acero, Betulla")
	w.Press("Close")
	w.Expect("Proposed: 8.5")

	w.SaveAs("tris.correzione")
	w = w.restart()
	w.Press("Hand back…", "Copy names and grades")
	if register := fyne.CurrentApp().Clipboard().Content(); !strings.HasPrefix(register, "Acero Blu\t\nAcero Giallo\t8.5\n") {
		t.Errorf("%q", register)
	}
}

// tickRow scrolls the rubric to a row, and ticks it.
func (w *window) tickRow(title string) {
	for _, list := range guitest.All[*widgets.List](w.Window) {
		list.ScrollToBottom()
	}
	w.tapRow(title, 5)
	for _, list := range guitest.All[*widgets.List](w.Window) {
		list.ScrollToTop()
	}
}

func TestGroupsAreMadeFromTheRoster(t *testing.T) {
	w := open(t)
	w.Must(os.Mkdir(w.Path("5A"), 0o700))
	for name, group := range map[string]string{"gruppo1": "acero", "progetto": "cedro"} {
		file, err := os.Create(w.Path("5A/" + name + ".zip"))
		w.Must(err)
		own, err := fs.Sub(tavoliere.ExampleClass("tris"), "groups/"+group)
		w.Must(err)
		archive := zip.NewWriter(file)
		w.Must(errors.Join(archive.AddFS(own), archive.Close(), file.Close()))
	}
	w.drop("5A")
	w.Press("Groups…")
	w.Fill("A name on each line", "Acero Blu\nAcero Rosso\nCedro Blu")
	w.Press("OK", "Groups…")
	w.Fill("A pupil on each line", "Gruppo 1:\nrosso\nAcero Blu\n\nCedro Nero")
	w.Expect("Line 5: “Cedro Nero” is not on the roster")
	w.Fill("A pupil on each line", "Gruppo 1:\nrosso\nAcero Blu\n\nCedro")
	w.Press("OK")
	w.Expect("Whose is the hand-in “progetto.zip”?")
	w.Press("Group 2")
	w.Expect("Group 2 · Cedro Blu", "Hand-ins to mark: 2")
	w.ExpectNo("Not handed in")
}

func TestLikenessIsShownSideBySide(t *testing.T) {
	w := open(t)
	odd := "// un commento davvero insolito\n" + wrongSchedina
	w.writeDownload("4B.zip", map[string]string{"Alfa_1": odd, "Beta_2": odd, "Gamma_3": "int main() { schedina pareggi trasferta }"})
	w.drop("4B.zip")
	w.Expect("Counts draws")
	w.Press("Likeness (1)")
	w.ExpectNo("Counts draws") // whose marks they would be is not on show
	w.Expect("Alfa (1) · Beta (2)", "not proof", "un commento davvero insolito")

	w.writeDownload("old.zip", map[string]string{"Delta_4": odd, "Zeta_5": "int main() { return 0; }"})
	w.Press("Earlier year (0)…", "Add a file…")
	w.PickFile("old.zip")
	w.Expect("Likeness (3)", "Delta (4) (earlier year)", "3 hand-ins that are alike")

	w.Write("given.c", odd)
	w.Press("Given code (0)…", "Add a file…")
	w.PickFile("given.c")
	w.Expect("No pair is unusually alike")
}
