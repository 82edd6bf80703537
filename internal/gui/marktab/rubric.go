package marktab

import (
	"slices"
	"strconv"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/marking/grade"
)

// rowKeys ticks the first rows of a rubric.
const rowKeys = "1234567890"

// boxWidth is the part of a row that ticks it, before the theme's scale.
const boxWidth = 30

// rubric is how the student on show stands on each row. A click on a row shows its evidence, and one on its box ticks it.
type rubric struct {
	class *class
	list  *widgets.List
}

func newRubric(c *class, showEvidence func()) *rubric {
	const rowHeight = 21
	r := &rubric{class: c}
	r.list = drawnList(rowHeight, func() int { return len(r.lines()) }, r.draw, func(index int, x float32) bool {
		onBox := c.now().Grading && x < look.Scaled(boxWidth)
		if onBox {
			c.tick(index)
		}
		return onBox
	})
	r.list.OnChosen = func(index int, _ bool) {
		line := r.lines()[index]
		c.row = line.ID
		if line.Judged {
			c.redraw() // the source is its evidence, and may be on show
		} else {
			showEvidence()
		}
	}
	return r
}

// lines leaves out what the teacher judges, until there are grades.
func (r *rubric) lines() []grade.Line {
	now := r.class.now()
	return slices.DeleteFunc(now.Score(r.class.student()).Lines, func(line grade.Line) bool { return line.Judged && !now.Grading })
}

// current is the place of the row that is picked, or whose evidence is on show.
func (r *rubric) current() int {
	check, _ := r.class.check()
	return slices.IndexFunc(r.lines(), func(line grade.Line) bool { return line.ID == r.class.row || line.ID == grade.RowID(check.Requirement) })
}

func (r *rubric) tickCurrent() { r.class.tick(r.current()) }

func (r *rubric) refresh() { r.list.Display(r.current()) }

// drawBox fills the box of a row that the teacher has ticked.
func (r *rubric) drawBox(p *paint.Painter, box paint.Box, line grade.Line) {
	if r.class.now().Grading {
		if line.Given != grade.Open {
			p.Rect(box, look.Scaled(5), look.Faded(p.Gold, 0.4))
		}
		p.Outline(box, look.Scaled(5), 1, look.Mix(p.Rule, p.Muted, 0.55))
	}
	if line.Level() != grade.Open || !line.Judged && r.class.student().Verdict != nil {
		drawLevel(p, box.Centre(), line.Level())
	} else if !r.class.now().Grading {
		drawBlank(p, box.Centre())
	}
}

func (r *rubric) draw(p *paint.Painter, index int) {
	env, now, line := r.class.env, r.class.now(), r.lines()[index]
	box, title := p.Bounds.CutLeft(look.Scaled(boxWidth))
	r.drawBox(p, paint.Around(box.Centre(), look.Scaled(21)), line)
	number, title := title.CutLeft(look.Scaled(16))
	p.Text(strconv.Itoa(index+1), paint.At(number.X, number.Centre().Y), paint.Plain(look.Scaled(11), p.Muted).Left())
	if now.Grading {
		var points paint.Box
		title, points = cutRight(title, look.Scaled(46))
		earned := "–"
		if line.Level() != grade.Open {
			earned = env.Points(line.Earned())
		}
		points.W -= look.Scaled(5)
		p.Paragraph(earned+"/"+env.Points(line.Points), points, paint.Plain(look.Scaled(12), p.Muted).Right())
	}
	p.Clipped(env.RowTitle(now, line.Row), title, paint.Plain(look.Scaled(13), p.Ink).Left())
}
