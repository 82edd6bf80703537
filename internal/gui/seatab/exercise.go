package seatab

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
)

// firing is a board and the shots taken at it since it was opened.
type firing struct {
	board battleship.Board
	shots []battleship.Shot
}

// exercise is the assignment: load a board, show it, fire at it, save it.
type exercise struct {
	*Tab
	firing
	rules            battleship.Rules
	showShips, hints bool
	history          kit.History[firing]
	heat             heatMap
	why              *kit.Stepper

	picture              picture
	sea                  *kit.Board
	ruleChoice           *kit.Choice[battleship.Rules]
	shipsCheck, hintsBox *kit.Check
	log                  *kit.List
}

func newExercise(t *Tab) *exercise {
	e := &exercise{Tab: t, showShips: true}
	e.why = kit.NewStepper(t.Env, 900*time.Millisecond, func() int {
		if len(e.shots) == 0 || len(e.lastShot().Scan) == 0 {
			return 0
		}
		return len(e.lastShot().Scan) + 1
	}, t.refresh)
	return e
}

func (e *exercise) lastShot() battleship.Shot { return e.shots[len(e.shots)-1] }

func (e *exercise) open(board battleship.Board, rules battleship.Rules) {
	e.firing, e.rules, e.history = firing{board: board}, rules, kit.History[firing]{}
	e.enter(exercising)
}

// Fire shoots at the exercise's board.
func (t *Tab) Fire(cell grid.Cell) {
	e := t.exercise
	before := e.firing
	e.history.Record(before)
	e.shots = append(slices.Clip(e.shots), e.board.Fire(cell, e.rules))
	e.changedFrom(before)
	e.sea.Animate(450 * time.Millisecond)
}

// ShowOdds hides the exercise's ships, and shows each cell's chance of holding one.
func (t *Tab) ShowOdds(on bool) {
	if t.exercise.hints = on; on {
		t.exercise.showShips = false
	}
	t.refresh()
}

// Explanation is the stepper that shows the last shot's scan.
func (t *Tab) Explanation() *kit.Stepper { return t.exercise.why }

func (e *exercise) changedFrom(before firing) {
	e.why.Stop()
	if e.board != before.board {
		e.host.Edited()
	} else {
		e.host.Touched()
	}
	e.Tab.refresh()
}

func (e *exercise) step(direction kit.Direction) {
	before := e.firing
	e.firing, _ = e.history.Step(direction, before)
	e.changedFrom(before)
}

func (e *exercise) setRules(rules battleship.Rules) {
	if _, faults := e.board.Ships(); rules == battleship.Full && len(faults) > 0 {
		e.Fail(i18n.SeaNeedsBasic, faults[0])
		return
	}
	e.rules = rules
	e.changedFrom(e.firing)
}

func (e *exercise) focus() fyne.Focusable { return e.sea }

func (e *exercise) stop() {
	e.why.Stop()
	e.heat.counting.Cancel()
}

func (e *exercise) build() (stage, panel fyne.CanvasObject) {
	e.sea = e.newBoard(&e.picture, func() bool { return true })
	e.sea.OnPick = e.Fire
	e.ruleChoice = kit.NewChoice(e.setRules, kit.Opt(battleship.Full, e.T(i18n.SeaFullRules)), kit.Opt(battleship.Basic, e.T(i18n.SeaBasicRules)))
	e.shipsCheck = kit.NewCheck(e.T(i18n.SeaShowShips), e.showShips, func(on bool) {
		e.showShips = on
		e.changedFrom(e.firing)
	})
	e.hintsBox = kit.NewCheck(e.T(i18n.SeaHeatMap), e.hints, e.ShowOdds)
	e.log = kit.NewList(func() int { return len(e.shots) }, func(i int) kit.Item {
		shot := e.shots[len(e.shots)-1-i]
		return kit.Item{Text: e.T(i18n.SeaShot, shot.Cell, e.Answer(shot.Answer))}
	})
	return e.sea, kit.Border(container.NewVBox(
		kit.Heading(e.T(i18n.Rules)), e.ruleChoice.Row, e.shipsCheck, e.hintsBox,
		kit.Heading(e.T(i18n.SeaShots)), e.targetField(e.Fire), e.why.Controls(e.T(i18n.ShowWhy)),
	), kit.Row(
		kit.NewButton(e.T(i18n.OpenEllipsis), theme.FolderOpenIcon(), e.host.Open),
		kit.NewButton(e.T(i18n.Save), theme.DocumentSaveIcon(), e.host.Save),
	), nil, nil, e.log)
}

