package gui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tavoliere"
	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/persist/cellarfile/cellartest"
)

func (w *window) expectInOrder(first, second string) {
	w.Helper()
	w.Expect(first, second)
	if text := w.Text(); strings.Index(text, first) > strings.Index(text, second) {
		w.Fatalf("%q comes after %q in:\n%s", first, second, text)
	}
}

func TestCellarTakesTheExercisesDeliveries(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.ExpectNo("Producer")
	w.ExpectNo("Chart")
	w.deliver("chianti", "10")
	w.Expect("Chianti: +10, now 12 bottles")
	w.deliver("Sangiovese", "4")
	w.deliver("Barolo", "1,5")
	w.Expect("4 wines, 51 bottles")
	w.Fill("Bottles", "16")
	w.Press("Take out")
	w.Expect("16 cannot be taken")
	w.Menu("Save")
	w.ExpectFile("wines.txt", "Aglianico 20\nBarolo 15\nChianti 12\nSangiovese 4\n")
}

func TestCellarCompletesNamesAndQuestionsTypos(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.Fill("Name of the wine", "ba")
	w.Keys(fyne.KeyDown)
	w.TypeText("3")
	w.Keys(fyne.KeyReturn)
	w.Expect("Barolo: +3")
	w.deliver("Chinati", "1")
	w.Press("I meant that one")
	w.Expect("Chianti: +1", "3 wines")
	w.deliver("Chinati", "1")
	w.Press("New wine")
	w.Expect("4 wines")
}

func TestCellarEditsDeletesAndUndoes(t *testing.T) {
	w := openCellar(t, "wines.csv", "Vino;Bottiglie\nBarolo;15\nChianti;2\n")
	w.Keys(fyne.KeyDown, fyne.KeyReturn)
	guitest.All[*widgets.Entry](w.Window)[3].SetText("twenty")
	w.Keys(fyne.KeyReturn)
	w.Expect("twenty")
	guitest.All[*widgets.Entry](w.Window)[3].SetText("2016")
	w.Keys(fyne.KeyReturn, fyne.KeyEnd, fyne.KeyDelete)
	w.Expect("1 wine, 15 bottles", "Vintage")
	w.Menu("Undo")
	w.Menu("Save")
	w.ExpectFile("wines.csv", "Vino;Bottiglie;Annata\nBarolo;15;2016\nChianti;2;\n")
}

func TestCellarHasNoDeadSpaceBetweenRowsAndEditsAtADoubleClick(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	for y := float32(50); y < 110; y += 3 {
		for range 2 {
			test.TapAt(w.table(), fyne.NewPos(40, y))
		}
		w.Expect("Producer")
		w.Keys(fyne.KeyEscape, fyne.KeyEnd)
	}
}

func TestCellarSearchesSortsAndCharts(t *testing.T) {
	home := example(tavoliere.HomeCellarExample)
	w := openCellar(t, "home.csv", home)
	w.Fill("Search", "GEWURZ")
	w.Expect("Gewürztraminer", "1 wine of 12")
	w.Fill("Search", "")
	w.Toggle("Low stock")
	w.Expect("Chianti Classico", "Nero d'Avola", "2 wines of 12")
	w.Toggle("Low stock")
	w.Choose("Ready to drink")
	w.ExpectNo("Brunello")
	w.Menu("Sort…")
	w.Press("OK")
	w.Keys(fyne.KeyDown)
	w.Expect("Aglianico del Vulture (")
	w.Press("Chart", "Region")
	w.expectInOrder("Piemonte", "Sicilia")
	w.Menu("Save")
	w.ExpectFile("home.csv", home)
	w.deliver("Barolo", "1")
	w.Expect("Which of these wines?")
	w.Keys(fyne.KeyDown, fyne.KeyReturn)
	w.Expect("2019", "now 4 bottles")
}

func TestCellarAppliesADeliveryNoteAsOneChange(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.Write("note.txt", "Chianti 10\nBarollo 6\n")
	w.Menu("Apply a Delivery Note…")
	w.PickFile("note.txt")
	w.Expect("makes 12", "new, but like “Barolo”")
	w.Press("Apply")
	w.Expect("4 wines, 53 bottles")
	w.Menu("Undo")
	w.Expect("3 wines, 37 bottles")
	w.Press("Movements")
	w.Expect("No movements yet")
}

