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
}

func (m *movements) open(past cellarstore.Past, pending cellar.Ledger) {
	m.past, m.pending, m.filed = past, pending, nil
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
		data := cellarfile.EncodeHistory(slices.Concat(m.filed, m.pending))
		m.export(m.env.T(i18n.CellarExportMovements), m.env.T(i18n.CellarMovementsFile)+cellarfile.CSV, document.ExportOf(document.Bytes(data, nil)))
	})
}

func (m *movements) count() int { return len(m.filed) + len(m.pending) }

// item lists the latest first.
func (m *movements) item(row int) widgets.Item {
	var movement cellar.Movement
	note, index := "", m.count()-1-row
	switch {
	case index < 0:
		return widgets.Item{Text: m.env.T(i18n.CellarNoMovements)}
	case index < len(m.filed):
		movement = m.filed[index]
	default:
		movement, note = m.pending[index-len(m.filed)], " · "+m.env.T(i18n.CellarNotSaved)
	}
	if movement.Correction {
		note += " · " + m.env.T(i18n.CellarCorrection)
	}
	return widgets.Item{Text: fmt.Sprintf("%+d  %s", movement.Change, movement.Wine), Remark: m.env.Time(movement.Time) + note}
}

func (m *movements) build() fyne.CanvasObject {
	rows := widgets.NewList(func() int { return max(m.count(), 1) }, m.item)
	export := widgets.NewButton(m.env.T(i18n.CellarExportMovements), theme.DocumentSaveIcon(), m.exportAll)
	return widgets.Card(widgets.Border(nil, container.NewHBox(export), nil, nil, rows))
}
