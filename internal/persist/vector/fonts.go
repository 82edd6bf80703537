package vector

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Fonts is a TrueType file for each face.
type Fonts [faceCount][]byte

// PrintFonts is what Width and Wrap measure.
var PrintFonts = Fonts{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF}

var parsedFonts = sync.OnceValue(func() (parsed [faceCount]*sfnt.Font) {
	for face, file := range PrintFonts {
		parsed[face], _ = sfnt.Parse(file) // they are built in
	}
	return parsed
})

// Width is the room that the text takes in PrintFonts.
func (t Text) Width() float64 {
	const em = 1000
	var buffer sfnt.Buffer
	var width fixed.Int26_6
	face := parsedFonts()[t.Face]
	for _, character := range t.Text {
		// A character that the font lacks counts as its blank glyph.
		glyph, _ := face.GlyphIndex(&buffer, character)
		advance, _ := face.GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		width += advance
	}
	return float64(width) / em * t.Size
}

// Within is the text, in smaller type if that is needed to fit a width.
func (t Text) Within(width float64) Text {
	t.Size *= min(width/t.Width(), 1)
	return t
}

// Wrap breaks the text into lines of a width, each below the last.
func (t Text) Wrap(width float64) (lines []Text) {
	const leading = 1.35
	line := t
	for paragraph := range strings.SplitSeq(t.Text, "\n") {
		line.Text = ""
		for _, word := range strings.SplitAfter(paragraph, " ") {
			longer := line
			longer.Text += word
			if line.Text != "" && longer.Width() > width {
				lines = append(lines, line.Within(width))
				longer.Text, longer.At = word, line.At.Plus(0, leading*t.Size)
			}
			line = longer
		}
		lines = append(lines, line.Within(width))
		line.At.Y += leading * t.Size
	}
	return lines
}
