package vector

import (
	"bytes"
	"io"
	"log"
	"slices"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// SpareFonts are built into the program, and are tried before the system's. Set them before any text is measured.
var SpareFonts []Fonts

// library is the fonts that have been opened. Each is opened when a text first needs it.
type library struct {
	// builtIn is keyed by a file's first byte in memory.
	builtIn map[*byte]*font.Face
	system  *fontscan.FontMap
}

func (l *library) open(file []byte) *font.Face {
	if l.builtIn[&file[0]] == nil {
		l.builtIn[&file[0]], _ = font.ParseTTF(bytes.NewReader(file)) // they are built in
	}
	return l.builtIn[&file[0]]
}

// fromSystem is the font that the system suggests for a character, which may still lack it.
func (l *library) fromSystem(character rune, script language.Script, face Face) *font.Face {
	if l.system == nil {
		l.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = l.system.UseSystemFonts("") // without them, the characters are reported as lacking
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	switch face {
	case Bold:
		query.Aspect.Weight = font.WeightBold
	case Mono:
		query.Families = []string{fontscan.Monospace}
	}
	l.system.SetQuery(query)
	l.system.SetScript(script)
	return l.system.ResolveFace(character)
}

// draws is false too for a character that the font has only as a coloured picture.
func draws(candidate *font.Face, character rune) bool {
	if candidate == nil {
		return false
	}
	id, has := candidate.NominalGlyph(character)
	outline, _ := candidate.GlyphDataOutline(uint16(id))
	return has && (len(outline.Segments) > 0 || !unicode.IsGraphic(character) || unicode.IsSpace(character))
}

// chooser gives each character of one text its font, as shaping.FontmapScript.
type chooser struct {
	*library
	text []rune
	face Face
	// builtIn is the document's font, and then the spare ones.
	builtIn []*font.Face

	script language.Script
	// favourite has all the text's letters of that script, if any font has.
	favourite *font.Face
}

func (l *library) chooserFor(text []rune, own []byte, face Face) *chooser {
	c := &chooser{library: l, text: text, face: face, builtIn: []*font.Face{l.open(own)}}
	for _, spare := range SpareFonts {
		c.builtIn = append(c.builtIn, l.open(spare[face]))
	}
	return c
}

// SetScript looks for one font for all of a script's letters, since a name that changes font at each accent is ugly.
func (c *chooser) SetScript(script language.Script) {
	c.script, c.favourite = script, nil
	letters := slices.DeleteFunc(slices.Clone(c.text), func(r rune) bool { return !script.Strong() || language.LookupScript(r) != script })
	for _, letter := range letters {
		candidate := c.ResolveFace(letter)
		if !slices.ContainsFunc(letters, func(other rune) bool { _, has := candidate.NominalGlyph(other); return !has }) {
			c.favourite = candidate
			return
		}
	}
}

// ResolveFace gives the document's own font for a character that no font has.
func (c *chooser) ResolveFace(character rune) *font.Face {
	if draws(c.favourite, character) {
		return c.favourite
	}
	for _, candidate := range c.builtIn {
		if draws(candidate, character) {
			return candidate
		}
	}
	if candidate := c.fromSystem(character, c.script, c.face); draws(candidate, character) {
		return candidate
	}
	return c.builtIn[0]
}
