package seatab

import (
	"cmp"
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

const resultHeight = 112

// resultCard says how a game ended: under a cup for a win, and a lifebuoy for a loss.
type resultCard struct {
	content     *fyne.Container
	won         bool
	title, text string
	review      *widgets.Button
}

func newResultCard(words i18n.Language, rematch, review func()) *resultCard {
	c := &resultCard{review: widgets.NewButton("", theme.SearchIcon(), review).Once()}
	face := paint.NewSurface(0, c.draw)
	buttons := container.NewGridWithRows(2, widgets.NewButton(words.T(i18n.TrisRematch), theme.ViewRefreshIcon(), rematch).Primary(), c.review)
	c.content = widgets.Arrange(nil, func(box paint.Box) {
		box.Place(face)
		_, right := box.Inset(look.Scaled(widgets.Gap)).CutLeft(box.W - look.Scaled(214))
		right.Place(buttons)
	}, face, buttons)
	return c
}

func (c *resultCard) draw(p *paint.Painter) {
	gap, colour := look.Scaled(widgets.Gap), p.Muted
	if c.won {
		colour = p.Good
	}
	p.Rect(p.Bounds, gap, look.Mix(p.Panel, colour, 0.1))
	p.Outline(p.Bounds, gap, gap/5, colour)
	emblem, words := p.Bounds.Inset(gap).CutLeft(p.Bounds.H - gap)
	words.W -= look.Scaled(196)
	title, text := words.CutTop(words.H * 0.45)
	p.Paragraph(c.title, title, paint.Bold(look.Scaled(24), colour).Left())
	p.Paragraph(c.text, text, paint.Plain(look.Scaled(15), p.Ink).Left())
	centre, unit := emblem.Centre().SubtractXY(gap/2, 0), emblem.H/10
	at := func(x, y float32) paint.Point { return centre.AddXY(x*unit, y*unit) }
	if !c.won {
		p.Ring(centre, 4*unit, 1.9*unit, p.X)
		for angle := float32(45); angle < 360; angle += 90 {
			p.Line(paint.Polar(centre, 2.1*unit, angle), paint.Polar(centre, 4*unit, angle), 1.3*unit, look.Light.Panel)
		}
		return
	}
	p.Ring(at(-2.6, -2), 1.7*unit, 0.55*unit, p.Gold)
	p.Ring(at(2.6, -2), 1.7*unit, 0.55*unit, p.Gold)
	p.Polygon(p.Gold, unit/2, at(-2.8, -4.2), at(2.8, -4.2), at(2.4, -0.4), at(0.5, 1.2), at(0.5, 2.8), at(2, 3.2), at(2, 4.2), at(-2, 4.2), at(-2, 3.2), at(-0.5, 2.8), at(-0.5, 1.2), at(-2.4, -0.4))
}

var levelNames = [...]i18n.Message{gunner.Easy: i18n.SeaEasy, gunner.Medium: i18n.SeaMedium, gunner.Expert: i18n.SeaExpert}

func showBestGames(env *workspace.Env) {
	// Queued, it comes after the recording of a game just won.
	env.Jobs.Queue(func(ctx context.Context) func() {
		victories, err := env.Home.Victories(ctx)
		return func() {
			if env.Dialogs.Open() || env.Dialogs.Fail(i18n.CannotOpen, err) {
				return
			}
			columns := container.NewGridWithColumns(len(levelNames))
			for level := gunner.Easy; level <= gunner.Expert; level++ {
				columns.Add(bestAgainst(env.Language, level, victories))
			}
			env.Dialogs.Show(dialogs.Dialog{
				Title: env.T(i18n.SeaBestGames), Body: widgets.Border(widgets.Prose(env.T(i18n.SeaBestText)), nil, nil, nil, columns),
				Width: 800, Height: 480, Answers: []dialogs.Answer{{Label: env.T(i18n.Close)}},
			})
		}
	})
}

func bestAgainst(words i18n.Language, level gunner.Level, victories []home.Victory) fyne.CanvasObject {
	const places = 10
	var best []widgets.Item
	for _, v := range victories {
		if v.Level == level.String() && len(best) < places {
			best = append(best, widgets.Item{Text: strconv.Itoa(len(best)+1) + ".  " + cmp.Or(v.Name, words.Time(v.Time)), Remark: words.T(i18n.SeaShotCount, v.Shots)})
		}
	}
	if len(best) == 0 {
		best = append(best, widgets.Item{Text: words.T(i18n.SeaNoWins)})
	}
	list := widgets.NewList(func() int { return len(best) }, func(i int) widgets.Item { return best[i] })
	return widgets.Card(widgets.Border(widgets.Heading(words.T(levelNames[level])), nil, nil, nil, list))
}
