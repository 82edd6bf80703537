package seatab

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/navalfile"
)

// battle is a game in progress, as one side sees it.
type battle struct {
	*Tab
	navalfile.Match
	history kit.History[battleship.Game]
	viewer  battleship.Side
	// curtain hides both seas while two people change places.
	curtain         bool
	hints, reasons  bool
	hint, reasoning heatMap
	waiting         kit.Job

	theirs, ours       picture
	theirSea, ourSea   *kit.Board
	titles             [2]*kit.Caption
	next               *kit.Button
	reasonsBox, target fyne.CanvasObject
	log                *kit.List
}

func (b *battle) open(match navalfile.Match) {
	b.Match, b.history = match, kit.History[battleship.Game]{}
	b.seat()
	b.enter(fighting)
	b.resume()
}

// seat gives the screen to the side whose turn it is, behind the curtain if that is a second person.
func (b *battle) seat() {
	_, over := b.Game.Winner()
	b.viewer, b.curtain = battleship.First, !b.Computer && !over
	if b.curtain {
		b.viewer = b.Game.Turn()
	}
}

func (b *battle) mayFire() bool {
	_, over := b.Game.Winner()
	return !over && !b.curtain && b.Game.Turn() == b.viewer
}

func (b *battle) fire(cell grid.Cell) {
	if !b.mayFire() {
		return
	}
	before := b.Game
	if _, err := b.Game.Fire(cell); err != nil {
		b.page.Banner.Complain(b.Error(err))
		return
	}
	b.history.Record(before)
	b.fired(b.theirSea)
}

func (b *battle) fired(at *kit.Board) {
	if _, over := b.Game.Winner(); over && b.host.Path() == "" {
		b.host.Restart(func() {}) // a finished game is not unsaved work
	} else {
		b.host.Edited()
	}
	b.resume()
	at.Animate(450 * time.Millisecond)
}

// resume lets the computer fire, if it is its turn. It is handed its chart and the fleet's lengths alone.
func (b *battle) resume() {
	b.Tab.refresh()
	if _, over := b.Game.Winner(); over || !b.Computer || b.Game.Turn() == battleship.First {
		return
	}
	level, dice := b.Level, b.SplitDice()
	chart, fleet := b.Game.Chart(battleship.Second), b.Game.Layout(battleship.Second).Fleet()
	b.After(&b.waiting, 650*time.Millisecond, func() {
		b.Start(&b.waiting, func(ctx context.Context) func() {
			space, err := b.odds.spaceOf(ctx, fleet)
			if err != nil {
				return nil
			}
			shooter := gunner.New(level, fleet, space, dice)
			cell := shooter.Aim(chart)
			return func() {
				// The easy level knows nothing of the water around wrecks, but a turn is not spent on it.
				for _, err := b.Game.Fire(cell); err != nil; _, err = b.Game.Fire(cell) {
					cell = shooter.Aim(chart)
				}
				b.fired(b.ourSea)
			}
		})
	})
}

// advance draws the curtain after a person's shot, and opens it for the next.
func (b *battle) advance() {
	if b.curtain {
		b.curtain = false
	} else {
		b.seat()
	}
	b.Tab.refresh()
	b.Env.Focus(b.focus())
}

func (b *battle) step(direction kit.Direction) {
	if game, moved := b.history.Step(direction, b.Game); moved {
		b.stop()
		b.Game = game
		b.seat()
		b.host.Edited()
		b.resume()
	}
}

func (b *battle) focus() fyne.Focusable { return b.theirSea }

func (b *battle) stop() {
	b.waiting.Cancel()
	b.hint.counting.Cancel()
	b.reasoning.counting.Cancel()
}

func (b *battle) nameOf(side battleship.Side) string {
	switch {
	case !b.Computer:
		return b.T(i18n.PlayerNumber, int(side)+1)
	case side == battleship.First:
		return b.T(i18n.You)
	}
	return b.T(i18n.Computer)
}

func (b *battle) shotText(index int) string {
	shot := b.Game.Shots()[index]
	return b.nameOf(battleship.Side(index%2)) + " · " + b.T(i18n.SeaShot, shot.Cell, b.Answer(shot.Answer))
}

