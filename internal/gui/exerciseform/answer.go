package exerciseform

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/marking/exercises/custom"
)

// An answer is set on a grid of letters, so that its height does not depend on the window's width.
const (
	lettersAcross = 52
	foldedLines   = 10
	lineHeight    = 19
	inset         = 6
)

// piece is some words on the grid. One that is no part is a label, or the mark that unfolds the rest.
type piece struct {
	custom.Part
	at     grid.Cell
	isPart bool
}

// answer shows a right answer with the parts that count lit. A click, or the arrows and Space, changes a part.
type answer struct {
	paint.Surface
	onFlip   func(custom.PartID)
	onUnfold func()

	pieces []piece
	// note stands in the place of an answer that is not there.
	note            string
	cursor          int
	focused, isOpen bool
}

func newAnswer(onFlip func(custom.PartID), onUnfold func()) *answer {
	a := &answer{onFlip: onFlip, onUnfold: onUnfold}
	a.Draw = a.draw
	a.Extend(a)
	return a
}

// piecesOf sets parts as they were printed, without empty lines. fileLabel goes before those of the written file.
func piecesOf(parts []custom.Part, fileLabel string) (pieces []piece) {
	var at grid.Cell
	newLine := func() {
		if at.Col > 0 {
			at = grid.Cell{Row: at.Row + 1}
		}
	}
	put := func(part custom.Part, isPart bool) {
		part.Text = paint.Abridge(part.Text, lettersAcross-1)
		length := utf8.RuneCountInString(part.Text)
		if at.Col+length > lettersAcross {
			newLine()
		}
		pieces = append(pieces, piece{part, at, isPart})
		at.Col += length
	}
	for _, part := range parts {
		if part.ID == (custom.PartID{Channel: custom.File}) {
			newLine()
			put(custom.Part{Text: fileLabel}, false)
			newLine()
		}
		lineStart := strings.LastIndex(part.Before, "\n") + 1
		if lineStart > 0 {
			newLine()
		}
		at.Col += utf8.RuneCountInString(part.Before[lineStart:])
		put(part, true)
	}
	return pieces
}

func (a *answer) show(parts []custom.Part, fileLabel, note string) {
	a.pieces, a.note = piecesOf(parts, fileLabel), note
	a.cursor = min(a.cursor, max(len(a.pieces)-1, 0))
	a.fit()
}

// visible is all the pieces, or those of the first lines and a mark for the rest.
func (a *answer) visible() []piece {
	cut := slices.IndexFunc(a.pieces, func(p piece) bool { return p.at.Row >= foldedLines })
	if a.isOpen || cut < 0 {
		return a.pieces
	}
	return append(slices.Clip(a.pieces[:cut]), piece{Part: custom.Part{Text: "[…]"}, at: grid.Cell{Row: foldedLines}})
}

func (a *answer) fit() {
	a.Least.Height = 0
	if shown := a.visible(); len(shown) > 0 {
		a.Least.Height = float32(shown[len(shown)-1].at.Row+1)*lineHeight + 2*inset
	}
}

// typeSize is the largest in which a whole line fits.
func (a *answer) typeSize() float32 {
	const letterShape = 0.62
	return min(look.Scaled(13.5), (a.Size().Width-2*look.Scaled(inset))/lettersAcross/letterShape)
}

func (a *answer) boxOf(p piece) paint.Box {
	letter := paint.Type{Size: a.typeSize(), Mono: true}.Measure("0123456789").Width / 10
	return paint.Box{
		X: look.Scaled(inset) + float32(p.at.Col)*letter, Y: look.Scaled(inset + float32(p.at.Row)*lineHeight),
		W: float32(utf8.RuneCountInString(p.Text)) * letter, H: look.Scaled(lineHeight),
	}
}

func (a *answer) draw(p *paint.Painter) {
	if len(a.pieces) == 0 {
		p.Paragraph(a.note, p.Bounds.Inset(look.Scaled(inset)), paint.Plain(look.Scaled(13), p.Muted).Left())
		return
	}
	p.Outline(p.Bounds, look.Scaled(inset), 1, p.Rule)
	for i, shown := range a.visible() {
		box, colour := a.boxOf(shown), p.Muted
		light := paint.Box{X: box.X - 2, Y: box.Y + 1, W: box.W + 4, H: box.H - 2}
		if shown.Counts {
			colour = p.Ink
			p.Rect(light, look.Scaled(4), look.Faded(p.Gold, 0.45))
		}
		if a.focused && i == a.cursor {
			p.Outline(light, look.Scaled(4), look.Scaled(1.5), p.Accent)
		}
		p.Text(shown.Text, paint.At(box.X, box.Centre().Y), paint.Code(a.typeSize(), colour))
	}
}

func (a *answer) pick(index int) {
	if shown := a.visible(); index < len(shown) && shown[index].isPart {
		a.onFlip(shown[index].ID)
	} else if !a.isOpen {
		a.isOpen = true
		a.onUnfold()
	}
}

// MouseDown implements desktop.Mouseable.
func (a *answer) MouseDown(event *desktop.MouseEvent) { widgets.NotePress(a, event) }

// MouseUp implements desktop.Mouseable.
func (a *answer) MouseUp(*desktop.MouseEvent) {}

// Tapped implements fyne.Tappable.
func (a *answer) Tapped(event *fyne.PointEvent) {
	if widgets.IsStray(a) {
		return
	}
	for i, shown := range a.visible() {
		box, at := a.boxOf(shown), event.Position
		if at.X >= box.X && at.X < box.X+box.W && at.Y >= box.Y && at.Y < box.Y+box.H {
			a.pick(i)
			return
		}
	}
}

// Cursor implements desktop.Cursorable.
func (a *answer) Cursor() desktop.Cursor {
	if len(a.pieces) == 0 {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

// FocusGained implements fyne.Focusable.
func (a *answer) FocusGained() { a.setFocused(true) }

// FocusLost implements fyne.Focusable.
func (a *answer) FocusLost() { a.setFocused(false) }

func (a *answer) setFocused(on bool) {
	a.focused = on
	a.Refresh()
}

// TypedRune implements fyne.Focusable.
func (a *answer) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (a *answer) TypedKey(key *fyne.KeyEvent) {
	switch step := widgets.ArrowStep(key); {
	case !widgets.Usable(a), key.Name != fyne.KeySpace && !widgets.IsArrow(key):
		widgets.PassKey(key)
	case key.Name == fyne.KeySpace:
		a.pick(a.cursor)
	default:
		a.cursor = max(min(a.cursor+step.Col+step.Row, len(a.visible())-1), 0)
		a.Refresh()
	}
}
