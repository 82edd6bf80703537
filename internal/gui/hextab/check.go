package hextab

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// checker is the exam's question: has this player won, and by which cells?
type checker struct {
	env   *workspace.Env
	game  *game
	calls checkerCalls

	player, brush hex.Player
	sequence      string
	verdict       hex.Verdict
	why           *widgets.Stepper
	quiz          *widgets.Quiz

	page             *widgets.Page
	players, brushes *widgets.Choice[hex.Player]
	entry            *widgets.Entry
}

// checkerCalls is what the checker asks of the tab.
type checkerCalls struct{ redraw, animate, newBoard func() }

func newChecker(env *workspace.Env, g *game, calls checkerCalls) *checker {
	c := &checker{env: env, game: g, calls: calls, player: hex.X, brush: hex.X}
	c.why = env.NewStepper(600*time.Millisecond, func() int { return c.search().Steps() }, calls.redraw)
	c.quiz = &widgets.Quiz{OnChanged: calls.redraw, OnReveal: calls.animate}
	return c
}

func (c *checker) checkFor(player hex.Player) {
	c.player = player
	c.game.restart()
	c.calls.animate()
}

func (c *checker) build(page *widgets.Page) fyne.CanvasObject {
	c.page = page
	c.players = stoneChoice(c.checkFor)
	c.brushes = stoneChoice(func(brush hex.Player) {
		c.brush = brush
		c.calls.redraw()
	}, widgets.Opt(hex.Nobody, c.env.T(i18n.HexErase)))
	c.entry = widgets.NewTextArea(c.env.T(i18n.HexSequenceHint), c.sequence, 5)
	c.entry.OnChanged = func(text string) {
		c.sequence = text
		if claim, _ := hex.ParseClaim(text); claim.Player != hex.Nobody {
			c.player = claim.Player
		}
		c.game.restart()
	}
	return container.NewVBox(
		widgets.Heading(c.env.T(i18n.HexWhoWon)), c.players.Row, c.why.StartButton(c.env.T(i18n.ShowWhy)), c.quiz.Controls(c.env.Language),
		widgets.Heading(c.env.T(i18n.HexSequence)), c.entry,
		widgets.Heading(c.env.T(i18n.HexClickPlaces)), c.brushes.Row,
		widgets.Heading(c.env.T(i18n.HexBoard)),
		widgets.NewButton(c.env.T(i18n.HexNewBoard), theme.ContentAddIcon(), c.calls.newBoard),
	)
}

// pick places the chosen stone, or removes it if it is there already.
func (c *checker) pick(cell grid.Cell) {
	if c.game.position.Board.At(cell) == c.brush {
		c.game.setUp(cell, hex.Nobody)
	} else {
		c.game.setUp(cell, c.brush)
	}
}

func (c *checker) changed() {
	c.verdict = c.game.position.Board.Check(c.player)
	c.quiz.Ask()
}

func (c *checker) search() why.Hex {
	return why.Hex{Words: c.env.Language, Board: c.game.position.Board, Verdict: c.verdict}
}

func (c *checker) stop() { c.why.Stop() }

func (c *checker) refresh(pic *hexboard.Picture) {
	c.players.Display(c.player)
	c.brushes.Display(c.brush)
	c.entry.Display(c.sequence)
	c.why.Refresh()
	c.quiz.Refresh()
	pic.Next = c.brush
	tone := widgets.Neutral
	if c.verdict.Won() {
		tone = toneOf(c.player)
	}
	c.page.Banner.Say(c.env.HexVerdict(c.verdict), tone)
	board := &c.game.position.Board
	c.page.Status.Say(c.env.T(i18n.HexStatus, board.Size(), board.Size(), len(board.Cells(hex.X)), len(board.Cells(hex.O))), widgets.Neutral)
	switch step, explaining := c.why.Step(); {
	case explaining:
		shown, frame := c.search().At(step)
		*pic, c.why.Trace = *shown, frame.DrawIn
		c.page.Banner.Say(frame.Headline, widgets.Neutral)
	case c.quiz.Asking():
		c.page.Banner.Say(c.env.T(i18n.HexQuestion, i18n.Letter(c.player)), widgets.Neutral)
	case strings.TrimSpace(c.sequence) != "":
		c.judge(pic)
	default:
		pic.Chain = c.verdict.Chain
		if other := c.player.Opponent(); !c.verdict.Won() && board.Check(other).Won() {
			c.page.Banner.Say(c.env.HexVerdict(c.verdict)+"\n"+c.env.T(i18n.HexOtherWon, i18n.Letter(other)), tone)
		}
	}
}

// judge draws a student's sequence as far as it is right.
func (c *checker) judge(pic *hexboard.Picture) {
	claim, err := hex.ParseClaim(c.sequence)
	if err != nil {
		c.page.Banner.Complain(c.env.Error(err))
		return
	}
	judged := claim.Judge(&pic.Board, c.player)
	text, tone := c.env.HexFault(c.player, judged.Fault), widgets.Bad
	switch fault := judged.Fault; {
	case judged.Denial && fault != nil:
		text = c.env.T(i18n.HexWrongDenial, i18n.Letter(c.player))
		pic.Chain = c.verdict.Chain
	case judged.Denial:
		text, tone = c.env.T(i18n.HexRightAnswer, c.env.HexVerdict(c.verdict)), widgets.Good
	case fault == nil:
		pic.Attempt, tone = claim.Sequence, widgets.Good
	default:
		pic.Attempt = claim.Sequence[:fault.Index]
		if fault.OnBoard() {
			pic.Broken = []grid.Cell{fault.Cell}
		}
	}
	c.page.Banner.Say(text, tone)
	c.page.Status.Say(c.env.HexVerdict(c.verdict), widgets.Neutral)
}
