package tristab

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
)

// cellGrid is the board: nine buttons, each named by its cell, between what is
// drawn under their symbols and what is drawn over them.
type cellGrid struct {
	content *fyne.Container
	// picture is asked what to show, and onPick told of a click, Enter, Space or a digit.
	picture func() trisboard.Picture
	onPick  func(tris.Cell)

	keyboard    widgets.Keyboard
	buttons     [tris.CellCount]*cellButton
	under, over *paint.Surface
	cursor      tris.Cell
	// byKey shows the cursor, which a person with a mouse has no use for.
	byKey bool
}

// newCellGrid returns a board. hint draws on a free cell, given whether the next click or key would take it.
func newCellGrid(keyboard widgets.Keyboard, shown func() trisboard.Picture, hint func(p *paint.Painter, cell tris.Cell, pointed bool), onPick func(tris.Cell)) *cellGrid {
	g := &cellGrid{keyboard: keyboard, picture: shown, onPick: onPick}
	g.under = paint.NewSurface(0, func(p *paint.Painter) {
		trisboard.DrawCoordinates(p, trisboard.Lattice(p.Bounds))
		g.picture().DrawTiles(p, trisboard.Lattice(p.Bounds))
	})
	g.over = paint.NewSurface(0, g.drawOver)
	objects := []fyne.CanvasObject{g.under}
	for cell := range tris.Cell(tris.CellCount) {
		g.buttons[cell] = newCellButton(g, cell, hint)
		objects = append(objects, g.buttons[cell])
	}
	g.content = widgets.Arrange(nil, func(box paint.Box) {
		box.Place(g.under)
		box.Place(g.over)
		for cell, button := range g.buttons {
			trisboard.Lattice(box).Box(tris.Cell(cell).Place()).Place(button)
		}
	}, append(objects, g.over)...)
	return g
}

func (g *cellGrid) drawOver(p *paint.Painter) {
	l := trisboard.Lattice(p.Bounds)
	g.picture().DrawLine(p, l)
	if g.byKey && g.buttons[g.cursor].focused {
		widgets.DrawCursor(p, l.Box(g.cursor.Place()), l.Pitch*0.12)
	}
}

// animate draws a move as it is made.
func (g *cellGrid) animate() {
	const length = 500 * time.Millisecond
	g.under.Animate(length)
	g.over.Animate(length)
	for _, cell := range g.picture().Fresh {
		g.buttons[cell].face.Animate(length)
	}
}

func (g *cellGrid) focus() fyne.Focusable { return g.buttons[g.cursor] }

func (g *cellGrid) moveTo(cell tris.Cell, byKey bool) {
	g.cursor, g.byKey = cell, byKey
	g.keyboard.Focus(g.focus())
	g.content.Refresh()
}

func (g *cellGrid) pick(cell tris.Cell, byKey bool) {
	g.moveTo(cell, byKey)
	g.onPick(cell)
}

// cellButton is a button that draws its cell's symbol in place of its name.
type cellButton struct {
	widgets.Button
	grid             *cellGrid
	cell             tris.Cell
	face             *paint.Surface
	hovered, focused bool
}

func newCellButton(grid *cellGrid, cell tris.Cell, hint func(*paint.Painter, tris.Cell, bool)) *cellButton {
	b := &cellButton{grid: grid, cell: cell}
	b.Text, b.OnTapped = cell.String(), func() { grid.pick(cell, false) }
	b.face = paint.NewSurface(0, func(p *paint.Painter) {
		shown := grid.picture()
		shown.DrawCell(p, cell, p.Bounds)
		if shown.Board.At(cell) == tris.Empty {
			hint(p, cell, grid.byKey && b.focused || !grid.byKey && b.hovered)
		}
	})
	b.ExtendBaseWidget(b)
	return b
}

func (b *cellButton) CreateRenderer() fyne.WidgetRenderer { return b.face.RendererFor(b) }

func (b *cellButton) MouseIn(*desktop.MouseEvent) {
	b.hovered, b.grid.byKey = true, false
	b.grid.content.Refresh()
}

func (b *cellButton) MouseOut() {
	b.hovered = false
	b.Refresh()
}

func (b *cellButton) FocusGained() {
	b.focused, b.grid.cursor = true, b.cell
	b.grid.content.Refresh()
}

func (b *cellButton) FocusLost() {
	b.focused = false
	b.grid.content.Refresh()
}

func (b *cellButton) KeyDown(*fyne.KeyEvent) {}

// KeyUp shows the cursor when Tab has just brought the focus here.
func (b *cellButton) KeyUp(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyTab {
		b.grid.moveTo(b.cell, true)
	}
}

func (b *cellButton) TypedRune(typed rune) {
	if widgets.Usable(b) && typed >= '1' && typed <= '9' {
		b.grid.pick(tris.Cell(typed-'1'), true)
	}
}

func (b *cellButton) TypedKey(key *fyne.KeyEvent) {
	switch next := b.cell.Place().Plus(widgets.ArrowStep(key)); {
	case b.grid.keyboard.Presenting, !widgets.Usable(b):
		widgets.PassKey(key)
	case widgets.IsArrow(key) && next.Within(tris.Side):
		b.grid.moveTo(tris.CellAt(next), true)
	case widgets.IsArrow(key):
		b.grid.moveTo(b.cell, true)
	case widgets.IsEnter(key), key.Name == fyne.KeySpace:
		b.grid.pick(b.cell, true)
	default:
		widgets.PassKey(key)
	}
}
