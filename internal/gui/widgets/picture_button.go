package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// PictureButton is a large choice: a picture, its name and a line about it.
type PictureButton struct {
	Button
	Chosen bool

	face             *paint.Surface
	remark           string
	illustrate       func(*paint.Painter, paint.Box)
	hovered, focused bool
}

// NewPictureButton returns such a button.
func NewPictureButton(label, remark string, illustrate func(*paint.Painter, paint.Box), tapped func()) *PictureButton {
	b := &PictureButton{remark: remark, illustrate: illustrate}
	b.Text, b.OnTapped, b.face = label, tapped, paint.NewSurface(0, b.draw)
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *PictureButton) CreateRenderer() fyne.WidgetRenderer { return b.face.RendererFor(b) }

func (b *PictureButton) draw(p *paint.Painter) {
	gap := look.Scaled(Gap)
	card := p.Bounds.Inset(gap / 4)
	fill, edge, width := p.Panel, p.Rule, float32(1)
	switch {
	case b.Chosen:
		fill, edge, width = look.Mix(p.Panel, p.Accent, 0.1), p.Accent, gap/3
	case b.hovered:
		edge, width = p.Accent, gap/6
	}
	p.Rect(card, gap, fill)
	p.Outline(card, gap, width, edge)
	inside := card.Inset(gap)
	picture, words := inside.CutTop(inside.H - min(look.Scaled(124), inside.H*0.34))
	name, remark := words.CutTop(words.H * 0.4)
	b.illustrate(p, picture.Inset(gap/2))
	style := paint.Bold(look.Scaled(18), p.Ink)
	if b.focused {
		p.Rect(name, gap/2, p.Focus)
	}
	p.Paragraph(b.Text, name, style)
	p.Paragraph(b.remark, remark, paint.Plain(look.Scaled(14), p.Muted))
}

func (b *PictureButton) set(state *bool, on bool) {
	*state = on
	b.Refresh()
}

// MouseIn implements desktop.Hoverable.
func (b *PictureButton) MouseIn(*desktop.MouseEvent) { b.set(&b.hovered, true) }

// MouseOut implements desktop.Hoverable.
func (b *PictureButton) MouseOut() { b.set(&b.hovered, false) }

// FocusLost implements fyne.Focusable.
func (b *PictureButton) FocusLost() { b.set(&b.focused, false) }

// KeyDown implements desktop.Keyable.
func (b *PictureButton) KeyDown(*fyne.KeyEvent) {}

// KeyUp shows the focus only once the keyboard is in use: before that it would look like a choice.
func (b *PictureButton) KeyUp(*fyne.KeyEvent) { b.set(&b.focused, true) }

// TypedKey implements fyne.Focusable.
func (b *PictureButton) TypedKey(key *fyne.KeyEvent) {
	switch {
	case !Usable(b):
		PassKey(key)
	case IsEnter(key), key.Name == fyne.KeySpace:
		b.Press()
	case key.Name == fyne.KeyRight:
		windowCanvas().FocusNext()
	case key.Name == fyne.KeyLeft:
		windowCanvas().FocusPrevious()
	default:
		PassKey(key)
	}
}
