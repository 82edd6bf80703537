package cellarstore_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarstore"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/save"
)

// keeper has a cellar open, and does to it whatever the window, a crash or a spreadsheet might.
type keeper struct {
	user
	dice *rand.Rand
	*opened
	base cellarfile.Document
	done []step
}

// step is a change that can be undone.
type step struct {
	before  cellar.Cellar
	entries cellar.Ledger
}

const kept = "wines.csv"

func (k *keeper) reopen() {
	data, err := os.ReadFile(k.path(kept))
	k.must(err)
	k.opened, k.done = k.open(kept, mapping.Choices{}), nil
	k.past, _ = k.store.Open(k.Context(), k.path(kept), data, k.document)
	k.base = k.document
	k.expectAgreement()
}

func (k *keeper) anyName() string {
	return []string{"Barolo", "Barlo", "Soave", "Fiano", "Gavi"}[k.dice.IntN(5)]
}

func (k *keeper) anyChange(wines cellar.Cellar) (cellar.Cellar, []cellar.Change) {
	wine := cellar.Wine{Name: k.anyName(), Bottles: cellar.Count(1 + k.dice.IntN(6)), Details: cellar.Details{cellar.Shelf: "AB"[k.dice.IntN(2):][:1]}}
	row := k.dice.IntN(max(wines.Len(), 1))
	var after cellar.Cellar
	var change cellar.Change
	switch kind := k.dice.IntN(7); { // a refused change is no change
	case kind < 2 || wines.Len() < 2:
		ways := wines.Ways(wine, cellar.NoRow)
		after, change, _ = wines.Receive(ways[k.dice.IntN(len(ways))], 99)
	case kind == 2:
		after, change, _ = wines.Take(wine)
	case kind == 3:
		after, change = wines.Delete(row)
	case kind == 4:
		take := cellar.StockTake{}
		take.Count(wines.At(row), wine.Bottles)
		return wines.Recount(take)
	default:
		after, change, _ = wines.Edit(row, wine)
	}
	return after, []cellar.Change{change}
}

func (k *keeper) change() {
	after, changes := k.anyChange(k.document.Cellar)
	entries := cellar.Ledger{}.Record(changes, time.Now())
	k.done, k.ledger = append(k.done, step{k.document.Cellar, entries}), slices.Concat(k.ledger, entries)
	k.document.Cellar = after
}

func (k *keeper) undo() {
	if last := len(k.done) - 1; last >= 0 {
		k.document.Cellar = k.done[last].before
		k.ledger, k.done = k.ledger.Revoke(k.done[last].entries, k.document.Cellar, time.Now()), k.done[:last]
	}
}

func (k *keeper) save() (notices problem.List) {
	k.must(save.To(k.Context(), k.path(kept), "", func(target *save.Target) error {
		saved, err := k.store.Save(k.Context(), target, k.document, k.past, k.ledger)
		k.past, k.ledger, k.base, notices = saved.Past, nil, k.document, saved.Notices
		return err
	}))
	k.expectAgreement()
	return notices
}

func (k *keeper) editInASpreadsheet() cellarfile.Document {
	theirs := k.open(kept, mapping.Choices{}).document
	theirs.Cellar, _ = k.anyChange(theirs.Cellar)
	data, err := cellarstore.Draft(k.Context(), theirs)
	k.must(errors.Join(err, os.WriteFile(k.path(kept), data, 0o600)))
	return theirs
}

// killWhileSaving leaves the new wines, and only some of the bytes that the history was to get.
func (k *keeper) killWhileSaving() {
	history := k.path(kept) + cellarstore.HistorySuffix
	before, err := os.Stat(history)
	k.must(err)
	_ = k.save()
	after, err := os.Stat(history)
	k.must(errors.Join(err, os.Truncate(history, before.Size()+k.dice.Int64N(after.Size()-before.Size()+1))))
}

