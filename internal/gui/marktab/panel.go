package marktab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
)

// panel is the button that marks, the rubric, the teacher's word on the student on show, and the way out.
type panel struct {
	class   *class
	runner  *runner
	content fyne.CanvasObject

	start         *widgets.Button
	progress      *widget.ProgressBar
	rubric        *rubric
	points        *widgets.Caption
	grade, remark *widgets.Entry
	reuse, share  *widgets.Button
	// grading is shown once there are grades, and teaching unless there is only one program to check.
	grading, teaching fyne.CanvasObject
}

func newPanel(c *class, runner *runner, showEvidence func()) *panel {
	t := c.env.T
	p := &panel{class: c, runner: runner, rubric: newRubric(c, showEvidence), progress: widget.NewProgressBar(), points: widgets.NewRemark(1)}
	p.progress.TextFormatter = func() string { return "" } // the status line has the figures
	p.start = widgets.NewButton("", nil, p.startOrCancel).Primary().Once()

	p.grade = p.field(widgets.NewEntry("", ""), "grade", func(s *gradebook.Student, text string) { s.TypeGrade(text, c.now().Rubric.Scale.Kind) })
	p.grade.OnSubmitted = func(string) { p.submitGrade() }
	p.grading = container.NewGridWithColumns(2, p.points, p.grade)

	p.remark = p.field(widgets.NewTextArea(t(i18n.MarkRemarkHint), "", 2), "remark", func(s *gradebook.Student, text string) { s.Remark = text })
	p.reuse = widgets.NewButton(t(i18n.MarkReuse), nil, func() { askToReuse(c) }).Flat()
	p.share = widgets.NewButton("", nil, func() { askToShare(c) }).Flat()
	p.teaching = container.NewVBox(p.remark, widgets.Row(p.reuse, p.share), widgets.Row(
		widgets.NewButton(t(i18n.MarkRoster), nil, func() { askForRoster(c) }),
		widgets.NewButton(t(i18n.MarkGrades), nil, func() { askForRubric(c) }),
		widgets.NewButton(t(i18n.MarkHandBack), nil, func() { askToHandBack(c) }),
	))
	p.content = widgets.Border(container.NewVBox(widget.NewSeparator(), p.start, p.progress), container.NewVBox(p.grading, p.teaching), nil, nil, p.rubric.list)
	return p
}

// field makes each key in an entry a change to the student on show.
func (p *panel) field(entry *widgets.Entry, name string, set func(*gradebook.Student, string)) *widgets.Entry {
	c := p.class
	entry.OnChanged = func(text string) {
		c.typeIn(fmt.Sprint(name, c.selected), c.now().With(c.selected, func(s *gradebook.Student) { set(s, text) }))
	}
	return entry
}

// submitGrade goes on to the next student, unless what was typed is no grade.
func (p *panel) submitGrade() {
	if c := p.class; c.now().Score(c.student()).Fault == nil {
		c.step(1)
	}
}

func (p *panel) startOrCancel() {
	c := p.class
	if p.runner.marking.Running() {
		p.runner.cancel()
		c.redraw()
	} else {
		p.runner.markClass(c.now().Keys(gradebook.Student.Unmarked))
	}
}

func (p *panel) refresh(impersonal bool) {
	c, t, busy := p.class, p.class.env.T, p.runner.marking.Running()
	now, s := c.now(), c.student()
	p.start.Text, p.start.Icon = t(i18n.MarkStart), theme.MediaPlayIcon()
	if busy {
		p.start.Text, p.start.Icon = t(i18n.Cancel), theme.MediaStopIcon()
		p.progress.SetValue(float64(p.runner.done) / float64(p.runner.count))
	}
	widgets.Reveal(busy || len(now.Keys(gradebook.Student.Unmarked)) > 0, p.start)
	widgets.Reveal(busy, p.progress)
	widgets.Reveal(now.Grading && !impersonal, p.grading)
	widgets.Reveal(!impersonal, p.rubric.list, p.remark, p.reuse)
	widgets.Reveal(!c.isLone(), p.teaching)
	widgets.Enable(s.Key != 0, p.grade, p.remark)
	p.rubric.refresh()
	p.showScore(now.Score(s))
	p.grade.Display(s.Typed.Text)
	p.remark.Display(s.Remark)

	alike := len(now.Alike(s.Key))
	p.share.Text = c.env.N(i18n.MarkShare, alike)
	widgets.Reveal(alike > 0 && s.Remark != "" && !impersonal, p.share)
	widgets.Enable(len(now.Remarks()) > 0, p.reuse)
}

// showScore puts the proposal where the grade is typed, so that leaving the field empty accepts it.
func (p *panel) showScore(score grade.Score) {
	env := p.class.env
	p.grade.PlaceHolder = env.T(i18n.MarkProposed, env.Points(score.Proposal))
	if score.Waiting > 0 {
		p.grade.PlaceHolder = env.T(i18n.MarkGradeHint)
	}
	switch {
	case score.Fault != nil:
		p.points.Say(env.GradeFault(score.Fault), widgets.Bad)
	case score.Waiting > 0 && score.Written == "" && p.class.student().HandedIn():
		p.points.Say(env.N(i18n.MarkRowsWaiting, score.Waiting), widgets.ToneX)
	default:
		p.points.Say(env.T(i18n.MarkPoints, env.Points(score.Earned), env.Points(score.Total)), widgets.Neutral)
	}
}
