package marktab

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
)

// students is the class: its exercise, a row for each of them, and the way in for hand-ins.
type students struct {
	class    *class
	content  fyne.CanvasObject
	exercise *widgets.Select
	list     *widgets.List
}

func newStudents(c *class, opener *opener) *students {
	s := &students{class: c}
	s.exercise = widgets.NewSelect(nil, -1, opener.chooseExercise)
	s.list = drawnList(24, func() int { return len(c.now().Students) }, s.draw, nil)
	s.list.OnChosen = func(index int, _ bool) { c.choose(c.now().InGroups()[index].Key) }
	s.content = widgets.Card(widgets.Border(s.exercise, widgets.Row(
		widgets.NewButton(c.env.T(i18n.MarkFolder), nil, opener.askForFolder),
		widgets.NewButton(c.env.T(i18n.MarkArchive), nil, opener.askForFile),
	), nil, nil, s.list))
	return s
}

func (s *students) refresh() {
	s.class.offerExercises(s.exercise)
	s.list.Display(s.class.place())
}

func (s *students) draw(p *paint.Painter, index int) {
	now := s.class.now()
	student := now.Seen(now.InGroups()[index])
	sign, rest := p.Bounds.CutLeft(look.Scaled(24))
	name := paint.Plain(look.Scaled(13.5), p.Muted).Left()
	if student.HandedIn() {
		name.Colour = p.Ink
	}
	if drawMember(p, now, student) && student.HandedIn() {
		drawOutcome(p, sign.Centre(), student.Outcome())
	}
	rest.W -= look.Scaled(8) // clear of the scroll bar
	if note, style := s.class.noteOn(student, p); note != "" {
		p.Text(note, paint.At(rest.X+rest.W, rest.Centre().Y), style.Right())
		rest.W -= style.Measure(note).Width + look.Scaled(5)
	}
	p.Clipped(student.Name, rest, name)
}

// noteOn is what a student's row ends with: whatever needs the teacher, or else the grade.
func (c *class) noteOn(s gradebook.Student, p *paint.Painter) (string, paint.Type) {
	now, t, call := c.now(), c.env.T, paint.Bold(look.Scaled(11.5), p.X)
	switch score := now.Score(s); {
	case s.InDoubt():
		return t(i18n.MarkWhoShort), call
	case now.Grading && s.Changed:
		return t(i18n.MarkChangedShort), call
	case now.Grading && score.Decided && now.Rubric.Scale.Passes(score.Grade, score.Total):
		return c.env.Grade(score), paint.Bold(look.Scaled(13.5), p.Ink)
	case now.Grading && score.Decided:
		return c.env.Grade(score), paint.Bold(look.Scaled(13.5), p.Bad)
	case !s.HandedIn():
		return t(i18n.MarkAbsentShort), paint.Plain(look.Scaled(11.5), p.Muted)
	case s.Verdict != nil && s.Verdict.Question != nil && s.Overruled() == "":
		return t(i18n.MarkQuestionShort), call
	case now.Grading && s.Verdict != nil:
		return t(i18n.MarkWaitingShort), call
	}
	return "", call
}
