package feedback

import (
	"image/color"
	"slices"
	"strings"

	"tavoliere/internal/marking/names"
	"tavoliere/internal/persist/vector"
)

const (
	margin    = 46.0
	textWidth = vector.A4Short - 2*margin
	leading   = 1.35
)

// The colours are dark enough for a grey printer, and nothing is told by colour alone.
var (
	ink, muted, faint, paper = vector.Grey(0x1e), vector.Grey(0x58), vector.Grey(0xd0), vector.Grey(0xf3)
	white                    = vector.Grey(0xff)
	accent                   = color.NRGBA{R: 0x14, G: 0x65, B: 0x5f, A: 0xff}
	red                      = color.NRGBA{R: 0xb3, G: 0x26, B: 0x1e, A: 0xff}
	gold                     = color.NRGBA{R: 0xf7, G: 0xc3, B: 0x31, A: 0xff}
	blue                     = color.NRGBA{R: 0xdd, G: 0xee, B: 0xf6, A: 0xff}
)

// flow writes down a page, and starts another when that is full. All its text goes under a veil.
type flow struct {
	pages []vector.Page
	y     float64
	veil  names.Veil
}

func newFlow(veil names.Veil) *flow {
	f := &flow{veil: veil}
	f.turn()
	return f
}

func (f *flow) turn() {
	f.pages, f.y = append(f.pages, vector.Page{Width: vector.A4Short, Height: vector.A4Long}), margin
}

func (f *flow) page() *vector.Page { return &f.pages[len(f.pages)-1] }

// keep turns the page unless it has some height left.
func (f *flow) keep(height float64) {
	if f.y+height > vector.A4Long-margin {
		f.turn()
	}
}

// take uses up some height, and returns its middle.
func (f *flow) take(height float64) float64 {
	f.keep(height)
	f.y += height
	return f.y - height/2
}

func (f *flow) text(words string, x, y float64, face vector.Face, size float64, colour color.NRGBA) vector.Text {
	return vector.Text{Text: f.veil.Over(words), At: vector.Point{X: x, Y: y}, Face: face, Size: size, Colour: colour}
}

func (f *flow) put(words string, x, y float64, anchor vector.Anchor, face vector.Face, size float64, colour color.NRGBA) {
	text := f.text(words, x, y, face, size, colour)
	text.Anchor = anchor
	f.page().Add(text)
}

func (f *flow) write(words string, face vector.Face, size float64, colour color.NRGBA) {
	for _, line := range f.text(words, margin, 0, face, size, colour).Wrap(textWidth) {
		line.At.Y = f.take(leading * size)
		f.page().Add(line)
	}
}

// verbatim sets a program's lines on grey. A long one is folded, and a very long one cut.
func (f *flow) verbatim(lines []string, size float64) {
	const inset, letterWidth, mostRows = 5, 0.6, 3
	columns := int((textWidth - 2*inset) / (letterWidth * size))
	for _, line := range lines {
		letters := []rune(f.veil.Over(strings.ReplaceAll(line, "\t", "    ")) + " ")
		if len(letters) > mostRows*columns {
			letters = append(letters[:mostRows*columns-1], '…')
		}
		for row := range slices.Chunk(letters, columns) {
			y := f.take(leading * size)
			band := vector.Rect{Corner: vector.Point{X: margin, Y: y - leading*size/2}, W: textWidth, H: leading*size + 0.3, Ink: vector.Ink{Fill: paper}}
			f.page().Add(band, f.text(string(row), margin+inset, y, vector.Mono, size, ink))
		}
	}
}

func (f *flow) rule(colour color.NRGBA, width float64) {
	f.page().Add(stroke(colour, width, vector.Point{X: margin, Y: f.y}, vector.Point{X: margin + textWidth, Y: f.y}))
}

func stroke(colour color.NRGBA, width float64, points ...vector.Point) vector.Shape {
	return vector.Path{Points: points, Ink: vector.Ink{Stroke: colour, Width: width}}
}
