package hextab

import (
	"context"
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
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
)

// rival is who the user plays: another person, a level from 1, or an outside engine.
type rival int

const (
	person  rival = 0
	outside       = rival(len(computer.Levels) + 1)
)

// match is the terms of a game.
type match struct {
	Rival rival      `json:"rival"`
	Human hex.Player `json:"human"`
	Swap  bool       `json:"swap"`
}

func (m match) valid() bool {
	return m.Rival >= person && m.Rival <= outside && (m.Human == hex.X || m.Human == hex.O)
}

// opponent is the game, played on from whatever position is on show.
type opponent struct {
	*Tab
	match    match
	thinking kit.Job
	client   *gtp.Client

	rivals                    *kit.Select
	colours                   *kit.Choice[hex.Player]
	swapRule, numbered        *kit.Check
	swap, hint, resign, retry *kit.Button
}

func newOpponent(t *Tab) *opponent { return &opponent{Tab: t, match: match{Rival: 3, Human: hex.O}} }

func (o *opponent) build() fyne.CanvasObject {
	change := func(edit func()) {
		edit()
		o.goTo(o.node)
	}
	labels := []string{o.T(i18n.SeaPerson)}
	for level, name := range i18n.HexLevels {
		labels = append(labels, strconv.Itoa(level+1)+" · "+o.T(name))
	}
	o.rivals = kit.NewSelect(append(labels, o.T(i18n.HexOutside)), int(o.match.Rival), func(index int) {
		if rival(index) == outside && o.Settings.HexEngine == "" {
			o.askForEngine()
		}
		change(func() { o.match.Rival = rival(index) })
	})
	o.colours = o.stoneChoice(func(human hex.Player) { change(func() { o.match.Human = human }) })
	o.swapRule = kit.NewCheck(o.T(i18n.HexSwapRule), o.match.Swap, func(on bool) { change(func() { o.match.Swap = on }) })
	o.numbered = o.numbersCheck()
	o.swap = kit.NewButton(o.T(i18n.HexSwap), theme.ViewRefreshIcon(), func() { o.move(hex.Move{Action: hex.SwapPieces}) }).Primary()
	o.retry = kit.NewButton(o.T(i18n.HexRetry), theme.MediaPlayIcon(), func() { o.goTo(o.node) }).Primary()
	o.hint = kit.NewButton(o.T(i18n.HexHint), theme.QuestionIcon(), o.study.askHint)
	o.resign = kit.NewButton(o.T(i18n.HexResign), theme.CancelIcon(), func() {
		o.Confirm(o.T(i18n.HexResign), o.T(i18n.HexResignQuestion, o.position.ToMove), o.T(i18n.HexResignVerb), func() { o.move(hex.Move{Action: hex.Resign}) })
	})
	return container.NewVBox(
		kit.Heading(o.T(i18n.Opponent)), o.rivals, kit.Labelled(o.T(i18n.HexYouPlay), o.colours.Row), o.swapRule,
		kit.NewButton(o.T(i18n.NewGame), theme.ContentAddIcon(), o.New).Primary(),
		kit.Heading(o.T(i18n.HexThisGame)), o.swap, o.retry, kit.Row(o.hint, o.resign), o.numbered,
	)
}

func (o *opponent) machinesTurn() bool {
	return o.match.Rival != person && o.position.ToMove != o.match.Human && o.position.Winner() == hex.Nobody
}

func (o *opponent) pick(cell grid.Cell) {
	if !o.machinesTurn() {
		o.move(hex.Move{Cell: cell})
	}
}

// move makes a person's move, if the game is open and the move legal.
func (t *Tab) move(move hex.Move) {
	move.Player = t.position.ToMove
	if trial := t.position; trial.Winner() == hex.Nobody && trial.Play(move) == nil {
		t.edit(func() *hex.Node { return t.node.Follow(move) })
	}
}

