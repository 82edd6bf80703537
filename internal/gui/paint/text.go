package paint

import (
	"image/color"
	"math"
	"sort"
	"strings"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/look"
)

// Type is how text is set.
type Type struct {
	Size   float32
	Colour color.NRGBA
	Bold   bool
	Mono   bool
	Align  fyne.TextAlign
}

// Plain is centred regular type.
func Plain(size float32, colour color.NRGBA) Type {
	return Type{Size: size, Colour: colour, Align: fyne.TextAlignCenter}
}

// Bold is centred bold type.
func Bold(size float32, colour color.NRGBA) Type {
	return Type{Size: size, Colour: colour, Bold: true, Align: fyne.TextAlignCenter}
}

// Code is type for programs and data, set from the left.
func Code(size float32, colour color.NRGBA) Type {
	return Type{Size: size, Colour: colour, Mono: true}
}

func (t Type) style() fyne.TextStyle { return fyne.TextStyle{Bold: t.Bold, Monospace: t.Mono} }

// Left is the type set from the left.
func (t Type) Left() Type {
	t.Align = fyne.TextAlignLeading
	return t
}

// Right is the type set from the right.
func (t Type) Right() Type {
	t.Align = fyne.TextAlignTrailing
	return t
}

// rounded is the size in halves, so that resizing a window renders few new glyphs.
func (t Type) rounded() float32 { return max(float32(math.Floor(float64(2*t.Size)))/2, 1) }

// Measure is the room that a line takes.
func (t Type) Measure(text string) fyne.Size {
	return fyne.MeasureText(text, t.rounded(), t.style())
}

// Text writes a line, centred on a point vertically and aligned to it horizontally.
func (p *Painter) Text(text string, at Point, t Type) {
	size := t.Measure(text)
	shape := p.texts.next()
	shape.Text, shape.TextSize, shape.Color, shape.TextStyle = text, t.rounded(), t.Colour, t.style()
	p.add(shape, Box{at.X - size.Width*t.anchor(), at.Y - size.Height/2, size.Width, size.Height})
}

func (t Type) anchor() float32 {
	switch t.Align {
	case fyne.TextAlignCenter:
		return 0.5
	case fyne.TextAlignTrailing:
		return 1
	}
	return 0
}

const (
	leading          = 1.3
	smallestType     = 9
	longestParagraph = 2000
)

// Paragraph wraps text in a box, in the largest type up to t's that fits.
func (p *Painter) Paragraph(text string, box Box, t Type) {
	text = Abridge(text, longestParagraph)
	lines, fits := t.wrap(text, box.W)
	for t.Size > min(smallestType, look.Scaled(smallestType)) && (!fits || float32(len(lines))*t.Size*leading > box.H) {
		t.Size *= 0.92
		lines, fits = t.wrap(text, box.W)
	}
	if room := max(int(box.H/(t.Size*leading)), 1); len(lines) > room {
		lines = append(lines[:room-1], lines[room-1]+"…")
	}
	y := box.Centre().Y - float32(len(lines)-1)*t.Size*leading/2
	for i, line := range lines {
		p.Text(line, At(box.X+box.W*t.anchor(), y+float32(i)*t.Size*leading), t)
	}
}

// Lines counts the lines that a text takes at a width.
func (t Type) Lines(text string, width float32) int {
	lines, _ := t.wrap(Abridge(text, longestParagraph), width)
	return len(lines)
}

// wrap breaks text into lines, and reports false if a word is wider than them.
func (t Type) wrap(text string, width float32) (lines []string, fits bool) {
	fits = true
	for paragraph := range strings.SplitSeq(text, "\n") {
		if t.Measure(paragraph).Width <= width {
			lines = append(lines, paragraph)
			continue
		}
		line, used, space := "", float32(0), t.Measure("n n").Width-t.Measure("nn").Width
		for _, word := range strings.Fields(paragraph) {
			length := t.Measure(word).Width
			fits = fits && length <= width
			if line != "" && used+space+length > width {
				lines, line, used = append(lines, line), "", 0
			}
			if line != "" {
				line, used = line+" ", used+space
			}
			line, used = line+word, used+length
		}
		lines = append(lines, line)
	}
	return lines, fits
}

// Coordinates writes letters above a board and numbers on its left, a share of
// a cell away from the first row and column.
func (p *Painter) Coordinates(l Lattice, away, size float32) {
	style := Bold(size, p.Muted)
	for col := range l.Cols {
		first := l.Centre(grid.Cell{Col: col})
		p.Text(grid.Letter(col), Towards(first, first.Subtract(l.RowStep), away*l.Pitch/l.RowStep.Y), style)
	}
	for row := range l.Rows {
		first := grid.Cell{Row: row}
		p.Text(first.String()[1:], l.Centre(first).SubtractXY(away*l.Pitch*l.Pitch/l.RowStep.Y, 0), style)
	}
}

// LongestLine is more characters than any one line has room for.
const LongestLine = 200

// Clipped writes one line in a box, ending in an ellipsis if it is too long.
func (p *Painter) Clipped(text string, box Box, t Type) {
	text = Abridge(text, LongestLine)
	if runes := []rune(text); t.Measure(text).Width > box.W {
		fitting := sort.Search(len(runes), func(n int) bool { return t.Measure(string(runes[:n+1])+"…").Width > box.W })
		text = string(runes[:fitting]) + "…"
	}
	if text != "" {
		p.Text(text, At(box.X+box.W*t.anchor(), box.Centre().Y), t)
	}
}

// CutAfter splits a text after some characters.
func CutAfter(text string, characters int) (head, rest string) {
	for at := range text {
		if characters == 0 {
			return text[:at], text[at:]
		}
		characters--
	}
	return text, ""
}

// Abridge ends a text with an ellipsis after some characters. Whatever comes from
// a file passes through it, since measuring a megabyte of text takes a minute.
func Abridge(text string, characters int) string {
	if head, rest := CutAfter(text, characters); rest != "" {
		return head + "…"
	}
	return text
}
