package sgf_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/persist/sgf"
)

var storedReview = computer.Review{
	{Mover: hex.O, ChanceOfX: 0.512, Line: []grid.Cell{{Row: 1}, {Col: 2, Row: 2}}},
	{Mover: hex.X, Arrival: hex.Move{Player: hex.O, Cell: grid.Cell{Col: 2, Row: 2}}, ChanceOfX: 1, Proved: true, Swap: true},
	{Mover: hex.O, Arrival: hex.Move{Player: hex.X}, Proved: true, Line: []grid.Cell{{Col: 3}}},
}

func recordOf(t *testing.T, text string) hex.Record {
	t.Helper()
	record, _, err := sgf.ParseGame([]byte(text), 0)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func version1(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("testdata/review-v1.sgf")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAReviewOfAVariationReplacesTheLastAndComesBack(t *testing.T) {
	record := recordOf(t, "(;GM[11]SZ[5];B[c3](;W[b2])(;W[a1]))")
	sgf.SetReview(record, record.Root.End().Path(), storedReview)
	sgf.SetReview(record, record.Root.Children[0].Children[1].Path(), storedReview)
	for _, text := range []string{string(sgf.Format(record)), version1(t)} {
		if _, review := sgf.ReviewOf(recordOf(t, text)); !reflect.DeepEqual(review, storedReview) {
			t.Errorf("%s gives %+v", text, review)
		}
	}
}

func TestAReviewEndsWhereItNoLongerFitsAndLosesNothing(t *testing.T) {
	for _, edit := range []struct {
		from, to string
		left     int
	}{
		{"W[a1]", "W[a2]", 2}, {"B[c3]", "B[c4]", 1}, {"TVR[1]", "TVR[2]", 0}, {"[0.512]", "[NaN]", 0}, {"[0.512]", "[51]", 0},
		{"[0.512]", "", 0}, {"[d1]", "[z9]", 2}, {"[d1]", "[c3]", 2}, {"[d1]", "[d1 d1]", 2}, {"[d1]", "[d0]", 2},
	} {
		text := strings.Replace(version1(t), edit.from, edit.to, 1)
		record := recordOf(t, text)
		if line, _ := sgf.ReviewOf(record); len(line) != edit.left || strings.Count(string(sgf.Format(record)), "TVR") != 3 {
			t.Errorf("%s leaves %d positions", text, len(line))
		}
	}
}
