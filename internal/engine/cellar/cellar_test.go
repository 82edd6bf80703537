package cellar_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"tavoliere/internal/engine/cellar"
)

func summary(c cellar.Cellar) (text string) {
	for _, wine := range c.All() {
		text += fmt.Sprintf("%s %d; ", wine.Label(), wine.Bottles)
	}
	return text
}

func TestDeliveries(t *testing.T) {
	c := cellar.New([]cellar.Wine{{Name: "Aglianico", Bottles: 20}, {Name: "Rosé d’Alba", Bottles: 15}, {Name: "Chianti", Bottles: 2}})
	for _, step := range []struct {
		wine cellar.Wine
		err  error
	}{
		{cellar.Wine{Name: " CHIANTI ", Bottles: 10}, nil},
		{cellar.Wine{Name: "Sangiovese", Bottles: 4}, nil},
		{cellar.Wine{Name: "Barolo", Bottles: 1}, cellar.FullError{Capacity: 4}},
		{cellar.Wine{Name: "rose\u0301\u00a0 d'alba", Bottles: 1}, nil},
		{cellar.Wine{Name: "Chianti"}, cellar.ErrNoBottles},
		{cellar.Wine{Name: " ", Bottles: 1}, cellar.ErrNoName},
		{cellar.Wine{Name: "a\x1b[2J", Bottles: 1}, cellar.ErrControl},
		{cellar.Wine{Name: "Chianti", Bottles: cellar.MaxBottles}, cellar.StockError{Label: "Chianti", Stock: 12, Change: cellar.MaxBottles}},
	} {
		var err error
		c, _, err = c.Deliver(step.wine, 4)
		if !errors.Is(err, step.err) {
			t.Errorf("%q: %v, want %v", step.wine.Name, err, step.err)
		}
	}
	if got := summary(c); got != "Aglianico 20; Rosé d’Alba 16; Chianti 12; Sangiovese 4; " {
		t.Error(got)
	}
}

func TestWinesOfOneName(t *testing.T) {
	barolo := func(bottles cellar.Count, details cellar.Details) cellar.Wine {
		return cellar.Wine{Name: "Barolo", Bottles: bottles, Details: details}
	}
	magnum := cellar.Details{cellar.Size: "1,5 l"}
	c := cellar.New([]cellar.Wine{barolo(1, cellar.Details{}), barolo(2, magnum), barolo(3, cellar.Details{cellar.Size: "Magnum", cellar.Shelf: "B"})})
	_, _, err := c.Deliver(barolo(1, cellar.Details{}), 9)
	if several, _ := errors.AsType[cellar.AmbiguousError](err); len(several.Candidates) != 2 {
		t.Fatalf("got %v", err)
	}
	c, _, _ = c.Deliver(barolo(5, cellar.Details{cellar.Size: "-"}), 9)
	c, _, _ = c.Deliver(barolo(1, cellar.Details{cellar.Size: "1500ml"}), 9)
	if _, _, err := c.Take(barolo(7, magnum)); err == nil {
		t.Error("took more than there is")
	}
	c, _, _ = c.Take(barolo(4, magnum))
	if got := summary(c); got != "Barolo 6; Barolo (1,5 l) 0; Barolo (Magnum) 2; " {
		t.Error(got)
	}
	if _, _, err := c.Edit(0, barolo(1, magnum)); !errors.Is(err, cellar.ErrTwin) {
		t.Errorf("a twin row: %v", err)
	}
}

func TestNumbers(t *testing.T) {
	const bad = -1
	for field, cases := range map[cellar.Field]map[string]int64{
		cellar.MinStock: {"12": 12, "12,0": 12, "12.00": 12, "1.200": 1200, "1 200": 1200, "1.200,00": 1200, "1,000,000": 1e6, "12,5": bad, "-3": bad, "1000001": bad, "1.2.3": bad},
		cellar.Price:    {"12,5": 125_000, "€ 1.234,56": 12_345_600, "0.1": 1000, "33.3333": 333_333, "1.234": bad, "caro": bad},
		cellar.Size:     {"0.72 l": 720, "750ml": 750, "75 cl": 750, "1.5L": 1500, "0,375": 375, "1,500 l": 1500, "75": 750, "3 galloni": bad},
		cellar.Vintage:  {"2016": 2016, "NV": bad, "16": bad},
	} {
		for text, want := range cases {
			var wine cellar.Wine
			wine.Details[field] = text
			if got, known := wine.Number(field); known != (want != bad) || known && got != want {
				t.Errorf("%q: %d, %v; want %d", text, got, known, want)
			}
		}
	}
}

func TestSearchSortAndTypos(t *testing.T) {
	names := []string{"Zibibbo", "Èlite", "erbaluce", "Rosé", "Rose", "Rosso", "Gewürztraminer", "Gewz", "Ca' Alta", "Cabernet", "Chianti", "Lotto 2015"}
	var wines []cellar.Wine
	for _, name := range names {
		wines = append(wines, cellar.Wine{Name: name})
	}
	c := cellar.New(wines)
	namesOf := func(view cellar.View) (shown []string) {
		for _, index := range view {
			shown = append(shown, c.At(index).Name)
		}
		return shown
	}
	names = []string{"Ca' Alta", "Cabernet", "Chianti", "Èlite", "erbaluce", "Gewürztraminer", "Gewz", "Lotto 2015", "Rose", "Rosé", "Rosso", "Zibibbo"}
	if got := namesOf(c.Sorted(cellar.Name, false)); !slices.Equal(got, names) {
		t.Errorf("sorted %v, want %v", got, names)
	}
	if got := namesOf(c.Filtered(c.InFileOrder(), cellar.Filter{Words: "WURZ tram"})); !slices.Equal(got, []string{"Gewürztraminer"}) {
		t.Errorf("found %v", got)
	}
	for typed, want := range map[string]string{"Chinati": "Chianti", "chianti": "", "Lotto 2016": "", "Barolo": "", "Elite": "Èlite"} {
		if got, _ := c.Resembling(typed); got != want {
			t.Errorf("%q resembles %q, want %q", typed, got, want)
		}
	}
}

func TestALargeCellarKeepsEveryRowInOrder(t *testing.T) {
	wines := make([]cellar.Wine, 10_000)
	for i := range wines {
		wines[i] = cellar.Wine{Name: "Barolo", Bottles: cellar.Count(i)}
	}
	large := cellar.New(wines)
	for i, wine := range wines {
		if got := large.At(i); !got.Equal(&wine) {
			t.Fatalf("row %d is %v", i, got)
		}
	}
}
