package cellartab

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
)

func within(box paint.Box, at paint.Point) bool {
	return at.X >= box.X && at.X < box.X+box.W && at.Y >= box.Y && at.Y < box.Y+box.H
}

func (f frame) slotAt(x float32) (slot, bool) {
	at := slices.IndexFunc(f.slots, func(s slot) bool { return x < s.x+s.w })
	return f.slots[max(at, 0)], at >= 0
}

// edgeAt is the column whose heading ends under the pointer.
func (f frame) edgeAt(at paint.Point) (slot, bool) {
	reach := look.Scaled(5)
	s, found := f.slotAt(at.X - reach)
	return s, found && within(f.header, at) && s.x+s.w <= at.X+reach
}

// Tapped sorts, scrolls or selects, and edits at a double click. Fyne's own double click would delay every single one.
func (t *table) Tapped(event *fyne.PointEvent) {
	const doubleClick = 400 * time.Millisecond
	l, f, at := t.list, t.frame(), event.Position
	l.env.Keyboard.Focus(t)
	row := int((at.Y - f.body.Y) / f.rowHeight)
	switch s, onColumn := f.slotAt(at.X); {
	case within(f.header, at) && onColumn:
		l.cycleOrder(s.field)
	case within(f.rowBar, at), within(f.columnBar, at):
		t.scroller(f, at)(at)
	case within(f.body, at) && row < f.rows && t.top+row < len(l.rows):
		again := l.rows[t.top+row] == l.selected && l.env.Now().Sub(t.tappedAt) < doubleClick
		t.tappedAt = l.env.Now()
		l.choose(t.top + row)
		if again {
			l.calls.edit()
		}
	}
}

// TappedSecondary on the headings arranges the columns.
func (t *table) TappedSecondary(event *fyne.PointEvent) {
	if within(t.frame().header, event.Position) {
		t.list.calls.arrange()
	}
}

// scroller makes the bar under a point follow the pointer.
func (t *table) scroller(f frame, grabbed paint.Point) func(paint.Point) {
	along := func(at, start, length float32, shown, all int) int {
		_, size := thumb(start, length, 0, shown, all)
		return int((at-start-size/2)/max(length-size, 1)*float32(all-shown) + 0.5)
	}
	return func(at paint.Point) {
		if fields := len(t.list.fields); within(f.columnBar, grabbed) {
			t.skipped = along(at.X, f.body.X, f.body.W, fields-f.mostSkipped, fields)
		} else {
			t.top = along(at.Y, f.body.Y, f.body.H, f.rows, len(t.list.rows))
		}
		t.Refresh()
	}
}

// Dragged moves a scroll bar, a heading's edge, or a heading.
func (t *table) Dragged(event *fyne.DragEvent) {
	if t.drag == nil {
		t.drag = t.grab(event.Position.Subtract(event.Dragged))
	}
	t.drag(event.Position)
}

func (t *table) grab(start paint.Point) func(paint.Point) {
	l, f := t.list, t.frame()
	edge, onEdge := f.edgeAt(start)
	held, onColumn := f.slotAt(start.X)
	switch {
	case within(f.rowBar, start), within(f.columnBar, start):
		return t.scroller(f, start)
	case onEdge && l.detailed() && edge.field != cellar.ToBuy:
		return func(at paint.Point) {
			l.arrange(l.columns.With(edge.field, func(p *cellar.Placed) { p.Width = max((at.X-edge.x)/look.Scaled(1), narrowest) }))
		}
	case within(f.header, start) && onColumn && held.field != cellar.Name:
		before := l.columns
		return func(at paint.Point) {
			under, found := f.slotAt(at.X)
			if from, to := before.Index(held.field), before.Index(under.field); found && from > 0 && to > 0 {
				l.arrange(before.Moved(from, to))
			}
		}
	}
	return func(paint.Point) {}
}

// DragEnd implements fyne.Draggable.
func (t *table) DragEnd() {
	t.drag = nil
	t.list.calls.arranged()
}

// Scrolled adds a touchpad's small steps up to whole rows and columns.
func (t *table) Scrolled(event *fyne.ScrollEvent) {
	const perRow, perColumn = 8, 25
	t.wheel = t.wheel.Subtract(event.Scrolled)
	rows, columns := int(t.wheel.Y/perRow), int(t.wheel.X/perColumn)
	t.wheel = t.wheel.SubtractXY(float32(columns*perColumn), float32(rows*perRow))
	t.top, t.skipped = t.top+rows, t.skipped+columns
	t.Refresh()
}

// MouseIn implements desktop.Hoverable.
func (t *table) MouseIn(event *desktop.MouseEvent) { t.pointer = event.Position }

// MouseMoved implements desktop.Hoverable.
func (t *table) MouseMoved(event *desktop.MouseEvent) { t.pointer = event.Position }

// MouseOut implements desktop.Hoverable.
func (t *table) MouseOut() {}

// Cursor shows where a column can be resized.
func (t *table) Cursor() desktop.Cursor {
	if _, onEdge := t.frame().edgeAt(t.pointer); onEdge && t.list.detailed() {
		return desktop.HResizeCursor
	}
	return desktop.DefaultCursor
}

func (t *table) FocusGained() {
	t.focused = true
	t.Refresh()
}

func (t *table) FocusLost() {
	t.focused = false
	t.Refresh()
}

// TypedRune moves one bottle of the selected wine, or types in the form.
func (t *table) TypedRune(typed rune) {
	switch {
	case typed == ' ' || !widgets.Usable(t):
	case typed == '+':
		t.list.calls.nudge(1)
	case typed == '-':
		t.list.calls.nudge(-1)
	default:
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
	case widgets.IsArrow(key):
		t.skipped += widgets.ArrowStep(key).Col
		t.Refresh()
	case widgets.IsEnter(key):
		l.calls.edit()
	case key.Name == fyne.KeyDelete:
		l.calls.remove()
	default:
		widgets.PassKey(key)
	}
}
