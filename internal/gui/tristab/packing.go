package tristab

import (
	"fmt"
	"strconv"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/lessonfile"
)

// packing shows, step by step, how a lesson becomes three bytes.
type packing struct {
	words  i18n.Language
	lesson tris.Lesson
	// scale is 1 for a picture 210 high.
	scale float32
}

// draw leaves room for a board beside the first step, as wide as indent.
func (k packing) draw(p *paint.Painter, box paint.Box, indent float32) {
	rest, lesson := box, k.lesson
	line := func(text string, height, indent float32, style paint.Type) {
		var strip paint.Box
		strip, rest = rest.CutTop(height * k.scale)
		_, strip = strip.CutLeft(indent)
		p.Paragraph(text, strip, style.Left())
	}
	if indent > 0 {
		indent += 6 * k.scale
	}
	remark, figure := paint.Plain(13*k.scale, p.Muted), paint.Bold(15*k.scale, p.Ink)
	digits := fmt.Sprintf("%09s", strconv.FormatInt(int64(lesson.Situation), 3))
	line(k.words.T(i18n.TrisPackBoard), 44, indent, remark)
	line(fmt.Sprintf("%s %s %s = %d", digits[:3], digits[3:6], digits[6:], lesson.Situation), 32, indent, figure)
	line(k.words.T(i18n.TrisPackCell, lesson.Cell, int(lesson.Cell)), 36, 0, remark)
	line(fmt.Sprintf("%d × 9 + %d = %d", lesson.Situation, lesson.Cell, lesson.Code()), 22, 0, figure)
	line(k.words.T(i18n.TrisPackBytes), 20, 0, remark)
	rest.H = 56 * k.scale
	for _, value := range lessonfile.Record(lesson) {
		var tile paint.Box
		tile, rest = rest.CutLeft(box.W / lessonfile.RecordSize)
		tile = tile.Inset(2 * k.scale)
		p.Rect(tile, 7*k.scale, p.Raised)
		hexadecimal, bits := tile.CutTop(tile.H * 0.6)
		p.Text(fmt.Sprintf("%02X", value), hexadecimal.Centre(), paint.Bold(19*k.scale, p.Accent))
		p.Paragraph(fmt.Sprintf("%08b", value), bits, paint.Plain(13*k.scale, p.Ink))
	}
}
