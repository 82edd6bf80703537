package tristab

import (
	"strconv"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// mind is the special effect: what the learner has just learnt, and what it remembered for its move.
type mind struct {
	words  i18n.Language
	series *tris.Series
	memory *tris.Memory
}

// thought is half of the card: a lesson, or a mark in place of one.
type thought struct {
	title, text string
	lesson      *tris.Lesson
	mover       tris.Symbol
	mark        string
}

func (m mind) learnt() thought {
	t, lessons := m.words.T, m.series.Lessons()
	learnt := thought{title: t(i18n.TrisMindLearns), text: t(i18n.TrisMindWatches), mark: "…", mover: m.series.Setup().Symbol}
	if len(lessons) > 0 {
		learnt.lesson = &lessons[len(lessons)-1]
		learnt.text = t(i18n.TrisMindLesson, len(lessons), learnt.lesson.Cell)
	}
	return learnt
}

func (m mind) recalled() thought {
	t, decision := m.words.T, m.series.Decision()
	recalled := thought{title: t(i18n.TrisMindRecalls), text: t(i18n.TrisMindIdle), mark: "…", mover: m.series.Setup().Symbol.Opponent()}
	switch {
	case decision.Reason == tris.Imitating:
		recalled.lesson, recalled.text = &decision.Copied, t(i18n.TrisMindCopy, decision.Cell, m.words.N(i18n.TrisTimes, m.memory.Times(decision.Copied)))
	case decision.Reason == tris.AtRandom:
		recalled.mark, recalled.text = "?", t(i18n.TrisMindNone)
	case m.series.Game().Board().Finished():
		lessons := len(m.series.Lessons())
		recalled.mark, recalled.text = "+"+strconv.Itoa(lessons), t(i18n.TrisMindOver, m.words.N(i18n.TrisRecords, lessons))
	}
	return recalled
}

func (m mind) draw(p *paint.Painter) {
	gap := look.Scaled(widgets.Gap)
	card := paint.Box{X: gap, W: p.Bounds.W - gap, H: p.Bounds.H}
	p.Rect(card, gap, p.Panel)
	p.Outline(card, gap, 1, p.Rule)
	title, rest := card.Inset(gap).CutTop(look.Scaled(28))
	p.Paragraph(m.words.T(i18n.TrisMind), title, paint.Bold(look.Scaled(15), p.Ink))
	upper, lower := rest.CutTop(rest.H / 2)
	m.learnt().draw(p, upper)
	m.recalled().draw(p, lower)
}

func (t thought) draw(p *paint.Painter, box paint.Box) {
	p.Line(paint.At(box.X, box.Y), paint.At(box.X+box.W, box.Y), 1, p.Rule)
	title, rest := box.CutTop(look.Scaled(32))
	middle, words := rest.CutTop(rest.H - look.Scaled(66))
	p.Paragraph(t.title, title, paint.Bold(look.Scaled(13), p.Accent))
	if square := middle.Square().Inset(look.Scaled(2)); t.lesson != nil {
		drawLesson(p, square, *t.lesson, t.mover)
	} else {
		p.Outline(square, look.Scaled(widgets.Gap), 2, p.Rule)
		p.Text(t.mark, square.Centre(), paint.Bold(square.W*0.4, p.Muted))
	}
	p.Paragraph(t.text, words, paint.Plain(look.Scaled(14), p.Ink))
}