// expectAgreement adds up the history's own text, apart from the code under test, and compares it with the file.
func (k *keeper) expectAgreement() {
	k.Helper()
	data, _ := os.ReadFile(k.path(kept) + cellarstore.HistorySuffix)
	sums := map[string]int{}
	for line := range bytes.Lines(data) {
		var entry struct {
			Wine   string
			Change int
			About  struct {
				Was   string
				Stock map[string]int
			}
		}
		if line[len(line)-1] != '\n' {
			break
		}
		k.must(json.Unmarshal(line, &entry))
		maps.Copy(sums, entry.About.Stock)
		sums[entry.Wine] += entry.Change + sums[entry.About.Was]
		delete(sums, entry.About.Was)
	}
	for _, wine := range k.open(kept, mapping.Choices{}).document.Cellar.All() {
		sums[wine.Name] -= int(wine.Bottles)
	}
	for name, surplus := range sums {
		if surplus != 0 {
			k.Fatalf("the history has %+d of %s:\n%s", surplus, name, data)
		}
	}
}

func TestStockAndHistoryAgreeWhateverHappens(t *testing.T) {
	for seed := range uint64(12) {
		k := &keeper{user: newUser(t, kept, "Vino;Bottiglie;Scaffale\nBarolo;6;A\nSoave;2;B\n"), dice: rand.New(rand.NewPCG(seed, 28))}
		k.opened = k.open(kept, mapping.Choices{})
		_ = k.save()
		for range 150 {
			switch k.dice.IntN(14) {
			case 0, 1, 2:
				k.undo()
			case 3, 4:
				if notices := k.save(); errors.Is(notices, problem.Drift) {
					t.Fatalf("seed %d: our own changes needed a correction: %v", seed, notices)
				}
			case 5:
				k.killWhileSaving()
				k.reopen()
			case 6:
				k.editInASpreadsheet()
				k.reopen()
			case 7:
				k.editInASpreadsheet()
				_ = k.save() // overwrites it
			case 8:
				theirs := k.editInASpreadsheet()
				k.past, _ = k.store.Audited(k.past, theirs.Cellar)
				whole, merged := theirs.Merge(k.base, k.document, k.ledger)
				k.document, k.ledger, k.done = whole, merged.Ledger, nil
				_ = k.save()
			default:
				k.change()
			}
		}
		_ = k.save()
	}
}

func TestMovementsWaitWhileTheirHistoryCannotBeWritten(t *testing.T) {
	k := &keeper{user: newUser(t, kept, "Vino;Bottiglie;Scaffale\nBarolo;0;A\n")}
	k.deliverAndSave(k.open(kept, mapping.Choices{}), 2, kept)
	history := k.path(kept) + cellarstore.HistorySuffix
	k.must(errors.Join(os.Rename(history, k.path("aside")), os.Mkdir(history, 0o700)))
	o := k.open(kept, mapping.Choices{})
	wines, change, _ := o.document.Cellar.AddBottles(0, 3)
	o.document.Cellar = wines
	k.must(save.To(t.Context(), k.path(kept), "", func(target *save.Target) error {
		saved, err := k.store.Save(t.Context(), target, o.document, o.past, cellar.Ledger{}.Record([]cellar.Change{change}, time.Now()))
		if !errors.Is(saved.Notices, problem.HistoryKeptAtHome) {
			t.Error(saved.Notices)
		}
		return err
	}))
	k.must(errors.Join(os.Remove(history), os.Rename(k.path("aside"), history)))
	k.reopen()
	k.elsewhere().expectHistory(kept, 2, 3)
}

// The second release kept the history beside the cellar, with notes and corrections, and with no opening.
func TestTheSecondReleasesHistoryOpensWhole(t *testing.T) {
	u := newUser(t, kept, "Vino;Bottiglie;Scaffale\nBarolo;5;A\n")
	u.must(os.WriteFile(u.path(kept)+cellarstore.HistorySuffix, []byte(released+
		`{"id":"1b9c1a52-51f5-4b0e-9d0c-6a1f1d3e7c11","time":"2026-03-06T10:00:00Z","wine":"Barolo","change":-2,"note":"cena"}`+"\n"+
		`{"id":"2b9c1a52-51f5-4b0e-9d0c-6a1f1d3e7c11","time":"2026-03-05T10:00:00Z","wine":"Barolo","change":1,"correction":true}`+"\n"), 0o600))
	u.expectHistory(kept, 6, -2, 1)
	o := u.open(kept, mapping.Choices{})
	u.deliverAndSave(o, 4, kept)
	u.expectHistory(kept, 6, -2, 1, 4)
	if told := cellar.Told(o.past.Entries); told[1].Note != "cena" || told[1].Why() != cellar.TakenOut || told[2].Why() != cellar.Overwritten {
		t.Errorf("%+v", told)
	}
}
