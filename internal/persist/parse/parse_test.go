package parse_test

import (
	"errors"
	"strings"
	"testing"

	"tavoliere"
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
)

func TestEachFileIsRecognisedAndRefusedByTheOtherReaders(t *testing.T) {
	for example, is := range map[tavoliere.Example]exercise.ID{
		tavoliere.HexExample: exercise.Hex, tavoliere.HexGameExample: exercise.Hex, tavoliere.BattleshipExample: exercise.Battleship,
		tavoliere.CellarExample: exercise.Cellar, tavoliere.HomeCellarExample: exercise.Cellar, tavoliere.SlipExample: exercise.Schedina,
	} {
		data := example.Data()
		if got := recognise.Likeliest("", data, exercise.Tris); got != is {
			t.Errorf("%s is taken for %v", example, got)
		}
		_, _, asHex := parse.Hex(t.Context(), data)
		_, _, asSea := parse.Sea(t.Context(), data, battleship.Full)
		_, asCellar := parse.Cellar(t.Context(), data)
		for wanted, err := range map[exercise.ID]error{exercise.Hex: asHex, exercise.Battleship: asSea, exercise.Cellar: asCellar} {
			if wanted == is && err != nil || wanted != is && !errors.Is(err, recognise.WrongError{Is: is, Wanted: wanted}) {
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
		if got := recognise.Likeliest("", []byte(wines), exercise.Tris); got != exercise.Cellar {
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
			document, _, err := cellarfile.Parse(t.Context(), []byte(begun), mapping.Choices{})
			if err != nil {
				t.Fatalf("%q: %v", begun, err)
			}
			document.Cellar = cellar.New(wines)
			saved, err := document.Encode(t.Context(), recognise.MayBeCellar)
			if err != nil {
				t.Fatalf("%v in the form of %q: %v", wines, begun, err)
			}
			file, err := parse.Cellar(t.Context(), saved.Data)
			if err != nil {
				t.Fatalf("%q: %v", saved.Data, err)
			}
			if back, _, err := file.Read(t.Context(), mapping.Choices{}); err != nil || back.Cellar.Len() != len(wines) {
				t.Errorf("%q opens with %d wines: %v", saved.Data, back.Cellar.Len(), err)
			}
		}
	}
}

func TestAHeaderInACommentDoesNotMakeARecordACellar(t *testing.T) {
	for _, record := range []string{"(;GM[11]SZ[3]C[;Vino;Bottiglie;])", "(;GM[11]SZ[3]C[\nVino;Bottiglie\n])"} {
		if got := recognise.Likeliest("", []byte(record), exercise.Tris); got != exercise.Hex {
			t.Errorf("%q is taken for %v", record, got)
		}
	}
}

func TestLinesThatEndInNumbersAreNotCalledACellar(t *testing.T) {
	const shipList = "1 1 C 3\n4 2 D 2\n6 5 B 1\n"
	for _, content := range []string{shipList, "Mario 7\nLuigi 8\n", "riga 1\nriga 2\n"} {
		if _, _, err := parse.Sea(t.Context(), []byte(content), battleship.Full); !errors.Is(err, problem.NoBoard) {
			t.Errorf("%q: %v", content, err)
		}
	}
	if got := recognise.Likeliest("", []byte(shipList), exercise.Battleship); got != exercise.Battleship {
		t.Errorf("dropped on the window, it opens as %v", got)
	}
}

func TestABoardOfAnotherSizeGetsOneMessage(t *testing.T) {
	_, _, err := parse.Sea(t.Context(), []byte(strings.Repeat("0 0 0 0 0 0 0 0 0 0\n", 10)), battleship.Full)
	if got := i18n.English.Error(err); got != "the board is 10×10, not 8×8" {
		t.Error(got)
	}
}

func TestExchangedSidesGetAHint(t *testing.T) {
	for board, want := range map[string]error{"o x .\no x .\n. x .\n": problem.SidesExchanged, ". x .\nx x x\n. x .\n": nil, "o x .\n. x .\n. . .\n": nil} {
		if _, warnings, err := parse.Hex(t.Context(), []byte(board)); err != nil || !errors.Is(warnings.Err(), want) {
			t.Errorf("%q: %v, %v", board, warnings, err)
		}
	}
}
