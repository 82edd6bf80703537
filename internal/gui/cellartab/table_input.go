package cellartab

import (
	"slices"
	"time"

	"tavoliere/internal/gui/widgets"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Tapped tries again beside a click that fell between two cells, which Fyne ignores.
func (t *table) Tapped(event *fyne.PointEvent) {
	gap, before := theme.Padding(), t.taps
	for _, shift := range []fyne.Delta{{}, {DY: -gap}, {DX: -gap}, {DX: -gap, DY: -gap}} {
		t.Table.Tapped(&fyne.PointEvent{Position: event.Position.Add(shift)})
		if t.taps != before {
			return
		}
	}
}

// rowTapped selects a wine, and edits it at a double click. Fyne's own double
// click would delay every single one.
func (t *table) rowTapped(id widget.TableCellID) {
	const doubleClick = 400 * time.Millisecond
	l := t.list
	t.UnselectAll()
	if id.Row < 0 || id.Row >= len(l.rows) {
		return
	}
	again := l.rows[id.Row] == l.selected && l.env.Now().Sub(t.tappedAt) < doubleClick
	t.taps, t.tappedAt = t.taps+1, l.env.Now()
	l.choose(id.Row)
	if again {
		l.calls.edit()
	}
}

func (t *table) showRow(row int) { t.ScrollTo(widget.TableCellID{Row: row}) }

// FocusGained shows the focus on the selected row, in place of Fyne's single cell.
func (t *table) FocusGained() {
	t.focused = true
	t.content.Refresh()
}

func (t *table) FocusLost() {
	t.focused = false
	t.content.Refresh()
}

// TypedRune starts a wine's name in the form.
func (t *table) TypedRune(typed rune) {
	if typed != ' ' && widgets.Usable(t) {
		t.list.calls.typed(typed)
	}
}

func (t *table) TypedKey(key *fyne.KeyEvent) {
	l := t.list
	row, moves := widgets.RowAfter(key, slices.Index(l.rows, l.selected), len(l.rows))
	switch {
	case l.env.Keyboard.Presenting, !widgets.Usable(t):
		widgets.PassKey(key)
	case moves:
		l.choose(row)
		t.showRow(row)
	case key.Name == fyne.KeyLeft:
		t.ScrollToLeading()
	case key.Name == fyne.KeyRight:
		t.ScrollToTrailing()
	case widgets.IsEnter(key):
		l.calls.edit()
	case key.Name == fyne.KeyDelete:
		l.calls.remove()
	default:
		widgets.PassKey(key)
	}
}
