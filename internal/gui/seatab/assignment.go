package seatab

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// firing is a board and the shots taken at it since it was opened.
type firing struct {
	board battleship.Board
	shots []battleship.Shot
	// salvo counts the last shots, which were fired together.
	salvo int
}

// assignment is the exercise itself: load a board, show it, fire at it, save it.
type assignment struct {
	env    *workspace.Env
	host   document.Host
	redraw func()

	firing
	rules            battleship.Rules
	showShips, hints bool
	history          undo.History[firing]
	heat             heatMap
	why              *widgets.Stepper

	page                 *widgets.Page
	picture              picture
	sea                  *widgets.Board
	ruleChoice           *widgets.Choice[battleship.Rules]
	shipsCheck, hintsBox *widgets.Check
	log                  *widgets.List
}

func newAssignment(env *workspace.Env, host document.Host, counted *odds, redraw func()) *assignment {
	a := &assignment{env: env, host: host, redraw: redraw, showShips: true, heat: newHeatMap(env.Jobs, counted, redraw)}
	a.why = env.NewStepper(900*time.Millisecond, func() int {
		if len(a.shots) == 0 || len(a.lastShot().Scan) == 0 {
			return 0
		}
		return len(a.lastShot().Scan) + 1
	}, redraw)
	return a
}

func (a *assignment) lastShot() battleship.Shot { return a.shots[len(a.shots)-1] }

func (a *assignment) open(board battleship.Board, rules battleship.Rules) {
	a.firing, a.rules, a.history = firing{board: board}, rules, undo.History[firing]{}
}

func (a *assignment) fire(cell grid.Cell) { a.fireAll([]grid.Cell{cell}) }

// fireAll takes some shots as one change.
func (a *assignment) fireAll(cells []grid.Cell) {
	before := a.firing
	a.history.Record(before)
	a.shots, a.salvo = slices.Clip(a.shots), len(cells)
	for _, cell := range cells {
		a.shots = append(a.shots, a.board.Fire(cell, a.rules))
	}
	a.changedFrom(before)
	a.sea.Animate(450 * time.Millisecond)
}

func (a *assignment) fireTyped(text string) error {
	cells, err := battleship.ParseTargets(text)
	if len(cells) > 0 {
		a.fireAll(cells)
	}
	return err
}

// answers is those to the last salvo, or their number if they are too many to read at a glance.
func (a *assignment) answers() string {
	const most = 8
	if a.salvo > most {
		return a.env.T(i18n.SeaSalvo, a.salvo)
	}
	var answers []string
	for _, shot := range a.shots[len(a.shots)-max(a.salvo, 1):] {
		answers = append(answers, a.env.T(i18n.SeaShot, shot.Cell, a.env.Answer(shot.Answer)))
	}
	return strings.Join(answers, " · ")
}

func (a *assignment) showOdds(on bool) {
	a.hints, a.showShips = on, a.showShips && !on
	a.redraw()
}

func (a *assignment) changedFrom(before firing) {
	a.why.Stop()
	if a.board != before.board {
		a.host.Edited()
	} else {
		a.host.Touched()
	}
	a.redraw()
}

func (a *assignment) step(direction undo.Direction) {
	before := a.firing
	a.firing, _ = a.history.Step(direction, before)
	a.changedFrom(before)
}

func (a *assignment) setRules(rules battleship.Rules) {
	if a.env.Dialogs.Fail(i18n.SeaNeedsBasic, a.board.Allows(rules)) {
		return
	}
	a.rules = rules
	a.changedFrom(a.firing)
}

func (a *assignment) focus() fyne.Focusable { return a.sea }

func (a *assignment) stop() {
	a.why.Stop()
	a.heat.counting.Cancel()
}

