package seatab

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/persist/navalfile"
)

// battle is a game in progress, as one side sees it.
type battle struct {
	env             *workspace.Env
	host            document.Host
	odds            *odds
	redraw, newGame func()

	navalfile.Match
	history undo.History[battleship.Game]
	viewer  battleship.Side
	// curtain hides both seas while two people change places.
	curtain         bool
	hints, reasons  bool
	hint, reasoning heatMap
	waiting         jobs.Slot

	page               *widgets.Page
	theirs, ours       seaboard.Picture
	theirSea, ourSea   *widgets.Board
	titles             [2]*widgets.Caption
	next               *widgets.Button
	reasonsBox, target fyne.CanvasObject
	log                *widgets.List
}

func newBattle(env *workspace.Env, host document.Host, counted *odds, redraw, newGame func()) *battle {
	return &battle{
		env: env, host: host, odds: counted, redraw: redraw, newGame: newGame,
		hint: newHeatMap(env.Jobs, counted, redraw), reasoning: newHeatMap(env.Jobs, counted, redraw),
	}
}

func (b *battle) open(match navalfile.Match) {
	b.Match, b.history = match, undo.History[battleship.Game]{}
	b.seat()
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
		b.page.Banner.Complain(b.env.Error(err))
		return
	}
	b.history.Record(before)
	b.fired(b.theirSea)
}

func (b *battle) fired(at *widgets.Board) {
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
	b.redraw()
	if _, over := b.Game.Winner(); over || !b.Computer || b.Game.Turn() == battleship.First {
		return
	}
	level, dice := b.Level, b.env.SplitDice()
	chart, fleet := b.Game.Chart(battleship.Second), b.Game.Layout(battleship.Second).Fleet()
	b.env.Jobs.After(&b.waiting, 650*time.Millisecond, func() {
		b.env.Jobs.Start(&b.waiting, func(ctx context.Context) func() {
			space, err := b.odds.spaceOf(ctx, fleet)
			if err != nil {
				return nil
			}
			cell := gunner.New(level, fleet, space, dice).Aim(chart)
			return func() {
				_, _ = b.Game.Fire(cell) // gunners aim only where the game allows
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
	b.redraw()
	b.env.Keyboard.Focus(b.focus())
}

func (b *battle) step(direction undo.Direction) {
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

func (b *battle) fireTyped(text string) error {
	cell, err := battleship.ParseTarget(text)
	if err == nil {
		b.fire(cell)
	}
	return err
}
