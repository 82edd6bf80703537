package shotfile_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/shotfile"
)

func TestShotsAsPeopleWriteThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var want []grid.Cell
		var content strings.Builder
		for range rapid.IntRange(1, 30).Draw(t, "shots") {
			cell := grid.Cell{Col: rapid.IntRange(0, 7).Draw(t, "column"), Row: rapid.IntRange(0, 7).Draw(t, "row")}
			want = append(want, cell)
			content.WriteString(rapid.SampledFrom([]string{
				cell.String(), strings.ToLower(cell.String()), fmt.Sprintf("%d,%d", cell.Row+1, cell.Col+1), fmt.Sprintf("(%d, %d)", cell.Row+1, cell.Col+1),
			}).Draw(t, "spelling"))
			content.WriteString(rapid.SampledFrom([]string{"\n", "\r\n", " ", ", ", ";", "\t", "\n\n"}).Draw(t, "gap"))
		}
		if got, err := shotfile.Parse([]byte(content.String())); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%q is read as %v, %v", content.String(), got, err)
		}
	})
}

func TestOneBadShotRefusesAllAndNamesItsLine(t *testing.T) {
	for _, bad := range []string{"Z9", "9,1", "A", "5", "fuoco", "A1B2"} {
		shots, err := shotfile.Parse([]byte("A1\nB2 " + bad + "\n"))
		if faults, _ := errors.AsType[problem.List](err); shots != nil || len(faults.Problems) != 1 || faults.Problems[0].Line != 2 {
			t.Errorf("%s: %v, %v", bad, shots, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"A1\nh8\n", "(5, 3); 1,1\r\nC5 D6", "\xff\xfeA\x001\x00", "Z9", ""} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		shots, err := shotfile.Parse(data)
		if (err == nil) != (len(shots) > 0) || slices.ContainsFunc(shots, func(shot grid.Cell) bool { return !shot.Within(battleship.Size) }) {
			t.Fatalf("read as %v, %v", shots, err)
		}
		if back, _ := shotfile.Parse([]byte(grid.Join(shots))); !slices.Equal(back, shots) {
			t.Fatalf("%v reads back as %v", shots, back)
		}
	})
}
