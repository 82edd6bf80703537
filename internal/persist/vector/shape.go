package vector

import (
	"math"
	"slices"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
)

// shaped is a line of text as outlines, from left to right. Its lengths are for type of one point.
type shaped struct {
	clusters []cluster
	width    float64
}

// cluster is some characters that are drawn as one, such as a letter and its accents.
type cluster struct {
	text        string
	left, width float64
	glyphs      []glyph
	// lacking is set if no font has it.
	lacking bool
}

// glyph is an outline in its font's units, which count upwards from the baseline.
type glyph struct {
	outline     []font.Segment
	unit        float64
	left, raise float64
}

func (s shaped) lacking() (texts []string) {
	for _, c := range s.clusters {
		if c.lacking {
			texts = append(texts, c.text)
		}
	}
	return texts
}

// typesetter is shared, because a Chinese font is large, and locked, because a font is for one goroutine at a time.
var typesetter = struct {
	sync.Mutex
	library
	shaper shaping.HarfbuzzShaper
}{library: library{builtIn: map[*byte]*font.Face{}}}

// shapingSize is large enough that the library's rounding does not show.
const shapingSize = 256

func inPoints(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(shapingSize)) }

// shape chooses fonts for a tidied text, joins its letters, and puts them in the order in which they are seen.
func shape(text string, own []byte, face Face) (line shaped) {
	typesetter.Lock()
	defer typesetter.Unlock()
	characters := []rune(text)
	whole := shaping.Input{Text: characters, RunEnd: len(characters), Direction: directionOf(text), Size: fixed.I(shapingSize)}
	var runs []shaping.Output
	for _, run := range new(shaping.Segmenter).Split(whole, typesetter.chooserFor(characters, own, face)) {
		runs = append(runs, typesetter.shaper.Shape(run))
	}
	// The wrapper is given room for everything: it is here to order the runs.
	order := shaping.WrapConfig{Direction: whole.Direction, DisableTrailingWhitespaceTrim: true}
	lines, _ := new(shaping.LineWrapper).WrapParagraphF(order, math.MaxInt32, characters, shaping.NewSliceIterator(runs))
	for _, ordered := range lines {
		slices.SortFunc(ordered, func(a, b shaping.Output) int { return int(a.VisualIndex - b.VisualIndex) })
		for _, run := range ordered {
			line.add(run, characters)
		}
	}
	return line
}

// directionOf is that of the first letter.
func directionOf(text string) di.Direction {
	for _, character := range text {
		switch properties, _ := bidi.LookupRune(character); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

func (s *shaped) add(run shaping.Output, characters []rune) {
	const blankWidth = 1.0
	for rest := run.Glyphs; len(rest) > 0; rest = rest[rest[0].GlyphsCount():] {
		first := rest[0].TextIndex()
		c := cluster{text: string(characters[first : first+rest[0].RunesCount()]), left: s.width}
		for _, g := range rest[:rest[0].GlyphsCount()] {
			outline, _ := run.Face.GlyphDataOutline(uint16(g.GlyphID)) // a space has none
			c.glyphs = append(c.glyphs, glyph{outline.Segments, 1 / float64(run.Face.Upem()), c.left + c.width + inPoints(g.XOffset), inPoints(g.YOffset)})
			c.width += inPoints(g.Advance)
			c.lacking = c.lacking || g.GlyphID == 0
		}
		if c.lacking {
			c.glyphs, c.width = nil, blankWidth
		}
		s.clusters = append(s.clusters, c)
		s.width += c.width
	}
}
