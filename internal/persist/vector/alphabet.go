package vector

import (
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// alphabet measures the text that one of a document's own fonts can print letter by letter.
// That is nearly all text, which therefore never waits for the system's fonts.
type alphabet struct {
	file []byte
	font *sfnt.Font
	// latin has the commonest characters' widths, and 0 for one that needs shaping.
	latin [0x180]float64
}

func newAlphabet(file []byte) (*alphabet, error) {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, err
	}
	a := &alphabet{file: file, font: parsed}
	for character := range a.latin {
		a.latin[character] = a.lookUp(rune(character))
	}
	return a, nil
}

// lookUp is a character's width in type of one point, or 0 if the character needs shaping.
func (a *alphabet) lookUp(character rune) float64 {
	const em = 1000
	// The PDF library stops at U+FFFF, and knows neither joined scripts nor accents that stand apart.
	if character > 0xffff || !unicode.In(character, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common) {
		return 0
	}
	glyph, err := a.font.GlyphIndex(nil, character)
	if err != nil || glyph == 0 {
		return 0
	}
	advance, _ := a.font.GlyphAdvance(nil, glyph, em, font.HintingNone) // an error gives 0
	return float64(advance) / em
}

// measure is the width of a tidied text in type of one point, if the font can print it without shaping.
func (a *alphabet) measure(text string) (width float64, plain bool) {
	for _, character := range text {
		var advance float64
		if int(character) < len(a.latin) {
			advance = a.latin[character]
		} else {
			advance = a.lookUp(character)
		}
		if advance == 0 {
			return 0, false
		}
		width += advance
	}
	return width, true
}

// tidied is a text on one line, without what cannot be seen. The two joiners stay, as Persian spells with them.
func tidied(text string) string {
	const nonJoiner, joiner = '\u200c', '\u200d'
	return strings.Map(func(character rune) rune {
		switch {
		case unicode.IsControl(character) || unicode.IsSpace(character):
			return ' '
		case character > unicode.MaxASCII && unicode.Is(unicode.Cf, character) && character != nonJoiner && character != joiner:
			return -1
		}
		return character
	}, norm.NFC.String(text))
}
