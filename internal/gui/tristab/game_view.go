package tristab

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/boards/trisboard"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// gameWidgets is the game's widgets.
type gameWidgets struct {
	page        *widgets.Page
	board       *cellGrid
	mode        *widgets.Caption
	again       *widgets.Button
	coaching    *widgets.Check
	whyControls fyne.CanvasObject
}

func (g *game) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	g.page = page
	g.board = newCellGrid(g.env.Keyboard, g.picture, g.drawHint, g.pick)
	thoughts := paint.NewSurface(0, func(p *paint.Painter) {
		trisboard.Mind{Words: g.env.Language, Series: g.series, Memory: g.memories.memory}.Draw(p, p.Bounds)
	})
	stage = widgets.Arrange(nil, func(box paint.Box) {
		widgets.Reveal(g.series.Setup().Opponent.Learns(), thoughts)
		if thoughts.Visible() {
			var right paint.Box
			box, right = box.CutLeft(box.W * 0.66)
			right.Place(thoughts)
		}
		box.Place(g.board.content)
	}, g.board.content, thoughts)
	return stage, g.buildPanel()
}

func (g *game) buildPanel() fyne.CanvasObject {
	g.coaching = widgets.NewCheck(g.env.T(i18n.TrisCoach), g.coach, func(on bool) {
		g.coach = on
		g.onChanged()
		g.redraw()
	})
	g.mode = widgets.NewCaption(56, func(p *paint.Painter, _ color.NRGBA) paint.Type { return paint.Bold(look.Scaled(15), p.Muted) })
	g.again, g.whyControls = widgets.NewButton("", theme.ViewRefreshIcon(), g.restart).Primary(), g.why.StartButton(g.env.T(i18n.ShowWhy))
	return container.NewVBox(
		g.mode, paint.NewSurface(96, g.drawScore), g.again,
		widgets.NewButton(g.env.T(i18n.TrisChangeMode), nil, g.onLeave),
		widgets.Heading(g.env.T(i18n.TrisHelps)), g.whyControls, g.coaching,
	)
}

func toneOf(symbol tris.Symbol) widgets.Tone {
	return [...]widgets.Tone{tris.Empty: widgets.Neutral, tris.X: widgets.ToneX, tris.O: widgets.ToneO}[symbol]
}

func (g *game) refresh() {
	setup, over := g.series.Setup(), g.series.Game().Board().Finished()
	g.coaching.Display(g.coach)
	g.why.Refresh()
	widgets.Reveal(setup.Opponent == tris.FixedTactic, g.whyControls)
	mode := g.env.T(modeNames[setup.Opponent])
	if setup.Rule == tris.Classic {
		mode += "\n" + g.env.T(i18n.TrisClassic)
	}
	g.mode.Say(mode, widgets.Neutral)
	g.again.Text = g.env.T(i18n.TrisRestart)
	status := g.env.T(i18n.TrisHowTo)
	if over {
		g.again.Text, status = g.env.T(i18n.TrisRematch), ""
	}
	g.page.Banner.Say(g.headline())
	g.page.Status.Say(status, widgets.Neutral)
}

// contender is a symbol's player, as a sentence speaks of them.
func (g *game) contender(symbol tris.Symbol) i18n.Contender {
	if g.series.IsMachine(symbol) {
		return i18n.Contender{IsMachine: true}
	}
	seat := g.series.SeatOf(symbol)
	return i18n.Contender{Name: widgets.Shorten(g.names[seat]), Number: int(seat) + 1, IsAlone: g.series.Setup().Opponent.IsMachine()}
}

func (g *game) headline() (string, widgets.Tone) {
	if step, explaining := g.why.Step(); explaining {
		_, frame := g.trials().At(step)
		g.why.Trace = frame.DrawIn
		return frame.Headline, widgets.Neutral
	}
	game, decision := g.series.Game(), g.series.Decision()
	verdict, mover := game.Verdict(), game.Turn()
	var before string
	if decision.Reason != tris.Chosen && verdict.Pairs == nil {
		before = g.env.MachineMove(decision) + "\n"
	}
	if verdict.Outcome != tris.InProgress {
		return before + g.env.TrisResult(verdict, g.contender(verdict.Winner)), toneOf(verdict.Winner)
	}
	if len(game.Moves()) == 0 && g.series.Setup().Opponent.Learns() {
		before = g.env.T(i18n.TrisDrawn) + "\n"
	}
	return before + g.env.TurnOf(g.contender(mover)) + " (" + i18n.Letter(mover) + ")", toneOf(mover)
}
