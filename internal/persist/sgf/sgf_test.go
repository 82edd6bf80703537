package sgf_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/sgf"
	"tavoliere/internal/persist/text/texttest"
)

func TestMain(m *testing.M) { texttest.Main(m) }

// endings maps a record to the stones of o, then of x, and the mover, at the end of its main line.
var endings = map[string]string{
	"(;FF[4]GM[11]SZ[9];B[c1];W[I9])":                            "C1|I9|o",
	"(;GM[11];B[k11];;B[a1]BL[12.5])":                            "A1, K11||x",
	"(;GM[11]SZ[5];B[c1];W[swap-sides];W[a1])":                   "C1|A1|o",
	"(;GM[11]SZ[5];B[c1];W[swap-pieces];B[a1])":                  "A1|A3|x",
	"(;GM[11]SZ[5];B[c1];W[swap-pieces];W[a1])":                  "C1|A1|o",
	"(;GM[11]SZ[5];B[c1];B[SWAP];W[a1])":                         "C1|A1|o",
	"(;GM[11]SZ[5]AB[a1][b1:c1]AW[e5];AE[b1]PL[W](;W[pass])(;))": "A1, C1|E5|o",
	"(;FF[4]EV[hex]SZ[13];W[am];B[swap];W[bb];B[resign])":        "B2|M1|o",
	"(;SZ[5];W[ca];B[swap];B[aa])":                               "|A1, A3|o",
	"Finale: (;SZ[5];B[c1]\n(;W[a1])\n(;W[b1]))":                 "C1|A1|o",
	"(;SZ[5];B[c1]))\nSaluti ;-)":                                "C1||x",
}

func TestRecordsAsProgramsWriteThem(t *testing.T) {
	for content, want := range endings {
		record, _, err := sgf.Parse([]byte(content))
		for pass := 0; pass < 2 && err == nil; pass++ {
			end := record.At(record.Root.End())
			if got := grid.Join(end.Board.Cells(hex.O)) + "|" + grid.Join(end.Board.Cells(hex.X)) + "|" + end.ToMove.String(); got != want {
				t.Errorf("%s, pass %d: %s, want %s", content, pass, got, want)
			}
			record, _, err = sgf.Parse(sgf.Format(record))
		}
		if err != nil {
			t.Errorf("%s: %v", content, err)
		}
	}
}

func TestUnknownPropertiesSurvive(t *testing.T) {
	record, _, _ := sgf.Parse([]byte(`(;GM[11]PB[a\]b];B[a1]LB[a1:x\:y][b2:z])`))
	if out := string(sgf.Format(record)); !strings.Contains(out, `PB[a\]b]`) || !strings.Contains(out, `LB[a1:x\:y][b2:z]`) {
		t.Error(out)
	}
}

func TestRefusals(t *testing.T) {
	for content, want := range map[string]error{
		"(;GM[1]SZ[19];B[pd])": problem.OtherGame, "(;SZ[19]KM[6.5];B[pd])": problem.OtherGame, "(;GM[11]SZ[5:7])": problem.NotSquare,
		"(;GM[11]SZ[20])": hex.SizeError{Size: 20}, "(;GM[11];B[a1]": problem.SGFSyntax, "(;GM[11];B[z1])": problem.SGFValue,
		"(;GM[11];B[a1]);W[b1])": problem.SGFSyntax, "(;GM[11](;B[a1])))(;B[b1]))": problem.SGFSyntax,
		"(;GM[11];B[a1];W[a1])": problem.SGFOccupied, strings.Repeat("(;", sgf.MaxNesting+1): problem.TooDeep, "(" + strings.Repeat(";", sgf.MaxNodes+1): problem.TooLong,
	} {
		if _, _, err := sgf.Parse([]byte(content)); !errors.Is(err, want) {
			t.Errorf("%.30s: %v, want %v", content, err, want)
		}
	}
}

func TestRandomTreesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board, _ := hex.NewBoard(rapid.IntRange(2, 19).Draw(t, "size"))
		record := hex.NewRecord(board)
		nodes := []*hex.Node{record.Root}
		for range rapid.IntRange(0, 20).Draw(t, "nodes") {
			parent := nodes[rapid.IntRange(0, len(nodes)-1).Draw(t, "parent")]
			position := record.At(parent)
			if free := position.Board.Cells(hex.Nobody); len(free) > 0 {
				node := parent.Follow(hex.Move{Player: position.ToMove, Cell: rapid.SampledFrom(free).Draw(t, "cell")})
				node.Comment = rapid.StringMatching(`[aè\]\[\\():; \n]{0,8}`).Draw(t, "comment")
				nodes = append(nodes, node)
			}
		}
		back, _, err := sgf.Parse(texttest.Spelling(t, string(sgf.Format(record))))
		if err != nil || !bytes.Equal(sgf.Format(back), sgf.Format(record)) || back.Root.End().Comment != record.Root.End().Comment {
			t.Fatalf("%s: %v", sgf.Format(record), err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for content := range endings {
		f.Add([]byte(content))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if record, _, err := sgf.Parse(data); err == nil {
			if back, _, err := sgf.Parse(sgf.Format(record)); err != nil || back.At(back.Root.End()).Board != record.At(record.Root.End()).Board {
				t.Fatalf("does not read back: %v", err)
			}
		}
	})
}
