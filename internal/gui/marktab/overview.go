package marktab

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
)

// overview is the pane about everybody: students against the rubric's rows, the spread of grades, and the commonest mistakes.
type overview struct {
	class   *class
	content *fyne.Container

	table, mistakes *widgets.List
	spread          *paint.Surface
	figures         gradebook.Overview
	common          []gradebook.Common
	// current is the mistake that the arrows have reached.
	current int
}

func newOverview(c *class) *overview {
	o := &overview{class: c}
	o.table = drawnList(14, func() int { return len(o.figures.Scores) }, o.drawStudent, nil)
	o.table.OnChosen = func(index int, _ bool) { c.choose(c.now().Students[index].Key) }
	o.mistakes = drawnList(44, func() int { return len(o.common) }, o.drawMistake, func(index int, _ float32) bool {
		projectMistakes(c.env, c.now(), index)
		return true
	})
	o.mistakes.OnChosen = func(index int, _ bool) { o.current = index }
	o.spread = paint.NewSurface(150, o.drawSpread)
	left := widgets.Card(widgets.Border(paint.NewSurface(20, o.drawHeadings), paint.NewSurface(20, o.drawTotals), nil, nil, o.table))
	hint := widgets.NewCaption(20, nil)
	hint.Draw = func(p *paint.Painter) {
		if len(o.common) > 0 {
			p.Paragraph(c.env.T(i18n.MarkProjectHint), p.Bounds, paint.Plain(look.Scaled(12), p.Muted).Left())
		}
	}
	right := widgets.Card(widgets.Border(o.spread, nil, nil, nil, widgets.Border(widgets.Heading(c.env.T(i18n.MarkCommonest)), hint, nil, nil, o.mistakes)))
	o.content = widgets.Arrange(nil, func(box paint.Box) {
		table, side := box.CutLeft(box.W * 0.6)
		table.W -= look.Scaled(widgets.Gap)
		table.Place(left)
		side.Place(right)
	}, left, right)
	return o
}

func (o *overview) refresh() {
	now := o.class.now()
	o.figures, o.common = now.Overview(), now.Mistakes()
	widgets.Reveal(now.Grading, o.spread)
	o.table.Display(now.Index(o.class.selected))
	o.content.Refresh()
}

// columns is the places of a row's name, of each row of the rubric, and of the grade.
func (o *overview) columns(box paint.Box) (name paint.Box, cells []paint.Box, last paint.Box) {
	now := o.class.now()
	count, lastWidth := len(now.Requirements()), look.Scaled(8)
	if now.Grading {
		count, lastWidth = len(now.Rubric.Rows), look.Scaled(46)
	}
	box, last = cutRight(box, lastWidth)
	width := min(look.Scaled(34), box.W*0.62/float32(count))
	name, box = cutRight(box, width*float32(count))
	name.X, name.W = name.X+theme.Padding(), name.W-theme.Padding()
	for range count {
		var cell paint.Box
		cell, box = box.CutLeft(width)
		cells = append(cells, cell)
	}
	return name, cells, last
}

// drawHeadings numbers the columns as the panel numbers the rubric's rows.
func (o *overview) drawHeadings(p *paint.Painter) {
	name, cells, last := o.columns(p.Bounds)
	style := paint.Bold(look.Scaled(12), p.Muted)
	p.Clipped(o.class.env.T(i18n.MarkRowNumber), name, style.Left())
	for i, cell := range cells {
		p.Text(strconv.Itoa(i+1), cell.Centre(), style)
	}
	if o.class.now().Grading {
		p.Paragraph(o.class.env.T(i18n.MarkGrade), last, style)
	}
}

func (o *overview) drawTotals(p *paint.Painter) {
	name, cells, _ := o.columns(p.Bounds)
	p.Line(paint.At(0, 0), paint.At(p.Bounds.W, 0), 1, p.Rule)
	p.Clipped(o.class.env.T(i18n.MarkHowManyMeet), name, paint.Bold(look.Scaled(12), p.Muted).Left())
	for i, cell := range cells[:min(len(cells), len(o.figures.Full))] {
		p.Text(strconv.Itoa(o.figures.Full[i]), cell.Centre(), paint.Bold(look.Scaled(12), p.Ink))
	}
}

func (o *overview) drawStudent(p *paint.Painter, index int) {
	now := o.class.now()
	if index >= len(now.Students) {
		return
	}
	s := now.Students[index]
	score, style := now.Score(s), paint.Plain(look.Scaled(12.5), p.Muted)
	name, cells, last := o.columns(p.Bounds)
	if s.HandedIn() {
		style.Colour = p.Ink
	}
	p.Clipped(s.Name, name, style.Left())
	for i, cell := range cells {
		switch line := score.Lines[i]; {
		case line.Level() == grade.None:
			p.Rect(paint.Box{X: cell.X + 1, Y: 1, W: cell.W - 2, H: cell.H - 2}, look.Scaled(3), look.Faded(p.Bad, 0.14))
			drawLevel(p, cell.Centre(), line.Level())
		case line.Level() != grade.Open, s.Verdict != nil && !line.Judged:
			drawLevel(p, cell.Centre(), line.Level())
		case s.HandedIn():
			drawBlank(p, cell.Centre())
		}
	}
	if now.Grading && score.Decided {
		p.Text(o.class.env.Grade(score), last.Centre(), paint.Bold(look.Scaled(12.5), p.Ink))
	}
}

func (o *overview) drawSpread(p *paint.Painter) {
	env, spread, size := o.class.env, o.figures.Spread, look.Scaled(12)
	title, rest := p.Bounds.CutTop(size * 1.7)
	p.Paragraph(env.T(i18n.MarkSpread), title, paint.Bold(look.Scaled(13), p.Muted).Left())
	chart, summary := rest.CutTop(rest.H - size*2.9)
	if spread.Count > 0 {
		p.Paragraph(env.T(i18n.MarkSpreadFigures, env.Points(spread.Mean), env.Points(spread.Median), spread.Passing, spread.Count), summary, paint.Plain(size, p.Ink).Left())
	}
	most, width := 1, chart.W/float32(len(spread.Bands))
	for _, band := range spread.Bands {
		most = max(most, band.Count)
	}
	floor := chart.Y + chart.H - size*1.5
	for i, band := range spread.Bands {
		height, colour := (floor-chart.Y-size*1.4)*float32(band.Count)/float32(most), p.Bad
		if band.Passes {
			colour = p.Good
		}
		bar := paint.Box{X: chart.X + (float32(i)+0.12)*width, Y: floor - height, W: width * 0.76, H: height}
		p.Paragraph(env.Points(band.From), paint.Box{X: chart.X + float32(i)*width, Y: floor, W: width, H: size * 1.5}, paint.Plain(size*0.92, p.Muted))
		if band.Count > 0 {
			p.Rect(bar, size/6, colour)
			p.Text(strconv.Itoa(band.Count), paint.At(bar.Centre().X, bar.Y-size*0.7), paint.Bold(size*0.92, p.Ink))
		}
	}
	p.Line(paint.At(chart.X, floor), paint.At(chart.X+chart.W, floor), 1, p.Rule)
}

func (o *overview) drawMistake(p *paint.Painter, index int) {
	count, text := p.Bounds.CutLeft(look.Scaled(32))
	text.W -= look.Scaled(8) // clear of the scroll bar
	p.Text(strconv.Itoa(len(o.common[index].Students)), count.Centre(), paint.Bold(look.Scaled(19), p.Bad))
	p.Paragraph(o.class.env.Mistake(o.class.now(), o.common[index].Mistake), text, paint.Plain(look.Scaled(13), p.Ink).Left())
}
