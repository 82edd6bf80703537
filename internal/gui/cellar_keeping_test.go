package gui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/persist/cellarfile/cellartest"
)

const (
	keptHeadings = "Vino;Bottiglie;Annata;Tipo;Prezzo;Da bere;Vitigno\n"
	keptWines    = keptHeadings + "Barolo Alto;6;2016;Red Wine;40;dal 2190;Nebbiolo\nSoave;1;2020;Bianco;;entro 1999;Garganega\nChianti;5;2021;Rosso;10;subito;\n"
)

func TestCellarMovesOneBottleWithANote(t *testing.T) {
	w := openCellar(t, "wines.csv", keptWines)
	w.Keys(fyne.KeyDown)
	w.TypeText("--+")
	w.Fill("Note for − or + (optional)", "birthday")
	w.PressIcon(theme.ContentRemoveIcon())
	w.Expect("Barolo Alto (2016): -1, now 4 bottles", "-1  birthday", "Not ready yet")
	w.Menu("Save")
	w = w.restart()
	w.Keys(fyne.KeyDown)
	w.Expect("-1  birthday")
	w.Keys(fyne.KeyDown)
	w.ExpectNo("birthday")
	w.Press("Movements")
	w.Fill("Search for a wine, a note or a date", "BIRTH")
	w.Expect("-1  Barolo Alto (2016) – birthday")
	w.ExpectNo("+1")
}

func TestCellarFiltersHaveTotalsAndKeepTheLastBottlesRow(t *testing.T) {
	w := openCellar(t, "wines.csv", keptWines)
	w.Expect("value 290.00 (1 wine has no price)", "White")
	w.Fill("Search", "red")
	w.Expect("2 wines, 11 bottles, value 290.00")
	w.Fill("Search", "")
	w.Choose("Past its best")
	w.ExpectNo("Chianti")
	w.Canvas().Focus(w.table())
	w.Keys(fyne.KeyDown)
	w.TypeText("--")
	w.Expect("cannot be taken", "0 bottles")
	w.ExpectNo("Chianti")
}

func TestCellarTakesANewVintageFromAnOldOne(t *testing.T) {
	w := openCellar(t, "wines.csv", keptWines)
	w.deliver("barolo alto 2016", "1")
	w.Press("Yes, that vintage")
	w.deliver("Barolo Alto 2019", "3")
	w.Press("Yes, that vintage", "OK")
	w.Press("New vintage…")
	w.TypeText("2020")
	guitest.All[*widgets.Entry](w.Window)[1].SetText("2")
	w.Press("OK")
	w.Menu("Save")
	w.ExpectFile("wines.csv", strings.Replace(keptWines, ";6;", ";7;", 1)+"Barolo Alto;3;2019;Red Wine;40;;Nebbiolo\nBarolo Alto;2;2020;Red Wine;40;;Nebbiolo\n")
}

func TestCellarAsksWhoseNewVintageItIs(t *testing.T) {
	const wines = "Vino;Bottiglie;Produttore;Annata;Finestra di beva;Voto\nBarolo;1;Alfa;2016;subito;94\nBarolo;1;Beta;2010;;88\n"
	w := openCellar(t, "wines.csv", wines)
	w.deliver("Barolo 2019", "3")
	w.Press("Yes, that vintage")
	w.Keys(fyne.KeyDown, fyne.KeyReturn)
	w.ExpectNo("Drink by")
	w.Press("OK")
	w.Menu("Save")
	w.ExpectFile("wines.csv", wines+"Barolo;3;Beta;2019;;\n")
}

func TestCellarColumnsAreAddedArrangedRememberedAndExported(t *testing.T) {
	w := openCellar(t, "wines.csv", "Vino;Bottiglie;Scaffale;Vitigno\nSoave;1;A7;Garganega\nBarolo;6;B7;Nebbiolo\nChianti;2;C7;\n")
	w.Press("Columns…")
	w.Keys(fyne.KeyDown, fyne.KeyDown)
	w.Toggle("Show")
	w.Fill("A new column, such as Grape", "Voto")
	w.Press("Add", "Earlier", "Close")
	w.Canvas().Focus(w.table())
	w.Keys(fyne.KeyDown, fyne.KeyReturn)
	entries := guitest.All[*widgets.Entry](w.Window)
	entries[len(entries)-2].SetText("91")
	w.Press("OK")
	w.Menu("Save")
	w.ExpectFile("wines.csv", "Vino;Bottiglie;Scaffale;Vitigno;Voto\nSoave;1;A7;Garganega;91\nBarolo;6;B7;Nebbiolo;\nChianti;2;C7;;\n")
	w = w.restart()
	w.ExpectNo("A7")
	w.Fill("Search", "eb")
	w.Fill("Search", "g")
	w.Press("Export…")
	w.Choose("Text table (.csv)")
	w.Press("Export…")
	w.PickFile("shown")
	w.ExpectFile("shown.csv", "\ufeffVino;Bottiglie;Voto;Vitigno\r\nSoave;1;91;Garganega\r\n")
}

func TestCellarHeadingsAreDraggedAndTheNameStaysInView(t *testing.T) {
	w := openCellar(t, "wines.csv", string(cellartest.Table(300)))
	w.Shell.Window().Resize(fyne.NewSize(1366, 700))
	if rows := strings.Count(w.Text(), "Rosé "); rows < 18 {
		t.Errorf("%d rows", rows)
	}
	drag := func(from, to fyne.Position) {
		w.table().Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, 0)})
		w.table().DragEnd()
		w.Settle()
	}
	drag(w.Label("Price").Position().AddXY(10, 5), w.Label("Producer").Position().AddXY(10, 5))
	w.expectInOrder("Price", "Producer")
	price := w.Label("Price")
	edge := price.Position().AddXY(price.Size().Width+7, 5)
	drag(edge, edge.AddXY(700, 0))
	w = w.restart()
	w.ExpectNo("Piemonte")
	w.Keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	w.Expect("Piemonte", "Rosé 0")
}
