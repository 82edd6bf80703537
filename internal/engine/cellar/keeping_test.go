package cellar_test

import (
	"slices"
	"testing"
	"time"

	"tavoliere/internal/engine/cellar"
)

func TestWindowsAreReadAsPeopleWriteThem(t *testing.T) {
	for cells, want := range map[[2]string][2]int64{
		{"2025-2030"}: {2025, 2030}, {"2025 – 2030"}: {2025, 2030}, {"2025/30"}: {2025, 2030}, {"dal 2025 al 2030"}: {2025, 2030},
		{"From 2025 to 2030"}: {2025, 2030}, {"entro 2027"}: {0, 2027}, {"Entro il 2027"}: {0, 2027}, {"by 2027"}: {0, 2027},
		{"subito"}: {}, {"Subito!"}: {}, {"subito, entro 2027"}: {0, 2027}, {"now-2027"}: {0, 2027}, {"2028"}: {2028, 0}, {"2028+"}: {2028, 0},
		{"dal 2028"}: {2028, 0}, {"2028-"}: {2028, 0}, {"", "2028"}: {0, 2028}, {"", "2025-2030"}: {2025, 2030}, {"", "subito"}: {},
		{"subito", "2027"}: {0, 2027}, {"dal 2025", "entro 2030"}: {2025, 2030}, {"2025-2030", "2032"}: {2025, 2032},
	} {
		wine := cellar.Wine{Bottles: 1, Details: cellar.Details{cellar.DrinkFrom: cells[0], cellar.DrinkTo: cells[1]}}
		for year := 2020; year < 2035; year++ {
			maturity := cellar.Ready
			if int64(year) < want[0] {
				maturity = cellar.NotReady
			} else if want[1] != 0 && int64(year) > want[1] {
				maturity = cellar.Past
			}
			if got := wine.MaturityIn(year); got != maturity {
				t.Errorf("%q in %d: %v, want %v", cells, year, got, maturity)
			}
		}
	}
	for _, text := range []string{"2030-2025", "presto", "entro", "2025 al", "entro 27", "9999-9999", "2025 2030"} {
		if wine := (cellar.Wine{Bottles: 1, Details: cellar.Details{cellar.DrinkFrom: text}}); cellar.DrinkFrom.Check(text) == nil || wine.MaturityIn(2026) != cellar.NoMaturity {
			t.Errorf("%q was guessed at", text)
		}
	}
}

func TestADeliveryKeepsAnotherWindowAndTheOwnersCells(t *testing.T) {
	known := cellar.Wine{Name: "Barolo", Bottles: 1, Details: cellar.Details{cellar.Type: "Red Wine", cellar.DrinkFrom: "2025-2030"}, Other: []string{"90"}}
	typed := cellar.Wine{Name: "Barolo", Bottles: 1, Details: cellar.Details{cellar.Type: "Rosso", cellar.DrinkFrom: "2025-2035"}, Other: []string{"", "Enoteca"}}
	wines := cellar.New([]cellar.Wine{known})
	_, change, err := wines.Receive(wines.Ways(typed, cellar.NoRow)[0], 9)
	if got := change.Wine; err != nil || got.Details[cellar.DrinkFrom] != "2025-2035" || got.Details[cellar.Type] != "Red Wine" || !slices.Equal(got.Other, []string{"90", "Enoteca"}) {
		t.Errorf("%+v, %v", got, err)
	}
	if len(wines.At(0).Other) != 1 {
		t.Error("the old cellar changed")
	}
}

func TestTheOwnersColumnsSortByNumberAndThenByWord(t *testing.T) {
	var wines []cellar.Wine
	for _, rating := range []string{"ottimo", "100", "", "9,5", "buono", "88"} {
		wines = append(wines, cellar.Wine{Name: "x", Other: []string{rating}})
	}
	if got := cellar.New(wines).Sorted(cellar.Own(0), false); !slices.Equal(got, cellar.View{3, 5, 1, 4, 0, 2}) {
		t.Error(got)
	}
}

func TestShortenedTextsStayApart(t *testing.T) {
	const long = "Brunello di Montalcino Riserva Vigna del Poggio "
	texts := []string{long + "Alto", long + "Basso", long[:30], "Barolo", long + "Alto, seconda botte a sinistra", long + "Alto, seconda botte a destra"}
	seen := map[string]bool{}
	for _, text := range texts {
		short := cellar.Apart(text, texts)
		if seen[short] || len([]rune(short)) > 27 {
			t.Errorf("%q is %q", text, short)
		}
		seen[short] = true
	}
}

func TestAWineListGoesFromSparklingToSweet(t *testing.T) {
	var wines []cellar.Wine
	for _, kind := range []string{"Passito", "", "Rosso", "Rosato", "Bianco", "White - Sparkling"} {
		wines = append(wines, cellar.Wine{Name: "x", Bottles: 1, Details: cellar.Details{cellar.Type: kind, cellar.Size: "75 cl"}})
	}
	wines[0].Details[cellar.Size] = "0,375 l"
	want := "x 1 White - Sparkling|x 1 Bianco|x 1 Rosato|x 1 Rosso|x 1 Passito 0,375 l|x 1"
	if got := rowsOf(cellar.New(wines).Listed(nil).WineList(cellar.Type).Wines); got != want {
		t.Error(got)
	}
}

func TestOnlyBottlesDrunkOrSoldCountAsOut(t *testing.T) {
	now, wine := time.Date(2026, 1, 31, 0, 0, 0, 0, time.UTC), cellar.Wine{Name: "x"}
	filed := cellar.Ledger{}.Record([]cellar.Change{
		{Wine: wine, By: -1}, {Wine: wine, By: -2, Date: now.AddDate(0, -1, 0)}, {Wine: wine, By: -4, Reason: cellar.Counted}, {Wine: wine, By: 8}, {Wine: wine, By: -16},
	}, now)
	months := cellar.OutByMonth(cellar.Told(filed, cellar.Ledger{}.Revoke(filed[3:], cellar.Cellar{}, now)), 2, now)
	if months[0].Bottles != 2 || months[1].Bottles != 1 || months[0].First.Month() != time.December {
		t.Error(months)
	}
}
