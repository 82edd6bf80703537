//go:build linux

package e2e_test

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/talk"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// stop is something to look at, and the way there from the stop before.
// A round of all the stops leaves the window as it found it.
type stop struct {
	name        string
	reach       func(*guitest.Window)
	isNextSlide bool
}

// everyStop gives each tab something to show, and lists the views, the dialogs and the slides.
func everyStop(v *visitor) []stop {
	v.do(func(w *guitest.Window) {
		w.Menu("Hex: a game with variations")
		w.Menu("Tris")
		w.Press("3 · Learning machine", "Start")
		w.TypeText("123456789")
		w.Menu("Cellar: a cellar at home")
		w.Fill("Name of", "Soave")
		w.Fill("Bottles", "3")
		w.Keys(fyne.KeyReturn)
		w.Write("taken.sgf", "")
		w.Write("note.txt", "Soave 2\n")
		w.Write("guessed.csv", "Vino;Annata;Voto\nBarolo;2019;92\n")
		w.Write("bad.schedina", "{")
	})
	return slices.Concat(views(), dialogs(), slides(v))
}

// escape leaves any dialog, and any talk.
func escape(w *guitest.Window) {
	for w.Canvas().Overlays().Top() != nil || w.MenuItems() == nil {
		w.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape})
		w.Settle()
	}
}

// at is a stop that a menu's command leads to, and then some buttons.
func at(command string, buttons ...string) stop {
	return stop{name: strings.Join(append([]string{command}, buttons...), " ▸ "), reach: func(w *guitest.Window) {
		escape(w)
		w.Menu(command)
		w.Press(buttons...)
	}}
}

func (s stop) then(name string, action func(*guitest.Window)) stop {
	return stop{name: s.name + " ▸ " + name, reach: func(w *guitest.Window) {
		s.reach(w)
		action(w)
	}}
}

func (s stop) menu(command string) stop {
	return s.then(command, func(w *guitest.Window) { w.Menu(command) })
}

func (s stop) file(name string) stop {
	return s.then(name, func(w *guitest.Window) { w.PickFile(name) })
}

func views() []stop {
	t := i18n.English.T
	endWhy := func(w *guitest.Window) { w.PressIcon(theme.CancelIcon()) }
	discard := func(w *guitest.Window) {
		if w.Shows(t(i18n.DontSave)) {
			w.Press(t(i18n.DontSave))
		}
	}
	deliver := func(w *guitest.Window) {
		discard(w)
		w.Fill("Name of", "Soave")
		w.Fill("Bottles", "3")
		w.Keys(fyne.KeyReturn)
	}
	return []stop{
		at("Hex", "Check"), at("Hex", "Show why"), at("Hex").then("its end", endWhy), at("Hex", "Play"), at("Hex", "Puzzles"), at("Hex", "Study"),
		at("Tris", "Memory"), at("Tris", "Laboratory"), at("Tris", "History"),
		at("Tris", "Game", "Change mode or players"), at("Tris", "3 · Learning machine"), at("Tris", "Back to the game"),
		at("Battleship").then("a shot", func(w *guitest.Window) { w.Click("A1") }), at("Battleship", "Show why"), at("Battleship").then("its end", endWhy),
		at("Battleship", "Game", t(i18n.DontSave)), at("Battleship", t(i18n.SeaStart)), at("Battleship", t(i18n.SeaBestGames)), at(t(i18n.ExampleSea)).then("as at first", discard),
		at("Cellar", "Chart"), at("Cellar", "Movements"), at("Cellar", "List"),
		at("Cellar: the exercise's three wines").then("a delivery", deliver).menu(t(i18n.CellarWhyMenu)), at("Cellar").then("its end", endWhy),
		at("Cellar").menu(t(i18n.CellarCapacity)), at("Cellar: a cellar at home").then("a delivery", deliver),
		at("Schedina"), at("Schedina", "Show why"), at("Schedina").then("its end", endWhy),
		at("Class", t(i18n.ClassSheets)), at("Class", t(i18n.ClassPractice)), at("Class", t(i18n.MarkTab)), at("Class", t(i18n.ClassTalks)),
	}
}

func dialogs() []stop {
	t, hex, tris, cellar := i18n.English.T, at("Hex"), at("Tris"), at("Cellar")
	return []stop{
		hex.menu("Rules"), hex.menu(t(i18n.Keys)), hex.menu(t(i18n.About)), at(t(i18n.About), t(i18n.Licences)),
		hex.menu("New"), hex.menu(t(i18n.HexDetails)), hex.menu(t(i18n.HexStyle)), hex.menu(t(i18n.PictureMenu)),
		hex.menu("Save As…"), hex.menu("Save As…").file("taken.sgf"), hex.menu("Save As…").then("a new folder", func(w *guitest.Window) { w.PressIcon(theme.FolderNewIcon()) }),
		tris.menu(t(i18n.TrisNewMemory)), tris.menu(t(i18n.TrisForget)),
		cellar.menu(t(i18n.CellarColumns)), cellar.menu(t(i18n.CellarSortMenu)), cellar.menu(t(i18n.CellarReorder)), cellar.menu("New"),
		at("Cellar", t(i18n.CellarWithDetails)), at("Cellar", t(i18n.ExportShort)), at("Cellar", t(i18n.CellarEdit)),
		cellar.menu("Open…"), cellar.menu("Open…").file("guessed.csv"), cellar.menu(t(i18n.CellarNote)).file("note.txt"),
		at("Schedina").menu("Open…").file("bad.schedina"),
	}
}

// slides has a stop for each press of a key. The tour's slides are all in the other talks.
func slides(v *visitor) (stops []stop) {
	next := func(w *guitest.Window) { w.Keys(fyne.KeyRight) }
	for _, offered := range talk.All[:len(talk.All)-1] {
		title := i18n.English.T(offered.Title)
		start := func(w *guitest.Window) {
			escape(w)
			w.Menu("Class")
			test.Tap(guitest.Find(w, title, func(card *widgets.PictureButton) bool { return card.Text == title }))
			w.Press(i18n.English.T(i18n.ClassStartTalk))
		}
		stops = append(stops, stop{name: title, reach: start})
		v.do(func(w *guitest.Window) {
			for start(w); !w.Shows("Any questions?"); next(w) {
				stops = append(stops, stop{name: fmt.Sprint(title, ", stop ", len(stops)), reach: next, isNextSlide: true})
			}
		})
	}
	return stops
}