func (a *assignment) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	a.page = page
	a.sea = newBoard(a.env.Keyboard, &a.picture, func() bool { return true })
	a.sea.OnPick = a.fire
	a.ruleChoice = widgets.NewChoice(a.setRules, widgets.Opt(battleship.Full, a.env.T(i18n.SeaFullRules)), widgets.Opt(battleship.Basic, a.env.T(i18n.SeaBasicRules)))
	a.shipsCheck = widgets.NewCheck(a.env.T(i18n.SeaShowShips), a.showShips, func(on bool) {
		a.showShips = on
		a.changedFrom(a.firing)
	})
	a.hintsBox = widgets.NewCheck(a.env.T(i18n.SeaHeatMap), a.hints, a.showOdds)
	a.log = widgets.NewList(func() int { return len(a.shots) }, func(i int) widgets.Item {
		shot := a.shots[len(a.shots)-1-i]
		return widgets.Item{Text: a.env.T(i18n.SeaShot, shot.Cell, a.env.Answer(shot.Answer)), Remark: strconv.Itoa(len(a.shots) - i)}
	})
	return a.sea, widgets.Border(container.NewVBox(
		widgets.Heading(a.env.T(i18n.Rules)), a.ruleChoice.Row, a.shipsCheck, a.hintsBox,
		widgets.Heading(a.env.T(i18n.SeaShots)), targetField(a.env.Language, i18n.SeaTargetsHint, page.Banner, a.fireTyped), a.why.Controls(a.env.T(i18n.ShowWhy)),
	), nil, nil, nil, a.log)
}

func (a *assignment) refresh() {
	var ships battleship.Layout
	if a.rules == battleship.Full {
		ships, _ = a.board.Ships()
	}
	chart := a.board.Chart(a.shots, a.rules)
	countable := ships.Legal()
	a.picture = picture{chart: chart, wrecks: ships.Wrecks(chart.Hits), shots: a.shots, touching: !countable}
	step, explaining := a.why.Step()
	if a.showShips || explaining {
		a.picture.ships, a.picture.blocks = ships, ^a.board.Where(battleship.Water)&^ships.Area()
	}
	if a.hints && countable && !explaining {
		a.heat.show(&a.picture, question{ships.Fleet(), chart})
	}
	a.ruleChoice.Display(a.rules)
	a.shipsCheck.Display(a.showShips)
	a.hintsBox.Display(a.hints)
	widgets.Enable(countable, a.hintsBox)
	a.why.Refresh()

	headline, tone := a.env.T(i18n.SeaPrompt), widgets.Neutral
	if len(a.shots) > 0 {
		headline = a.answers()
	}
	if len(a.shots) > 0 && a.salvo <= 1 {
		tone = answerTones[a.lastShot().Answer]
	}
	intact := a.board.Where(battleship.Intact).Len()
	if a.board.Defeated() {
		headline += "\n" + a.env.T(i18n.FleetSunk)
	} else if a.picture.heat != nil {
		headline += "\n" + a.env.N(i18n.SeaLayouts, int(a.picture.heat.Layouts))
	}
	if explaining {
		headline, tone = a.explain(step), widgets.Neutral
	}
	a.page.Banner.Say(headline, tone)
	status := a.env.T(i18n.SeaCellsLeft, intact)
	if len(ships) > 0 {
		status = a.env.T(i18n.SeaShipsLeft, len(ships)-len(a.picture.wrecks), len(ships)) + " · " + status
	}
	a.page.Status.Say(status, widgets.Neutral)
}

var findings = [...]i18n.Message{battleship.Water: i18n.SeaFoundWater, battleship.Intact: i18n.SeaFoundIntact, battleship.Struck: i18n.SeaFoundStruck}

// explain shows one step of the very scan that gave the answer.
func (a *assignment) explain(step int) string {
	shot := a.lastShot()
	a.picture.scan = shot.Scan[:step]
	if shot.Answer == battleship.Sunk && step < len(shot.Scan) {
		// The wreck would give the answer away.
		at := slices.IndexFunc(a.picture.wrecks, func(ship battleship.Ship) bool { return ship.Area().Has(shot.Cell) })
		if at >= 0 {
			a.picture.chart.Sunk &^= a.picture.wrecks[at].Area()
			a.picture.wrecks = slices.Delete(a.picture.wrecks, at, at+1)
		}
	}
	if step == 0 {
		return a.env.T(i18n.SeaWhyStart, shot.Cell)
	}
	seen := shot.Scan[step-1]
	text := a.env.T(i18n.SeaShot, seen.Cell, a.env.T(findings[seen.Found]))
	switch {
	case step < len(shot.Scan):
		return text
	case shot.Answer == battleship.Sunk:
		return text + "\n" + a.env.T(i18n.SeaWhySunk, a.env.Answer(shot.Answer))
	}
	return text + "\n" + a.env.T(i18n.SeaWhyAfloat, a.env.Answer(shot.Answer))
}
