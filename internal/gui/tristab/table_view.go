package tristab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

// tableView is the game's widgets.
type tableView struct {
	board             *kit.Board
	opponents         *kit.Select
	symbols, starters *kit.Choice[tris.Symbol]
	nameFields        [2]*kit.Entry
	classic, coaching *kit.Check
	starterRow        fyne.CanvasObject
	whyControls       fyne.CanvasObject
}

func (g *table) build() (stage, panel fyne.CanvasObject) {
	g.board = kit.NewBoard(g.Env, lattice, g.draw)
	g.board.OnPick = func(place grid.Cell) { g.Pick(tris.CellAt(place)) }
	g.board.OnRune = func(typed rune) {
		if typed >= '1' && typed <= '9' {
			g.board.Cursor = tris.Cell(typed - '1').Place()
			g.Pick(tris.Cell(typed - '1'))
		}
	}
	thoughts := paint.NewSurface(0, g.drawMind)
	stage = kit.Arrange(nil, func(box paint.Box) {
		kit.Reveal(g.setup.Opponent == LearningMachine, thoughts)
		if thoughts.Visible() {
			var right paint.Box
			box, right = box.CutLeft(box.W * 0.66)
			right.Place(thoughts)
		}
		box.Place(g.board)
	}, g.board, thoughts)
	return stage, g.buildPanel()
}

func (g *table) buildPanel() fyne.CanvasObject {
	change := func(edit func(*Setup)) {
		setup := g.setup
		edit(&setup)
		g.Begin(setup)
	}
	symbolChoice := func(edit func(*Setup, tris.Symbol)) *kit.Choice[tris.Symbol] {
		return kit.NewChoice(func(symbol tris.Symbol) { change(func(s *Setup) { edit(s, symbol) }) }, kit.Opt(tris.X, "X"), kit.Opt(tris.O, "O"))
	}
	g.opponents = kit.NewSelect([]string{g.T(i18n.TrisMode1), g.T(i18n.TrisMode2), g.T(i18n.TrisMode3), g.T(i18n.TrisMode4)}, int(g.setup.Opponent),
		func(index int) { change(func(s *Setup) { s.Opponent = Opponent(index) }) })
	g.symbols = symbolChoice(func(s *Setup, symbol tris.Symbol) { s.Symbol = symbol })
	g.starters = symbolChoice(func(s *Setup, symbol tris.Symbol) { s.First = symbol })
	for seat := range g.nameFields {
		g.nameFields[seat] = kit.NewEntry(g.T(i18n.PlayerNumber, seat+1), g.names[seat])
		g.nameFields[seat].OnChanged = func(name string) {
			g.names[seat] = strings.TrimSpace(name)
			g.host.Touched()
			g.Tab.refresh()
		}
	}
	g.classic = kit.NewCheck(g.T(i18n.TrisClassic), g.setup.Classic, func(on bool) { change(func(s *Setup) { s.Classic = on }) })
	g.coaching = kit.NewCheck(g.T(i18n.TrisCoach), g.coach, func(on bool) {
		g.coach = on
		g.host.Touched()
		g.Tab.refresh()
	})
	g.starterRow, g.whyControls = kit.Labelled(g.T(i18n.TrisStarts), g.starters.Row), g.why.Controls(g.T(i18n.ShowWhy))
	return container.NewVBox(
		paint.NewSurface(84, g.drawScore),
		kit.NewButton(g.T(i18n.NewGame), theme.ViewRefreshIcon(), g.restart).Primary(), g.whyControls,
		kit.Heading(g.T(i18n.TrisModeHeading)), g.opponents,
		kit.Row(g.nameFields[0], g.nameFields[1]),
		kit.Labelled(g.T(i18n.TrisSymbol), g.symbols.Row), g.starterRow, g.classic, g.coaching,
	)
}

var reasons = map[tris.Reason]i18n.Message{
	tris.AtRandom: i18n.TrisAtRandom, tris.ToWin: i18n.TrisToWin, tris.ToBlock: i18n.TrisToBlock,
	tris.Imitating: i18n.TrisImitating, tris.BestPlay: i18n.TrisBestPlay,
}

