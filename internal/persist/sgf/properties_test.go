package sgf_test

import (
	"strings"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/sgf"
)

func TestMarksAndDetailsChangeNothingElse(t *testing.T) {
	record, _, _ := sgf.Parse([]byte(`(;GM[11]SZ[5]PB[Ada]XY[kept]SQ[a1:b1]LB[c3:uno]CR[zz])`))
	earlier, _ := record.Clone(nil)
	sgf.SetMark(record.Root, 5, grid.Cell{}, hex.Mark{Shape: hex.Label, Text: "a]:b"})
	sgf.SetMark(record.Root, 5, grid.Cell{Col: 2, Row: 2}, hex.Mark{})
	sgf.SetInfo(record.Root, sgf.Info{Black: "Ada", White: "Ugo [bot]"})
	saved := sgf.Format(record)
	if want := `PB[Ada]XY[kept]SQ[b1]LB[a1:a\]:b]CR[zz]PW[Ugo [bot\]]`; !strings.Contains(string(saved), want) {
		t.Errorf("%s", saved)
	}
	reread, _, _ := sgf.Parse(saved)
	if marks := sgf.Marks(reread.Root, 5); len(marks) != 2 || marks[grid.Cell{}].Text != "a]:b" || sgf.InfoOf(reread.Root).White != "Ugo [bot]" {
		t.Errorf("%v, %v", marks, sgf.InfoOf(reread.Root))
	}
	if !strings.Contains(string(sgf.Format(earlier)), "SQ[a1:b1]LB[c3:uno]CR[zz])") {
		t.Error("a copy kept for Undo has changed too")
	}
}

func TestAnyGameOfAFileSavesThemAll(t *testing.T) {
	const file = "note\n(;GM[11]SZ[5]GN[one];B[a1])\n(;GM[11]SZ[4]GN[two];B[c3])\n(;GM[11]SZ[3]GN[three])"
	for index := range 3 {
		record, _, err := sgf.ParseGame([]byte(file), index)
		before, after := sgf.Games(record)
		first, _, _ := sgf.Parse(sgf.Format(record))
		if _, rest := sgf.Games(first); err != nil || record.Empty.Size() != 5-index || len(before) != index || len(after) != 2-index || first.Before != "note" || rest[1].Name != "three" {
			t.Errorf("game %d: %v in %s", index, err, sgf.Format(record))
		}
	}
}
