package cellarpdf_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarpdf"
	"tavoliere/internal/persist/problem"
)

// pagesOf is the text that a PDF reader, poppler, finds on each page.
func pagesOf(t *testing.T, wines []cellar.Wine) ([]string, problem.List) {
	labels := cellarpdf.Labels{Title: "Cantina", Subtitle: "di prova", Header: func(field cellar.Field) string { return field.Column().Italian }}
	data, notices, err := cellarpdf.Encode(t.Context(), cellar.New(wines), labels)
	if err != nil {
		t.Fatal(err)
	}
	reader := exec.CommandContext(t.Context(), "pdftotext", "-layout", "-enc", "UTF-8", "-", "-")
	reader.Stdin = bytes.NewReader(data)
	printed, err := reader.Output()
	if err != nil {
		t.Fatalf("pdftotext, which make test installs: %v", err)
	}
	var pages []string
	for page := range strings.SplitSeq(strings.TrimSuffix(string(printed), "\f"), "\f") {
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

func TestCharactersThatTheFontLacksAreNamed(t *testing.T) {
	pages, notices := pagesOf(t, []cellar.Wine{{Name: "Viẹt 獺🍷", Bottles: 1}})
	if !strings.Contains(pages[0], "Viet ?? 1") || !strings.Contains(i18n.English.Error(notices), "lacks ẹ 獺 🍷") {
		t.Errorf("%s: %v", pages[0], notices)
	}
}
