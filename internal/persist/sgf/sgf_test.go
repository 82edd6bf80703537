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
		"(;FF[4]EV[havannah.in.size8.1]SZ[8];W[E1];B[F2])": problem.OtherGame, "(;GM[11]CA[Klingon]PC[\xa3])": problem.UnknownCharset,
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

func TestSavingKeepsEveryGameInItsOwnCharacters(t *testing.T) {
	const file = "Torneo\n(;GM[11]CA[ISO-8859-2]SZ[5]PC[\xa3\xf3d\xbc];B[a1])\n(;GM[11]CA[KOI8-R]SZ[5]PB[\xe9\xd7\xc1\xce];B[c3])\n(;GM[11]SZ[5]GN[three];B[e5])\n"
	const saved = "Torneo\n(;FF[4]GM[11]CA[UTF-8]AP[Tavoliere]SZ[5]PC[Łódź]\n;B[a1])\n(;GM[11]CA[UTF-8]SZ[5]PB[Иван];B[c3])\n(;GM[11]SZ[5]GN[three];B[e5])\n"
	for _, content := range []string{file, saved, strings.Replace(saved, "UTF-8", "ISO-8859-2", 1)} {
		record, warnings, err := sgf.Parse([]byte(content))
		if err != nil || !errors.Is(warnings.Err(), problem.FurtherGames) || string(sgf.Format(record)) != saved || record.IsPlainBoard() {
			t.Errorf("%q is saved as %q: %v, %v", content, sgf.Format(record), warnings, err)
		}
	}
}

func TestABracketInANameIsPartOfIt(t *testing.T) {
	for name, want := range map[string]string{"alpha [bot]": `alpha [bot\]`, "[it] alpha": `[it\] alpha`, "a]b] (c)": `a\]b\] (c)`, "plain": "plain"} {
		record, _, err := sgf.Parse([]byte("(;FF[4]EV[hex.ld.DEFAULT]PB[" + name + "]PW[beta]SZ[5];W[ab];B[cc])"))
		if err != nil || !strings.Contains(string(sgf.Format(record)), "PB["+want+"]PW[beta]") {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestTheSideToMoveIsThatOfTheNextMove(t *testing.T) {
	for content, want := range map[string]hex.Player{
		"(;GM[11]SZ[5];W[a1])": hex.X, "(;GM[11]SZ[5];;W[a1])": hex.X, "(;GM[11]SZ[5]B[a1];B[b1])": hex.O,
		"(;GM[11]SZ[5]PL[B];W[a1])": hex.O, "(;GM[11]SZ[5]B[a1];B[resign])": hex.X,
	} {
		if record, _, err := sgf.Parse([]byte(content)); err != nil || record.At(record.Root).ToMove != want {
			t.Errorf("%s: %v", content, err)
		}
	}
}

func TestTheLimitsOfGrowthAreThoseOfReading(t *testing.T) {
	board, _ := hex.NewBoard(5)
	for limit, branching := range map[int]bool{sgf.MaxNodes: false, sgf.MaxNesting: true} {
		record := hex.NewRecord(board)
		end := record.Root
		for size := 2; size <= limit+1; size++ {
			if branching {
				end.Add(&hex.Node{})
			}
			end = end.Add(&hex.Node{})
			if size < limit {
				continue
			}
			_, _, unreadable := sgf.Parse(sgf.Format(record))
			if refused := sgf.CheckLimits(record); (refused != nil) != (size > limit) || (unreadable != nil) != (size > limit) {
				t.Errorf("at %d of %d: %v, and on reading %v", size, limit, refused, unreadable)
			}
		}
	}
}
