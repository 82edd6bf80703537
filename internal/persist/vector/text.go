package vector

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

func (t Text) print(p *printer) {
	const middleToBaseline = 0.37
	text, letters := tidied(t.Text), p.letters[t.Face]
	start := func(width float64) Point { return t.At.Plus(-width*t.Size*float64(t.Anchor), middleToBaseline*t.Size) }
	p.withOpacity(t.Colour, func(red, green, blue int) {
		p.useFont(t.Face, t.Size)
		p.SetTextColor(red, green, blue)
		if width, plain := letters.measure(text); plain {
			p.Text(start(width).X, start(width).Y, text)
			return
		}
		line := shape(text, letters.file, t.Face)
		p.SetFillColor(red, green, blue)
		p.outlines(line, start(line.width), t)
	})
}

// useFont puts a font into the PDF when it is first used.
func (p *printer) useFont(face Face, size float64) {
	name := "face" + strconv.Itoa(int(face))
	if !p.embedded[face] {
		p.embedded[face] = true
		p.AddUTF8FontFromBytes(name, "", bytes.Clone(p.letters[face].file)) // the library writes into what it is given
	}
	p.SetFont(name, "", size)
}

// outlines draws shaped text as shapes, since the PDF library can neither place glyphs nor embed most of the system's fonts.
func (p *printer) outlines(line shaped, start Point, t Text) {
	_, pageHeight := p.GetPageSize()
	for _, c := range line.clusters {
		left := start.Plus(c.left*t.Size, 0)
		if c.lacking {
			p.lacking[c.text] = true
			p.Rect(left.X, left.Y+t.Size/10, c.width*t.Size, t.Size/20, "F") // a line to write it on
			continue
		}
		for _, g := range c.glyphs {
			scale, x, y := g.unit*t.Size, start.X+g.left*t.Size, pageHeight-start.Y+g.raise*t.Size
			if len(g.outline) > 0 {
				p.RawWriteStr(fmt.Sprintf("q %.6f 0 0 %.6f %.2f %.2f cm %sf Q", scale, scale, x, y, pathOf(g.outline)))
			}
		}
		p.searchable(c, left, t.Face)
	}
}

// searchable lays an invisible letter of a cluster's width over it, and tells readers what text that stands for.
func (p *printer) searchable(c cluster, at Point, face Face) {
	const standIn, invisible = "n", "3 Tr"
	var text strings.Builder
	for _, unit := range utf16.Encode([]rune(c.text)) {
		fmt.Fprintf(&text, "%04X", unit)
	}
	natural, _ := p.letters[face].measure(standIn)
	p.RawWriteStr(fmt.Sprintf("q %s %.2f Tz /Span <</ActualText <FEFF%s>>> BDC", invisible, max(100*c.width/natural, 1), text.String()))
	p.Text(at.X, at.Y, standIn)
	p.RawWriteStr("EMC Q")
}

// pathOf is an outline in PDF's operators, whose curves are all cubic.
func pathOf(outline []font.Segment) string {
	var path strings.Builder
	write := func(operator string, points ...font.SegmentPoint) {
		for _, point := range points {
			fmt.Fprintf(&path, "%.1f %.1f ", point.X, point.Y)
		}
		path.WriteString(operator + " ")
	}
	twoThirds := func(from, to font.SegmentPoint) font.SegmentPoint {
		return font.SegmentPoint{X: from.X + (to.X-from.X)*2/3, Y: from.Y + (to.Y-from.Y)*2/3}
	}
	var pen font.SegmentPoint
	for _, segment := range outline {
		points := segment.ArgsSlice()
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			write("m", points...)
		case opentype.SegmentOpLineTo:
			write("l", points...)
		case opentype.SegmentOpQuadTo:
			write("c", twoThirds(pen, points[0]), twoThirds(points[1], points[0]), points[1])
		case opentype.SegmentOpCubeTo:
			write("c", points...)
		}
		pen = points[len(points)-1]
	}
	return path.String()
}