// changed lets the machine move, if it is its turn.
func (o *opponent) changed() {
	if !o.machinesTurn() {
		return
	}
	machine, position, swapRule := o.machine(), o.position, o.match.Swap
	o.After(&o.thinking, 250*time.Millisecond, func() {
		o.Start(&o.thinking, func(ctx context.Context) func() {
			move, err := machine.Choose(ctx, position, swapRule)
			return func() {
				if err != nil {
					o.Tab.refresh()
					o.Fail(i18n.HexEngineFailed, err)
					return
				}
				o.apply(func() *hex.Node { return o.node.Follow(move) })
			}
		})
	})
}

func (o *opponent) machine() computer.Opponent {
	if o.match.Rival != outside {
		return o.study.engine().At(computer.Levels[o.match.Rival-1])
	}
	if o.client == nil || o.client.Command != o.Settings.HexEngine {
		if old := o.client; old != nil {
			go old.Close()
		}
		o.client = &gtp.Client{Command: o.Settings.HexEngine, Patience: 2 * time.Minute}
	}
	return o.client
}

func (o *opponent) askForEngine() {
	o.Ask(o.T(i18n.HexEngineMenu), o.T(i18n.HexEngineText), o.Settings.HexEngine, func(command string) error {
		o.Settings.HexEngine = strings.TrimSpace(command)
		o.SaveSettings()
		if o.Settings.HexEngine != "" {
			o.match.Rival = outside
		}
		o.goTo(o.node)
		return nil
	})
}

func (o *opponent) stop() { o.thinking.Cancel() }

func (o *opponent) refresh(pic *picture) {
	machines, open := o.machinesTurn(), o.position.Winner() == hex.Nobody
	o.rivals.Display(int(o.match.Rival))
	o.colours.Display(o.match.Human)
	o.swapRule.Display(o.match.Swap)
	o.numbered.Display(o.numbers)
	kit.Reveal(o.match.Swap && !machines && o.position.CanSwap(), o.swap)
	kit.Reveal(machines && !o.thinking.Running(), o.retry)
	kit.Enable(open && !machines, o.hint, o.resign)
	o.showGame(pic)
	o.page.Status.Say(o.T(i18n.HexPlayStatus), kit.Neutral)
	if !open {
		o.page.Status.Say(o.T(i18n.HexOverStatus), kit.Neutral)
	}
	if machines {
		pic.next = hex.Nobody
		o.page.Banner.Say(o.T(i18n.HexThinking, o.position.ToMove), toneOf(o.position.ToMove))
	}
	o.study.showFinding(pic)
}

func (t *Tab) numbersCheck() *kit.Check {
	return kit.NewCheck(t.T(i18n.HexNumbers), t.numbers, func(on bool) {
		t.numbers = on
		t.refresh()
	})
}

// showGame draws what a game adds to a board, and says how it stands.
func (t *Tab) showGame(pic *picture) {
	position := &t.position
	pic.labels = map[grid.Cell]string{}
	for cell, number := range position.Numbers() {
		if t.numbers {
			pic.labels[cell] = strconv.Itoa(number)
		}
		if number == len(position.Played) {
			pic.last = []grid.Cell{cell}
		}
	}
	winner := position.Winner()
	switch verdict := position.Board.Check(winner); {
	case winner == hex.Nobody:
		pic.next = position.ToMove
		headline := t.T(i18n.HexTurn, position.ToMove)
		if played := position.Played; len(played) > 0 && played[len(played)-1].Action != hex.Place {
			headline = t.moveText(played[len(played)-1]) + ". " + headline
		}
		t.page.Banner.Say(headline, toneOf(position.ToMove))
	case verdict.Won():
		pic.showWin(verdict)
		t.page.Banner.Say(t.HexVerdict(verdict), toneOf(winner))
	default:
		t.page.Banner.Say(t.T(i18n.HexResigned, winner.Opponent(), winner), toneOf(winner))
	}
}

func (t *Tab) moveText(move hex.Move) string {
	if move.Action == hex.Place {
		return move.Player.String() + " " + move.Cell.String()
	}
	return move.Player.String() + " " + t.T(i18n.HexActions[move.Action])
}
