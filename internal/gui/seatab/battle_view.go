package seatab

import (
	"strings"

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

var sides = [2]battleship.Side{battleship.First, battleship.Second}

// battleWidgets is the game's widgets. Seas and pictures are by the side that fires at them.
type battleWidgets struct {
	page     *widgets.Page
	pictures [2]seaboard.Picture
	seas     [2]*widgets.Board
	result   *resultCard

	hintBox          *widgets.Check
	reasonsBox, aids fyne.CanvasObject
	log              *widgets.List
	best             *widgets.Button
	score            *widgets.Caption
}

func (b *battle) nameOf(side battleship.Side) string {
	return playerName(b.env.Language, b.Opponent(), side, b.Names[side])
}

func (b *battle) contender(side battleship.Side) i18n.Contender {
	return i18n.Contender{Name: widgets.Shorten(b.Names[side]), Number: int(side) + 1, IsAlone: b.Computer, IsMachine: b.IsComputer(side)}
}

func (b *battle) shotText(index int) string {
	shot := b.Game.Shots()[index]
	return b.nameOf(b.Game.Shooter(index)) + " · " + b.env.T(i18n.SeaShot, shot.Cell, b.env.Answer(shot.Answer))
}

func (b *battle) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	t := b.env.T
	b.page, b.result = page, newResultCard(b.env.Language, b.calls.rematch, b.toggleReview)
	b.hintBox = widgets.NewCheck(t(i18n.SeaHint), b.hints, func(on bool) {
		b.hints = on
		b.help()
		b.calls.redraw()
	})
	b.reasonsBox = widgets.NewCheck(t(i18n.SeaReasons), b.reasons, func(on bool) {
		b.reasons = on
		b.calls.redraw()
	})
	b.aids = container.NewVBox(widgets.Heading(t(i18n.SeaHeatMap)), b.hintBox, b.reasonsBox, targetField(b.env.Language, i18n.SeaTargetHint, page.Banner, b.fireTyped))
	b.log = widgets.NewList(b.logLength, b.logItem)
	b.log.OnChosen = func(index int, _ bool) { b.review.choose(index) }
	b.best = widgets.NewButton(t(i18n.SeaBestGames), nil, func() { showBestGames(b.env) })
	b.score = newScoreLine()
	return b.buildStage(), widgets.Border(container.NewVBox(b.score, b.aids, widgets.Heading(t(i18n.SeaShots))), widgets.Row(
		widgets.NewButton(t(i18n.NewGame), theme.ContentAddIcon(), b.calls.newGame), b.best,
	), nil, nil, b.log)
}

// buildStage puts the two seas side by side at one size, each between its title and its fleet.
func (b *battle) buildStage() fyne.CanvasObject {
	var titles, fleets [2]*paint.Surface
	objects := []fyne.CanvasObject{b.result.content}
	for _, side := range sides {
		b.seas[side] = newBoard(b.env.Keyboard, &b.pictures[side], func() bool { return b.MayFire(side) })
		b.seas[side].OnPick = func(cell grid.Cell) {
			b.fire(side, cell)
			b.followTurn() // a click out of turn has taken the keyboard
		}
		titles[side] = paint.NewSurface(0, func(p *paint.Painter) { b.drawTitle(p, side) })
		fleets[side] = paint.NewSurface(0, func(p *paint.Painter) {
			fleet := b.Game.Layout(side).Fleet()
			seaboard.DrawFleet(p, p.Bounds.Inset(look.Scaled(4)), fleet, b.pictures[side].Chart.Afloat(fleet))
		})
		objects = append(objects, titles[side], b.seas[side], fleets[side])
	}
	return widgets.Arrange(nil, func(box paint.Box) {
		strip := look.Scaled(36)
		widgets.Reveal(b.IsOver(), b.result.content)
		if b.IsOver() {
			var below paint.Box
			box, below = box.CutTop(box.H - look.Scaled(resultHeight))
			below.Place(b.result.content)
		}
		size := min(box.W/2-look.Scaled(4), box.H-2*strip)
		for _, side := range sides {
			column := paint.Box{X: box.X + box.W*(0.25+0.5*float32(side)) - size/2, Y: box.Centre().Y - size/2 - strip, W: size, H: size + 2*strip}
			title, rest := column.CutTop(strip)
			sea, fleet := rest.CutTop(size)
			title.Place(titles[side])
			sea.Place(b.seas[side])
			fleet.Place(fleets[side])
		}
	}, objects...)
}

// drawTitle names a sea, and lights it while a person is to fire at it.
func (b *battle) drawTitle(p *paint.Painter, shooter battleship.Side) {
	title := b.env.T(i18n.SeaFiresHere, b.nameOf(shooter))
	if b.Computer {
		title = b.env.T([2]i18n.Message{i18n.SeaTheirs, i18n.SeaOurs}[shooter])
	}
	box, ink := p.Bounds.Inset(look.Scaled(3)), p.Muted
	if b.MayFire(shooter) {
		p.Rect(box, box.H/2, p.Accent)
		ink = p.OnAccent
	}
	p.Paragraph(title, box, paint.Bold(look.Scaled(15), ink))
}

func (b *battle) focus() fyne.Focusable { return b.seas[b.atTheKeys()] }

