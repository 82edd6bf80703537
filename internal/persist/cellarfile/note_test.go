package cellarfile_test

import (
	"errors"
	"strings"
	"testing"

	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/problem"
)

func TestANotesCasesAreBottles(t *testing.T) {
	for content, want := range map[string]string{
		"Barolo 2 casse\nSoave 1 cartone da 12\nFiano 3\nGavi 2x6\n":               "Barolo=12|Soave=12|Fiano=3|Gavi=12",
		"2 casse di Barolo\n3 Soave\n":                                             "Barolo=12|Soave=3",
		"Vino;Casse\nBarolo;2\n":                                                   "Barolo=12",
		"Vino;Cartoni da 12\nBarolo;2\n":                                           "Barolo=24",
		"Vino;Cartoni;Bottiglie per cartone\nBarolo;2;3\n":                         "Barolo=6",
		"Vino;Casse;Bottiglie\nBarolo;2;12\nSoave;1;\n":                            "Barolo=12|Soave=6",
		"Descrizione;UM;Quantità\nBarolo;CT;2\nSoave (cassa da 6);BT;2\n":          "Barolo=12|Soave=2",
		"Descrizione;Quantità\nBarolo (cassa da 3);2\nSoave;2 x 6\nCase Basse;1\n": "Barolo=6|Soave=12|Case Basse=1",
		"6 Case Basse\n2 Soave\n":                                                  "Case Basse=6|Soave=2",
	} {
		file, _ := cellarfile.Open(t.Context(), []byte(content))
		note, warnings, err := file.AsNote().Read(t.Context(), mapping.Choices{})
		if got := summary(note.Cellar); err != nil || got != want || errors.Is(warnings, problem.CasesCounted) == strings.HasPrefix(content, "6 Case") {
			t.Errorf("%q: %s, %v, %v", content, got, warnings, err)
		}
	}
}

func TestACopyKeepsTheOwnersHeadings(t *testing.T) {
	const content = "Vino;Bottiglie;Anno;Costo;Prezzo di vendita;Da bere;Fornitore;Minimo\nBarolo;6;2016;20;50;subito;Alfa;\n"
	for _, data := range [][]byte{[]byte(content), exported(t, []byte(content), "copy.xlsx")} {
		if got := converted(t, data); got != content {
			t.Errorf("%q", got)
		}
	}
}