// chart is what the shots and the file's own hits have shown.
func (e *exercise) chart(ships battleship.Layout) battleship.Chart {
	chart := battleship.Chart{Hits: e.board.Where(battleship.Struck)}
	for _, shot := range e.shots {
		if shot.Answer == battleship.Miss {
			chart.Note(shot.Cell, shot.Answer)
		}
	}
	for _, ship := range ships {
		if ship.Area()&^chart.Hits == 0 {
			chart.Sunk |= ship.Area()
		}
	}
	return chart
}

func (e *exercise) refresh() {
	var ships battleship.Layout
	if e.rules == battleship.Full {
		ships, _ = e.board.Ships()
	}
	chart := e.chart(ships)
	countable := len(ships) > 0 && len(ships.Contacts()) == 0
	e.picture = picture{chart: chart, wrecks: wrecksOf(ships, chart), shots: e.shots, touching: !countable}
	step, explaining := e.why.Step()
	if e.showShips || explaining {
		e.picture.ships, e.picture.blocks = ships, ^e.board.Where(battleship.Water)&^ships.Area()
	}
	if e.hints && countable && !explaining {
		e.heat.show(e.Tab, &e.picture, question{ships.Fleet(), chart})
	}
	e.ruleChoice.Display(e.rules)
	e.shipsCheck.Display(e.showShips)
	e.hintsBox.Display(e.hints)
	kit.Enable(countable, e.hintsBox)
	e.why.Refresh()

	headline, tone := e.T(i18n.SeaPrompt), kit.Neutral
	if len(e.shots) > 0 {
		headline, tone = e.T(i18n.SeaShot, e.lastShot().Cell, e.Answer(e.lastShot().Answer)), answerTones[e.lastShot().Answer]
	}
	intact := e.board.Where(battleship.Intact).Len()
	if intact == 0 && chart.Hits != 0 {
		headline += "\n" + e.T(i18n.FleetSunk)
	} else if e.picture.heat != nil {
		headline += "\n" + e.N(i18n.SeaLayouts, int(e.picture.heat.Layouts))
	}
	if explaining {
		headline, tone = e.explain(step), kit.Neutral
	}
	e.page.Banner.Say(headline, tone)
	status := e.T(i18n.SeaCellsLeft, intact)
	if len(ships) > 0 {
		status = e.T(i18n.SeaShipsLeft, len(ships)-len(e.picture.wrecks), len(ships)) + " · " + status
	}
	e.page.Status.Say(status, kit.Neutral)
}

var findings = [...]i18n.Message{battleship.Water: i18n.SeaFoundWater, battleship.Intact: i18n.SeaFoundIntact, battleship.Struck: i18n.SeaFoundStruck}

// explain shows one step of the very scan that gave the answer.
func (e *exercise) explain(step int) string {
	shot := e.lastShot()
	e.picture.scan = shot.Scan[:step]
	if shot.Answer == battleship.Sunk && step < len(shot.Scan) {
		// The wreck would give the answer away.
		at := slices.IndexFunc(e.picture.wrecks, func(ship battleship.Ship) bool { return ship.Area().Has(shot.Cell) })
		if at >= 0 {
			e.picture.chart.Sunk &^= e.picture.wrecks[at].Area()
			e.picture.wrecks = slices.Delete(e.picture.wrecks, at, at+1)
		}
	}
	if step == 0 {
		return e.T(i18n.SeaWhyStart, shot.Cell)
	}
	seen := shot.Scan[step-1]
	text := e.T(i18n.SeaShot, seen.Cell, e.T(findings[seen.Found]))
	switch {
	case step < len(shot.Scan):
		return text
	case shot.Answer == battleship.Sunk:
		return text + "\n" + e.T(i18n.SeaWhySunk, e.Answer(shot.Answer))
	}
	return text + "\n" + e.T(i18n.SeaWhyAfloat, e.Answer(shot.Answer))
}
