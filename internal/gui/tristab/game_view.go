package tristab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// gameWidgets is the game's widgets.
type gameWidgets struct {
	page              *widgets.Page
	board             *widgets.Board
	opponents         *widgets.Select
	symbols, starters *widgets.Choice[tris.Symbol]
	nameFields        [tris.SeatCount]*widgets.Entry
	classic, coaching *widgets.Check
	starterRow        fyne.CanvasObject
	whyControls       fyne.CanvasObject
}

func (g *game) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	g.page = page
	g.board = widgets.NewBoard(g.env.Keyboard, lattice, g.draw)
	g.board.OnPick = func(place grid.Cell) { g.pick(tris.CellAt(place)) }
	g.board.OnRune = func(typed rune) {
		if typed >= '1' && typed <= '9' {
			g.board.Cursor = tris.Cell(typed - '1').Place()
			g.pick(tris.Cell(typed - '1'))
		}
	}
	thoughts := paint.NewSurface(0, g.drawMind)
	stage = widgets.Arrange(nil, func(box paint.Box) {
		widgets.Reveal(g.series.Setup().Opponent.Learns(), thoughts)
		if thoughts.Visible() {
			var right paint.Box
			box, right = box.CutLeft(box.W * 0.66)
			right.Place(thoughts)
		}
		box.Place(g.board)
	}, g.board, thoughts)
	return stage, g.buildPanel()
}

func (g *game) buildPanel() fyne.CanvasObject {
	change := func(edit func(*tris.Setup)) {
		setup := g.series.Setup()
		edit(&setup)
		g.begin(setup)
	}
	symbolChoice := func(edit func(*tris.Setup, tris.Symbol)) *widgets.Choice[tris.Symbol] {
		return widgets.NewChoice(func(symbol tris.Symbol) { change(func(s *tris.Setup) { edit(s, symbol) }) }, widgets.Opt(tris.X, "X"), widgets.Opt(tris.O, "O"))
	}
	g.opponents = widgets.NewSelect([]string{g.env.T(i18n.TrisMode1), g.env.T(i18n.TrisMode2), g.env.T(i18n.TrisMode3), g.env.T(i18n.TrisMode4)}, -1,
		func(index int) { change(func(s *tris.Setup) { s.Opponent = tris.Opponents[index] }) })
	g.symbols = symbolChoice(func(s *tris.Setup, symbol tris.Symbol) { s.Symbol = symbol })
	g.starters = symbolChoice(func(s *tris.Setup, symbol tris.Symbol) { s.First = symbol })
	for seat := range g.nameFields {
		g.nameFields[seat] = widgets.NewEntry(g.env.T(i18n.PlayerNumber, seat+1), g.names[seat])
		g.nameFields[seat].OnChanged = func(name string) {
			g.names[seat] = strings.TrimSpace(name)
			g.onChanged()
			g.redraw()
		}
	}
	g.classic = widgets.NewCheck(g.env.T(i18n.TrisClassic), g.series.Setup().Rule == tris.Classic, func(on bool) { change(func(s *tris.Setup) { s.Rule = tris.RuleOf(on) }) })
	g.coaching = widgets.NewCheck(g.env.T(i18n.TrisCoach), g.coach, func(on bool) {
		g.coach = on
		g.onChanged()
		g.redraw()
	})
	g.starterRow, g.whyControls = widgets.Labelled(g.env.T(i18n.TrisStarts), g.starters.Row), g.why.Controls(g.env.T(i18n.ShowWhy))
	return container.NewVBox(
		paint.NewSurface(84, g.drawScore),
		widgets.NewButton(g.env.T(i18n.NewGame), theme.ViewRefreshIcon(), g.restart).Primary(), g.whyControls,
		widgets.Heading(g.env.T(i18n.TrisModeHeading)), g.opponents,
		widgets.Row(g.nameFields[0], g.nameFields[1]),
		widgets.Labelled(g.env.T(i18n.TrisSymbol), g.symbols.Row), g.starterRow, g.classic, g.coaching,
	)
}

var reasons = map[tris.Reason]i18n.Message{
	tris.AtRandom: i18n.TrisAtRandom, tris.ToWin: i18n.TrisToWin, tris.ToBlock: i18n.TrisToBlock,
	tris.Imitating: i18n.TrisImitating, tris.BestPlay: i18n.TrisBestPlay,
}

func toneOf(symbol tris.Symbol) widgets.Tone {
	return [...]widgets.Tone{tris.Empty: widgets.Neutral, tris.X: widgets.ToneX, tris.O: widgets.ToneO}[symbol]
}

func (g *game) refresh() {
	g.opponents.Display(slices.Index(tris.Opponents, g.series.Setup().Opponent))
	g.symbols.Display(g.series.Setup().Symbol)
	g.starters.Display(g.series.Setup().First)
	g.classic.Display(g.series.Setup().Rule == tris.Classic)
	g.coaching.Display(g.coach)
	g.why.Refresh()
	widgets.Reveal(g.series.Setup().Opponent == tris.Person, g.nameFields[1])
	widgets.Reveal(!g.series.Setup().Opponent.Learns(), g.starterRow)
	widgets.Reveal(g.series.Setup().Opponent == tris.FixedTactic, g.whyControls)

	verdict, mover := g.series.Game().Verdict(), g.series.Game().Turn()
	headline, tone := g.env.TrisVerdict(verdict), toneOf(verdict.Winner)
	if verdict.Outcome == tris.InProgress {
		headline, tone = g.env.T(i18n.TrisTurn, g.nameOf(mover), strings.ToUpper(mover.String())), toneOf(mover)
		if g.series.IsMachine(mover) {
			headline = g.env.T(i18n.TrisMachineTurn, strings.ToUpper(mover.String()))
		}
	}
	status := g.env.T(i18n.TrisHowTo)
	if g.series.Setup().Opponent.Learns() {
		status = g.env.T(i18n.TrisDrawn, g.nameOf(g.series.Game().First()))
		if len(g.series.Game().Moves()) == 0 {
			headline += "\n" + status
		}
	}
	if reason, moved := reasons[g.series.Decision().Reason]; moved {
		headline = g.env.T(i18n.TrisMachineMoved, g.series.Decision().Cell, g.env.T(reason)) + "\n" + headline
	}
	if step, explaining := g.why.Step(); explaining {
		headline, tone = g.trialText(step), widgets.Neutral
	}
	g.page.Banner.Say(headline, tone)
	g.page.Status.Say(status, widgets.Neutral)
}

func (g *game) trialText(step int) string {
	trial := g.series.Decision().Trials[step]
	question, answer := g.env.T(i18n.TrisTryBlock, trial.Cell), g.env.T(i18n.TrisTryNo)
	if g.series.IsMachine(trial.Symbol) {
		question = g.env.T(i18n.TrisTryWin, trial.Cell)
	}
	if trial.Wins {
		answer = g.env.T(i18n.TrisTryYes)
	}
	if step == len(g.series.Decision().Trials)-1 {
		answer += "\n" + g.env.T(i18n.TrisMachineMoved, g.series.Decision().Cell, g.env.T(reasons[g.series.Decision().Reason]))
	}
	return question + " " + answer
}
