package cellarfile_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
	"tavoliere/internal/persist/text/texttest"
)

func TestMain(m *testing.M) { texttest.Main(m) }

func summary(c cellar.Cellar) string {
	var wines []string
	for _, wine := range c.All() {
		wines = append(wines, fmt.Sprintf("%s=%d", wine.Label(), wine.Bottles))
	}
	return strings.Join(wines, "|")
}

func sample(name string) string {
	data, _ := os.ReadFile("testdata/" + name)
	return string(data)
}

const exercise = "Aglianico=20|Barolo=15|Chianti=2"

func TestReadings(t *testing.T) {
	for _, c := range []struct {
		content, want string
		warning       error
	}{
		{sample("plain.txt"), exercise, nil},
		{sample("count-first.txt"), exercise, nil},
		{sample("pasted-from-pdf.txt"), exercise, nil},
		{sample("excel-italiano.csv"), "Nero d’Avola=1200|Gewürztraminer=6|Rosé; fermo=3", nil},
		{sample("vintage-in-name.txt"), "Barolo 2015=12|Brunello di Montalcino=2016", problem.LikeVintage},
		{sample("cellartracker-bottles.tsv"), "Cascina Prova Barolo (Cascina Prova, 2016, 750ml)=2", nil},
		{sample("cellartracker-list.csv"), "Cascina Prova Barolo (Cascina Prova, 2016, 750ml)=6|Cascina Prova Barolo (Cascina Prova, 2018, 750ml)=3|Ca' Esempio Satèn (Ca' Esempio, 1.5L)=2", nil},
		{sample("vivino-cellar.csv"), "Barolo (Cascina Prova, 2016)=4|Barolo (Tenuta Esempio, 2016)=1|Brachetto d'Acqui (Tenuta Esempio)=2", nil},
		{"", "", nil}, {"0\n", "", nil}, {"Vino;Bottiglie\n", "", nil},
		{"Aglianico: 20\nBarolo ..... 15 bottiglie\nChianti - 2,0\nTotale 37", exercise, nil},
		{"20 Aglianico\n15 Barolo\n2 Chianti", exercise, nil},
		{"Vino\t\tBottiglie\nAglianico\t20\nBarolo\t\t15\nChianti\t\t2", exercise, nil},
		{"sep=,\nQTY,Wine\n20,Aglianico\n15,Barolo\n2,Chianti\n37,Total", exercise, nil},
		{"1;Aglianico;20\n2;Barolo;15\n3;Chianti;2", exercise, problem.GuessedCount},
		{"La mia cantina\n\n3\nAglianico\n20\nBarolo\n15\nChianti\n2", exercise, nil},
		{"1. Aglianico 20\n2. Barolo 15\n3) Chianti 2", exercise, nil},
		{"1 Aglianico 20\n2 Barolo 15\n3 Chianti 2\nTotale bottiglie 37", exercise, nil},
		{"1 Barolo 2016\n2 Chianti 2019", "Barolo 2016=1|Chianti 2019=2", nil},
		{"- Aglianico 20\n* Barolo 15\n•Chianti 2", exercise, nil},
		{"- 20 bottiglie di Aglianico\n- 15 bottles of Barolo\n- 2 bt Chianti", exercise, nil},
		{"Aglianico: bottiglie 20\nBarolo, n. bottiglie: 15\nChianti n. 2", exercise, nil},
		{"Aglianico 20\n# rossi 2\nBarolo 15\nChianti 2", exercise, problem.TextIgnored},
		{"Aglianico 20\n\nBarolo 15\nChianti 2", exercise, problem.LikeTitle},
		{"Barolo 15 Chianti 2", "Barolo 15 Chianti=2", problem.LikeSeveral},
		{"Porto 10 anni 3\nSoave 1", "Porto 10 anni=3|Soave=1", nil},
		{"Barolo 2015,12\nBarolo 2016,3", "Barolo 2015=12|Barolo 2016=3", nil},
		{"Barolo, riserva 3\nTotal Eclipse 4", "Barolo, riserva=3|Total Eclipse=4", nil},
		{"Vino;Bottiglie\n\"Il\" Rosso;3\nBotte 12\";4", "\"Il\" Rosso=3|Botte 12\"=4", nil},
		{"Vino;Bottiglie;Posto\nBarolo;1;A\nbarolo;2;B", "Barolo=1|barolo=2", nil},
		{"Barolo 1\nBAROLO 2", "Barolo=3", problem.RowsAdded},
		{"Barolo 1\nChianti 2\nTotale 9", "Barolo=1|Chianti=2", problem.TotalDiffers},
		{"5\nBarolo 1", "Barolo=1", problem.WineCount},
		{"Barolo 12,000", "Barolo=12000", problem.LikeDecimals},
		{"Barolo 1 200", "Barolo 1=200", problem.LikeThousands},
		{"Aglianico\nBarolo 15\nChianti 2", "Barolo=15|Chianti=2", problem.TakenAsTitle},
		{"Ros\xe9 1\nSatèn 2", "Rosé=1|Satèn=2", problem.MixedEncoding},
	} {
		document, warnings, err := cellarfile.Parse(t.Context(), []byte(c.content), mapping.Choices{})
		if got := summary(document.Cellar); err != nil || got != c.want || !errors.Is(warnings.Err(), c.warning) {
			t.Errorf("%q: %s, warnings %v, error %v", c.content, got, warnings, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for content, want := range map[string]error{
		sample("vivino-scans.csv"): problem.ScanHistory, "Barolo 12,5": cellar.NumberError{Field: cellar.Bottles, Text: "12,5", Fault: cellar.Fractional},
		"Vino;Bottiglie\nBarolo;12,000": cellar.NumberError{Field: cellar.Bottles, Text: "12,000", Fault: cellar.Ambiguous},
		"Vino,Bottiglie\nBarolo,12,5":   problem.TooManyCells, "Barolo;3;4\nChianti;5;6": problem.WhichColumns,
		"Chianti due\nBarolo 3": problem.NoCount, "Vino\nA\nB\nC\nBottiglie\n1\n2": problem.UnevenLists,
		"Aglianico;n/a\nBarolo;3\nChianti;2":                      cellar.NumberError{Field: cellar.Bottles, Text: "n/a"},
		"Winery,Country,User cellar count\nCascina Prova,Italy,4": problem.WhichColumns,
		"iWine,Currency,Quantity\n17,EUR,6":                       problem.WhichColumns,
		"Cara nonna,\ncome stai?":                                 problem.NoWines, "\x89PNG\r\n\x1a\n\x00\x00": problem.Binary, "PK\x03\x04junk": problem.BadWorkbook,
	} {
		if _, _, err := cellarfile.Parse(t.Context(), []byte(content), mapping.Choices{}); !errors.Is(err, want) {
			t.Errorf("%q: %v, want %v", content, err, want)
		}
	}
}

func TestAllProblemsAreReportedTogether(t *testing.T) {
	_, _, err := cellarfile.Parse(t.Context(), []byte(sample("negative.txt")+strings.Repeat("Rosso -1\n", 25)), mapping.Choices{})
	if list, _ := errors.AsType[problem.List](err); len(list.Problems) != 20 || list.More != 7 || list.Problems[0].Line != 2 || list.Problems[1].Line != 3 {
		t.Errorf("got %v", err)
	}
}

// forms write names and counts in each ordinary way.
var forms = []func(names, counts []string) string{
	func(names, counts []string) string { return pairUp(names, counts, "%s %s\n") },
	func(names, counts []string) string {
		return fmt.Sprintln(len(names)) + pairUp(names, counts, "%s\t%s\n")
	},
	func(names, counts []string) string {
		return fmt.Sprintln(len(names)) + pairUp(names, counts, "%s\n%s\n")
	},
	func(names, counts []string) string {
		return "Vino\n" + strings.Join(names, "\n") + "\nBottiglie\n" + strings.Join(counts, "\n") + "\n"
	},
	func(names, counts []string) string { return pairUp(names, counts, "%s;%s\n") },
	func(names, counts []string) string { return "WINE,Bottles\n" + pairUp(names, counts, "\"%s\",%s\n") },
	func(names, counts []string) string {
		return "Inventario;;\n\nQuantità;Posto;Nome\n" + pairUp(counts, names, "%s;x;%s\n")
	},
}

func pairUp(left, right []string, format string) (content string) {
	for i := range left {
		content += fmt.Sprintf(format, left[i], right[i])
	}
	return content
}

func TestEveryFormReadsAndIsSavedAsItCame(t *testing.T) {
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfNDistinct(rapid.StringMatching(`[BCMR][aoèü]r[a-z]{2,5}( d'Alba| 2016| n°5)?`), 1, 8, cellar.Fold).Draw(t, "names")
		var counts, want []string
		for _, name := range names {
			counts = append(counts, fmt.Sprint(rapid.IntRange(0, 1899).Draw(t, "count")))
			want = append(want, name+"="+counts[len(counts)-1])
		}
		form := forms[rapid.IntRange(0, len(forms)-1).Draw(t, "form")]
		document, _, err := cellarfile.Parse(ctx, texttest.Spelling(t, form(names, counts)), mapping.Choices{})
		if got := summary(document.Cellar); err != nil || got != strings.Join(want, "|") {
			t.Fatalf("%q: %s, %v", form(names, counts), got, err)
		}
		encoded, err := document.Encode(ctx, recognise.MayBeCellar)
		if plain, _ := document.Layout.Style.Encode(strings.ReplaceAll(form(names, counts), `"`, "")); err != nil || string(encoded.Data) != string(plain) {
			t.Fatalf("saved as %q, want %q: %v", encoded.Data, plain, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	texttest.Seed(f, "testdata/*.*")
	f.Fuzz(func(t *testing.T, data []byte) {
		if document, _, err := cellarfile.Parse(t.Context(), data, mapping.Choices{}); err == nil {
			if _, err := document.EncodeFor(t.Context(), "out.csv", recognise.MayBeCellar); err != nil {
				t.Fatalf("what was read cannot be saved: %v", err)
			}
		}
	})
}