// followTurn takes the keyboard from one sea to the other.
func (b *battle) followTurn() {
	if b.env.Keyboard.Canvas.Focused() == b.seas[b.atTheKeys().Other()] {
		b.env.Keyboard.Focus(b.focus())
	}
}

func (b *battle) logLength() int {
	if b.review.isOpen() {
		return len(b.review.shots)
	}
	return len(b.Game.Shots())
}

func (b *battle) logItem(index int) widgets.Item {
	if b.review.isOpen() {
		return b.review.item(index)
	}
	return widgets.Item{Text: b.shotText(index)}
}

// toggleReview goes through the person's shots; between two people, through each one's in turn.
func (b *battle) toggleReview() {
	switch {
	case !b.review.isOpen():
		b.review.open(b.Game, battleship.First)
	case !b.Computer && b.review.side == battleship.First:
		b.review.open(b.Game, battleship.Second)
	default:
		b.review.close()
		b.calls.redraw()
	}
}

// told is what a side has been told of the other's sea, with no ship that is afloat.
func (b *battle) told(shooter battleship.Side) seaboard.Picture {
	chart := b.Game.Chart(shooter)
	return seaboard.Picture{Chart: chart, Wrecks: b.Game.Layout(shooter.Other()).Wrecks(chart.Hits), Shots: b.Game.ShotsBy(shooter)}
}

func (b *battle) refresh() {
	over := b.IsOver()
	for _, side := range sides {
		b.pictures[side] = b.told(side)
		if over || b.IsComputer(side) {
			b.pictures[side].Ships = b.Game.Layout(side.Other())
		}
	}
	headline, tone := b.headline()
	status := ""
	if over {
		b.showResult()
	} else {
		status = b.showChances()
	}
	if b.review.isOpen() {
		headline, status = b.review.show(&b.pictures[b.review.side], b.nameOf(b.review.side))
		tone = widgets.Neutral
		b.log.Display(b.review.chosen)
	} else {
		b.log.ShowEnd()
	}
	b.hintBox.Display(b.hints)
	widgets.Reveal(!over, b.aids)
	widgets.Reveal(b.Computer, b.reasonsBox, b.best)
	showScore(b.env.Language, b.score, b.Score(), b.nameOf)
	b.page.Banner.Say(headline, tone)
	b.page.Status.Say(status, widgets.Neutral)
}

func (b *battle) headline() (string, widgets.Tone) {
	shots := b.Game.Shots()
	var lines []string
	tone := widgets.Neutral
	if last := len(shots) - 1; last >= 0 {
		lines, tone = []string{b.shotText(last)}, answerTones[shots[last].Answer]
		if last > 0 && b.IsComputer(b.Game.Shooter(last)) {
			return b.shotText(last-1) + "\n" + lines[0], widgets.Neutral
		}
	}
	if b.MayFire(b.Game.Turn()) {
		lines = append(lines, b.env.TurnOf(b.contender(b.Game.Turn())))
	}
	return strings.Join(lines, "\n"), tone
}

func (b *battle) showResult() {
	winner, _ := b.Game.Winner()
	summary := func(side battleship.Side) string {
		return b.env.T(i18n.SeaScore, b.nameOf(side), len(b.Game.ShotsBy(side)), b.env.Percent(b.Game.Accuracy(side), 0))
	}
	b.result.won = !b.IsComputer(winner)
	b.result.title, b.result.text = b.env.WinOf(b.contender(winner))+"!", summary(battleship.First)+"\n"+summary(battleship.Second)
	if !b.result.won {
		b.result.title = b.env.T(i18n.SeaLost)
	}
	if b.Helped {
		b.result.title += " " + b.env.T(i18n.SeaHelped)
	}
	b.result.review.Text = b.env.T(i18n.SeaReview)
	if b.review.isOpen() && !b.Computer && b.review.side == battleship.First {
		b.result.review.Text = b.env.T(i18n.SeaReviewOther)
	} else if b.review.isOpen() {
		b.result.review.Text = b.env.T(i18n.SeaReviewClose)
	}
}

// showChances draws whichever heat maps are on, and returns the status line.
func (b *battle) showChances() string {
	status, fleet := b.env.T(i18n.SeaBattleHint), b.Game.Layout(battleship.First).Fleet()
	if aimed := &b.pictures[b.atTheKeys()]; b.hints {
		b.hint.show(aimed, question{fleet, aimed.Chart})
		if aimed.Heat != nil {
			status = b.env.N(i18n.SeaLayouts, int(aimed.Heat.Layouts))
		}
	}
	ours := &b.pictures[battleship.Second]
	if !b.reasons || !b.Computer || len(ours.Shots) == 0 {
		return status
	}
	// The chances are those before the computer's last shot.
	earlier, last := ours.Shots[:len(ours.Shots)-1], ours.Shots[len(ours.Shots)-1]
	b.reasoning.show(ours, question{fleet, battleship.ChartOf(earlier)})
	if ours.Heat == nil {
		return ""
	}
	best := ours.Heat.Hottest(ours.Heated)
	ours.Heated &^= battleship.AreaOf(last.Cell)
	return b.env.T(i18n.SeaReason, last.Cell, b.env.Percent(ours.Heat.Chance(last.Cell), 1), best, b.env.Percent(ours.Heat.Chance(best), 1))
}
