package cellarstore_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarstore"
	"tavoliere/internal/persist/home"
	"tavoliere/internal/persist/save"
)

// user is a folder of cellars, and the user's own folder beside them.
type user struct {
	*testing.T
	store cellarstore.Store
	dir   string
}

// opened is a cellar that someone has open.
type opened struct {
	document cellarfile.Document
	past     cellarstore.Past
	ledger   cellar.Ledger
}

func newUser(t *testing.T, name, content string) user {
	u := user{t, cellarstore.Store{Home: home.Folder(t.TempDir()), Now: time.Now}, t.TempDir()}
	u.must(os.WriteFile(u.path(name), []byte(content), 0o600))
	return u
}

func (u user) path(name string) string { return filepath.Join(u.dir, name) }

func (u user) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u user) open(name string, given mapping.Choices) *opened {
	data, err := os.ReadFile(u.path(name))
	u.must(err)
	file, err := cellarfile.Open(u.Context(), data)
	u.must(err)
	document, _, err := file.Read(u.Context(), u.store.Choices(u.Context(), u.path(name), file, given))
	u.must(err)
	return &opened{document: document, past: u.store.PastOf(u.Context(), u.path(name))}
}

func (u user) deliverAndSave(o *opened, bottles cellar.Count, name string) {
	wines, change, err := o.document.Cellar.Deliver(cellar.Wine{Name: "Barolo", Bottles: bottles}, 9)
	u.must(err)
	o.document.Cellar, o.ledger = wines, o.ledger.Record([]cellar.Change{change}, time.Now())
	u.must(save.To(u.Context(), u.path(name), "", func(target *save.Target) error {
		saved, err := u.store.Save(u.Context(), target, o.document, o.past, o.ledger)
		o.past, o.ledger = saved.Past, nil
		return errors.Join(err, saved.Notices.Err())
	}))
}

func (u user) expectHistory(name string, want ...cellar.Count) {
	u.Helper()
	past := u.store.PastOf(u.Context(), u.path(name))
	history, err := cellar.Told(past.Entries), past.Err
	var changes []cellar.Count
	var sum cellar.Count
	for _, movement := range history {
		changes, sum = append(changes, movement.Change), sum+movement.Change
	}
	if stock := u.open(name, mapping.Choices{}).document.Cellar.Bottles(); err != nil || !slices.Equal(changes, want) || sum != stock {
		u.Errorf("%s: movements %v for a stock of %d, want %v: %v", name, changes, stock, want, err)
	}
}

func TestHistoryAddsUpAfterAnotherWriterIsOverwritten(t *testing.T) {
	u := newUser(t, "wines.txt", "Barolo 0\n")
	window, script := u.open("wines.txt", mapping.Choices{}), u.open("wines.txt", mapping.Choices{})
	u.deliverAndSave(script, 5, "wines.txt")
	u.deliverAndSave(window, 1, "wines.txt")
	u.expectHistory("wines.txt", 5, -5, 1)
	u.deliverAndSave(window, 2, "wines.txt")
	u.expectHistory("wines.txt", 5, -5, 1, 2)
}

func TestHistoryFollowsACopyHoweverOftenItIsMade(t *testing.T) {
	u := newUser(t, "wines.txt", "Barolo 0\n")
	u.deliverAndSave(u.open("wines.txt", mapping.Choices{}), 5, "wines.txt")
	u.deliverAndSave(u.open("wines.txt", mapping.Choices{}), 1, "copy.txt")
	u.deliverAndSave(u.open("wines.txt", mapping.Choices{}), 2, "copy.txt")
	u.expectHistory("wines.txt", 5)
	u.expectHistory("copy.txt", 5, 1, -1, 2)
}

func TestChosenColumnsFollowTheFileWhileTheyFitIt(t *testing.T) {
	u := newUser(t, "wines.csv", "Wein,Oben,Unten\nBarolo,0,7\n")
	chosen := mapping.Choices{}.With("Wein", mapping.ReadAs(cellar.Name)).With("oben", mapping.ReadAs(cellar.Bottles))
	u.deliverAndSave(u.open("wines.csv", chosen), 3, "copy.csv")
	u.expectHistory("copy.csv", 3)
	u.must(os.WriteFile(u.path("copy.csv"), []byte("Vino;Bottiglie\nBarolo;3\n"), 0o600))
	u.expectHistory("copy.csv", 3)
}

// released is a history as the first release kept it, in the user's folder.
const released = `{"format":"tavoliere/movements","version":1}
{"id":"0b9c1a52-51f5-4b0e-9d0c-6a1f1d3e7c11","time":"2026-03-04T10:00:00Z","wine":"Barolo","change":6}
`

func (u user) keepAtHome(name, history string) {
	path := u.store.Home.Movements(u.path(name)).Path
	u.must(errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(history), 0o600)))
}

// elsewhere is the folder, taken to another computer.
func (u user) elsewhere() user {
	other := user{u.T, cellarstore.Store{Home: home.Folder(u.TempDir()), Now: time.Now}, u.TempDir()}
	u.must(os.CopyFS(other.dir, os.DirFS(u.dir)))
	return other
}

func TestAReleasedHistoryComesOverAndThenTravels(t *testing.T) {
	const wines = "Vino;Bottiglie;Scaffale\nBarolo;6;A\n"
	opening, saving := newUser(t, "wines.csv", wines), newUser(t, "wines.csv", wines)
	opening.keepAtHome("wines.csv", released)
	for range 2 {
		_, _ = opening.store.Open(t.Context(), opening.path("wines.csv"), []byte(wines), opening.open("wines.csv", mapping.Choices{}).document)
		opening.expectHistory("wines.csv", 6)
	}
	opening.elsewhere().expectHistory("wines.csv", 6)

	saving.keepAtHome("wines.csv", released)
	saving.expectHistory("wines.csv", 6)
	saving.deliverAndSave(saving.open("wines.csv", mapping.Choices{}), 2, "wines.csv")
	moved := saving.elsewhere()
	moved.keepAtHome("wines.csv", released) // as if a crash had left both
	moved.deliverAndSave(moved.open("wines.csv", mapping.Choices{}), 1, "wines.csv")
	moved.expectHistory("wines.csv", 6, 2, 1)
}

func TestAnExercisesFolderStaysClean(t *testing.T) {
	u := newUser(t, "wines.txt", "Barolo 6\n")
	u.keepAtHome("wines.txt", released)
	_, _ = u.store.Open(t.Context(), u.path("wines.txt"), []byte("Barolo 6\n"), u.open("wines.txt", mapping.Choices{}).document)
	u.deliverAndSave(u.open("wines.txt", mapping.Choices{}), 2, "wines.txt")
	u.expectHistory("wines.txt", 6, 2)
	if files, err := os.ReadDir(u.dir); len(files) != 1 {
		t.Error(files, err)
	}
}
