package tristab

import (
	"context"
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/tris/lab"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

const perfectTeacher = 2

var courseLengths = []int{lab.MinGames, 40, 100, 400, 1000, 4000, lab.MaxGames}

// laboratory charts how fast imitation learns. It has no access to any memory file.
type laboratory struct {
	env    *workspace.Env
	rule   func() tris.Rule
	redraw func()

	teacher, length int
	symmetric       bool
	// curves holds the plain learner's, then that of the one that sees symmetries.
	curves [][]lab.Point
	// charted is the experiment that they came from.
	charted course
	running jobs.Slot
	page    *widgets.Page
	chart   *paint.Surface
}

// course is all that an experiment depends on, but for the dice.
type course struct {
	teacher, length int
	symmetric       bool
	rule            tris.Rule
}

func newLaboratory(env *workspace.Env, rule func() tris.Rule, redraw func()) *laboratory {
	return &laboratory{env: env, rule: rule, redraw: redraw, teacher: perfectTeacher, length: 4, symmetric: true}
}

func (l *laboratory) stop() { l.running.Cancel() }

func (l *laboratory) chosen() course { return course{l.teacher, l.length, l.symmetric, l.rule()} }

// open keeps the curves that the class was looking at, if they are still those of the experiment chosen.
func (l *laboratory) open() {
	if l.curves == nil || l.charted != l.chosen() {
		l.run()
	}
}

func (l *laboratory) run() {
	chosen := l.chosen()
	dice, rule, symmetric := l.env.SplitDice(), l.rule(), l.symmetric
	teachers := []tris.Player{tris.NewRandom(dice), tris.NewTactic(dice, rule), tris.NewPerfect(dice, rule)}
	experiment := lab.Experiment{Teacher: teachers[l.teacher], Rule: rule, Games: courseLengths[l.length]}
	l.env.Jobs.Start(&l.running, func(ctx context.Context) func() {
		var curves [][]lab.Point
		for _, seesSymmetries := range []bool{false, true} {
			experiment.Symmetric = seesSymmetries
			if curve, err := experiment.Run(ctx, dice); err == nil {
				curves = append(curves, curve)
			}
			if !symmetric {
				break
			}
		}
		return func() {
			l.curves, l.charted = curves, chosen
			l.redraw()
			l.chart.Animate(700 * time.Millisecond)
		}
	})
}

func (l *laboratory) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	l.page = page
	l.chart = paint.NewSurface(0, l.draw)
	var lengths []string
	for _, games := range courseLengths {
		lengths = append(lengths, l.env.N(i18n.TrisGames, games))
	}
	rerun := func(setting *int) func(int) {
		return func(index int) {
			*setting = index
			l.run()
		}
	}
	return l.chart, container.NewVBox(
		widgets.Heading(l.env.T(i18n.LabTeacher)), widgets.NewSelect([]string{l.env.T(i18n.LabRandom), l.env.T(i18n.TrisTactic), l.env.T(i18n.TrisPerfect)}, l.teacher, rerun(&l.teacher)),
		widgets.Heading(l.env.T(i18n.LabTaught)), widgets.NewSelect(lengths, l.length, rerun(&l.length)),
		widgets.NewCheck(l.env.T(i18n.LabSymmetric), l.symmetric, func(on bool) {
			l.symmetric = on
			l.run()
		}),
		widgets.NewButton(l.env.T(i18n.LabAgain), nil, l.run).Primary(),
		widgets.Prose(l.env.T(i18n.LabText, lab.Pupils, lab.ExamGames)),
	)
}

func (l *laboratory) refresh() {
	headline := ""
	for i, curve := range l.curves {
		last := curve[len(curve)-1]
		wins, draws, losses := last.Percentages()
		results := l.env.T(i18n.LabResults, l.env.ThePercent(wins), l.env.ThePercent(draws), l.env.ThePercent(losses))
		if i == 0 {
			headline = l.env.T(i18n.LabAfter, l.env.N(i18n.TrisGames, last.Taught), results)
		} else {
			headline += "\n" + l.env.T(i18n.LabWithSymmetry, results)
		}
	}
	l.page.Banner.Say(headline, widgets.Neutral)
	l.page.Status.Say(l.env.T(i18n.LabSafe), widgets.Neutral)
}

func (l *laboratory) draw(p *paint.Painter) {
	if len(l.curves) == 0 {
		return
	}
	legend, rest := p.Bounds.CutTop(look.Scaled(30))
	area, caption := rest.CutTop(rest.H - look.Scaled(22))
	games := l.curves[0][len(l.curves[0])-1].Taught
	plot := p.PercentAxes(area, []string{"0", l.env.Number(games / 2), l.env.Number(games)})
	p.Paragraph(l.env.T(i18n.LabTaught), caption, paint.Plain(look.Scaled(13), p.Muted))
	if best := lab.BestAgainstPerfect(l.rule()); l.teacher == perfectTeacher && best > 0 {
		p.Mark(plot, best, l.env.T(i18n.LabBest, l.env.Percent(float64(best), 0)), look.Scaled(13))
	}
	width, at := look.Scaled(3), paint.At(plot.X, legend.Centre().Y)
	key := func(label i18n.Message, sample func(from, to paint.Point)) {
		style := paint.Plain(look.Scaled(14), p.Ink).Left()
		sample(at, at.AddXY(8*width, 0))
		p.Text(l.env.T(label), at.AddXY(10*width, 0), style)
		at.X += 17*width + style.Measure(l.env.T(label)).Width
	}
	for _, series := range []struct {
		label  i18n.Message
		colour color.NRGBA
		count  func(lab.Point) int
		// mark tells the curves apart without their colours.
		mark string
	}{
		{i18n.LabWins, p.O, func(point lab.Point) int { return point.Wins }, "+"},
		{i18n.TrisDraws, p.Muted, func(point lab.Point) int { return point.Draws }, "="},
		{i18n.LabLosses, p.X, func(point lab.Point) int { return point.Losses }, "−"},
	} {
		badge := func(centre paint.Point) {
			p.Disc(centre, 3*width, series.colour)
			p.Text(series.mark, centre, paint.Bold(5*width, p.OnStone))
		}
		key(series.label, func(from, to paint.Point) {
			p.Stroke(width, series.colour, from, to)
			badge(paint.Towards(from, to, 0.5))
		})
		for i, curve := range l.curves {
			var points []paint.Point
			for _, point := range curve {
				points = append(points, plot.At(float32(point.Taught)/float32(games), float32(series.count(point))/lab.ExamGames))
			}
			points = paint.Partial(points, p.Progress)
			if i == 0 {
				p.Stroke(width, series.colour, points...)
			} else {
				p.Dashes(width, series.colour, points...)
			}
			badge(points[len(points)-1])
		}
	}
	if len(l.curves) > 1 {
		key(i18n.LabSymmetricShort, func(from, to paint.Point) { p.Dashes(width, p.Ink, from, to) })
	}
}
