package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/paint"
)

// Board is a drawn surface whose cells answer to the mouse and the keyboard.
type Board struct {
	paint.Surface
	// Lattice places the cells on a surface of a given size.
	Lattice func(paint.Box) paint.Lattice
	// OnPick is a click, Enter or Space; OnSecondary a right click or Delete.
	OnPick, OnSecondary func(grid.Cell)
	// OnRune is a typed character, and OnCursor a move of the keyboard's cursor.
	OnRune   func(rune)
	OnCursor func(grid.Cell)
	// OnDrag reports the cell where a drag began and the one it has reached.
	OnDrag    func(from, to grid.Cell)
	OnDragEnd func()
	// OnWalk, if set, gets Left and Right as steps through a game, while the
	// cursor is put away. Up, Down and Tab bring it out, and Escape puts it away.
	OnWalk func(steps int)
	Cursor grid.Cell

	keyboard                           Keyboard
	hover, dragStart                   grid.Cell
	hovering, focused, byKey, dragging bool
}

// NewBoard returns a board.
func NewBoard(keyboard Keyboard, lattice func(paint.Box) paint.Lattice, draw func(*paint.Painter, paint.Lattice)) *Board {
	b := &Board{keyboard: keyboard, Lattice: lattice}
	b.Draw = func(p *paint.Painter) { draw(p, lattice(p.Bounds)) }
	b.Extend(b)
	return b
}

func (b *Board) lattice() paint.Lattice { return b.Lattice(paint.BoxOf(b.Size())) }

// CentreOf is where a cell is drawn.
func (b *Board) CentreOf(cell grid.Cell) fyne.Position { return b.lattice().Centre(cell) }

// Pointed is the cell that the next click or key would pick, if there is one.
func (b *Board) Pointed() (grid.Cell, bool) {
	if cell, shown := b.FocusedCell(); shown {
		return cell, true
	}
	return b.hover, b.hovering && b.lattice().Has(b.hover)
}

// FocusedCell is the keyboard's cursor, while the keyboard is in use.
func (b *Board) FocusedCell() (grid.Cell, bool) {
	return b.Cursor, b.focused && b.byKey && b.lattice().Has(b.Cursor)
}

// DrawFocus marks the keyboard's cursor with a ring whose corners have a radius.
func (b *Board) DrawFocus(p *paint.Painter, l paint.Lattice, radius float32) {
	if cell, shown := b.FocusedCell(); shown {
		DrawCursor(p, l.Box(cell), radius)
	}
}

// DrawCursor rings a cell.
func DrawCursor(p *paint.Painter, cell paint.Box, radius float32) {
	width := max(cell.W/28, 2)
	p.Outline(cell.Inset(-width), radius+width, 2.2*width, p.Ink)
	p.Outline(cell.Inset(-width/2), radius+width/2, 1.2*width, p.Gold)
}

func (b *Board) pick(at fyne.Position, action func(grid.Cell)) {
	b.keyboard.Focus(b)
	b.byKey = false
	if cell := b.lattice().Nearest(at); b.lattice().Has(cell) {
		b.Cursor = cell
		b.act(action)
	}
	b.Refresh()
}

func (b *Board) act(action func(grid.Cell)) {
	if action != nil && b.lattice().Has(b.Cursor) {
		action(b.Cursor)
	}
}

// MouseDown implements desktop.Mouseable.
func (b *Board) MouseDown(event *desktop.MouseEvent) { notePress(b, event) }

// MouseUp implements desktop.Mouseable.
func (b *Board) MouseUp(*desktop.MouseEvent) {}

