package vector

import (
	"strings"
	"sync"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

// Fonts is a TrueType file for each face. What they lack is drawn from the system's fonts.
type Fonts [faceCount][]byte

// PrintFonts is what Width and Wrap measure.
var PrintFonts = Fonts{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF}

var printAlphabets = sync.OnceValue(func() (alphabets [faceCount]*alphabet) {
	for face, file := range PrintFonts {
		alphabets[face], _ = newAlphabet(file) // they are built in
	}
	return alphabets
})

// Width is the room that the text takes in PrintFonts.
func (t Text) Width() float64 {
	text, letters := tidied(t.Text), printAlphabets()[t.Face]
	width, plain := letters.measure(text)
	if !plain {
		width = shape(text, letters.file, t.Face).width
	}
	return width * t.Size
}

// Printable reports whether some font has each of the text's characters.
func (t Text) Printable() bool {
	text, letters := tidied(t.Text), printAlphabets()[t.Face]
	_, plain := letters.measure(text)
	return plain || len(shape(text, letters.file, t.Face).lacking()) == 0
}

// Within is the text, in smaller type if that is needed to fit a width.
func (t Text) Within(width float64) Text {
	t.Size *= min(width/t.Width(), 1)
	return t
}

// Wrap breaks the text into lines of a width, each below the last.
func (t Text) Wrap(width float64) []Text { return t.WrapSpaced(width, 1.35) }

// WrapSpaced is Wrap with the lines so many times the type's size apart.
func (t Text) WrapSpaced(width, leading float64) (lines []Text) {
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

// Split cuts the text into lines of a width. Where Wrap would shrink a word that is too long, Split breaks it.
func (t Text) Split(width float64) (lines []string) {
	fits := func(text string) bool { return Text{Text: text, Face: t.Face, Size: t.Size}.Width() <= width }
	if fits(t.Text) {
		return []string{t.Text}
	}
	line := ""
	for word := range strings.FieldsSeq(t.Text) {
		if line != "" && fits(line+" "+word) {
			line += " " + word
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		line = ""
		for _, letter := range lettersOf(word) {
			if line != "" && !fits(line+letter) {
				lines, line = append(lines, line), ""
			}
			line += letter
		}
	}
	return append(lines, line)
}

// lettersOf keeps each letter with its accents.
func lettersOf(word string) (letters []string) {
	var parts segmenter.Segmenter
	parts.Init([]rune(word))
	for each := parts.GraphemeIterator(); each.Next(); {
		letters = append(letters, string(each.Grapheme().Text))
	}
	return letters
}
