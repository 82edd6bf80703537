package trisboard

import (
	"fmt"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/lessonfile"
)

// Packing shows, step by step, how a lesson becomes three bytes.
type Packing struct {
	Words  i18n.Language
	Lesson tris.Lesson
	// Scale is 1 for a picture 210 high.
	Scale float32
}

// Draw leaves room for a board beside the first step, as wide as indent.
func (k Packing) Draw(p *paint.Painter, box paint.Box, indent float32) {
	rest, lesson := box, k.Lesson
	line := func(text string, height, indent float32, style paint.Type) {
		var strip paint.Box
		strip, rest = rest.CutTop(height * k.Scale)
		_, strip = strip.CutLeft(indent)
		p.Paragraph(text, strip, style.Left())
	}
	if indent > 0 {
		indent += 6 * k.Scale
	}
	remark, figure := paint.Plain(13*k.Scale, p.Muted), paint.Bold(15*k.Scale, p.Ink)
	line(k.Words.T(i18n.TrisPackBoard), 44, indent, remark)
	line(fmt.Sprintf("%s = %d", lesson.Situation.Digits(), lesson.Situation), 32, indent, figure)
	line(k.Words.T(i18n.TrisPackCell, lesson.Cell, int(lesson.Cell)), 36, 0, remark)
	line(fmt.Sprintf("%d × 9 + %d = %d", lesson.Situation, lesson.Cell, lesson.Code()), 22, 0, figure)
	line(k.Words.T(i18n.TrisPackBytes), 20, 0, remark)
	rest.H = 56 * k.Scale
	for _, value := range lessonfile.Record(lesson) {
		var tile paint.Box
		tile, rest = rest.CutLeft(box.W / lessonfile.RecordSize)
		tile = tile.Inset(2 * k.Scale)
		p.Rect(tile, 7*k.Scale, p.Raised)
		hexadecimal, bits := tile.CutTop(tile.H * 0.6)
		p.Text(fmt.Sprintf("%02X", value), hexadecimal.Centre(), paint.Bold(19*k.Scale, p.Accent))
		p.Paragraph(fmt.Sprintf("%08b", value), bits, paint.Plain(13*k.Scale, p.Ink))
	}
}
