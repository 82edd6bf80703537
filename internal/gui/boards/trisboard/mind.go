package trisboard

import (
	"strconv"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// Mind is the special effect: what the learner has just learnt, and what it remembered for its move.
type Mind struct {
	Words  i18n.Language
	Series *tris.Series
	Memory *tris.Memory
}

// thought is half of the card: a lesson, or a mark in place of one.
type thought struct {
	title, text string
	lesson      *tris.Lesson
	mover       tris.Symbol
	mark        string
}

func (m Mind) learnt() thought {
	t, lessons := m.Words.T, m.Series.Lessons()
	learnt := thought{title: t(i18n.TrisMindLearns), text: t(i18n.TrisMindWatches), mark: "…", mover: m.Series.Setup().Symbol}
	if len(lessons) > 0 {
		learnt.lesson = &lessons[len(lessons)-1]
		learnt.text = t(i18n.TrisMindLesson, len(lessons), learnt.lesson.Cell)
	}
	return learnt
}

func (m Mind) recalled() thought {
	t, decision := m.Words.T, m.Series.Decision()
	recalled := thought{title: t(i18n.TrisMindRecalls), text: t(i18n.TrisMindIdle), mark: "…", mover: m.Series.Setup().Symbol.Opponent()}
	switch {
	case decision.Reason == tris.Imitating:
		recalled.lesson, recalled.text = &decision.Copied, t(i18n.TrisMindCopy, decision.Cell, m.Words.N(i18n.TrisTimes, m.Memory.Times(decision.Copied)))
	case decision.Reason == tris.AtRandom:
		recalled.mark, recalled.text = "?", t(i18n.TrisMindNone)
	case m.Series.Game().Board().Finished():
		lessons := len(m.Series.Lessons())
		recalled.mark, recalled.text = "+"+strconv.Itoa(lessons), t(i18n.TrisMindOver, m.Words.N(i18n.TrisRecords, lessons))
	}
	return recalled
}

// Draw draws the card.
func (m Mind) Draw(p *paint.Painter, box paint.Box) {
	gap := look.Scaled(widgets.Gap)
	card := paint.Box{X: box.X + gap, Y: box.Y, W: box.W - gap, H: box.H}
	p.Rect(card, gap, p.Panel)
	p.Outline(card, gap, 1, p.Rule)
	title, rest := card.Inset(gap).CutTop(look.Scaled(28))
	p.Paragraph(m.Words.T(i18n.TrisMind), title, paint.Bold(look.Scaled(15), p.Ink))
	upper, lower := rest.CutTop(rest.H / 2)
	m.learnt().draw(p, upper)
	m.recalled().draw(p, lower)
}

func (t thought) draw(p *paint.Painter, box paint.Box) {
	p.Line(paint.At(box.X, box.Y), paint.At(box.X+box.W, box.Y), 1, p.Rule)
	size := look.Scaled(14)
	title, rest := box.CutTop(look.Scaled(32))
	middle, words := rest.CutTop(rest.H - look.Scaled(66))
	if box.W > 1.5*box.H { // on a slide the words go beside the board, and are larger
		size = box.H / 10
		middle, rest = box.Inset(size / 2).CutLeft(box.H - size)
		title, words = rest.Inset(size / 2).CutTop(2 * size)
	}
	p.Paragraph(t.title, title, paint.Bold(size*0.93, p.Accent))
	if square := middle.Square().Inset(look.Scaled(2)); t.lesson != nil {
		DrawLesson(p, square, *t.lesson, t.mover)
	} else {
		p.Outline(square, look.Scaled(widgets.Gap), 2, p.Rule)
		p.Text(t.mark, square.Centre(), paint.Bold(square.W*0.4, p.Muted))
	}
	p.Paragraph(t.text, words, paint.Plain(size, p.Ink))
}
