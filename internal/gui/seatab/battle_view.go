package seatab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

func (b *battle) nameOf(side battleship.Side) string {
	switch {
	case !b.Computer:
		return b.env.T(i18n.PlayerNumber, int(side)+1)
	case side == battleship.First:
		return b.env.T(i18n.You)
	}
	return b.env.T(i18n.Computer)
}

func (b *battle) shotText(index int) string {
	shot := b.Game.Shots()[index]
	return b.nameOf(b.Game.Shooter(index)) + " · " + b.env.T(i18n.SeaShot, shot.Cell, b.env.Answer(shot.Answer))
}

func (b *battle) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	b.page = page
	b.theirSea, b.ourSea = newBoard(b.env.Keyboard, &b.theirs, b.mayFire), newBoard(b.env.Keyboard, &b.ours, func() bool { return false })
	b.theirSea.OnPick = func(cell grid.Cell) {
		if _, byKey := b.theirSea.FocusedCell(); byKey && b.next.Visible() {
			b.advance()
		} else {
			b.fire(cell)
		}
	}
	for i := range b.titles {
		b.titles[i] = widgets.NewRemark(2)
		b.titles[i].Draw = func(p *paint.Painter) { p.Paragraph(b.titles[i].Text, p.Bounds, paint.Bold(look.Scaled(15), p.Muted)) }
	}
	stage = widgets.Arrange(nil, func(box paint.Box) {
		left, right := box.CutLeft(box.W * 0.59)
		for i, half := range []paint.Box{left, right} {
			title := look.Scaled(44)
			side := min(half.W-look.Scaled(6), half.H-title)
			top := box.Y + (box.H-min(left.W, box.H-title)-title)/2
			paint.Box{X: half.X, Y: top, W: half.W, H: title}.Place(b.titles[i])
			paint.Box{X: half.Centre().X - side/2, Y: top + title, W: side, H: side}.Place([]*widgets.Board{b.theirSea, b.ourSea}[i])
		}
	}, b.titles[0], b.titles[1], b.theirSea, b.ourSea)

	toggle := func(label i18n.Message, setting *bool) *widgets.Check {
		return widgets.NewCheck(b.env.T(label), *setting, func(on bool) {
			*setting = on
			b.redraw()
		})
	}
	b.next, b.reasonsBox, b.target = widgets.NewButton("", theme.NavigateNextIcon(), b.advance).Primary(), toggle(i18n.SeaReasons, &b.reasons), targetField(b.env.Language, i18n.SeaTargetHint, page.Banner, b.fireTyped)
	b.log = widgets.NewList(func() int { return len(b.Game.Shots()) }, func(i int) widgets.Item {
		return widgets.Item{Text: b.shotText(len(b.Game.Shots()) - 1 - i)}
	})
	return stage, widgets.Border(
		container.NewVBox(widgets.Heading(b.env.T(i18n.SeaHeatMap)), toggle(i18n.SeaHint, &b.hints), b.reasonsBox, widgets.Heading(b.env.T(i18n.SeaShots)), b.target, b.next),
		widgets.Row(widgets.NewButton(b.env.T(i18n.NewGame), theme.ViewRefreshIcon(), b.newGame), widgets.NewButton(b.env.T(i18n.Save), theme.DocumentSaveIcon(), b.host.Save)),
		nil, nil, b.log)
}

// seaOf is a side's sea with the other's shots on it, and no ship that is afloat.
func (b *battle) seaOf(owner battleship.Side) seaboard.Picture {
	chart := b.Game.Chart(owner.Other())
	return seaboard.Picture{Chart: chart, Wrecks: b.Game.Layout(owner).Wrecks(chart.Hits), Shots: b.Game.ShotsBy(owner.Other())}
}

func (b *battle) refresh() {
	enemy, fleet := b.viewer.Other(), b.Game.Layout(b.viewer).Fleet()
	winner, over := b.Game.Winner()
	b.theirs, b.ours = b.seaOf(enemy), b.seaOf(b.viewer)
	b.titles[0].Say(b.env.T(i18n.SeaTheirs, b.theirs.Chart.Afloat(fleet)), widgets.Neutral)
	b.titles[1].Say(b.env.T(i18n.SeaOurs, b.ours.Chart.Afloat(fleet)), widgets.Neutral)
	b.ours.Ships = b.Game.Layout(b.viewer)
	shots := len(b.Game.Shots())
	headline, tone, status := b.env.T(i18n.SeaYourShot), widgets.Neutral, b.env.T(i18n.SeaBattleHint)
	if shots > 0 {
		headline, tone = b.shotText(shots-1), answerTones[b.Game.Shots()[shots-1].Answer]
	}
	if shots > 1 && b.Computer && b.mayFire() {
		headline, tone = b.shotText(shots-2)+"\n"+headline, widgets.Neutral
	}
	if !b.Computer && b.mayFire() {
		headline, tone = b.nameOf(b.viewer)+" · "+b.env.T(i18n.SeaYourShot), widgets.Neutral
		if shots > 0 {
			headline = b.shotText(shots-1) + "\n" + headline
		}
	}
	b.next.Text = b.env.T(i18n.SeaPass)
	switch {
	case over:
		b.theirs.Ships = b.Game.Layout(enemy)
		headline, tone = b.env.T(i18n.SeaWinner, b.env.WinOf(b.contender(winner)), len(b.Game.ShotsBy(winner))), widgets.Good
	case b.curtain:
		b.theirs, b.ours = seaboard.Picture{}, seaboard.Picture{}
		headline, tone, b.next.Text = b.env.T(i18n.SeaHandOver, int(b.viewer)+1), widgets.Neutral, b.env.T(i18n.SeaReady)
	default:
		if b.hints {
			b.hint.show(&b.theirs, question{fleet, b.theirs.Chart})
		}
		if b.theirs.Heat != nil {
			status = b.env.N(i18n.SeaLayouts, int(b.theirs.Heat.Layouts))
		}
		if b.reasons && b.Computer && len(b.ours.Shots) > 0 {
			status = b.explainComputer(fleet)
		}
	}
	widgets.Reveal(!b.Computer && !over && !b.mayFire(), b.next)
	widgets.Reveal(!b.next.Visible(), b.target)
	widgets.Reveal(b.Computer, b.reasonsBox)
	b.page.Banner.Say(headline, tone)
	b.page.Status.Say(status, widgets.Neutral)
}

// explainComputer shows the chances as they stood before the computer's last shot.
func (b *battle) explainComputer(fleet battleship.Fleet) string {
	earlier, last := b.ours.Shots[:len(b.ours.Shots)-1], b.ours.Shots[len(b.ours.Shots)-1]
	b.reasoning.show(&b.ours, question{fleet, battleship.ChartOf(earlier)})
	if b.ours.Heat == nil {
		return ""
	}
	heat := b.ours.Heat
	best := heat.Hottest(b.ours.Heated)
	b.ours.Heated &^= battleship.AreaOf(last.Cell)
	return b.env.T(i18n.SeaReason, last.Cell, b.env.Percent(heat.Chance(last.Cell), 1), best, b.env.Percent(heat.Chance(best), 1))
}

func (b *battle) contender(side battleship.Side) i18n.Contender {
	return i18n.Contender{Number: int(side) + 1, IsAlone: b.Computer, IsMachine: b.Computer && side == battleship.Second}
}
