package cellartab

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarstore"
)

// movements shows the cellar's history: what is filed, and what waits for the next save.
type movements struct {
	env *workspace.Env
	// edited is told when a movement has been given another date.
	redraw, edited func()
	export         func(title, suggestion string, write document.Writer)

	past    cellarstore.Past
	pending cellar.Ledger
	// told is both as people read them, or nil until it is next needed.
	told []cellar.Movement
	// found is those that have the words searched for, and selected is a row of the list, or -1.
	found    []cellar.Movement
	selected int
	words    string

	search *widgets.Entry
	rows   *widgets.List
	redate *widgets.Button
}

func (m *movements) set(past cellarstore.Past, pending cellar.Ledger) {
	m.past, m.pending, m.told, m.selected = past, pending, nil, -1
}

func (m *movements) all() []cellar.Movement {
	if m.told == nil {
		m.told = cellar.Told(m.past.Entries, m.pending)
	}
	return m.told
}

// of is one wine's movements.
func (m *movements) of(wine cellar.Wine) (own []cellar.Movement) {
	label := wine.Label()
	for _, movement := range m.all() {
		if movement.Wine == label {
			own = append(own, movement)
		}
	}
	return own
}

func (m *movements) refresh() {
	m.search.Display(m.words)
	m.found = cellar.SearchMovements(m.all(), m.words, func(movement cellar.Movement) string { return m.env.Date(movement.Time) + " " + m.env.Reason(movement) })
	m.rows.Display(m.selected)
	widgets.Enable(m.selected >= 0 && m.selected < len(m.found), m.redate)
}

// record returns the entries that it has made, which undoing must take back.
func (m *movements) record(changes []cellar.Change) cellar.Ledger {
	entries := cellar.Ledger{}.Record(changes, m.env.Now())
	m.set(m.past, slices.Concat(m.pending, entries))
	return entries
}

func (m *movements) revoke(entries cellar.Ledger, wines cellar.Cellar) {
	m.set(m.past, m.pending.Revoke(entries, wines, m.env.Now()))
}

// saved is told of the movements that a save was given. Those that it could not file wait for the next.
func (m *movements) saved(given cellar.Ledger, saved cellarstore.Saved) {
	if !saved.Filed {
		given = nil
	}
	m.set(saved.Past, m.pending.AfterFiling(given, m.env.Now()))
	m.redraw()
}

func (m *movements) exportAll() {
	if !m.env.Dialogs.Fail(i18n.CannotOpen, m.past.Err) {
		told, words := m.all(), m.env.Language
		encode := func(context.Context) ([]byte, error) { return forms.EncodeHistory(told, words.Reason), nil }
		m.export(m.env.T(i18n.CellarExportMovements), m.env.T(i18n.CellarMovementsFile)+cellarfile.CSV, document.ExportOf(encode))
	}
}

// at is the movement on a row: the latest comes first.
func (m *movements) at(row int) cellar.Movement { return m.found[len(m.found)-1-row] }

func (m *movements) askDate() {
	movement := m.at(m.selected)
	m.env.Dialogs.Ask(m.env.T(i18n.CellarRedate), lineOf(movement)+"\n"+m.env.T(i18n.CellarWhichDay), "", func(text string) error {
		date, err := cellar.ParseDate(text, m.env.Now())
		if err == nil {
			m.set(m.past, m.pending.Redate(movement.ID, date))
			m.edited()
			m.redraw()
		}
		return err
	})
}

func lineOf(movement cellar.Movement) string {
	line := fmt.Sprintf("%+d  %s", movement.Change, movement.Wine)
	if movement.Note != "" {
		line += " – " + movement.Note
	}
	return line
}

func (m *movements) item(row int) widgets.Item {
	switch {
	case len(m.all()) == 0:
		return widgets.Item{Text: m.env.T(i18n.CellarNoMovements)}
	case row >= len(m.found):
		return widgets.Item{Text: m.env.T(i18n.CellarNoSuchMovement)}
	}
	movement := m.at(row)
	when := m.env.Time(movement.Time)
	if movement.Backdated {
		when = m.env.Date(movement.Time)
	}
	if slices.ContainsFunc(m.pending, func(pending cellar.Movement) bool { return pending.ID == movement.ID }) {
		when = m.env.Date(movement.Time) + " · " + m.env.T(i18n.CellarNotSaved)
	}
	return widgets.Item{Text: lineOf(movement), Remark: m.env.Reason(movement) + " · " + when}
}

func (m *movements) build() fyne.CanvasObject {
	m.rows = widgets.NewList(func() int { return max(len(m.found), 1) }, m.item)
	m.rows.OnChosen = func(row int, _ bool) {
		m.selected = row
		widgets.Enable(row < len(m.found), m.redate)
	}
	m.search = widgets.NewEntry(m.env.T(i18n.CellarSearchMovements), m.words)
	m.search.OnChanged = func(words string) {
		m.words, m.selected = words, -1
		m.rows.ScrollToTop()
		m.redraw()
	}
	m.redate = widgets.NewButton(m.env.T(i18n.CellarRedate), nil, m.askDate)
	export := widgets.NewButton(m.env.T(i18n.CellarExportMovements), theme.DocumentSaveIcon(), m.exportAll)
	return widgets.Card(widgets.Border(widgets.Border(nil, nil, nil, container.NewHBox(m.redate, export), m.search), nil, nil, nil, m.rows))
}
