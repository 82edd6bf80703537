package kind_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tavoliere"
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/safefile"
)

func TestEachFileIsRecognisedAndRefusedByTheOtherReaders(t *testing.T) {
	for example, is := range map[tavoliere.Example]kind.Exercise{
		tavoliere.HexExample: kind.Hex, tavoliere.HexGameExample: kind.Hex, tavoliere.BattleshipExample: kind.Battleship,
		tavoliere.CellarExample: kind.Cellar, tavoliere.HomeCellarExample: kind.Cellar, tavoliere.SlipExample: kind.Schedina,
	} {
		data := example.Data()
		if got := kind.Of(data); got != is {
			t.Errorf("%s is taken for %v", example, got)
		}
		_, _, asHex := kind.ParseHex(t.Context(), data)
		_, _, asSea := kind.ParseSea(t.Context(), data, battleship.Full)
		_, _, asCellar := kind.ParseCellar(t.Context(), data)
		for wanted, err := range map[kind.Exercise]error{kind.Hex: asHex, kind.Battleship: asSea, kind.Cellar: asCellar} {
			if wanted == is && err != nil || wanted != is && !errors.Is(err, kind.WrongError{Is: is, Wanted: wanted}) {
				t.Errorf("%s read as %v: %v", example, wanted, err)
			}
		}
	}
}

func TestOneOddLineDoesNotMakeACellarABoard(t *testing.T) {
	for _, wines := range []string{
		"2010 12\nBarolo 3\nSoave 4\nChianti 5\n", "XO 2\nBarolo 3\nOX 4\nSoave 1\nChianti 5\n",
		"Vino;Bottiglie;Note\nBarolo;3;\"ottimo\n(;\"\n",
	} {
		if got := kind.Of([]byte(wines)); got != kind.Cellar {
			t.Errorf("%q is taken for %v", wines, got)
		}
	}
}

func TestASavedCellarOpensWhateverElseItResembles(t *testing.T) {
	noted := cellar.Wine{Name: "Barolo", Bottles: 3}
	noted.Details[cellar.Notes] = "come in (;B[a1])"
	for _, wines := range [][]cellar.Wine{
		{noted},
		{{Name: "Barolo (;B[a1])", Bottles: 3}},
		{{Name: "XO", Bottles: 1}, {Name: "OX", Bottles: 2}},
		{{Name: "x o x", Bottles: 1}, {Name: "o x o", Bottles: 2}, {Name: "x x o", Bottles: 3}},
		{{Name: "{ \"tavoliere/schedina\"", Bottles: 1}},
	} {
		for _, begun := range []string{"", "Soave 1\n", "1 Soave\n5 Barolo\n", "Soave\n1\n", "Soave,1\n", "Casa\nBottiglie\tVino\n1\tSoave\n"} {
			document, _, err := kind.ParseCellar(t.Context(), []byte(begun))
			if err != nil {
				t.Fatalf("%q: %v", begun, err)
			}
			document.Cellar = cellar.New(wines)
			saved, err := document.Encode(t.Context())
			if err != nil {
				t.Fatalf("%v in the form of %q: %v", wines, begun, err)
			}
			if back, _, err := kind.ParseCellar(t.Context(), saved.Data); err != nil || back.Cellar.Len() != len(wines) {
				t.Errorf("%q opens with %d wines: %v", saved.Data, back.Cellar.Len(), err)
			}
		}
	}
}

func TestAHeaderInACommentDoesNotMakeARecordACellar(t *testing.T) {
	for _, record := range []string{"(;GM[11]SZ[3]C[;Vino;Bottiglie;])", "(;GM[11]SZ[3]C[\nVino;Bottiglie\n])"} {
		if got := kind.Of([]byte(record)); got != kind.Hex {
			t.Errorf("%q is taken for %v", record, got)
		}
	}
}

func TestSaveLeavesAloneWhatItMustNotLose(t *testing.T) {
	slip := string(tavoliere.SlipExample.Data())
	for name, c := range map[string]struct {
		old      string
		expected safefile.Stamp
		want     error
	}{
		"changed":        {"Barolo 2\n", safefile.StampOf([]byte("Barolo 1\n")), problem.Changed},
		"cut off":        {slip[:len(slip)/2], "", problem.Corrupt},
		"newer slip":     {strings.Replace(slip, `"version": 1`, `"version": 2`, 1), "", problem.NewerVersion},
		"newer game":     {`{"format": "tavoliere/battleship", "version": 2}`, "", problem.NewerVersion},
		"newer memory":   {"TRIS\x02abc", "", problem.NewerVersion},
		"corrupt memory": {"TRIS\x01\xff\xff\xff", "", problem.Corrupt},
	} {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(c.old), 0o600); err != nil {
			t.Fatal(err)
		}
		err := kind.Save(t.Context(), path, []byte("Soave 1\n"), c.expected)
		if now, _ := os.ReadFile(path); !errors.Is(err, c.want) || string(now) != c.old {
			t.Errorf("%s: %v, and the file holds %q", name, err, now)
		}
	}
}
