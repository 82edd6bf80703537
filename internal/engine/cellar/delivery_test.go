package cellar_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tavoliere/internal/engine/cellar"
)

func barolo(bottles cellar.Count, price, shelf string) cellar.Wine {
	return cellar.Wine{Name: "Barolo", Bottles: bottles, Details: cellar.Details{cellar.Type: "Rosso", cellar.Price: price, cellar.Shelf: shelf}}
}

func typed(bottles cellar.Count, price, shelf string) cellar.Wine {
	return cellar.Wine{Name: "barolo", Bottles: bottles, Details: cellar.Details{cellar.Price: price, cellar.Shelf: shelf}}
}

func rowsOf(c cellar.Cellar) string {
	var rows []string
	for _, wine := range c.All() {
		rows = append(rows, strings.Join(strings.Fields(fmt.Sprint(wine.Name, " ", wine.Bottles, " ", strings.Join(wine.Details[:], " "))), " "))
	}
	return strings.Join(rows, "|")
}

var twoShelves = cellar.New([]cellar.Wine{barolo(6, "10", "A1"), barolo(3, "10", "Garage")})

func TestBottlesLeaveTheSelectedRow(t *testing.T) {
	if rows := twoShelves.Meant(typed(1, "", ""), cellar.NoRow); !slices.Equal(rows, []int{0, 1}) {
		t.Errorf("with no selection, rows %v", rows)
	}
	rows := twoShelves.Meant(typed(1, "", ""), 1)
	if after, _, _ := twoShelves.TakeFrom(rows, 1); rowsOf(after) != "Barolo 6 Rosso 10 A1|Barolo 2 Rosso 10 Garage" {
		t.Error(rowsOf(after))
	}
	if _, _, err := twoShelves.TakeFrom(rows, 4); !errors.Is(err, cellar.StockError{Label: "Barolo", Stock: 3, Change: -4}) {
		t.Errorf("more than the row has: %v", err)
	}
	if marks := twoShelves.Marks(1); !slices.Equal(marks, []string{"Garage"}) {
		t.Errorf("marks %q", marks)
	}
}

func TestEveryWayToDeliverKeepsWhatWasTyped(t *testing.T) {
	for _, c := range []struct {
		wine     cellar.Wine
		selected int
		want     []string
	}{
		{typed(2, "", ""), cellar.NoRow, []string{"Barolo 8 Rosso 10 A1|Barolo 3 Rosso 10 Garage", "Barolo 6 Rosso 10 A1|Barolo 5 Rosso 10 Garage"}},
		{typed(2, "", ""), 1, []string{"Barolo 6 Rosso 10 A1|Barolo 5 Rosso 10 Garage"}},
		{typed(2, "10,00", "garage"), 0, []string{"Barolo 6 Rosso 10 A1|Barolo 5 Rosso 10 Garage"}},
		{typed(2, "12", ""), 1, []string{"Barolo 6 Rosso 10 A1|Barolo 5 Rosso 12 Garage", "Barolo 6 Rosso 10 A1|Barolo 3 Rosso 10 Garage|Barolo 2 Rosso 12", "Barolo 6 Rosso 10 A1|Barolo 5 Rosso 10 Garage"}},
		{cellar.Wine{Name: "Soave", Bottles: 1}, 1, []string{"Barolo 6 Rosso 10 A1|Barolo 3 Rosso 10 Garage|Soave 1"}},
	} {
		var got []string
		for _, way := range twoShelves.Ways(c.wine, c.selected) {
			after, _, err := twoShelves.Receive(way, 9)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, rowsOf(after))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v on row %d gives %q", c.wine, c.selected, got)
		}
	}
}

func TestADeliveryNoteKeepsEveryPrice(t *testing.T) {
	stock := cellar.New([]cellar.Wine{barolo(6, "10", "A1"), {Name: "Soave", Other: []string{"a"}}, {Name: "Soave", Other: []string{"b"}}, {Name: "Chianti"}})
	note, _ := stock.Match(t.Context(), cellar.New([]cellar.Wine{typed(1, "12", ""), typed(2, "14", ""), {Name: "Soave", Bottles: 4}, {Name: "Chinati", Bottles: 5}}))
	outcome, _ := stock.Apply(t.Context(), note, 9)
	if got := rowsOf(outcome.Cellar); got != "Barolo 9 Rosso 10 A1|Soave 0|Soave 0|Chianti 0|Chinati 5" || !errors.Is(outcome.Receipts[2].Err, cellar.ErrUndecided) {
		t.Errorf("as matched: %s, %v", got, outcome.Receipts[2].Err)
	}
	outcome, _ = stock.Apply(t.Context(), note.With(0, 1).With(1, cellar.LeftOut).With(2, 1).With(3, 1), 9)
	if got := rowsOf(outcome.Cellar); got != "Barolo 6 Rosso 10 A1|Soave 0|Soave 4|Chianti 5|Barolo 1 Rosso 12" || len(outcome.Changes) != 3 {
		t.Errorf("as corrected: %s", got)
	}
}

