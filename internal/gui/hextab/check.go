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
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
)

// checker is the exam's question: has this player won, and by which cells?
type checker struct {
	*Tab
	player, brush hex.Player
	sequence      string
	verdict       hex.Verdict
	why           *kit.Stepper

	players, brushes *kit.Choice[hex.Player]
	entry            *kit.Entry
	judgement        *kit.Caption
}

func newChecker(t *Tab) *checker {
	c := &checker{Tab: t, player: hex.X, brush: hex.X}
	c.why = kit.NewStepper(t.Env, 450*time.Millisecond, c.steps, t.refresh)
	return c
}

func (c *checker) checkFor(player hex.Player) {
	c.player = player
	c.goTo(c.node)
	c.animate()
}

// Explanation is the stepper that shows the search.
func (t *Tab) Explanation() *kit.Stepper { return t.check.why }

func (t *Tab) stoneChoice(chosen func(hex.Player), more ...kit.Option[hex.Player]) *kit.Choice[hex.Player] {
	return kit.NewChoice(chosen, append([]kit.Option[hex.Player]{kit.Opt(hex.X, hex.X.String()), kit.Opt(hex.O, hex.O.String())}, more...)...)
}

func (c *checker) build() fyne.CanvasObject {
	c.players = c.stoneChoice(c.checkFor)
	c.brushes = c.stoneChoice(func(brush hex.Player) {
		c.brush = brush
		c.Tab.refresh()
	}, kit.Opt(hex.Nobody, c.T(i18n.HexErase)))
	c.entry, c.judgement = kit.NewTextArea(c.T(i18n.HexSequenceHint), c.sequence, 3), kit.NewRemark(3)
	c.entry.OnChanged = func(text string) {
		c.sequence = text
		if claim, _ := hex.ParseClaim(text); claim.Player != hex.Nobody {
			c.player = claim.Player
		}
		c.goTo(c.node)
	}
	return container.NewVBox(
		kit.Heading(c.T(i18n.HexWhoWon)), c.players.Row, c.why.Controls(c.T(i18n.ShowWhy)),
		kit.Heading(c.T(i18n.HexSequence)), c.entry, c.judgement,
		kit.Heading(c.T(i18n.HexClickPlaces)), c.brushes.Row,
		kit.Heading(c.T(i18n.HexBoard)),
		kit.Row(
			kit.NewButton(c.T(i18n.OpenEllipsis), theme.FolderOpenIcon(), c.host.Open),
			kit.NewButton(c.T(i18n.Save), theme.DocumentSaveIcon(), c.host.Save),
		),
		kit.NewButton(c.T(i18n.HexNewBoard), theme.ContentAddIcon(), c.New),
	)
}

// pick places the chosen stone, or removes it if it is there already.
func (c *checker) pick(cell grid.Cell) {
	if c.position.Board.At(cell) == c.brush {
		c.setUp(cell, hex.Nobody)
	} else {
		c.setUp(cell, c.brush)
	}
}

func (c *checker) changed() { c.verdict = c.position.Board.Check(c.player) }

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
	tone := kit.Neutral
	if c.verdict.Won() {
		tone = toneOf(c.player)
	}
	c.page.Banner.Say(c.HexVerdict(c.verdict), tone)
	board := &c.position.Board
	c.page.Status.Say(c.T(i18n.HexStatus, board.Size(), board.Size(), len(board.Cells(hex.X)), len(board.Cells(hex.O))), kit.Neutral)
	c.judgement.Say("", kit.Neutral)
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
		c.judgement.Complain(c.Error(err))
		return
	}
	fault, tone := claim.Fault(&pic.board, c.player), kit.Bad
	text := c.HexFault(c.player, fault)
	switch denied := claim.NoWin && claim.Player == c.player; {
	case denied && c.verdict.Won():
		text = c.T(i18n.HexWrongDenial, c.player)
		pic.showWin(c.verdict)
	case denied:
		text, tone = c.T(i18n.HexRightAnswer, c.HexVerdict(c.verdict)), kit.Good
	case fault == nil:
		pic.attempt, tone = claim.Sequence, kit.Good
	default:
		pic.attempt = claim.Sequence[:fault.Index]
		if fault.Kind > hex.OffBoard {
			pic.broken = []grid.Cell{fault.Cell}
		}
	}
	c.judgement.Say(text, tone)
	c.page.Banner.Say(c.judgement.Text, tone)
	c.page.Status.Say(c.HexVerdict(c.verdict), kit.Neutral)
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
	say := func(text string) { c.page.Banner.Say(text, kit.Neutral) }
	switch back := step - len(waves) + 2; {
	case step == 0 && len(waves) > 0:
		pic.light(waves[0], 1)
		say(c.T(i18n.HexWhyStart, c.player, grid.Join(waves[0])))
	case step < len(waves):
		pic.light(waves[step], 1)
		say(c.T(i18n.HexWhyWave, step+1, grid.Join(waves[step])))
	case step == c.steps()-1 && c.verdict.Won():
		pic.showWin(c.verdict)
	case c.verdict.Won():
		pic.chain = chain[len(chain)-back:]
		say(c.T(i18n.HexWhyBack, chain[len(chain)-1], pic.chain[0]))
	default:
		missing, possible := pic.board.Missing(c.player)
		for _, cell := range missing {
			pic.ghosts = append(pic.ghosts, hex.Stone{Cell: cell, Owner: c.player})
		}
		reached := c.N(i18n.HexReached, len(slices.Concat(waves...)))
		if possible {
			say(c.T(i18n.HexWhyMissing, c.player, reached, c.N(i18n.HexMissing, len(missing)), grid.Join(missing)))
		} else {
			say(c.T(i18n.HexWhyCutOff, c.player, reached, c.player.Opponent()))
		}
	}
}
