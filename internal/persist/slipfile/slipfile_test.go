package slipfile_test

import (
	"os"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/persist/slipfile"
	"tavoliere/internal/persist/text/texttest"
)

func TestMain(m *testing.M) { texttest.Main(m) }

func TestVersion1StillOpens(t *testing.T) {
	data, _ := os.ReadFile("testdata/v1.schedina")
	slip, err := slipfile.Decode(data)
	if err != nil || slip.Results.String() != "1 X 2 1 1" || slip.Fixtures[4].Away != "Perugia" || len(slip.Prediction.Columns()) != 6 {
		t.Errorf("got %v, %v", slip, err)
	}
}

func readsBack(t rapid.TB, slip schedina.Slip) {
	data, _ := slipfile.Encode(slip)
	if back, err := slipfile.Decode(data); err != nil || back != slip {
		t.Fatalf("%v came back as %v, %v", slip, back, err)
	}
}

func TestAnySlipReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var slip schedina.Slip
		for match := range schedina.Matches {
			slip.Fixtures[match] = schedina.Fixture{Home: rapid.String().Draw(t, "home"), Away: rapid.String().Draw(t, "away")}
			slip.Results[match] = rapid.SampledFrom(append(schedina.Signs[:], schedina.Blank)).Draw(t, "result")
			for _, sign := range rapid.SliceOfN(rapid.SampledFrom(schedina.Signs[:]), 0, 3).Draw(t, "picks") {
				slip.Prediction[match] = slip.Prediction[match].Toggle(sign)
			}
		}
		readsBack(t, slip)
	})
}

func FuzzDecode(f *testing.F) {
	texttest.Seed(f, "testdata/*.schedina")
	f.Fuzz(func(t *testing.T, data []byte) {
		if slip, err := slipfile.Decode(data); err == nil {
			readsBack(t, slip)
		}
	})
}
