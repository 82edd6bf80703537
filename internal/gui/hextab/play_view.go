package hextab

import (
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// playWidgets is the game's widgets.
type playWidgets struct {
	page               *widgets.Page
	rivals, allowance  *widgets.Select
	colours            *widgets.Choice[hex.Player]
	swapRule, numbered *widgets.Check
	moves              *widgets.List

	engine, rematch, swap, hint, resign, retry *widgets.Button
}

func (o *opponent) build(page *widgets.Page) fyne.CanvasObject {
	t := o.env.T
	o.page, o.numbered = page, numbersCheck(o.env.Language, o.game, o.calls.redraw)
	o.swap = widgets.NewButton(t(i18n.HexSwap), theme.ViewRefreshIcon(), func() { o.move(hex.Move{Action: hex.SwapPieces}) }).Primary()
	o.rematch = widgets.NewButton(t(i18n.TrisRematch), theme.ViewRefreshIcon(), o.calls.rematch).Primary()
	o.retry = widgets.NewButton("", theme.MediaPlayIcon(), func() {
		o.waiting = false
		o.game.restart()
	}).Primary()
	o.hint = widgets.NewButton(t(i18n.HexHint), theme.QuestionIcon(), o.adviser.askHint)
	o.resign = widgets.NewButton(t(i18n.HexResign), theme.CancelIcon(), func() {
		question := t(i18n.HexResignQuestion, sideName(o.env, o.game.position.ToMove))
		o.env.Dialogs.Confirm(t(i18n.HexResign), question, t(i18n.HexResignVerb), func() { o.move(hex.Move{Action: hex.Resign}) })
	})
	o.clocks.face = paint.NewSurface(40, o.clocks.draw)
	// The latest move comes first, so that it is always in view.
	o.moves = widgets.NewList(func() int { return len(o.game.position.Played) }, func(i int) widgets.Item {
		number := len(o.game.position.Played) - i
		return widgets.Item{Text: strconv.Itoa(number) + ".  " + moveText(o.env, o.game.position.Played[number-1])}
	})
	return widgets.Border(container.NewVBox(
		o.buildTerms(), widgets.NewButton(t(i18n.NewGame), theme.ContentAddIcon(), o.calls.newGame),
		widgets.Heading(t(i18n.HexThisGame)), o.clocks.face, o.swap, o.retry, o.rematch, widgets.Row(o.hint, o.resign),
	), o.numbered, nil, nil, o.moves)
}

func (o *opponent) buildTerms() fyne.CanvasObject {
	t := o.env.T
	change := func(edit func()) {
		edit()
		o.game.restart()
	}
	rivals, times := []string{t(i18n.SeaPerson)}, []string{t(i18n.HexNoClocks)}
	for level, name := range i18n.HexLevels {
		rivals = append(rivals, strconv.Itoa(level+1)+" · "+t(name))
	}
	for _, allowance := range allowances[1:] {
		times = append(times, t(i18n.HexMinutes, int(allowance/time.Minute)))
	}
	o.engine = widgets.NewButton(t(i18n.HexEngineMenu), theme.SettingsIcon(), func() { o.outside.ask(o.game.restart) })
	o.rivals = widgets.NewSelect(append(rivals, t(i18n.HexOutside)), -1, func(index int) {
		rival := computer.Rivals()[index]
		if rival == computer.Outside && o.env.Settings.HexEngine == "" {
			o.outside.ask(o.game.restart)
		}
		change(func() { o.match.Rival = rival })
	})
	o.allowance = widgets.NewSelect(times, 0, func(index int) { change(func() { o.clocks.reset(allowances[index]) }) })
	o.colours = stoneChoice(func(human hex.Player) { change(func() { o.match.Human = human }) })
	o.swapRule = widgets.NewCheck(t(i18n.HexSwapRule), o.match.SwapRule, func(on bool) { change(func() { o.match.SwapRule = on }) })
	return container.NewVBox(widgets.Heading(t(i18n.Opponent)), o.rivals, o.engine, widgets.Labelled(t(i18n.HexYouPlay), o.colours.Row), o.allowance, o.swapRule)
}

func (o *opponent) refresh(pic *hexboard.Picture) {
	t, position := o.env.T, &o.game.position
	machines, open := o.machinesTurn(), position.Winner() == hex.Nobody
	o.rivals.Display(slices.Index(computer.Rivals(), o.match.Rival))
	o.allowance.Display(slices.Index(allowances, o.clocks.Allowance))
	o.colours.Display(o.match.Human)
	for _, player := range []hex.Player{hex.X, hex.O} {
		if o.colours.Button(player).Text = player.String(); stonesOf(o.env) == hexboard.BlackAndWhite {
			o.colours.Button(player).Text = sideName(o.env, player)
		}
	}
	o.swapRule.Display(o.match.SwapRule)
	o.numbered.Display(o.game.numbered)
	widgets.Reveal(o.match.Rival == computer.Outside, o.engine)
	widgets.Reveal(o.clocks.Allowance > 0, o.clocks.face)
	widgets.Reveal(o.match.OffersSwap(position), o.swap)
	widgets.Reveal(machines && !o.thinking.Running(), o.retry)
	widgets.Reveal(!open, o.rematch)
	widgets.Reveal(open, o.hint, o.resign)
	widgets.Enable(open && !machines, o.hint, o.resign)
	showGame(o.env, o.game, o.page.Banner, pic)
	status := t(i18n.HexPlayStatus, sideName(o.env, hex.O), sideName(o.env, hex.X))
	switch {
	case !open:
		status = ""
		o.page.Banner.Say(o.result(), sideTone(o.env, position.Winner()))
	case machines && o.waiting:
		pic.Next, o.retry.Text, status = hex.Nobody, t(i18n.HexLetItMove), t(i18n.HexWaitingStatus, position.ToMove)
	case machines:
		pic.Next, o.retry.Text = hex.Nobody, t(i18n.HexRetry)
		o.page.Banner.Say(t(i18n.HexThinking, o.rivalName(), sideName(o.env, position.ToMove)), sideTone(o.env, position.ToMove))
	case o.match.Rival != computer.Person:
		o.page.Banner.Say(lastAction(o.env, position)+o.env.TurnOf(i18n.Contender{IsAlone: true})+" ("+sideName(o.env, position.ToMove)+")", sideTone(o.env, position.ToMove))
	}
	if o.match.Rival == computer.Outside {
		status = t(i18n.Opponent) + ": " + o.outside.name()
	}
	o.page.Status.Say(status, widgets.Neutral)
	o.adviser.showFinding(o.page, pic)
}

func (o *opponent) rivalName() string {
	if o.match.Rival == computer.Outside {
		return o.outside.name()
	}
	return o.env.T(i18n.HexComputer)
}

// result speaks to the player.
func (o *opponent) result() string {
	t, position := o.env.T, &o.game.position
	winner := position.Winner()
	headline := t(i18n.HexOtherWon, sideName(o.env, winner))
	switch {
	case o.match.Rival == computer.Person, o.waiting: // a record that was opened is nobody's here
	case winner == o.match.Human:
		headline = o.env.WinOf(i18n.Contender{IsAlone: true}) + "!"
	default:
		headline = t(i18n.HexRivalWon, o.rivalName())
	}
	switch loser := sideName(o.env, winner.Opponent()); {
	case position.Board.Winner() != hex.Nobody:
		return headline
	case position.Played[len(position.Played)-1].Action == hex.Forfeit && o.clocks.Allowance > 0:
		return headline + "\n" + t(i18n.HexOutOfTime, loser)
	default:
		return headline + "\n" + lastAction(o.env, position)
	}
}
