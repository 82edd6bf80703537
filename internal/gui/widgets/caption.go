package widgets

import (
	"image/color"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// Tone colours a sentence.
type Tone uint8

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
	ToneX
	ToneO
	Quiet
)

// In is the tone's colour in a palette.
func (t Tone) In(p *look.Palette) color.NRGBA {
	return [...]color.NRGBA{p.Ink, p.Good, p.Bad, p.X, p.O, p.Muted}[t]
}

// Caption is text that shrinks to fit its place, and so is never clipped.
type Caption struct {
	paint.Surface
	Text string
	Tone Tone
}

// NewCaption returns a caption of a height, whose type may take any of the palette's colours.
func NewCaption(height float32, style func(*paint.Painter, color.NRGBA) paint.Type) *Caption {
	c := &Caption{}
	c.Least.Height = height
	c.Draw = func(p *paint.Painter) { p.Paragraph(c.Text, p.Bounds, style(p, c.Tone.In(p.Palette))) }
	c.Extend(c)
	return c
}

// NewRemark returns a caption in the size of ordinary text, for some lines of it.
func NewRemark(lines int) *Caption {
	return NewCaption(19*float32(lines)+2, func(_ *paint.Painter, colour color.NRGBA) paint.Type {
		return paint.Plain(theme.TextSize(), colour).Left()
	})
}

// Say changes the caption.
func (c *Caption) Say(text string, tone Tone) {
	if c.Text != text || c.Tone != tone {
		c.Text, c.Tone = text, tone
		c.Refresh()
	}
}

// Complain shows an error's text as a sentence.
func (c *Caption) Complain(text string) { c.Say(sentence(text), Bad) }

// sentence gives a text its capital. A lone first letter is a player, and stays as it is.
func sentence(text string) string {
	if first, size := utf8.DecodeRuneInString(text); len(text) > size && text[size] != ' ' {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	return text
}
