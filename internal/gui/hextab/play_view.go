package hextab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// playWidgets is the game's widgets.
type playWidgets struct {
	page     *widgets.Page
	numbered *widgets.Check
	// One row offers what can be done now, so that the list under it keeps its place.
	rematch, hint, resign, backToGame, fromHere, swap, letItMove *widgets.Button
}

func (o *opponent) build(page *widgets.Page) fyne.CanvasObject {
	t := o.env.T
	o.page, o.numbered = page, numbersCheck(o.env.Language, o.game, o.calls.redraw)
	o.swap = widgets.NewButton(t(i18n.HexSwap), theme.ViewRefreshIcon(), func() { o.move(hex.Move{Action: hex.SwapPieces}) }).Primary()
	o.rematch = widgets.NewButton(t(i18n.TrisRematch), theme.ViewRefreshIcon(), o.calls.rematch).Primary()
	o.letItMove = widgets.NewButton("", theme.MediaPlayIcon(), o.resume).Primary()
	o.hint = widgets.NewButton(t(i18n.HexHint), theme.QuestionIcon(), o.adviser.askHint)
	o.resign = widgets.NewButton(t(i18n.HexResign), theme.CancelIcon(), o.askToResign)
	o.backToGame = widgets.NewButton(t(i18n.HexBackToGame), nil, func() { o.moves.walk(farthest) }).Primary()
	o.fromHere = widgets.NewButton(t(i18n.HexPlayFromHere), nil, o.playFromShown)
	return widgets.Border(
		container.NewVBox(
			o.terms.build(), widgets.NewButton(t(i18n.NewGame), theme.ContentAddIcon(), o.calls.newGame),
			o.clocks.build(o.pause, o.resume), widgets.Row(o.backToGame, o.fromHere, o.letItMove, o.rematch, o.hint, o.resign), o.swap, o.after.build(),
		),
		widgets.Row(append(o.moves.buttons(), o.numbered)...), nil, nil, o.moves.build())
}

func (o *opponent) askToResign() {
	t := o.env.T
	question := t(i18n.HexResignQuestion, sideName(o.env, o.match.Position().ToMove))
	o.env.Dialogs.Confirm(t(i18n.HexResign), question, t(i18n.HexResignVerb), func() { o.move(hex.Move{Action: hex.Resign}) })
}

func (o *opponent) refresh(pic *hexboard.Picture) {
	o.refreshControls()
	showGame(o.env, o.game, o.page.Banner, pic)
	if o.match.MachinesTurn() || o.match.IsLookingBack() {
		pic.Next = hex.Nobody
	}
	o.page.Banner.Say(o.headline())
	o.page.Status.Say(o.status(), widgets.Neutral)
	o.adviser.showFinding(o.page, pic)
}

func (o *opponent) refreshControls() {
	m := o.match
	present := !m.IsLookingBack()
	// With clocks, their own button ends the pause.
	mustBeAsked := m.MachinesTurn() && (m.Paused || o.failed) && !m.IsOnTheClock()
	o.terms.refresh()
	o.clocks.refresh()
	o.after.refresh()
	o.moves.refresh()
	o.numbered.Display(o.game.numbered)
	o.letItMove.Text = o.env.T(i18n.HexLetItMove)
	if o.failed {
		o.letItMove.Text = o.env.T(i18n.HexRetry)
	}
	widgets.Reveal(!present, o.backToGame, o.fromHere)
	widgets.Reveal(m.OffersSwap(), o.swap)
	widgets.Enable(present, o.swap)
	widgets.Reveal(present && mustBeAsked, o.letItMove)
	widgets.Reveal(present && m.IsOver(), o.rematch)
	widgets.Reveal(present && !m.IsOver() && !mustBeAsked, o.hint, o.resign)
	widgets.Enable(!m.MachinesTurn(), o.hint, o.resign)
}

// headline says how the game stands, and under that why nothing can be played, if so.
func (o *opponent) headline() (string, widgets.Tone) {
	m, position := o.match, o.match.Position()
	text, side := o.turnText(&position), position.ToMove
	if m.IsOver() {
		text, side = o.winnerText(), m.Ending().Winner
	}
	switch {
	case m.IsLookingBack():
		return o.env.T(i18n.HexLookingBack, len(o.game.position.Played), len(position.Played)) + "\n" + text, widgets.Neutral
	case m.IsOver() && m.Ending().Reason != hex.ByChain:
		text += "\n" + lastAction(o.env, &position)
	case m.Paused && m.IsOnTheClock():
		return o.env.T(i18n.HexPaused) + "\n" + text, widgets.Neutral
	}
	return text, sideTone(o.env, side)
}

func (o *opponent) turnText(position *hex.Position) string {
	t, mover := o.env.T, sideName(o.env, position.ToMove)
	switch {
	case o.thinking.Running():
		return t(i18n.HexThinking, o.rivalName(), mover)
	case o.match.Terms.Rival == computer.Person, o.match.MachinesTurn():
		return lastAction(o.env, position) + t(i18n.HexTurn, mover)
	}
	return lastAction(o.env, position) + o.env.TurnOf(i18n.Contender{IsAlone: true}) + " (" + mover + ")"
}

func (o *opponent) winnerText() string {
	switch winner := o.match.Ending().Winner; {
	case o.match.Terms.Rival == computer.Person, o.match.Paused: // a record that was opened is nobody's here
		return o.env.T(i18n.HexOtherWon, sideName(o.env, winner))
	case o.match.IsMachine(winner):
		return o.env.T(i18n.HexRivalWon, o.rivalName())
	}
	return o.env.WinOf(i18n.Contender{IsAlone: true}) + "!"
}

func (o *opponent) status() string {
	t, m := o.env.T, o.match
	switch {
	case m.IsLookingBack(), m.IsOver():
		return t(i18n.HexWalkStatus)
	case m.Paused && m.IsOnTheClock():
		return t(i18n.HexPausedStatus)
	case m.Terms.Rival == computer.Outside:
		return t(i18n.Opponent) + ": " + o.outside.name()
	case m.Paused && m.MachinesTurn():
		return t(i18n.HexWaitingStatus, m.Position().ToMove)
	}
	return t(i18n.HexPlayStatus, sideName(o.env, hex.O), sideName(o.env, hex.X))
}

func (o *opponent) rivalName() string {
	if o.match.Terms.Rival == computer.Outside {
		return o.outside.name()
	}
	return o.env.T(i18n.HexComputer)
}
