package gui_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"
)

const (
	barHeadings = "Vino;Bottiglie;Annata;Costo;Prezzo di vendita;Scorta minima;Fornitore\n"
	bar         = barHeadings + "Colle Rosso;6;2016;20;50;8;Alfa\nValle Bianca;0;2023;8,50;26;0;Beta\n"
)

func (w *window) openNote(lines string) {
	w.Write("note.csv", "Descrizione;Quantità;Prezzo;Fornitore\n"+lines)
	w.Menu("Apply a Delivery Note…")
	w.PickFile("note.csv")
}

func TestCellarNoteNeverHarmsWhatIsThere(t *testing.T) {
	w := openCellar(t, "bar.csv", bar)
	w.openNote("V.B. bianco;2;;\nCOLLE ROSSO 2016;6;21;Alfa\nColle Rosso 2019;1 cassa;22;Gamma\n")
	w.Expect("Add, keep my prices (the note offers Cost: 21 in place of 20)", "new vintage")
	w.Press("Another wine…")
	w.Fill("Search", "valle")
	w.Press("Choose", "Apply")
	w.Menu("Save")
	w.ExpectFile("bar.csv", barHeadings+"Colle Rosso;12;2016;20;50;8;Alfa\nValle Bianca;2;2023;8,50;26;0;Beta\nColle Rosso;6;2019;22;50;8;Gamma\n")
	w.Menu("Undo")
	w.Press("Movements")
	w.Expect("correction: movement undone", "delivery")
	w.ExpectNo("drunk or sold")
}

func TestCellarShowsAnUndecidedLineAndNamesIt(t *testing.T) {
	w := openCellar(t, "wines.csv", twoShelves)
	w.openNote("Soave;1;;\nBarolo;2;;\n")
	w.Press("Apply")
	w.Expect("“Barolo” is still undecided")
	w.Press("Apply")
	w.Expect("1 line was not applied: Barolo")
}

func TestCellarKeepsMovementsThroughAnEditAndRedatesThem(t *testing.T) {
	w := openCellar(t, "bar.csv", bar)
	w.Keys(fyne.KeyDown)
	w.TypeText("-")
	w.Menu("Save")
	w.Keys(fyne.KeyReturn)
	guitest.All[*widgets.Entry](w.Window)[0].SetText("Poggio")
	w.Press("OK")
	w.Expect("-1  drunk or sold")
	w.Press("Movements")
	guitest.All[*widgets.List](w.Window)[0].Select(0)
	w.Press("Change the date…")
	w.TypeText("4/3/2001")
	w.Press("OK")
	w.Menu("Save")
	w = w.restart()
	w.Press("Movements")
	w.Expect("-1  Poggio (2016)", "4 Mar 2001")
}

func TestCellarAppliesUnsavedMovementsToAChangedOrMovedFile(t *testing.T) {
	w := openCellar(t, "bar.csv", bar)
	w.deliver("Colle Rosso", "1")
	w.Menu("Save")
	w.deliver("Colle Rosso", "2")
	w.Write("bar.csv", strings.Replace(bar, "6;2016;20;50", "4;2016;20;55", 1))
	w.Menu("Save")
	w.Press("Apply to the new file")
	w.Expect("a correction of -3")
	w.Press("Save")
	w.ExpectFile("bar.csv", strings.Replace(bar, ";50;", ";55;", 1))
	w.deliver("Colle Rosso", "10")
	w.Must(os.Rename(w.Path("bar.csv"), w.Path("moved.csv")))
	w.Menu("Save")
	w.Press("Find the file…")
	w.PickFile("moved.csv")
	w.ExpectFile("moved.csv", strings.Replace(bar, "6;2016;20;50", "16;2016;20;55", 1))
	if _, err := os.Stat(w.Path("bar.csv")); err == nil {
		t.Error("there is a second cellar at the old path")
	}
	w.Must(os.Rename(w.Path("moved.csv"), w.Path("renamed.csv")))
	w.Menu("Open…")
	w.PickFile("renamed.csv")
	w.Press("Use these movements", "Movements")
	w.Expect("+1  Colle", "-3  Colle", "+2  Colle", "+10  Colle")
}

func TestCellarStockTakeGoesAlongTheShelvesAndIsOneChange(t *testing.T) {
	const wines = "Vino;Bottiglie;Scaffale\nBarolo;6;A10\nSoave;2;A2\nGavi;3;B1\n"
	w := openCellar(t, "wines.csv", wines)
	w.Menu("Stock-take…")
	w.TypeText("1")
	w.Press("Continue later")
	w = w.restart()
	w.Menu("Stock-take…")
	w.TypeText("9")
	w.Keys(fyne.KeyReturn)
	w.Expect("Rows counted: 2 of 3 · with differences: 2 (+3, -1)")
	w.Press("Apply")
	w.Menu("Save")
	w.ExpectFile("wines.csv", "Vino;Bottiglie;Scaffale\nBarolo;9;A10\nSoave;1;A2\nGavi;3;B1\n")
	w.Menu("Undo")
	w.Menu("Save")
	w.ExpectFile("wines.csv", wines)
}

func TestCellarReordersBySupplierAndPutsTheClassroomAway(t *testing.T) {
	w := openCellar(t, "bar.csv", bar)
	w.Menu("Reorder…")
	w.Expect("Alfa – 1 wine, 2 bottles to buy, cost 40.00")
	w.ExpectNo("Valle")
	w.Press("Close")
	hasWhy := func(item *fyne.MenuItem) bool { return strings.Contains(item.Label, "Show Why") }
	if slices.ContainsFunc(w.MenuItems(), hasWhy) || !slices.ContainsFunc(openCellar(t, "wines.txt", threeWines).MenuItems(), hasWhy) {
		t.Error("Show Why is for the exercise, and only for it")
	}
}
