package cellartab

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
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
	env    *workspace.Env
	store  cellarstore.Store
	redraw func()
	export func(title, suggestion string, write document.Writer)

	past    cellarstore.Past
	filed   []cellar.Movement
	pending cellar.Ledger
	// found is those that have the words searched for.
	found  []cellar.Movement
	words  string
	search *widgets.Entry
}

func (m *movements) open(opened cellarfile.Document, past cellarstore.Past, pending cellar.Ledger) {
	m.past, m.pending, m.filed, m.words = past, pending, nil, ""
	m.env.Jobs.Queue(func(ctx context.Context) func() {
		m.store.BringHistory(ctx, past.Path, opened)
		filed, _ := m.store.Movements(ctx, past) // the Movements view says what is wrong with it
		return func() {
			if past == m.past && len(filed) > 0 {
				m.filed = filed
				m.redraw()
			}
		}
	})
}

// of is one wine's movements.
func (m *movements) of(wine cellar.Wine) (own []cellar.Movement) {
	label := wine.Label()
	for _, part := range [...][]cellar.Movement{m.filed, m.pending} {
		for _, movement := range part {
			if movement.Wine == label {
				own = append(own, movement)
			}
		}
	}
	return own
}

func (m *movements) refresh() {
	m.search.Display(m.words)
	m.found = cellar.SearchMovements(slices.Concat(m.filed, m.pending), m.words, m.env.Date)
}

func (m *movements) record(changes []cellar.Change) {
	m.pending = m.pending.Record(changes, m.env.Now())
}

func (m *movements) revoke(changes []cellar.Change) {
	m.pending = m.pending.Revoke(changes, m.env.Now())
}

// saved is told of the movements that a save has filed, and of the history that they are now in.
func (m *movements) saved(filed cellar.Ledger, past cellarstore.Past) {
	m.past, m.pending = past, m.pending.AfterFiling(filed, m.env.Now())
	m.load(m.redraw)
}

func (m *movements) load(then func()) {
	past := m.past
	m.env.Jobs.Queue(func(ctx context.Context) func() {
		filed, err := m.store.Movements(ctx, past)
		return func() {
			m.env.Dialogs.Fail(i18n.CannotOpen, err)
			if past == m.past {
				m.filed = filed
				then()
			}
		}
	})
}

func (m *movements) exportAll() {
	m.load(func() {
		data := forms.EncodeHistory(slices.Concat(m.filed, m.pending))
		m.export(m.env.T(i18n.CellarExportMovements), m.env.T(i18n.CellarMovementsFile)+cellarfile.CSV, document.ExportOf(document.Bytes(data, nil)))
	})
}

// item lists the latest first.
func (m *movements) item(row int) widgets.Item {
	switch {
	case len(m.filed)+len(m.pending) == 0:
		return widgets.Item{Text: m.env.T(i18n.CellarNoMovements)}
	case row >= len(m.found):
		return widgets.Item{Text: m.env.T(i18n.CellarNoSuchMovement)}
	}
	movement := m.found[len(m.found)-1-row]
	item := widgets.Item{Text: fmt.Sprintf("%+d  %s", movement.Change, movement.Wine), Remark: m.env.Time(movement.Time)}
	if movement.Note != "" {
		item.Text += " – " + movement.Note
	}
	if slices.Contains(m.pending, movement) {
		item.Remark += " · " + m.env.T(i18n.CellarNotSaved)
	}
	if movement.Correction {
		item.Remark += " · " + m.env.T(i18n.CellarCorrection)
	}
	return item
}

func (m *movements) build() fyne.CanvasObject {
	rows := widgets.NewList(func() int { return max(len(m.found), 1) }, m.item)
	m.search = widgets.NewEntry(m.env.T(i18n.CellarSearchMovements), m.words)
	m.search.OnChanged = func(words string) {
		m.words = words
		rows.ScrollToTop()
		m.redraw()
	}
	export := widgets.NewButton(m.env.T(i18n.CellarExportMovements), theme.DocumentSaveIcon(), m.exportAll)
	return widgets.Card(widgets.Border(widgets.Border(nil, nil, nil, export, m.search), nil, nil, nil, rows))
}