func toneOf(symbol tris.Symbol) kit.Tone {
	return [...]kit.Tone{tris.Empty: kit.Neutral, tris.X: kit.ToneX, tris.O: kit.ToneO}[symbol]
}

func (g *table) refresh() {
	g.opponents.Display(int(g.setup.Opponent))
	g.symbols.Display(g.setup.Symbol)
	g.starters.Display(g.setup.First)
	g.classic.Display(g.setup.Classic)
	g.coaching.Display(g.coach)
	g.why.Refresh()
	kit.Reveal(g.setup.Opponent == Person, g.nameFields[1])
	kit.Reveal(g.setup.Opponent != LearningMachine, g.starterRow)
	kit.Reveal(g.setup.Opponent == FixedTactic, g.whyControls)

	verdict, mover := g.game.Verdict(), g.game.Turn()
	headline, tone := g.TrisVerdict(verdict), toneOf(verdict.Winner)
	if verdict.Outcome == tris.InProgress {
		headline, tone = g.T(i18n.TrisTurn, g.nameOf(mover), strings.ToUpper(mover.String())), toneOf(mover)
		if g.isMachine(mover) {
			headline = g.T(i18n.TrisMachineTurn, strings.ToUpper(mover.String()))
		}
	}
	status := g.T(i18n.TrisHowTo)
	if g.setup.Opponent == LearningMachine {
		status = g.T(i18n.TrisDrawn, g.nameOf(g.game.First()))
		if len(g.game.Moves()) == 0 {
			headline += "\n" + status
		}
	}
	if reason, moved := reasons[g.decision.Reason]; moved {
		headline = g.T(i18n.TrisMachineMoved, g.decision.Cell, g.T(reason)) + "\n" + headline
	}
	if step, explaining := g.why.Step(); explaining {
		headline, tone = g.trialText(step), kit.Neutral
	}
	g.page.Banner.Say(headline, tone)
	g.page.Status.Say(status, kit.Neutral)
}

func (g *table) trialText(step int) string {
	trial := g.decision.Trials[step]
	question, answer := g.T(i18n.TrisTryBlock, trial.Cell), g.T(i18n.TrisTryNo)
	if g.isMachine(trial.Symbol) {
		question = g.T(i18n.TrisTryWin, trial.Cell)
	}
	if trial.Wins {
		answer = g.T(i18n.TrisTryYes)
	}
	if step == len(g.decision.Trials)-1 {
		answer += "\n" + g.T(i18n.TrisMachineMoved, g.decision.Cell, g.T(reasons[g.decision.Reason]))
	}
	return question + " " + answer
}

func (g *table) draw(p *paint.Painter, l paint.Lattice) {
	p.Coordinates(l, 0.64, min(l.Pitch*0.14, look.Scaled(22)))
	moves := g.game.Moves()
	if step, explaining := g.why.Step(); explaining {
		g.drawTrial(p, l, g.game.After(len(moves)-1).Board(), g.decision.Trials[step])
		return
	}
	board, mover := g.game.Board(), g.game.Turn()
	picture{board: board, verdict: g.game.Verdict(), fresh: moves[max(len(moves)-1, 0):]}.draw(p, l)
	if !board.Finished() && !g.isMachine(mover) {
		place, pointed := g.board.Pointed()
		if pointed && board.At(tris.CellAt(place)) == tris.Empty && !g.coach {
			drawSymbol(p, mover, l.Centre(place), l.Pitch, 1, look.Mix(p.Tile, colourOf(p, mover), 0.25))
		}
		if g.coach {
			g.drawCoach(p, l, board, mover)
		}
	}
	g.board.DrawFocus(p, l, l.Pitch*0.12)
}

func (g *table) drawTrial(p *paint.Painter, l paint.Lattice, before tris.Board, trial tris.Trial) {
	pic := picture{board: before, lit: []tris.Cell{trial.Cell}}
	if trial.Wins {
		pic.board = before.With(trial.Cell, trial.Symbol)
		pic.verdict = pic.board.Judge(g.game.Rule())
	}
	pic.draw(p, l)
	if centre := l.Centre(trial.Cell.Place()); !trial.Wins {
		drawSymbol(p, trial.Symbol, centre, l.Pitch, 1, look.Mix(p.Tile, colourOf(p, trial.Symbol), 0.6))
		p.Text("?", centre.AddXY(l.Pitch*0.35, -l.Pitch*0.32), paint.Bold(l.Pitch*0.2, p.Ink))
	}
}

