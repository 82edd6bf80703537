package gui_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"
)

const twoShelves = "Vino;Bottiglie;Prezzo;Scaffale\nBarolo;6;30;A\nBarolo;5;30;B\n"

func TestCellarMovesBottlesOnTheSelectedRowOrAsksWhich(t *testing.T) {
	w := openCellar(t, "wines.csv", twoShelves)
	w.Fill("Name of the wine", "barolo")
	w.Fill("Bottles", "2")
	w.Press("Take out")
	w.Expect("Which of these wines?", "Barolo · A", "\nB\n")
	w.Press("Choose")
	w.Canvas().Focus(w.table())
	w.Keys(fyne.KeyEnd)
	w.Fill("Bottles", "1")
	w.Press("Take out")
	w.Menu("Save")
	w.ExpectFile("wines.csv", "Vino;Bottiglie;Prezzo;Scaffale\nBarolo;4;30;A\nBarolo;4;30;B\n")
}

func TestCellarKeepsTypedDetailsAsAnUpdateOrANewRow(t *testing.T) {
	const heading = "Vino;Bottiglie;Prezzo\n"
	for answer, want := range map[string]string{"Update the row": "Barolo;8;35\n", "New row": "Barolo;6;30\nBarolo;2;35\n"} {
		w := openCellar(t, "wines.csv", heading+"Barolo;6;30\n")
		w.Fill("Name of the wine", "Barolo")
		w.Fill("Bottles", "2")
		w.Press("Deliver with details…")
		guitest.All[*widgets.Entry](w.Window)[slices.Index(cellar.AllFields(), cellar.Price)].SetText("35")
		w.Keys(fyne.KeyReturn)
		w.Expect("35 in place of 30")
		w.Press(answer)
		w.Menu("Save")
		w.ExpectFile("wines.csv", heading+want)
	}
}

func TestCellarNoteOffersItsPriceAsTheCost(t *testing.T) {
	w := openCellar(t, "wines.csv", "Vino;Bottiglie;Prezzo\nBarolo;6;30\n")
	w.Write("note.csv", "Vino;Bottiglie;Prezzo\nBarolo;2;35\n")
	w.Menu("Apply a Delivery Note…")
	w.PickFile("note.csv")
	w.Choose("Barolo – Update the row (Cost: 35)")
	w.Press("Apply")
	w.Menu("Save")
	w.ExpectFile("wines.csv", "Vino;Bottiglie;Prezzo;Costo\nBarolo;8;30;35\n")
}

func TestCellarWithNoCountsOpensItsPreview(t *testing.T) {
	w := openCellar(t, "menu.csv", "Vino;Voto\nColle Rosso;92\nValle Bianca;88\n")
	w.Expect("no count of bottles")
	w.Toggle("Count one bottle for each row")
	w.Keys(fyne.KeyReturn)
	w.Expect("2 wines, 2 bottles")
	w.ExpectNo("What each column holds")
}

func TestCellarAsksAboutAGuessOnce(t *testing.T) {
	w := openCellar(t, "foreign.csv", "Wein;Flaschen\nColle Rosso;4\nValle Bianca;2\n")
	w.Expect("Flaschen (to confirm)")
	w.Press("Open")
	w.Menu("New")
	w = w.restart()
	w.Menu("Open…")
	w.PickFile("foreign.csv")
	w.Expect("2 wines, 6 bottles")
	w.ExpectNo("What each column holds")
}

func TestCellarHistoryAddsUpAfterOverwrite(t *testing.T) {
	w := openCellar(t, "wines.txt", "Barolo 15\n")
	w.deliver("Barolo", "1")
	other := guitest.OpenIn(t, w.Dir, "en")
	other.Shell.Open(w.Path("wines.txt"))
	other.Settle()
	(&window{other}).deliver("Barolo", "10")
	other.Menu("Save")
	other.Shell.Window().Close()
	w.Menu("Save")
	w.Press("Overwrite", "Movements")
	w.ExpectFile("wines.txt", "Barolo 16\n")
	w.Expect("+10  Barolo", "-10  Barolo", "+1  Barolo", "correction")
}
