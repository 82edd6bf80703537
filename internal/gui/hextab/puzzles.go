package hextab

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// puzzles is "play and win", on a board of its own: the tab's record is left as it is.
type puzzles struct {
	env             *workspace.Env
	engine          func() *computer.Engine
	redraw, animate func()

	index    int
	position hex.Position
	// mistake is the move that threw the win away, once it has been refuted.
	mistake  []grid.Cell
	hinted   bool
	replying jobs.Slot

	page        *widgets.Page
	list        *widgets.List
	next, again *widgets.Button
	hint        *widgets.Button
}

func (z *puzzles) current() puzzle.Puzzle { return puzzle.Book()[z.index] }

func (z *puzzles) isSolved(p puzzle.Puzzle) bool {
	return slices.Contains(z.env.Settings.HexPuzzles, p.String())
}

// unsolvedFrom is the next puzzle that is not solved, or if all are the one that it is given.
func (z *puzzles) unsolvedFrom(first int) int {
	book := puzzle.Book()
	for i := range book {
		if index := (first + i) % len(book); !z.isSolved(book[index]) {
			return index
		}
	}
	return first % len(book)
}

func (z *puzzles) set(index int) {
	z.replying.Cancel()
	z.index, z.mistake, z.hinted = index, nil, false
	z.position = hex.Position{Board: z.current().Board, ToMove: z.current().Mover}
}

func (z *puzzles) open(index int) {
	z.set(index)
	z.redraw()
}

func (z *puzzles) changed() {
	if z.position.Board.Size() == 0 {
		z.set(z.unsolvedFrom(0))
	} else {
		z.reply()
	}
}

func (z *puzzles) stop() { z.replying.Cancel() }

func (z *puzzles) pick(cell grid.Cell) {
	move := hex.Move{Player: z.current().Mover, Cell: cell}
	if z.position.ToMove != move.Player || z.mistake != nil || !z.position.Allows(move) {
		return
	}
	_ = z.position.Play(move) // it is allowed
	if z.position.Winner() == move.Player && !z.isSolved(z.current()) {
		z.env.Settings.HexPuzzles = append(slices.Clip(z.env.Settings.HexPuzzles), z.current().String())
		z.env.SaveSettings()
	}
	z.reply()
	z.redraw()
	z.animate()
}

func (z *puzzles) reply() {
	position := z.position
	if position.ToMove == z.current().Mover || position.Winner() != hex.Nobody {
		return
	}
	stubborn := z.engine().At(computer.Level{Limits: limited(z.env.Jobs, 300*time.Millisecond)})
	z.env.Jobs.After(&z.replying, 300*time.Millisecond, func() {
		z.env.Jobs.Start(&z.replying, func(ctx context.Context) func() {
			cell, refutes, _ := puzzle.Defend(ctx, position, stubborn) // our own engine always has a move
			return func() {
				if refutes {
					z.mistake = []grid.Cell{position.Played[len(position.Played)-1].Cell}
				}
				_ = z.position.Play(hex.Move{Player: position.ToMove, Cell: cell})
				z.redraw()
				z.animate()
			}
		})
	})
}

func (z *puzzles) build(page *widgets.Page) fyne.CanvasObject {
	t := z.env.T
	z.page = page
	z.list = widgets.NewList(func() int { return len(puzzle.Book()) }, func(i int) widgets.Item {
		p := puzzle.Book()[i]
		item := widgets.Item{Icon: theme.RadioButtonIcon(), Text: t(i18n.HexPuzzleNumber, i+1), Remark: sizeName(p.Board.Size())}
		if z.isSolved(p) {
			item.Icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
		}
		return item
	})
	z.list.OnChosen = func(index int, _ bool) { z.open(index) }
	z.again = widgets.NewButton(t(i18n.HexTryAgain), theme.ViewRefreshIcon(), func() { z.open(z.index) })
	z.next = widgets.NewButton(t(i18n.HexNextPuzzle), theme.NavigateNextIcon(), func() { z.open(z.unsolvedFrom(z.index + 1)) }).Once()
	z.hint = widgets.NewButton(t(i18n.HexFirstMove), theme.QuestionIcon(), func() {
		z.set(z.index)
		z.hinted = true
		z.redraw()
	})
	return widgets.Border(container.NewVBox(widgets.Heading(t(i18n.HexPlayAndWin)), widgets.Row(z.again, z.next), z.hint), nil, nil, nil, z.list)
}

func (z *puzzles) refresh(pic *hexboard.Picture) {
	t, mover, played := z.env.T, z.current().Mover, z.position.Played
	*pic = styled(z.env, z.position.Board)
	if len(played) > 0 {
		pic.Last = []grid.Cell{played[len(played)-1].Cell}
	} else if z.hinted {
		pic.Ghosts = []hex.Stone{{Cell: z.current().Solution, Owner: mover}}
	}
	headline, tone := t(i18n.HexPuzzleTask, sideName(z.env, mover)), sideTone(z.env, mover)
	z.again.Importance, z.next.Importance = widget.MediumImportance, widget.MediumImportance
	switch {
	case z.position.Winner() == mover:
		pic.Chain, headline, tone = pic.Board.Check(mover).Chain, t(i18n.HexPuzzleSolved), widgets.Good
		z.next.Primary()
	case z.mistake != nil:
		pic.Broken, headline, tone = z.mistake, t(i18n.HexPuzzleRefuted, z.mistake[0], pic.Last[0]), widgets.Bad
		z.again.Primary()
	case z.position.ToMove != mover:
		headline = t(i18n.HexThinking, t(i18n.HexComputer), sideName(z.env, z.position.ToMove))
	case len(played) > 0:
		pic.Next, headline = mover, t(i18n.HexPuzzleGoOn, pic.Last[0])
	default:
		pic.Next = mover
	}
	z.list.Display(z.index)
	z.page.Banner.Say(headline, tone)
	solved := len(slices.DeleteFunc(slices.Clone(puzzle.Book()), func(p puzzle.Puzzle) bool { return !z.isSolved(p) }))
	z.page.Status.Say(t(i18n.HexPuzzleProgress, solved, len(puzzle.Book())), widgets.Neutral)
}