func sum(movements []cellar.Movement) (total cellar.Count) {
	for _, movement := range movements {
		total += movement.Change
	}
	return total
}

// TestHistoryAddsUpToTheStock mixes changes, undoing, slow saves and another writer.
func TestHistoryAddsUpToTheStock(t *testing.T) {
	dice, now := rand.New(rand.NewPCG(1, 1)), time.Time{}
	var history, seen []cellar.Movement
	var ledger, saving cellar.Ledger
	var done []cellar.Ledger
	var stock, stockSaving cellar.Count
	for range 5000 {
		change := []cellar.Change{{Wine: cellar.Wine{Name: "AB"[dice.IntN(2):][:1]}, By: cellar.Count(dice.IntN(5) - 2)}}
		switch dice.IntN(6) {
		case 0, 1:
			entries := cellar.Ledger{}.Record(change, now)
			ledger, done, stock = slices.Concat(ledger, entries), append(done, entries), stock+change[0].By
		case 2:
			if last := len(done) - 1; last >= 0 {
				ledger, stock, done = ledger.Revoke(done[last], cellar.Cellar{}, now), stock-sum(done[last]), done[:last]
			}
		case 3:
			history = append(history, cellar.Ledger{}.Record(change, now)...)
		case 4:
			saving, stockSaving = ledger, stock
		default:
			history = append(history, cellar.Reconcile(history, slices.Concat(seen, saving), now)...)
			seen, ledger, saving = slices.Clone(history), ledger.AfterFiling(saving, now), nil
			if sum(history) != stockSaving || sum(history)+sum(ledger) != stock {
				t.Fatalf("the history adds up to %d and %d more, with %d saved and %d in stock", sum(history), sum(ledger), stockSaving, stock)
			}
		}
	}
}

func TestUndoingAnUnsavedMovementLeavesNoTrace(t *testing.T) {
	changes := []cellar.Change{{Wine: barolo(1, "", ""), By: 2}, {Wine: cellar.Wine{Name: "Soave"}, By: -1}}
	ledger := cellar.Ledger{}.Record(changes, time.Time{})
	if left := ledger.Revoke(ledger, cellar.Cellar{}, time.Time{}); len(left) != 0 {
		t.Errorf("left %v", left)
	}
}

func sameName(count int) cellar.Cellar {
	wines := make([]cellar.Wine, count)
	for i := range wines {
		wines[i] = cellar.Wine{Name: "Barolo", Bottles: 1, Details: cellar.Details{cellar.Producer: fmt.Sprint("Cascina ", i)}}
	}
	return cellar.New(wines)
}

// Allocations stand for work here, since a test must not depend on the clock.
func TestWorkGrowsInStepWithTheWinesOfOneName(t *testing.T) {
	work := func(count int) float64 {
		wines := sameName(count)
		return testing.AllocsPerRun(1, func() { _, _, _ = wines.Deliver(cellar.Wine{Name: "Barolo", Bottles: 1}, count) })
	}
	if few, many := work(200), work(2000); many > 12*few {
		t.Errorf("%v allocations for 200 wines, and %v for 2,000", few, many)
	}
}

func BenchmarkSort(b *testing.B) {
	wines := make([]cellar.Wine, 100_000)
	for i := range wines {
		wines[i].Name = fmt.Sprint("Rosé d'Alba ", i*7919%len(wines))
	}
	stock := cellar.New(wines)
	for b.Loop() {
		stock.Sorted(cellar.Name, false)
	}
}

func TestAShelfPicksTheRowThoughThePriceIsNew(t *testing.T) {
	wines := cellar.New([]cellar.Wine{barolo(6, "30", "A"), barolo(5, "30", "Garage")})
	for shelf, want := range map[string][]int{"Garage": {1}, "": {0, 1}, "Cucina": {0, 1}} {
		if rows := cellar.RowsOf(wines.Ways(typed(2, "35", shelf), cellar.NoRow)); !slices.Equal(rows, want) {
			t.Errorf("shelf %q leads to rows %v", shelf, rows)
		}
	}
}