func (g *table) drawCoach(p *paint.Painter, l paint.Lattice, board tris.Board, mover tris.Symbol) {
	for _, cell := range board.Cells(tris.Empty) {
		centre, reach := l.Centre(cell.Place()).SubtractXY(0, l.Pitch*0.1), l.Pitch*0.11
		label, colour := i18n.TrisCoachDraw, p.Muted
		switch board.MoveValue(cell, mover, g.game.Rule()) {
		case tris.Win:
			label, colour = i18n.TrisCoachWin, p.Good
			p.Polygon(colour, reach/6, centre.SubtractXY(0, reach), centre.AddXY(reach, reach*0.7), centre.AddXY(-reach, reach*0.7))
		case tris.Loss:
			label, colour = i18n.TrisCoachLoss, p.Bad
			p.Polygon(colour, reach/6, centre.AddXY(0, reach), centre.SubtractXY(reach, reach*0.7), centre.AddXY(reach, -reach*0.7))
		default:
			p.Text("=", centre, paint.Bold(reach*3, colour))
		}
		p.Text(g.T(label), centre.AddXY(0, l.Pitch*0.25), paint.Bold(l.Pitch*0.13, colour))
	}
}

func (g *table) drawScore(p *paint.Painter) {
	total, mine := g.score(), g.setup.Symbol
	rest := p.Bounds.Inset(look.Scaled(2))
	for _, column := range []struct {
		label  string
		count  int
		symbol tris.Symbol
	}{
		{g.nameOf(mine), total.Wins[0], mine},
		{g.T(i18n.TrisDraws), total.Draws, tris.Empty},
		{g.nameOf(mine.Opponent()), total.Wins[1], mine.Opponent()},
	} {
		var box paint.Box
		box, rest = rest.CutLeft((p.Bounds.W - look.Scaled(4)) / 3)
		figure, label := box.CutTop(box.H * 0.58)
		p.Text(strconv.Itoa(column.count), figure.Centre(), paint.Bold(look.Scaled(34), toneOf(column.symbol).In(p.Palette)))
		p.Paragraph(column.label, label, paint.Plain(look.Scaled(13), p.Muted))
	}
}

// drawMind is the special effect: what the learner remembered for its last move.
func (g *table) drawMind(p *paint.Painter) {
	gap := look.Scaled(kit.Gap)
	side := min(p.Bounds.W-4*gap, p.Bounds.H*0.45)
	height := side + look.Scaled(160)
	card := paint.Box{X: gap, Y: p.Bounds.Centre().Y - height/2, W: p.Bounds.W - gap, H: height}
	p.Rect(card, gap, p.Panel)
	p.Outline(card, gap, 1, p.Rule)
	title, rest := card.Inset(gap).CutTop(look.Scaled(44))
	middle, words := rest.CutTop(side + gap)
	p.Paragraph(g.T(i18n.TrisMind), title, paint.Bold(look.Scaled(16), p.Ink))
	square, text := paint.Around(middle.Centre(), side), g.T(i18n.TrisMindIdle)
	if g.decision.Reason == tris.Imitating {
		drawLesson(p, square, g.decision.Copied, g.setup.Symbol.Opponent())
		text = g.T(i18n.TrisMindCopy, g.decision.Cell, g.N(i18n.TrisTimes, g.mind.memory.Times(g.decision.Copied)))
	} else {
		p.Outline(square, gap, 2, p.Rule)
		mark := "…"
		if g.decision.Reason == tris.AtRandom {
			mark, text = "?", g.T(i18n.TrisMindNone)
		}
		p.Text(mark, square.Centre(), paint.Bold(side*0.4, p.Muted))
	}
	p.Paragraph(text, words, paint.Plain(look.Scaled(14), p.Ink))
}
