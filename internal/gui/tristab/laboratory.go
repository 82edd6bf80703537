package tristab

import (
	"context"
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/tris/lab"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

var courseLengths = []int{lab.MinGames, 40, 100, 400, 1000, 4000, lab.MaxGames}

// laboratory charts how fast imitation learns. It has no access to any memory file.
type laboratory struct {
	*Tab
	teacher, length int
	symmetric       bool
	// curves holds the plain learner's, then that of the one that sees symmetries.
	curves  [][]lab.Point
	running kit.Job
	chart   *paint.Surface
}

func newLaboratory(t *Tab) *laboratory {
	return &laboratory{Tab: t, teacher: 2, length: 4, symmetric: true}
}

func (l *laboratory) stop() { l.running.Cancel() }

func (l *laboratory) open() {
	dice, rule, symmetric := l.SplitDice(), l.table.game.Rule(), l.symmetric
	teachers := []tris.Player{tris.NewRandom(dice), tris.NewTactic(dice, rule), tris.NewPerfect(dice, rule)}
	experiment := lab.Experiment{Teacher: teachers[l.teacher], Rule: rule, Games: courseLengths[l.length]}
	l.Start(&l.running, func(ctx context.Context) func() {
		var curves [][]lab.Point
		for _, experiment.Symmetric = range []bool{false, true} {
			if curve, err := experiment.Run(ctx, dice); err == nil {
				curves = append(curves, curve)
			}
			if !symmetric {
				break
			}
		}
		return func() {
			l.curves = curves
			l.Tab.refresh()
			l.chart.Animate(700 * time.Millisecond)
		}
	})
}

func (l *laboratory) build() (stage, panel fyne.CanvasObject) {
	l.chart = paint.NewSurface(0, l.draw)
	var lengths []string
	for _, games := range courseLengths {
		lengths = append(lengths, l.N(i18n.TrisGames, games))
	}
	rerun := func(setting *int) func(int) {
		return func(index int) {
			*setting = index
			l.open()
		}
	}
	return l.chart, container.NewVBox(
		kit.Heading(l.T(i18n.LabTeacher)), kit.NewSelect([]string{l.T(i18n.LabRandom), l.T(i18n.TrisTactic), l.T(i18n.TrisPerfect)}, l.teacher, rerun(&l.teacher)),
		kit.Heading(l.T(i18n.LabTaught)), kit.NewSelect(lengths, l.length, rerun(&l.length)),
		kit.NewCheck(l.T(i18n.LabSymmetric), l.symmetric, func(on bool) {
			l.symmetric = on
			l.open()
		}),
		kit.NewButton(l.T(i18n.LabAgain), nil, l.open).Primary(),
		kit.Prose(l.T(i18n.LabText, lab.ExamGames)),
	)
}

func (l *laboratory) refresh() {
	headline := ""
	for i, curve := range l.curves {
		last := curve[len(curve)-1]
		share := func(games int) string { return l.Percent(float64(games)/lab.ExamGames, 0) }
		results := l.T(i18n.LabResults, share(last.Wins), share(last.Draws), share(last.Losses))
		if i == 0 {
			headline = l.T(i18n.LabAfter, l.N(i18n.TrisGames, last.Taught), results)
		} else {
			headline += "\n" + l.T(i18n.LabWithSymmetry, results)
		}
	}
	l.page.Banner.Say(headline, kit.Neutral)
	l.page.Status.Say(l.T(i18n.LabSafe), kit.Neutral)
}

func (l *laboratory) draw(p *paint.Painter) {
	if len(l.curves) == 0 {
		return
	}
	legend, rest := p.Bounds.CutTop(look.Scaled(30))
	area, caption := rest.CutTop(rest.H - look.Scaled(22))
	games := l.curves[0][len(l.curves[0])-1].Taught
	plot := p.PercentAxes(area, []string{"0", l.Number(games / 2), l.Number(games)})
	p.Paragraph(l.T(i18n.LabTaught), caption, paint.Plain(look.Scaled(13), p.Muted))
	width, at := look.Scaled(3), paint.At(plot.X, legend.Centre().Y)
	key := func(label i18n.Message, sample func(from, to paint.Point)) {
		style := paint.Plain(look.Scaled(14), p.Ink).Left()
		sample(at, at.AddXY(8*width, 0))
		p.Text(l.T(label), at.AddXY(10*width, 0), style)
		at.X += 17*width + style.Measure(l.T(label)).Width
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
			if points = paint.Partial(points, p.Progress); i == 0 {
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
