package vector

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"tavoliere/internal/persist/problem"
)

// Alphabet knows which characters the font has, and which were asked of it in vain.
type Alphabet struct {
	font    *sfnt.Font
	standIn map[rune]rune
	lacking []rune
}

// NewAlphabet reads a TrueType font.
func NewAlphabet(file []byte) (*Alphabet, error) {
	font, err := sfnt.Parse(file)
	return &Alphabet{font: font, standIn: map[rune]rune{}}, err
}

func (a *Alphabet) has(character rune) bool {
	glyph, err := a.font.GlyphIndex(nil, character)
	return err == nil && glyph != 0
}

// Printable puts the plain letter, or a question mark, for each character that would print as a box.
func (a *Alphabet) Printable(text string) string {
	return strings.Map(func(character rune) rune {
		if _, known := a.standIn[character]; !known {
			a.standIn[character] = a.standInFor(character)
		}
		return a.standIn[character]
	}, norm.NFC.String(text))
}

func (a *Alphabet) standInFor(character rune) rune {
	switch {
	case unicode.IsControl(character) || unicode.IsSpace(character):
		return ' '
	case unicode.Is(unicode.Cf, character):
		return -1
	case a.has(character):
		return character
	}
	a.lacking = append(a.lacking, character)
	if plain := []rune(norm.NFD.String(string(character)))[0]; a.has(plain) {
		return plain
	}
	return '?'
}

// Notices names the characters that had a stand-in.
func (a *Alphabet) Notices() (notices problem.List) {
	if len(a.lacking) > 0 {
		slices.Sort(a.lacking)
		notices.Add(0, problem.Unprintable.With(problem.Excerpt(strings.Join(strings.Split(string(a.lacking), ""), " "))))
	}
	return notices
}
