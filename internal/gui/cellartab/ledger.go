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
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
)

// ledger is the history of movements. They are stored when the wines are, so
// that the history never tells of a change that the file does not have.
type ledger struct {
	*Tab
	// origin is the file whose history this is.
	origin          string
	stored, pending []cellar.Movement
	rows            *kit.List
}

// add notes changes, or with a sign of -1 their undoing. Undoing a movement
// that was never saved leaves no trace.
func (l *ledger) add(changes []cellar.Change, sign cellar.Count) {
	if sign < 0 {
		changes = slices.Clone(changes)
		slices.Reverse(changes)
	}
	for _, change := range changes {
		change.By *= sign
		movement, last := change.Movement(l.Now()), len(l.pending)-1
		if sign < 0 && last >= 0 && l.pending[last].Wine == movement.Wine && l.pending[last].Change == -movement.Change {
			l.pending = l.pending[:last:last]
		} else if change.By != 0 {
			l.pending = append(l.pending, movement)
		}
	}
}

// store files the movements that a save has just made true.
func (l *ledger) store(saved []cellar.Movement, path string) {
	origin := l.origin
	l.origin = path
	l.pending = slices.DeleteFunc(slices.Clone(l.pending), func(m cellar.Movement) bool { return slices.Contains(saved, m) })
	l.Queue(func(ctx context.Context) func() {
		err := l.Home.AddMovements(ctx, origin, path, saved)
		return func() { l.Fail(i18n.CellarMovementsLost, err) }
	})
	l.load()
}

func (l *ledger) load() { l.read(l.refresh) }

func (l *ledger) read(then func()) {
	origin := l.origin
	l.Queue(func(ctx context.Context) func() {
		var stored []cellar.Movement
		var err error
		if origin != "" {
			stored, err = l.Home.Movements(ctx, origin)
		}
		return func() {
			if l.Fail(i18n.CannotOpen, err); origin == l.origin {
				l.stored = stored
				then()
			}
		}
	})
}

func (l *ledger) export() {
	l.read(func() {
		data := cellarfile.EncodeHistory(slices.Concat(l.stored, l.pending))
		l.host.Export(l.T(i18n.CellarExportMovements), l.T(i18n.CellarMovementsFile)+cellarfile.CSV, document.Bytes(data, nil))
	})
}

func (l *ledger) build() fyne.CanvasObject {
	count := func() int { return len(l.stored) + len(l.pending) }
	l.rows = kit.NewList(func() int { return max(count(), 1) }, func(row int) kit.Item {
		var m cellar.Movement
		note, index := "", count()-1-row
		switch {
		case index < 0:
			return kit.Item{Text: l.T(i18n.CellarNoMovements)}
		case index < len(l.stored):
			m = l.stored[index]
		default:
			m, note = l.pending[index-len(l.stored)], " · "+l.T(i18n.CellarNotSaved)
		}
		return kit.Item{Text: fmt.Sprintf("%+d  %s", m.Change, m.Wine), Remark: l.Time(m.Time) + note}
	})
	export := kit.NewButton(l.T(i18n.CellarExportMovements), theme.DocumentSaveIcon(), l.export)
	return kit.Card(kit.Border(nil, container.NewHBox(export), nil, nil, l.rows))
}
