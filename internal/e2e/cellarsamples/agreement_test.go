// Package cellarsamples_test opens every sample cellar both in the window and on the command line.
package cellarsamples_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/cli"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/home"
)

type listed struct {
	Name         string
	Bottles      int
	Cost         json.Number
	SellingPrice json.Number `json:"selling_price"`
}

func TestTheWindowAndTheCommandLineAgree(t *testing.T) {
	samples, _ := filepath.Glob("../../persist/cellarfile/testdata/*")
	if len(samples) < 30 {
		t.Fatalf("only %d samples", len(samples))
	}
	for _, sample := range samples {
		t.Run(filepath.Base(sample), func(t *testing.T) {
			w := guitest.Open(t)
			content, err := os.ReadFile(sample)
			w.Must(err)
			w.Press("Cellar")
			w.OpenFile(filepath.Base(sample), string(content))
			var out bytes.Buffer
			world := cli.World{Out: &out, Err: &bytes.Buffer{}, Home: home.Folder(t.TempDir()), Now: time.Now}
			refused := cli.Run(t.Context(), []string{"cellar", "list", sample, "--json"}, world) != cli.Success
			if w.Shows("What each column holds") {
				w.Keys(fyne.KeyReturn)
			}
			if stopped := w.Shows("What each column holds") || w.Shows(i18n.English.T(i18n.CannotOpen)); stopped != refused {
				t.Fatalf("refused by the command line: %v, by the window: %v", refused, stopped)
			}
			if !refused {
				w.Expect(totalsOf(t, out.Bytes()))
			}
		})
	}
}

// totalsOf words what the command line's JSON adds up to, as the window does.
func totalsOf(t *testing.T, printed []byte) string {
	var rows []listed
	if err := json.NewDecoder(bytes.NewReader(printed)).Decode(&rows); err != nil {
		t.Fatal(err)
	}
	var wines []cellar.Wine
	for _, row := range rows {
		wines = append(wines, cellar.Wine{Name: row.Name, Bottles: cellar.Count(row.Bottles), Details: cellar.Details{
			cellar.Price: unambiguous(row.SellingPrice), cellar.Cost: unambiguous(row.Cost),
		}})
	}
	return i18n.English.CellarWorth(cellar.New(wines))
}

func unambiguous(amount json.Number) string { return sheet.Unambiguous(amount.String()) }