// Tapped implements fyne.Tappable.
func (b *Board) Tapped(event *fyne.PointEvent) {
	// If the first half of a double click has moved the cells, the second is on one that nobody chose.
	if click := takePress(b); !click.stray && (!click.again || b.lattice().Nearest(event.Position) == b.Cursor) {
		b.pick(event.Position, b.OnPick)
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (b *Board) TappedSecondary(event *fyne.PointEvent) { b.pick(event.Position, b.OnSecondary) }

// Dragged implements fyne.Draggable.
func (b *Board) Dragged(event *fyne.DragEvent) {
	if !b.dragging {
		b.dragging, b.dragStart = true, b.lattice().Nearest(event.Position.Subtract(event.Dragged))
	}
	b.hover = b.lattice().Nearest(event.Position)
	if b.OnDrag != nil {
		b.OnDrag(b.dragStart, b.hover)
	}
}

// DragEnd implements fyne.Draggable. A click during which the mouse slipped a
// little is still a click.
func (b *Board) DragEnd() {
	b.dragging = false
	if b.OnDragEnd != nil {
		b.OnDragEnd()
	} else if b.hover == b.dragStart {
		b.pick(b.CentreOf(b.hover), b.OnPick)
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Board) MouseIn(event *desktop.MouseEvent) { b.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (b *Board) MouseMoved(event *desktop.MouseEvent) {
	if cell := b.lattice().Nearest(event.Position); cell != b.hover || !b.hovering {
		b.hover, b.hovering = cell, true
		b.Refresh()
	}
}

// MouseOut implements desktop.Hoverable.
func (b *Board) MouseOut() {
	b.hovering = false
	b.Refresh()
}

// FocusGained implements fyne.Focusable.
func (b *Board) FocusGained() {
	b.focused = true
	b.Refresh()
}

// FocusLost implements fyne.Focusable.
func (b *Board) FocusLost() {
	b.focused = false
	b.byKey = b.byKey && b.OnWalk == nil
	b.Refresh()
}

// KeyDown implements desktop.Keyable.
func (b *Board) KeyDown(*fyne.KeyEvent) {}

// KeyUp shows the cursor when Tab has just brought the focus here.
func (b *Board) KeyUp(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyTab {
		b.byKey = true
		b.Refresh()
	}
}

// TypedRune implements fyne.Focusable.
func (b *Board) TypedRune(typed rune) {
	if Usable(b) && b.OnRune != nil && typed != ' ' {
		b.byKey = true
		b.OnRune(typed)
		b.Refresh()
	}
}

var arrows = map[fyne.KeyName]grid.Cell{fyne.KeyLeft: {Col: -1}, fyne.KeyRight: {Col: 1}, fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1}}

// ArrowStep is the way that a key moves over a board, which for most keys is nowhere.
func ArrowStep(key *fyne.KeyEvent) grid.Cell { return arrows[key.Name] }

// IsArrow reports whether a key is one of the four arrows.
func IsArrow(key *fyne.KeyEvent) bool { return arrows[key.Name] != grid.Cell{} }

// TypedKey implements fyne.Focusable.
func (b *Board) TypedKey(key *fyne.KeyEvent) {
	if !b.lattice().Has(b.Cursor) {
		b.Cursor = grid.Cell{}
	}
	switch step, isArrow := arrows[key.Name]; {
	case b.keyboard.Presenting, !Usable(b):
		PassKey(key)
		return
	case b.OnWalk != nil && !b.byKey && step.Col != 0:
		b.OnWalk(step.Col)
		return
	case b.OnWalk != nil && b.byKey && key.Name == fyne.KeyEscape:
		b.byKey = false
		b.Refresh()
		return
	case isArrow:
		if next := b.Cursor.Plus(step); b.lattice().Has(next) {
			b.Cursor = next
			b.act(b.OnCursor)
		}
	case IsEnter(key), key.Name == fyne.KeySpace:
		b.byKey = true
		b.act(b.OnPick)
	case key.Name == fyne.KeyDelete, key.Name == fyne.KeyBackspace:
		b.act(b.OnSecondary)
	default:
		PassKey(key)
		return
	}
	b.byKey = true
	b.Refresh()
}
