package seamatrix_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/seamatrix"
	"tavoliere/internal/persist/text/texttest"
)

func TestMain(m *testing.M) { texttest.Main(m) }

func sample(name string) []byte {
	data, _ := os.ReadFile("testdata/" + name)
	return data
}

func TestSamples(t *testing.T) {
	for _, name := range []string{"flotta.txt", "spreadsheet.csv", "size-first.txt"} {
		if board, _, err := seamatrix.Parse(sample(name), battleship.Full); err != nil || seamatrix.Format(board) != string(sample("flotta.txt")) {
			t.Errorf("%s: %v", name, err)
		}
	}
	_, _, err := seamatrix.Parse(sample("bent.txt"), battleship.Full)
	if shape, _ := errors.AsType[battleship.ShapeError](err); grid.Join(shape.Cells) != "A1, B1, A2" || !shape.Bent {
		t.Errorf("bent.txt: %v", err)
	}
}

func TestFaultsAndWarnings(t *testing.T) {
	water := strings.Repeat("0 0 0 0 0 0 0 0\n", 6)
	for top, want := range map[string]error{
		"3 0 0 0 0 0 0 0\n00000000\n": problem.BadSquare, "-1 0 -1 0 0 0 0 0\n00000000\n": problem.BadSquare,
		"#N/A;0;0;0;0;0;0;0\n00000000\n": problem.BadSquare, "0000000\n00000000\n": problem.RowLength,
		"1 0 0 0 0 0 0 0 0\n00000000\n": problem.RowLength, "00000000\n": problem.RowCount,
		"9\n00000000\n00000000\n": problem.DeclaredSize, "10000000\n01000000\n": problem.CornerTouch,
	} {
		if _, warnings, err := seamatrix.Parse([]byte(top+water), battleship.Full); !errors.Is(errors.Join(err, warnings), want) || (err == nil) != errors.Is(want, problem.CornerTouch) {
			t.Errorf("%q: %v and %v, want %v", top, err, warnings, want)
		}
	}
}

func TestEveryWayToWriteAMatrix(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		gap := rapid.SampledFrom([]string{"", " ", ",", ";", "\t", ", "}).Draw(t, "gap")
		runs := rapid.SampledFrom([]string{"", "12345678", "01234567", "ABCDEFGH"})
		content := rapid.SampledFrom([]string{"", "8\n", "8 8\n", "8x8\n", "Flotta del 12/01/2021\n\n"}).Draw(t, "top") +
			strings.Join(strings.Split(runs.Draw(t, "columns"), ""), gap) + "\n"
		labels := runs.Draw(t, "rows")
		var board battleship.Board
		for row := range 8 {
			if labels != "" {
				content += labels[row:row+1] + gap
			}
			for col := range 8 {
				square := battleship.Square(rapid.IntRange(0, 2).Draw(t, "square"))
				board.Set(grid.Cell{Col: col, Row: row}, square)
				content += fmt.Sprint(int(square)) + gap
			}
			content += "\n"
		}
		if got, warnings, err := seamatrix.Parse(texttest.Spelling(t, content), battleship.Basic); err != nil || got != board || !warnings.Empty() {
			t.Fatalf("%q: %v, %v", content, err, warnings)
		}
	})
}

func FuzzParse(f *testing.F) {
	texttest.Seed(f, "testdata/*.*")
	f.Fuzz(func(t *testing.T, data []byte) {
		if board, _, err := seamatrix.Parse(data, battleship.Full); err == nil {
			if back, _, err := seamatrix.Parse([]byte(seamatrix.Format(board)), battleship.Full); err != nil || back != board {
				t.Fatalf("does not read back: %v", err)
			}
		}
	})
}