func (b *battle) build() (stage, panel fyne.CanvasObject) {
	b.theirSea, b.ourSea = b.newBoard(&b.theirs, b.mayFire), b.newBoard(&b.ours, func() bool { return false })
	b.theirSea.OnPick = func(cell grid.Cell) {
		if _, byKey := b.theirSea.FocusedCell(); byKey && b.next.Visible() {
			b.advance()
		} else {
			b.fire(cell)
		}
	}
	for i := range b.titles {
		b.titles[i] = kit.NewRemark(2)
		b.titles[i].Draw = func(p *paint.Painter) { p.Paragraph(b.titles[i].Text, p.Bounds, paint.Bold(look.Scaled(15), p.Muted)) }
	}
	stage = kit.Arrange(nil, func(box paint.Box) {
		left, right := box.CutLeft(box.W * 0.59)
		for i, half := range []paint.Box{left, right} {
			title := look.Scaled(44)
			side := min(half.W-look.Scaled(6), half.H-title)
			top := box.Y + (box.H-min(left.W, box.H-title)-title)/2
			paint.Box{X: half.X, Y: top, W: half.W, H: title}.Place(b.titles[i])
			paint.Box{X: half.Centre().X - side/2, Y: top + title, W: side, H: side}.Place([]*kit.Board{b.theirSea, b.ourSea}[i])
		}
	}, b.titles[0], b.titles[1], b.theirSea, b.ourSea)

	toggle := func(label i18n.Message, setting *bool) *kit.Check {
		return kit.NewCheck(b.T(label), *setting, func(on bool) {
			*setting = on
			b.Tab.refresh()
		})
	}
	b.next, b.reasonsBox, b.target = kit.NewButton("", theme.NavigateNextIcon(), b.advance).Primary(), toggle(i18n.SeaReasons, &b.reasons), b.targetField(b.fire)
	b.log = kit.NewList(func() int { return len(b.Game.Shots()) }, func(i int) kit.Item {
		return kit.Item{Text: b.shotText(len(b.Game.Shots()) - 1 - i)}
	})
	return stage, kit.Border(
		container.NewVBox(kit.Heading(b.T(i18n.SeaHeatMap)), toggle(i18n.SeaHint, &b.hints), b.reasonsBox, kit.Heading(b.T(i18n.SeaShots)), b.target, b.next),
		kit.Row(kit.NewButton(b.T(i18n.NewGame), theme.ViewRefreshIcon(), b.New), kit.NewButton(b.T(i18n.Save), theme.DocumentSaveIcon(), b.host.Save)),
		nil, nil, b.log)
}

// seaOf is a side's sea with the other's shots on it, and no ship that is afloat.
func (b *battle) seaOf(owner battleship.Side) picture {
	chart := b.Game.Chart(owner.Other())
	pic := picture{chart: chart, wrecks: wrecksOf(b.Game.Layout(owner), chart)}
	for i := int(owner.Other()); i < len(b.Game.Shots()); i += 2 {
		pic.shots = append(pic.shots, b.Game.Shots()[i])
	}
	return pic
}

func (b *battle) refresh() {
	enemy, fleet := b.viewer.Other(), b.Game.Layout(b.viewer).Fleet()
	winner, over := b.Game.Winner()
	b.theirs, b.ours = b.seaOf(enemy), b.seaOf(b.viewer)
	b.titles[0].Say(b.T(i18n.SeaTheirs, b.theirs.chart.Afloat(fleet)), kit.Neutral)
	b.titles[1].Say(b.T(i18n.SeaOurs, b.ours.chart.Afloat(fleet)), kit.Neutral)
	b.ours.ships = b.Game.Layout(b.viewer)
	shots := len(b.Game.Shots())
	headline, tone, status := b.T(i18n.SeaYourShot), kit.Neutral, b.T(i18n.SeaBattleHint)
	if shots > 0 {
		headline, tone = b.shotText(shots-1), answerTones[b.Game.Shots()[shots-1].Answer]
	}
	if shots > 1 && b.Computer && b.mayFire() {
		headline, tone = b.shotText(shots-2)+"\n"+headline, kit.Neutral
	}
	if !b.Computer && b.mayFire() {
		headline, tone = b.nameOf(b.viewer)+" · "+b.T(i18n.SeaYourShot), kit.Neutral
		if shots > 0 {
			headline = b.shotText(shots-1) + "\n" + headline
		}
	}
	b.next.Text = b.T(i18n.SeaPass)
	switch {
	case over:
		b.theirs.ships = b.Game.Layout(enemy)
		headline, tone = b.T(i18n.SeaWinner, b.nameOf(winner), (shots+1)/2), kit.Good
	case b.curtain:
		b.theirs, b.ours = picture{}, picture{}
		headline, tone, b.next.Text = b.T(i18n.SeaHandOver, b.nameOf(b.viewer)), kit.Neutral, b.T(i18n.SeaReady)
	default:
		if b.hints {
			b.hint.show(b.Tab, &b.theirs, question{fleet, b.theirs.chart})
		}
		if b.theirs.heat != nil {
			status = b.N(i18n.SeaLayouts, int(b.theirs.heat.Layouts))
		}
		if b.reasons && b.Computer && len(b.ours.shots) > 0 {
			status = b.explainComputer(fleet)
		}
	}
	kit.Reveal(!b.Computer && !over && !b.mayFire(), b.next)
	kit.Reveal(!b.next.Visible(), b.target)
	kit.Reveal(b.Computer, b.reasonsBox)
	b.page.Banner.Say(headline, tone)
	b.page.Status.Say(status, kit.Neutral)
}

// explainComputer shows the chances as they stood before the computer's last shot.
func (b *battle) explainComputer(fleet battleship.Fleet) string {
	var before battleship.Chart
	earlier, last := b.ours.shots[:len(b.ours.shots)-1], b.ours.shots[len(b.ours.shots)-1]
	for _, shot := range earlier {
		before.Note(shot.Cell, shot.Answer)
	}
	if b.reasoning.show(b.Tab, &b.ours, question{fleet, before}); b.ours.heat == nil {
		return ""
	}
	heat := b.ours.heat
	best := heat.Hottest(b.ours.heated)
	b.ours.heated &^= battleship.AreaOf(last.Cell)
	return b.T(i18n.SeaReason, last.Cell, b.Percent(heat.Chance(last.Cell), 1), best, b.Percent(heat.Chance(best), 1))
}
