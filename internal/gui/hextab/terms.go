package hextab

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/match"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

var usualTimes = []match.TimeControl{
	{}, {Allowance: time.Minute}, {Allowance: 3 * time.Minute, Increment: 2 * time.Second}, {Allowance: 5 * time.Minute},
	{Allowance: 10 * time.Minute}, {Allowance: 10 * time.Minute, Increment: 5 * time.Second}, {Allowance: 20 * time.Minute},
}

// termsPanel is a game's settings. Once the game has begun they fold away behind one line.
type termsPanel struct {
	env      *workspace.Env
	match    *match.Match
	outside  *outside
	onChosen func(match.Terms)
	redraw   func()

	// unfolded is set if the user has asked for the settings since their last move.
	unfolded bool

	summary, engine     *widgets.Button
	heading, form, side fyne.CanvasObject
	rivals, times       *widgets.Select
	colours             *widgets.Choice[hex.Player]
	swapRule            *widgets.Check
}

func (p *termsPanel) build() fyne.CanvasObject {
	t := p.env.T
	p.summary = widgets.NewButton("", nil, func() {
		p.unfolded = !p.unfolded
		p.redraw()
	}).Flat()
	p.summary.IconPlacement = widget.ButtonIconTrailingText
	p.engine = widgets.NewButton(t(i18n.HexEngineMenu), theme.SettingsIcon(), p.askForEngine)
	p.rivals = widgets.NewSelect(p.rivalNames(), -1, func(index int) {
		rival := computer.Rivals()[index]
		if rival == computer.Outside && p.env.Settings.HexEngine == "" {
			p.askForEngine()
		}
		p.change(func(terms *match.Terms) { terms.Rival = rival })
	})
	p.times = widgets.NewSelect(nil, -1, func(index int) {
		if offered := p.offeredTimes(); index < len(offered) {
			p.change(func(terms *match.Terms) { terms.Time = offered[index] })
		} else {
			p.askForTime()
		}
	})
	p.colours = stoneChoice(func(human hex.Player) { p.change(func(terms *match.Terms) { terms.Human = human }) })
	p.swapRule = widgets.NewCheck(t(i18n.HexSwapRule), false, func(on bool) { p.change(func(terms *match.Terms) { terms.SwapRule = on }) })
	p.heading, p.side = widgets.Heading(t(i18n.Opponent)), widgets.Labelled(t(i18n.HexYouPlay), p.colours.Row)
	p.form = container.NewVBox(p.rivals, p.engine, p.side, p.times, p.swapRule)
	return container.NewVBox(p.heading, p.summary, p.form)
}

func (p *termsPanel) change(edit func(*match.Terms)) {
	terms := p.match.Terms
	edit(&terms)
	p.onChosen(terms)
}

func (p *termsPanel) askForEngine() { p.outside.ask(func() { p.onChosen(p.match.Terms) }) }

// rivalNames is in the order of computer.Rivals.
func (p *termsPanel) rivalNames() []string {
	names := []string{p.env.T(i18n.SeaPerson)}
	for level, name := range i18n.HexLevels {
		names = append(names, strconv.Itoa(level+1)+" · "+p.env.T(name))
	}
	return append(names, p.env.T(i18n.HexOutside))
}

// offeredTimes is the usual ones, and the game's if it is another.
func (p *termsPanel) offeredTimes() []match.TimeControl {
	if slices.Contains(usualTimes, p.match.Terms.Time) {
		return usualTimes
	}
	return append(slices.Clone(usualTimes), p.match.Terms.Time)
}

func (p *termsPanel) askForTime() {
	t := p.env.T
	p.redraw() // the list goes back to the game's time, in case the answer is Cancel
	minutes, seconds := widgets.NewEntry(t(i18n.HexMinutesHint), ""), widgets.NewEntry("0", "")
	var control match.TimeControl
	read := func() (err error) {
		control, err = match.ParseTimeControl(minutes.Value(), seconds.Value())
		if errors.Is(err, match.ErrAllowance) {
			return i18n.Say(i18n.HexBadMinutes)
		} else if err != nil {
			return i18n.Say(i18n.HexBadIncrement)
		}
		return nil
	}
	p.env.Dialogs.Show(dialogs.Dialog{
		Title: t(i18n.HexOtherTime), Focus: minutes, Width: 600,
		Body: container.NewVBox(widgets.Labelled(t(i18n.HexMinutesEach), minutes), widgets.Labelled(t(i18n.HexIncrement), seconds)),
		Answers: []dialogs.Answer{p.env.Dialogs.CancelAnswer(), {Label: t(i18n.OK), Check: read, Do: func() {
			p.change(func(terms *match.Terms) { terms.Time = control })
		}}},
	})
}

func (p *termsPanel) refresh() {
	terms, begun := p.match.Terms, p.match.HasBegun()
	rival := slices.Index(computer.Rivals(), terms.Rival)
	p.summary.Text, p.summary.Icon = p.env.T(i18n.HexTermsOf, p.rivalNames()[rival]), theme.MenuDropDownIcon()
	if p.unfolded {
		p.summary.Icon = theme.MenuDropUpIcon()
	}
	widgets.Reveal(begun, p.summary)
	widgets.Reveal(!begun, p.heading)
	widgets.Reveal(!begun || p.unfolded, p.form)
	widgets.Reveal(terms.Rival == computer.Outside, p.engine)
	widgets.Reveal(terms.Rival != computer.Person, p.side)
	p.rivals.Offer(withWins(p.env, p.rivalNames()), rival)
	var times []string
	for _, control := range p.offeredTimes() {
		times = append(times, p.env.HexTimeControl(control))
	}
	p.times.Offer(append(times, p.env.T(i18n.HexOtherTime)), slices.Index(p.offeredTimes(), terms.Time))
	p.swapRule.Display(terms.SwapRule)
	p.colours.Display(terms.Human)
	for _, player := range []hex.Player{hex.X, hex.O} {
		p.colours.Button(player).Text = player.String()
		if stonesOf(p.env) == hexboard.BlackAndWhite {
			p.colours.Button(player).Text = sideName(p.env, player)
		}
	}
}
