package cellarfile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
)

func TestADeliveryKeepsTheLayoutOrSaysWhyNot(t *testing.T) {
	for _, c := range []struct {
		content string
		wine    cellar.Wine
		want    string
		notice  error
	}{
		{sample("excel-italiano.csv"), cellar.Wine{Name: "Barolo"},
			"Cantina di casa;;\r\n;;\r\nBottiglie;Vino;Scaffale\r\n1.200;Nero d\x92Avola;A\r\n6;Gew\xfcrztraminer;B\r\n3;\"Ros\xe9; fermo\";B\r\n4;Barolo;\r\n1.213;Totale;\r\n", nil},
		{"1\nBarolo\n15\n", cellar.Wine{Name: "Chianti"}, "2\nBarolo\n15\nChianti\n4\n", nil},
		{"1. Barolo 15\n", cellar.Wine{Name: "Chianti"}, "1. Barolo 15\n2. Chianti 4\n", nil},
		{"- 15 bottiglie di Barolo\n", cellar.Wine{Name: "Chianti"}, "- 15 bottiglie di Barolo\n- 4 bottiglie di Chianti\n", nil},
		{"", cellar.Wine{Name: "=1+1"}, "\ufeffVino;Bottiglie\r\n'=1+1;4\r\n", nil},
		{"Barolo 4\n", cellar.Wine{Name: "Totale"}, "Barolo 4\n'Totale 4\n", nil},
		{"Ros\xe9 1\n", cellar.Wine{Name: "Fetească"}, "\ufeffRosé 1\nFetească 4\n", problem.EncodingChanged},
		{"Barolo\n15\n", cellar.Wine{Name: "1865"}, "\ufeffVino;Bottiglie\r\nBarolo;15\r\n1865;4\r\n", problem.LayoutChanged},
		{"wine,qty,x\nA,1,y\n", cellar.Wine{Name: "B", Details: cellar.Details{cellar.Vintage: "2016"}}, "wine,qty,x,Annata\nA,1,y,\nB,4,,2016\n", problem.ColumnsAdded},
	} {
		document, _, _ := cellarfile.Parse(t.Context(), []byte(c.content), mapping.Choices{})
		c.wine.Bottles = 4
		document.Cellar, _, _ = document.Cellar.Deliver(c.wine, 99)
		if encoded, err := document.Encode(t.Context(), recognise.MayBeCellar); err != nil || string(encoded.Data) != c.want || !errors.Is(encoded.Notices.Err(), c.notice) {
			t.Errorf("got %q, %v, %v\nwant %q", encoded.Data, encoded.Notices, err, c.want)
		}
	}
}

func TestAnyCellarReadsBackFromEveryFormat(t *testing.T) {
	ctx, awkward := t.Context(), rapid.StringMatching(`('{0,2}[=+@-])?([a1é李;,"' |#\n]{1,6}|Totale|Vino|007|1E3)`)
	rapid.Check(t, func(t *rapid.T) {
		var document cellarfile.Document
		for range rapid.IntRange(0, 4).Draw(t, "wines") {
			wine := cellar.Wine{Name: awkward.Draw(t, "name"), Bottles: cellar.Count(rapid.IntRange(1, 200_000).Draw(t, "bottles"))}
			if rapid.Bool().Draw(t, "details") {
				wine.Details = cellar.Details{cellar.Notes: awkward.Draw(t, "notes"), cellar.Price: "12,5", cellar.Vintage: "2016", cellar.Size: "0.72 l"}
			}
			document.Cellar, _, _ = document.Cellar.Deliver(wine, 99)
		}
		path := rapid.SampledFrom([]string{"a.csv", "a.tsv", "a.txt", "a.xlsx"}).Draw(t, "path")
		document.Source = sheet.Partial
		encoded, err := document.EncodeFor(ctx, path, recognise.MayBeCellar)
		back, _, readErr := cellarfile.Parse(ctx, encoded.Data, mapping.Choices{})
		if errors.Join(err, readErr) != nil || summary(back.Cellar) != summary(document.Cellar) || back.Cellar.Worth(cellar.Price) != document.Cellar.Worth(cellar.Price) {
			t.Fatalf("%q reads back as %q: %v, %v", summary(document.Cellar), summary(back.Cellar), err, readErr)
		}
		for i, wine := range back.Cellar.All() {
			if want := document.Cellar.At(i).Details[cellar.Notes]; wine.Details[cellar.Notes] != want {
				t.Fatalf("notes %q, want %q", wine.Details[cellar.Notes], want)
			}
		}
	})
}

func TestAWorkbookThatUnpacksPastTheLimitIsRefused(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/sharedStrings.xml", Method: zip.Deflate, UncompressedSize64: 101 << 20})
	err = errors.Join(err, archive.Close())
	if err != nil {
		t.Fatal(err)
	}
	if _, _, err := cellarfile.Parse(t.Context(), data.Bytes(), mapping.Choices{}); !errors.Is(err, problem.TooLarge) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkLoad(b *testing.B) {
	for _, form := range []struct{ name, header, row string }{
		{"list", "", "Rosé d'Alba %d 12\n"},
		{"details", "Vino;Bottiglie;Produttore;Annata;Prezzo;Scaffale\n", "Rosé d'Alba %d;12;Cascina Prova;2016;12,50;A1\n"},
	} {
		for _, wines := range []int{10_000, 100_000} {
			var content strings.Builder
			content.WriteString(form.header)
			for i := range wines {
				fmt.Fprintf(&content, form.row, i)
			}
			data := []byte(content.String())
			b.Run(fmt.Sprint(form.name, "/", wines), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if document, _, err := cellarfile.Parse(b.Context(), data, mapping.Choices{}); err != nil || document.Cellar.Len() != wines {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
