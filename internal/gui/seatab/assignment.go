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
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/why"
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
	quiz             *widgets.Quiz
	// asked is the shots that wait for the class to guess their answers.
	asked []grid.Cell

	page                 *widgets.Page
	picture              seaboard.Picture
	sea                  *widgets.Board
	ruleChoice           *widgets.Choice[battleship.Rules]
	shipsCheck, hintsBox *widgets.Check
	log                  *widgets.List
}

func newAssignment(env *workspace.Env, host document.Host, counted *odds, redraw func()) *assignment {
	a := &assignment{env: env, host: host, redraw: redraw, showShips: true, heat: newHeatMap(env.Jobs, counted, redraw)}
	a.why = env.NewStepper(900*time.Millisecond, func() int { return a.scan().Steps() }, redraw)
	a.quiz = &widgets.Quiz{OnChanged: redraw, OnReveal: a.fireAsked}
	return a
}

func (a *assignment) lastShot() battleship.Shot { return a.shots[len(a.shots)-1] }

func (a *assignment) open(board battleship.Board, rules battleship.Rules) {
	a.firing, a.rules, a.history = firing{board: board}, rules, undo.History[firing]{}
	a.asked = nil
}

func (a *assignment) scan() why.Shot {
	return why.Shot{Words: a.env.Language, Board: a.board, Rules: a.rules, Shots: a.shots}
}

// fire shoots at a cell. Picking the one that the class was asked about shows its answer.
func (a *assignment) fire(cell grid.Cell) {
	if a.quiz.Asking() && a.asked[0] == cell {
		a.quiz.Reveal()
	} else {
		a.fireAll([]grid.Cell{cell})
	}
}

// fireAll takes some shots, or asks about the first of them.
func (a *assignment) fireAll(cells []grid.Cell) {
	if !a.quiz.On() {
		a.shoot(cells)
		return
	}
	a.asked = cells
	a.why.Stop()
	a.quiz.Ask()
	a.redraw()
}

// fireAsked answers one question, and asks the next; with the quiz off it answers them all.
func (a *assignment) fireAsked() {
	count := len(a.asked)
	if a.quiz.On() {
		count = min(count, 1)
	}
	cells := a.asked[:count]
	a.asked = a.asked[count:]
	a.quiz.Ask()
	if count > 0 {
		a.shoot(cells)
	}
}

// shoot takes some shots as one change.
func (a *assignment) shoot(cells []grid.Cell) {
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
	a.why.Stop()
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
		shot := a.shots[i]
		return widgets.Item{Text: a.env.T(i18n.SeaShot, shot.Cell, a.env.Answer(shot.Answer)), Remark: strconv.Itoa(i + 1)}
	})
	return a.sea, widgets.Border(container.NewVBox(
		widgets.Heading(a.env.T(i18n.Rules)), a.ruleChoice.Row, a.shipsCheck, a.hintsBox,
		widgets.Heading(a.env.T(i18n.SeaShots)), targetField(a.env.Language, i18n.SeaTargetsHint, page.Banner, a.fireTyped),
		a.why.StartButton(a.env.T(i18n.ShowWhy)), a.quiz.Controls(a.env.Language),
	), nil, nil, nil, a.log)
}

func (a *assignment) refresh() {
	a.log.ShowEnd()
	ships := seaboard.Of(a.board, nil, a.rules, true).Ships
	a.picture = seaboard.Of(a.board, a.shots, a.rules, a.showShips)
	countable := ships.Legal()
	if a.hints && countable {
		a.heat.show(&a.picture, question{ships.Fleet(), a.picture.Chart})
	}
	if len(a.asked) == 0 {
		a.quiz.Drop()
	}
	a.quiz.Refresh()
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
	} else if a.picture.Heat != nil {
		headline += "\n" + a.env.N(i18n.SeaLayouts, int(a.picture.Heat.Layouts))
	}
	if a.quiz.Asking() {
		if len(a.shots) == 0 {
			headline = ""
		}
		headline, tone = strings.TrimSpace(headline+"\n"+a.env.T(i18n.SeaQuestion, a.asked[0])), widgets.Neutral
		a.picture.Ringed = battleship.AreaOf(a.asked[0])
	}
	if step, explaining := a.why.Step(); explaining {
		shown, frame := a.scan().At(step)
		a.picture, a.why.Trace, headline, tone = *shown, frame.DrawIn, frame.Headline, widgets.Neutral
	}
	a.page.Banner.Say(headline, tone)
	status := a.env.T(i18n.SeaCellsLeft, intact)
	if len(ships) > 0 {
		status = a.env.T(i18n.SeaShipsLeft, len(ships)-len(a.picture.Wrecks), len(ships)) + " · " + status
	}
	a.page.Status.Say(status, widgets.Neutral)
}
