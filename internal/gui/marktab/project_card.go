package marktab

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/project"
)

// gameCard is the pane of games to click through in a group's program. The one on show is the row picked in the rubric.
type gameCard struct {
	class   *class
	content *fyne.Container
	games   []project.Game
	strip   *drawnRow
	yes, no *widgets.Button
}

func newGameCard(c *class) *gameCard {
	g := &gameCard{class: c, games: project.Card(), strip: &drawnRow{}}
	g.strip.Draw, g.strip.Least.Height = g.drawStrip, 66
	g.strip.onTapped = func(x float32) { g.show(int(x / g.strip.Size().Width * float32(len(g.games)))) }
	g.strip.Extend(g.strip)
	g.yes = widgets.NewButton(c.env.T(i18n.CardYes), theme.ConfirmIcon(), func() { g.answer(grade.Full) }).Once()
	g.no = widgets.NewButton(c.env.T(i18n.CardNo), theme.CancelIcon(), func() { g.answer(grade.None) }).Once()
	g.content = widgets.Card(widgets.Border(g.strip, answers(g.yes, g.no), nil, nil, paint.NewSurface(0, g.drawGame)))
	return g
}

// placeOf is the game that a row of the rubric stands for, or -1.
func (g *gameCard) placeOf(row grade.RowID) int {
	return slices.IndexFunc(g.games, func(game project.Game) bool { return game.ID == row })
}

func (g *gameCard) current() int { return max(g.placeOf(g.class.row), 0) }

func (g *gameCard) show(index int) {
	g.class.row = g.games[min(index, len(g.games)-1)].ID
	g.class.redraw()
}

// answer ticks the game's row, and goes on to the next.
func (g *gameCard) answer(level grade.Level) {
	c, index := g.class, g.current()
	if c.student().HandedIn() && !c.isLone() {
		next := c.now().Saying(c.selected, func(s *gradebook.Student) { s.Tick(g.games[index].ID, level) })
		next.Grading = true
		c.change(next)
		g.show(index + 1)
	}
}

func (g *gameCard) refresh() {
	widgets.Enable(g.class.student().HandedIn(), g.yes, g.no)
	widgets.Reveal(!g.class.isLone(), g.yes, g.no)
	g.content.Refresh()
}

func (g *gameCard) drawStrip(p *paint.Painter) {
	rest, levels := p.Bounds, g.class.student().Levels
	for index, game := range g.games {
		var box paint.Box
		box, rest = rest.CutLeft(p.Bounds.W / float32(len(g.games)))
		if index == g.current() {
			p.Rect(box, look.Scaled(6), look.Faded(p.Accent, 0.22))
		}
		board, sign := box.CutTop(box.H - look.Scaled(20))
		drawPlayed(p, board.Inset(look.Scaled(4)).Square(), game, false)
		if level := levels[game.ID]; level != grade.Open {
			drawLevel(p, sign.Centre(), level)
		} else {
			drawBlank(p, sign.Centre())
		}
	}
}

func (g *gameCard) drawGame(p *paint.Painter) {
	env, game, gap := g.class.env, g.games[g.current()], look.Scaled(widgets.Gap)
	steps, right := env.CardGame(game)
	title, rest := p.Bounds.CutTop(look.Scaled(44))
	name := env.RowTitle(g.class.now(), grade.Row{ID: game.ID, Judged: true})
	p.Paragraph(env.T(i18n.CardMode, name, game.Mode), title, paint.Bold(look.Scaled(17), p.Ink).Left())
	board, words := rest.CutLeft(min(rest.W*0.48, rest.H))
	drawPlayed(p, board.Square(), game, true)
	_, words = words.CutLeft(1.5 * gap)
	above, below := words.CutTop(words.H * 0.58)
	p.Paragraph(steps, above, paint.Plain(look.Scaled(14.5), p.Ink).Left())
	heading, below := below.CutTop(look.Scaled(20))
	below.H = min(below.H, look.Scaled(66))
	p.Paragraph(env.T(i18n.CardExpected), heading, paint.Bold(look.Scaled(12), p.Muted).Left())
	p.Paragraph(right, below, paint.Bold(look.Scaled(15), p.Good).Left())
}

// drawPlayed is a game's board, with what decides it lit.
func drawPlayed(p *paint.Painter, box paint.Box, game project.Game, numbered bool) {
	side := box.W / tris.Side
	boxOf := func(cell tris.Cell) paint.Box {
		return paint.Box{X: box.X + side*float32(cell.Place().Col), Y: box.Y + side*float32(cell.Place().Row), W: side, H: side}.Inset(side * 0.04)
	}
	for cell := range tris.Cell(tris.CellCount) {
		fill := p.Raised
		if game.HasKey && cell == game.Key || game.Verdict.Outcome == tris.WonByLine && !game.HasKey && slices.Contains(game.Verdict.Line[:], cell) {
			fill = look.Mix(p.Panel, p.Gold, 0.32)
		}
		p.Rect(boxOf(cell), side*0.1, fill)
	}
	for _, pairs := range game.Verdict.Pairs {
		for _, pair := range pairs {
			p.Stroke(side*0.56, look.Mix(p.Panel, p.Gold, 0.32), boxOf(pair[0]).Centre(), boxOf(pair[1]).Centre())
		}
	}
	for turn, cell := range game.Moves {
		place := boxOf(cell)
		if turn%2 == 0 {
			p.Cross(place.Centre(), side*0.19, max(side*0.07, 1.2), p.X)
		} else {
			p.Ring(place.Centre(), side*0.23, max(side*0.07, 1.2), p.O)
		}
		if numbered {
			p.Text(strconv.Itoa(turn+1), paint.At(place.X+side*0.13, place.Y+side*0.15), paint.Bold(side*0.21, p.Ink))
		}
	}
}
