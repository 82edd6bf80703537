package hextab

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/gtp"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// opponent is the game, played on from whatever position is on show.
type opponent struct {
	env     *workspace.Env
	game    *game
	adviser *adviser
	redraw  func()
	newGame func()

	match computer.Match
	// waiting keeps the computer from writing in a record that the user only came to look at.
	waiting  bool
	thinking jobs.Slot
	client   *gtp.Client

	page                      *widgets.Page
	rivals                    *widgets.Select
	colours                   *widgets.Choice[hex.Player]
	swapRule, numbered        *widgets.Check
	swap, hint, resign, retry *widgets.Button
}

func newOpponent(env *workspace.Env, g *game, advice *adviser, redraw, newGame func()) *opponent {
	return &opponent{env: env, game: g, adviser: advice, redraw: redraw, newGame: newGame, match: computer.Match{Rival: "medium", Human: hex.O}}
}

// arriveAt is told of a record that play has not led to. Only in a blank one does the computer move unasked.
func (o *opponent) arriveAt(record hex.Record) { o.waiting = !record.IsBlank() }

func (o *opponent) build(page *widgets.Page) fyne.CanvasObject {
	t := o.env.T
	change := func(edit func()) {
		edit()
		o.game.restart()
	}
	labels := []string{t(i18n.SeaPerson)}
	for level, name := range i18n.HexLevels {
		labels = append(labels, strconv.Itoa(level+1)+" · "+t(name))
	}
	o.page = page
	o.rivals = widgets.NewSelect(append(labels, t(i18n.HexOutside)), -1, func(index int) {
		rival := computer.Rivals()[index]
		if rival == computer.Outside && o.env.Settings.HexEngine == "" {
			o.askForEngine()
		}
		change(func() { o.match.Rival = rival })
	})
	o.colours = stoneChoice(func(human hex.Player) { change(func() { o.match.Human = human }) })
	o.swapRule = widgets.NewCheck(t(i18n.HexSwapRule), o.match.SwapRule, func(on bool) { change(func() { o.match.SwapRule = on }) })
	o.numbered = numbersCheck(o.env.Language, o.game, o.redraw)
	o.swap = widgets.NewButton(t(i18n.HexSwap), theme.ViewRefreshIcon(), func() { o.move(hex.Move{Action: hex.SwapPieces}) }).Primary()
	o.retry = widgets.NewButton("", theme.MediaPlayIcon(), func() { change(func() { o.waiting = false }) }).Primary()
	o.hint = widgets.NewButton(t(i18n.HexHint), theme.QuestionIcon(), o.adviser.askHint)
	o.resign = widgets.NewButton(t(i18n.HexResign), theme.CancelIcon(), func() {
		o.env.Dialogs.Confirm(t(i18n.HexResign), t(i18n.HexResignQuestion, i18n.Letter(o.game.position.ToMove)), t(i18n.HexResignVerb), func() { o.move(hex.Move{Action: hex.Resign}) })
	})
	return container.NewVBox(
		widgets.Heading(t(i18n.Opponent)), o.rivals, widgets.Labelled(t(i18n.HexYouPlay), o.colours.Row), o.swapRule,
		widgets.NewButton(t(i18n.NewGame), theme.ContentAddIcon(), o.newGame).Primary(),
		widgets.Heading(t(i18n.HexThisGame)), o.swap, o.retry, widgets.Row(o.hint, o.resign), o.numbered,
	)
}

func (o *opponent) machinesTurn() bool { return o.match.MachinesTurn(&o.game.position) }

func (o *opponent) pick(cell grid.Cell) { o.move(hex.Move{Cell: cell}) }

func (o *opponent) move(move hex.Move) {
	if !o.machinesTurn() {
		o.waiting = false
		o.game.play(move)
	}
}

// changed lets the machine move, if it is its turn.
func (o *opponent) changed() {
	if o.waiting || !o.machinesTurn() {
		return
	}
	machine, position, swapRule := o.machine(), o.game.position, o.match.SwapRule
	o.env.Jobs.After(&o.thinking, 250*time.Millisecond, func() {
		o.env.Jobs.Start(&o.thinking, func(ctx context.Context) func() {
			move, err := machine.Choose(ctx, position, swapRule)
			return func() {
				if o.env.Dialogs.Fail(i18n.HexEngineFailed, err) {
					o.redraw()
				} else {
					o.game.amend(func() *hex.Node { return o.game.node.Follow(move) })
				}
			}
		})
	})
}

func (o *opponent) machine() computer.Opponent {
	if level, ours := o.match.Rival.Level(); ours {
		return o.adviser.engine().At(level)
	}
	if o.client == nil || o.client.Command != o.env.Settings.HexEngine {
		if old := o.client; old != nil {
			go old.Close()
		}
		o.client = &gtp.Client{Command: o.env.Settings.HexEngine, Patience: 2 * time.Minute}
	}
	return o.client
}

func (o *opponent) askForEngine() {
	settings := o.env.Settings
	o.env.Dialogs.Ask(o.env.T(i18n.HexEngineMenu), o.env.T(i18n.HexEngineText), settings.HexEngine, func(command string) error {
		settings.HexEngine = strings.TrimSpace(command)
		o.env.SaveSettings()
		if settings.HexEngine != "" {
			o.match.Rival = computer.Outside
		}
		o.game.restart()
		return nil
	})
}

func (o *opponent) dismissEngine() {
	if o.client != nil {
		o.client.Close()
	}
}

func (o *opponent) stop() { o.thinking.Cancel() }

func (o *opponent) refresh(pic *hexboard.Picture) {
	t, position := o.env.T, &o.game.position
	machines, open := o.machinesTurn(), position.Winner() == hex.Nobody
	o.rivals.Display(slices.Index(computer.Rivals(), o.match.Rival))
	o.colours.Display(o.match.Human)
	o.swapRule.Display(o.match.SwapRule)
	o.numbered.Display(o.game.numbered)
	widgets.Reveal(o.match.OffersSwap(position), o.swap)
	widgets.Reveal(machines && !o.thinking.Running(), o.retry)
	widgets.Enable(open && !machines, o.hint, o.resign)
	showGame(o.env.Language, o.game, o.page.Banner, pic)
	status := t(i18n.HexPlayStatus)
	switch {
	case !open:
		status = t(i18n.HexOverStatus)
	case machines && o.waiting:
		pic.Next, o.retry.Text, status = hex.Nobody, t(i18n.HexLetItMove), t(i18n.HexWaitingStatus, position.ToMove)
	case machines:
		pic.Next, o.retry.Text = hex.Nobody, t(i18n.HexRetry)
		o.page.Banner.Say(t(i18n.HexThinking, i18n.Letter(position.ToMove)), toneOf(position.ToMove))
	}
	o.page.Status.Say(status, widgets.Neutral)
	o.adviser.showFinding(o.page, pic)
}
