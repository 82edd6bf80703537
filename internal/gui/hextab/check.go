package hextab

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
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

	page             *widgets.Page
	players, brushes *widgets.Choice[hex.Player]
	entry            *widgets.Entry
}

// checkerCalls is what the checker asks of the tab.
type checkerCalls struct{ redraw, animate, newBoard func() }

func newChecker(env *workspace.Env, g *game, calls checkerCalls) *checker {
	c := &checker{env: env, game: g, calls: calls, player: hex.X, brush: hex.X}
	c.why = env.NewStepper(450*time.Millisecond, c.steps, calls.redraw)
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
		widgets.Heading(c.env.T(i18n.HexWhoWon)), c.players.Row, c.why.Controls(c.env.T(i18n.ShowWhy)),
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

func (c *checker) changed() { c.verdict = c.game.position.Board.Check(c.player) }

func (c *checker) stop() { c.why.Stop() }

// steps is a step for each wave of the search and each cell of the way back,
// and one for the conclusion.
func (c *checker) steps() int { return len(c.verdict.Waves) + max(len(c.verdict.Chain)-1, 0) + 1 }

func (c *checker) refresh(pic *picture) {
	c.players.Display(c.player)
	c.brushes.Display(c.brush)
	c.entry.Display(c.sequence)
	c.why.Refresh()
	pic.next = c.brush
	tone := widgets.Neutral
	if c.verdict.Won() {
		tone = toneOf(c.player)
	}
	c.page.Banner.Say(c.env.HexVerdict(c.verdict), tone)
	board := &c.game.position.Board
	c.page.Status.Say(c.env.T(i18n.HexStatus, board.Size(), board.Size(), len(board.Cells(hex.X)), len(board.Cells(hex.O))), widgets.Neutral)
	if step, explaining := c.why.Step(); explaining {
		c.explain(pic, step)
	} else if strings.TrimSpace(c.sequence) != "" {
		c.judge(pic)
	} else {
		pic.showWin(c.verdict)
	}
}

// judge draws a student's sequence as far as it is right.
func (c *checker) judge(pic *picture) {
	claim, err := hex.ParseClaim(c.sequence)
	if err != nil {
		c.page.Banner.Complain(c.env.Error(err))
		return
	}
	judged := claim.Judge(&pic.board, c.player)
	text, tone := c.env.HexFault(c.player, judged.Fault), widgets.Bad
	switch fault := judged.Fault; {
	case judged.Denial && fault != nil:
		text = c.env.T(i18n.HexWrongDenial, i18n.Letter(c.player))
		pic.showWin(c.verdict)
	case judged.Denial:
		text, tone = c.env.T(i18n.HexRightAnswer, c.env.HexVerdict(c.verdict)), widgets.Good
	case fault == nil:
		pic.attempt, tone = claim.Sequence, widgets.Good
	default:
		pic.attempt = claim.Sequence[:fault.Index]
		if fault.OnBoard() {
			pic.broken = []grid.Cell{fault.Cell}
		}
	}
	c.page.Banner.Say(text, tone)
	c.page.Status.Say(c.env.HexVerdict(c.verdict), widgets.Neutral)
}

// explain shows one step of the very search that gave the verdict.
func (c *checker) explain(pic *picture, step int) {
	waves, chain := c.verdict.Waves, c.verdict.Chain
	pic.labels = map[grid.Cell]string{}
	for distance, wave := range waves[:min(step+1, len(waves))] {
		pic.light(wave, 0.5)
		for _, cell := range wave {
			pic.labels[cell] = strconv.Itoa(distance + 1)
		}
	}
	say := func(text string) { c.page.Banner.Say(text, widgets.Neutral) }
	// After the waves, the chain grows backwards from its last two cells.
	switch back := step - len(waves) + 2; {
	case step == 0 && len(waves) > 0:
		pic.light(waves[0], 1)
		say(c.env.T(i18n.HexWhyStart, i18n.Letter(c.player), grid.Join(waves[0])))
	case step < len(waves):
		pic.light(waves[step], 1)
		say(c.env.T(i18n.HexWhyWave, step+1, grid.Join(waves[step])))
	case step == c.steps()-1 && c.verdict.Won():
		pic.showWin(c.verdict)
	case c.verdict.Won():
		pic.chain = chain[len(chain)-back:]
		say(c.env.T(i18n.HexWhyBack, chain[len(chain)-1], pic.chain[0]))
	default:
		missing, possible := pic.board.Missing(c.player)
		for _, cell := range missing {
			pic.ghosts = append(pic.ghosts, hex.Stone{Cell: cell, Owner: c.player})
		}
		reached := c.env.N(i18n.HexReached, len(slices.Concat(waves...)))
		if possible {
			say(c.env.T(i18n.HexWhyMissing, i18n.Letter(c.player), reached, c.env.N(i18n.HexMissing, len(missing)), grid.Join(missing)))
		} else {
			say(c.env.T(i18n.HexWhyCutOff, i18n.Letter(c.player), reached, i18n.Letter(c.player.Opponent())))
		}
	}
}
