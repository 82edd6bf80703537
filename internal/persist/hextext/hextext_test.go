package hextext_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text/texttest"
)

func TestMain(m *testing.M) { texttest.Main(m) }

func TestSamples(t *testing.T) {
	for name, want := range map[string]string{"esame.txt": "3:17: problem", "bare.txt": "", "notepad-utf16.txt": ""} {
		data, _ := os.ReadFile("testdata/" + name)
		board, warnings, err := hextext.Parse(data)
		if chain := grid.Join(board.Check(hex.X).Chain); err != nil || chain != "A5, B4, C3, D3, E3, F3, F4, F5, F6, G6, G7, H7, H8, I8" {
			t.Errorf("%s: %s, %v", name, chain, err)
		}
		if !strings.HasPrefix(warnings.Error(), want) || warnings.Empty() != (want == "") {
			t.Errorf("%s warns %v", name, warnings)
		}
	}
}

func TestFaultsNameTheirLines(t *testing.T) {
	short, _ := os.ReadFile("testdata/short-row.txt")
	for content, want := range map[string]problem.Problem{
		string(short):             {Line: 6, Cause: problem.RowLength},
		"x . .\n. . . o\n. . .":   {Line: 2, Cause: problem.RowLength},
		"x..\n.o..\n...":          {Line: 2, Cause: problem.RowLength},
		"x k .\n. . .\n. . .":     {Line: 1, Cause: problem.BadSymbol},
		"A B C\n1 x . .\n2 . . .": {Line: 3, Cause: problem.RowCount},
		"1 x .\n3 . .":            {Line: 2, Cause: problem.RowLabel},
	} {
		_, _, err := hextext.Parse([]byte(content))
		if got, _ := errors.AsType[problem.Problem](err); got.Line != want.Line || !errors.Is(got, want.Cause) {
			t.Errorf("%q: %v, want %v", content, err, want)
		}
	}
}

func TestEveryWayToWriteABoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board, _ := hex.NewBoard(rapid.IntRange(hex.MinSize, hex.MaxSize).Draw(t, "size"))
		on := func(label string) bool { return rapid.Bool().Draw(t, label) }
		gap := rapid.SampledFrom([]string{"", " ", "\t", "\u00a0", "  "}).Draw(t, "gap")
		numbers, right, indented := on("numbers"), on("right"), on("indented")
		letters, rows := "", ""
		for row := range board.Size() {
			letters += grid.Letter(row) + gap
			if indented {
				rows += strings.Repeat(" ", row)
			}
			if numbers {
				rows += fmt.Sprint(row+1, " ")
			}
			for col := range board.Size() {
				owner := hex.Player(rapid.IntRange(0, 2).Draw(t, "owner"))
				board.Set(grid.Cell{Col: col, Row: row}, owner)
				rows += owner.String() + gap
			}
			if right {
				rows += fmt.Sprint(" ", row+1)
			}
			rows += "\n"
		}
		if on("upper") {
			rows = strings.ToUpper(rows)
		}
		content := rapid.SampledFrom([]string{"", "Partita di Hex 9x9\n\n"}).Draw(t, "title") +
			rapid.SampledFrom([]string{rows, letters + "\n" + rows, letters + "\n" + rows + letters + "\n"}).Draw(t, "labels")
		for _, data := range [][]byte{texttest.Spelling(t, content), []byte(hextext.Format(board))} {
			if got, warnings, err := hextext.Parse(data); err != nil || got != board || !warnings.Empty() {
				t.Fatalf("%q: %v, %v", data, err, warnings)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	texttest.Seed(f, "testdata/*.txt")
	f.Fuzz(func(t *testing.T, data []byte) {
		if board, _, err := hextext.Parse(data); err == nil {
			if back, _, err := hextext.Parse([]byte(hextext.Format(board))); err != nil || back != board {
				t.Fatalf("does not read back: %v", err)
			}
		}
	})
}
