package cellarpdf_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarpdf"
	"tavoliere/internal/persist/problem"
)

// pagesOf is the text that a PDF reader, poppler, finds on each page.
func pagesOf(t *testing.T, wines []cellar.Wine) ([]string, problem.List) {
	return printed(t, cellar.New(wines).Listed(nil))
}

func printed(t *testing.T, listing cellar.Listing) ([]string, problem.List) {
	labels := i18n.Italian.PrintedList(listing, cellar.Filter{}, time.Time{})
	labels.Subtitle = "di prova"
	data, notices, err := cellarpdf.Encode(t.Context(), listing, labels)
	if err != nil {
		t.Fatal(err)
	}
	reader := exec.CommandContext(t.Context(), "pdftotext", "-layout", "-enc", "UTF-8", "-", "-")
	reader.Stdin = bytes.NewReader(data)
	text, err := reader.Output()
	if err != nil {
		t.Fatalf("pdftotext, which make test installs: %v", err)
	}
	var pages []string
	for page := range strings.SplitSeq(strings.TrimSuffix(string(text), "\f"), "\f") {
		pages = append(pages, strings.Join(strings.Fields(page), " "))
	}
	return pages, notices
}

func TestEveryWineIsPrintedUnderTheHeadingsOfItsPage(t *testing.T) {
	wines := make([]cellar.Wine, 100)
	var want []string
	for i := range wines {
		wines[i] = cellar.Wine{Name: fmt.Sprint("Rosé n°", i), Bottles: cellar.Count(7 * i), Details: cellar.Details{cellar.Region: "Łódź"}}
		want = append(want, fmt.Sprintf("Rosé n°%d %d Łódź", i, 7*i))
	}
	pages, notices := pagesOf(t, wines)
	var rows []string
	for i, page := range pages {
		body, headed := strings.CutPrefix(page, "Cantina di prova Vino Bottiglie Regione ")
		body, numbered := strings.CutSuffix(body, fmt.Sprint(" ", i+1))
		if !headed || !numbered {
			t.Errorf("page %d: %s", i+1, page)
		}
		rows = append(rows, body)
	}
	if got := strings.Join(rows, " "); len(pages) < 3 || got != strings.Join(want, " ") || !notices.Empty() {
		t.Errorf("%d pages with %s: %v", len(pages), got, notices)
	}
}

func TestAnyScriptIsPrintedAndWhatNoFontHasIsNamed(t *testing.T) {
	pages, notices := pagesOf(t, []cellar.Wine{{Name: "Viẹt 獺祭 \u0378", Bottles: 1}})
	if !strings.Contains(pages[0], "Viẹt 獺祭 1") || !strings.Contains(i18n.English.Error(notices), "has \u0378:") {
		t.Errorf("%s: %v", pages[0], notices)
	}
}

func TestNoWordIsBrokenHoweverManyColumnsThereAre(t *testing.T) {
	for columns := 0; columns < 40; columns += 3 {
		wine, own := cellar.Wine{Name: "Gewürztraminer Vendemmia Tardiva", Details: cellar.Details{cellar.Shelf: "A", cellar.Price: "1234,5"}}, []string(nil)
		for i := range columns {
			own, wine.Other = append(own, fmt.Sprint("Fornitore", i)), append(wine.Other, fmt.Sprintf("Valpolicella%d Superiore%d", i, i))
		}
		pages, _ := printed(t, cellar.New([]cellar.Wine{wine}).Listed(own))
		words := strings.Fields(strings.Join(pages, " "))
		for _, want := range strings.Fields(strings.Join(slices.Concat(own, wine.Other), " ") + " Gewürztraminer Scaffale 1.234,50") {
			if !slices.Contains(words, want) {
				t.Fatalf("%d columns: %s is not whole in %q", columns, want, pages)
			}
		}
	}
}

func TestAWineListIsGroupedAndKeepsTheBooksToItself(t *testing.T) {
	wine := func(name, kind, shelf string, bottles cellar.Count) cellar.Wine {
		return cellar.Wine{Name: name, Bottles: bottles, Details: cellar.Details{cellar.Type: kind, cellar.Shelf: shelf, cellar.Price: "20", cellar.Cost: "7"}}
	}
	wines := cellar.New([]cellar.Wine{
		wine("Barolo", "Red Wine", "A", 1), wine("Ignoto", "", "A", 1), wine("Soave", "Bianco", "A", 1),
		wine("Barolo", "Red Wine", "B", 1), wine("Finito", "Rosso", "A", 0), wine("Chianti", "rosso", "A", 1),
	})
	pages, _ := printed(t, wines.Listed(nil).WineList(cellar.Type))
	if want := "Carta dei vini di prova Vino Prezzo Bianco Soave 20,00 € Rosso Barolo 20,00 € Chianti 20,00 € Altri Ignoto 20,00 € 1"; pages[0] != want {
		t.Error(pages)
	}
}
