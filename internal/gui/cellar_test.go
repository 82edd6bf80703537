package gui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"tavoliere"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/persist/cellarfile/cellartest"
)

func (w *window) expectInOrder(first, second string) {
	w.Helper()
	w.expect(first, second)
	if text := w.text(); strings.Index(text, first) > strings.Index(text, second) {
		w.Fatalf("%q comes after %q in:\n%s", first, second, text)
	}
}

func TestCellarTakesTheExercisesDeliveries(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.expectNo("Producer")
	w.expectNo("Chart")
	w.deliver("chianti", "10")
	w.expect("Chianti: +10, now 12 bottles")
	w.deliver("Sangiovese", "4")
	w.deliver("Barolo", "1,5")
	w.expect("4 wines, 51 bottles")
	w.fill("Bottles", "16")
	w.press("Take out")
	w.expect("16 cannot be taken")
	w.menu("Save")
	w.expectFile("wines.txt", "Aglianico 20\nBarolo 15\nChianti 12\nSangiovese 4\n")
}

func TestCellarCompletesNamesAndQuestionsSlips(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.fill("Name of the wine", "ba")
	w.keys(fyne.KeyDown)
	w.typeText("3")
	w.keys(fyne.KeyReturn)
	w.expect("Barolo: +3")
	w.deliver("Chinati", "1")
	w.press("I meant that one")
	w.expect("Chianti: +1", "3 wines")
	w.deliver("Chinati", "1")
	w.press("New wine")
	w.expect("4 wines")
}

func TestCellarEditsDeletesAndUndoes(t *testing.T) {
	w := openCellar(t, "wines.csv", "Vino;Bottiglie\nBarolo;15\nChianti;2\n")
	w.keys(fyne.KeyDown, fyne.KeyReturn)
	all[*kit.Entry](w)[3].SetText("twenty")
	w.keys(fyne.KeyReturn)
	w.expect("twenty")
	all[*kit.Entry](w)[3].SetText("2016")
	w.keys(fyne.KeyReturn, fyne.KeyEnd, fyne.KeyDelete)
	w.expect("1 wine, 15 bottles", "Vintage")
	w.menu("Undo")
	w.menu("Save")
	w.expectFile("wines.csv", "Vino;Bottiglie;Annata\nBarolo;15;2016\nChianti;2;\n")
}

func TestCellarHasNoDeadSpaceBetweenRowsAndEditsAtADoubleClick(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	for y := float32(50); y < 110; y += 3 {
		for range 2 {
			test.TapAt(w.table(), fyne.NewPos(40, y))
		}
		w.expect("Producer")
		w.keys(fyne.KeyEscape, fyne.KeyEnd)
	}
}

func TestCellarSearchesSortsAndCharts(t *testing.T) {
	home := example(tavoliere.HomeCellarExample)
	w := openCellar(t, "home.csv", home)
	w.fill("Search", "GEWURZ")
	w.expect("Gewürztraminer", "shown: 1")
	w.fill("Search", "")
	w.toggle("Low stock")
	w.expect("Chianti Classico", "Nero d'Avola", "shown: 2")
	w.toggle("Low stock")
	w.toggle("Ready to drink")
	w.expectNo("Brunello")
	w.menu("Sort…")
	w.press("OK")
	w.keys(fyne.KeyDown)
	if name := find(w, "name", func(e *kit.Entry) bool { return e.PlaceHolder == "Name of the wine" }).Text; name != "Aglianico del Vulture" {
		t.Errorf("the first wine is %q", name)
	}
	w.press("Chart", "Region")
	w.expectInOrder("Piemonte", "Sicilia")
	w.menu("Save")
	w.expectFile("home.csv", home)
	w.deliver("Barolo", "1")
	w.expect("Which of these wines?")
	w.keys(fyne.KeyDown, fyne.KeyReturn)
	w.expect("2019", "now 4 bottles")
}

func TestCellarAppliesADeliveryNoteAsOneChange(t *testing.T) {
	w := openCellar(t, "wines.txt", threeWines)
	w.write("note.txt", "Chianti 10\nBarollo 6\n")
	w.menu("Apply a Delivery Note…")
	w.pickFile("note.txt")
	w.expect("makes 12", "new, but like “Barolo”")
	w.press("Apply")
	w.expect("4 wines, 53 bottles")
	w.menu("Undo")
	w.expect("3 wines, 37 bottles")
	w.press("Movements")
	w.expect("No movements yet")
}

func TestCellarNoteLinesCanBeCorrected(t *testing.T) {
	w := openCellar(t, "home.csv", example(tavoliere.HomeCellarExample))
	w.write("note.txt", "Barolo 6\nVerdichio 3\nSoave 1\n")
	w.menu("Apply a Delivery Note…")
	w.pickFile("note.txt")
	w.expect("applied: 2 of 3")
	for _, meaning := range []string{"Barolo (Cascina Prova, 2019, 0,75 l)", "Verdicchio", "Leave out"} {
		w.choose(meaning)
		w.keys(fyne.KeyDown)
	}
	w.expect("makes 9", "makes 15")
	w.press("Apply")
	w.expect("12 wines, 78 bottles", "1 line was not applied")
}

func TestCellarImportsAfterAPreviewAndNeverOverwrites(t *testing.T) {
	const export = "iWine,Wine,Vintage,Quantity,Pending\n1,Barolo,2016,6,0\n2,Soave,1001,many,0\n"
	w := openCellar(t, "export.csv", export)
	w.expect("1 of 2 rows", "many")
	w.press("Import")
	w.expect("• export.csv", "1 wine, 6 bottles")
	w.saveAs("export.csv")
	w.press("Replace")
	w.expect("never overwritten")
	w.expectFile("export.csv", export)
}

func TestCellarWorkbookExportComesBack(t *testing.T) {
	w := openCellar(t, "home.csv", example(tavoliere.HomeCellarExample))
	w.press("Export…")
	w.choose("Spreadsheet (.xlsx)")
	w.press("Export…")
	w.pickFile("copy")
	w.menu("Open…")
	w.pickFile("copy.xlsx")
	w.expect("12 of 12 rows", "69 bottles")
}

// BenchmarkLargeCellar times whole actions on 100,000 wines, with the table's rows drawn again.
func BenchmarkLargeCellar(b *testing.B) {
	const wines = 100_000
	w := openCellar(b, "large.csv", string(cellartest.Table(wines)))
	w.expect("100,000 wines")
	repeat := func(name string, action func(i int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				action(i)
				w.visible()
			}
		})
	}
	repeat("search", func(i int) { w.fill("Search", "rose cascina 97"[:1+i%15]) })
	w.fill("Search", "")
	repeat("sort", func(int) {
		w.menu("Sort…")
		w.press("OK")
	})
	table := w.table()
	repeat("scroll", func(i int) { table.ScrollTo(widget.TableCellID{Row: i * 7919 % wines}) })
}

type table interface {
	fyne.CanvasObject
	fyne.Tappable
	ScrollTo(widget.TableCellID)
}

func (w *window) table() table { return all[table](w)[0] }
