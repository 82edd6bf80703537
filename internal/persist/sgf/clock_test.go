package sgf_test

import (
	"strings"
	"testing"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/match"
	"tavoliere/internal/persist/sgf"
)

func TestEveryEndingIsReadAndSavedAsItWas(t *testing.T) {
	for game, want := range map[string]hex.Reason{
		"RE[W+Time];B[a1];W[b1];B[forfeit]": hex.OnTime, // as the release wrote it
		"RE[W+T];B[forfeit]":                hex.OnTime,
		";B[forfeit]BL[0]":                  hex.OnTime,
		";B[forfeit]BL[3]":                  hex.ByForfeit,
		"RE[B+Time];B[forfeit]":             hex.ByForfeit,
		"RE[W+Time];B[resign]BL[0]":         hex.ByResignation,
	} {
		data := []byte("(;GM[11]SZ[3]" + game + ")")
		for range 2 {
			record, _, err := sgf.ParseGame(data, 0)
			if err != nil {
				t.Fatal(err)
			}
			if end := record.At(record.Root.End()); end.Ending() != (hex.Ending{Winner: hex.X, Reason: want}) {
				t.Errorf("%s ends %+v", data, end.Ending())
			}
			data = sgf.Format(record)
		}
	}
}

func TestClocksAreReadAndThoseThatMakeNoSenseAreKept(t *testing.T) {
	const moves = ";B[a1]BL[12.345]WL[7];W[b1]WL[soon];B[c1]BL[-2];W[a2]WL[NaN])"
	record, _, err := sgf.ParseGame([]byte("(;GM[11]SZ[3]TM[90]OT[2.5 Fischer]"+moves), 0)
	if err != nil {
		t.Fatal(err)
	}
	control, _ := sgf.InfoOf(record.Root).TimeControl()
	if left := record.Root.Children[0].TimeLeft; left != 12345*time.Millisecond || control != (match.TimeControl{Allowance: 90 * time.Second, Increment: 2500 * time.Millisecond}) {
		t.Errorf("%v is left of %v", left, control)
	}
	if saved := strings.ReplaceAll(string(sgf.Format(record)), "\n", ""); !strings.HasSuffix(saved, moves) {
		t.Error(saved)
	}
}