func TestCellarNoteLinesCanBeCorrected(t *testing.T) {
	w := openCellar(t, "home.csv", example(tavoliere.HomeCellarExample))
	w.Write("note.txt", "Barolo 6\nVerdichio 3\nSoave 1\n")
	w.Menu("Apply a Delivery Note…")
	w.PickFile("note.txt")
	w.Expect("applied: 2 of 3")
	for _, meaning := range []string{"Barolo (Cascina Prova, 2019, 0,75 l)", "Verdicchio (Tenuta Esempio, 2023, 0,75 l)", "Leave out"} {
		w.Choose(meaning)
		w.Keys(fyne.KeyDown)
	}
	w.Expect("makes 9", "makes 15")
	w.Press("Apply")
	w.Expect("12 wines, 78 bottles", "1 line was not applied")
}

func TestCellarImportsAfterAPreviewAndNeverOverwrites(t *testing.T) {
	const export = "iWine,Wine,Vintage,Quantity,Pending\n1,Barolo,2016,6,0\n2,Soave,1001,many,0\n"
	w := openCellar(t, "export.csv", export)
	w.Expect("1 of 2 rows", "many")
	w.Press("Import")
	w.Expect("• export.csv", "1 wine, 6 bottles")
	w.SaveAs("export.csv")
	w.Press("Replace")
	w.Expect("never overwritten")
	w.ExpectFile("export.csv", export)
}

func TestCellarWorkbookExportComesBack(t *testing.T) {
	w := openCellar(t, "home.csv", example(tavoliere.HomeCellarExample))
	w.Press("Export…")
	w.Choose("Spreadsheet (.xlsx)")
	w.Press("Export…")
	w.PickFile("copy")
	w.Menu("Open…")
	w.PickFile("copy.xlsx")
	w.Expect("12 of 12 rows", "69 bottles")
}

// BenchmarkLargeCellar times whole actions on 100,000 wines, with the table's rows drawn again.
func BenchmarkLargeCellar(b *testing.B) {
	const wines = 100_000
	w := openCellar(b, "large.csv", string(cellartest.Table(wines)))
	w.Expect("100,000 wines")
	repeat := func(name string, action func(i int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				action(i)
				w.Visible()
			}
		})
	}
	repeat("search", func(i int) { w.Fill("Search", "rose cascina 97"[:1+i%15]) })
	w.Fill("Search", "")
	repeat("sort", func(int) {
		w.Menu("Sort…")
		w.Press("OK")
	})
}

type table interface {
	fyne.CanvasObject
	fyne.Tappable
	fyne.Draggable
	fyne.Scrollable
	fyne.Focusable
}

func (w *window) table() table { return guitest.All[table](w.Window)[0] }

func TestCellarKeepsATypedNameFromStrayKeys(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	for _, stray := range []string{"Soav", "e", "3"} {
		w.Canvas().Focus(w.table())
		w.TypeText(stray)
	}
	w.Keys(fyne.KeyReturn)
	w.Canvas().Focus(w.table())
	w.Keys(fyne.KeyHome)
	w.TypeText("2")
	w.Keys(fyne.KeyReturn)
	w.Canvas().Focus(w.table())
	w.Keys(fyne.KeyHome)
	w.TypeText("Gavi")
	w.Fill("Bottles", "1")
	w.Press("Deliver")
	w.Menu("Save")
	w.ExpectFile("wines.txt", "Aglianico 22\nBarolo 15\nChianti 2\nSoave 3\nGavi 1\n")
}

func TestCellarBannerDropsOldNews(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.deliver("Barolo", "")
	w.Expect("how many bottles")
	w.Fill("Bottles", "3")
	w.ExpectNo("how many bottles")
	w.Press("Deliver")
	w.Expect("Barolo: +3")
	w.Canvas().Focus(w.table())
	w.Keys(fyne.KeyDown, fyne.KeyUp)
	w.ExpectNo("Barolo: +3")
}
