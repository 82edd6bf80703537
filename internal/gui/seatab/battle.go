package seatab

import (
	"context"
	"time"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

// battle is a game in progress. Two people see only what both have been told, so there is nothing to hide.
type battle struct {
	env   *workspace.Env
	host  document.Host
	odds  *odds
	calls battleCalls

	match.Match
	hints, reasons  bool
	hint, reasoning heatMap
	waiting         jobs.Slot
	// queued is a shot picked while the computer was still to fire, so that its pause holds nobody up.
	queued []grid.Cell
	review *reviewer
	battleWidgets
}

// battleCalls is what the game asks of the tab.
type battleCalls struct{ redraw, newGame, rematch func() }

func newBattle(env *workspace.Env, host document.Host, counted *odds, calls battleCalls) *battle {
	return &battle{
		env: env, host: host, odds: counted, calls: calls, review: &reviewer{env: env, odds: counted, redraw: calls.redraw},
		hint: newHeatMap(env.Jobs, counted, calls.redraw), reasoning: newHeatMap(env.Jobs, counted, calls.redraw),
	}
}

func (b *battle) open(opened match.Match) {
	b.Match, b.hints = opened, false
	b.review.close()
}

// fire takes a person's shot, if it is their turn.
func (b *battle) fire(side battleship.Side, cell grid.Cell) {
	if !b.MayFire(side) {
		if b.waiting.Running() && side == battleship.First && b.Game.Chart(side).Targets().Has(cell) {
			b.queued = []grid.Cell{cell}
			b.resume()
		}
		return
	}
	if err := b.Fire(cell); err != nil {
		b.page.Status.Complain(b.env.Error(err))
		return
	}
	b.fired(side)
}

func (b *battle) fired(shooter battleship.Side) {
	b.host.Played()
	if victory, counts := home.VictoryIn(b.Match, b.env.Now()); counts {
		b.env.Jobs.Queue(func(ctx context.Context) func() {
			err := b.env.Home.AddVictory(ctx, victory)
			return func() { b.env.Dialogs.Fail(i18n.CannotSave, err) }
		})
	}
	b.resume()
	b.seas[shooter].Animate(450 * time.Millisecond)
	b.followTurn()
	if queued := b.queued; len(queued) > 0 && !b.waiting.Running() {
		b.queued = nil
		b.fire(battleship.First, queued[0])
	}
}

// resume lets the computer fire, if it is its turn. It is handed its chart and the fleet's lengths alone.
func (b *battle) resume() {
	b.calls.redraw()
	if !b.ComputersTurn() {
		return
	}
	level, chart, own := b.Level, b.Game.Chart(battleship.Second), b.Game.Layout(battleship.Second)
	pause := 550 * time.Millisecond
	if b.queued != nil {
		pause = 0
	}
	b.env.Jobs.After(&b.waiting, pause, func() {
		b.env.Jobs.Start(&b.waiting, func(ctx context.Context) func() {
			space, err := b.odds.spaceOf(ctx, own.Fleet())
			if err != nil {
				return nil
			}
			cell := gunner.New(level, own.Fleet(), space, gunner.ForShot(own, chart)).Aim(chart)
			return func() {
				_ = b.Fire(cell) // gunners aim only where the game allows
				b.fired(battleship.Second)
			}
		})
	})
}

// help notes that the game has had some.
func (b *battle) help() {
	if !b.Helped {
		b.Helped = true
		b.host.Played()
	}
}

func (b *battle) step(direction undo.Direction) {
	if b.Step(direction) {
		b.stop()
		b.review.close()
		b.host.Played()
		b.resume()
		b.followTurn()
	}
}

func (b *battle) stop() {
	b.queued = nil
	b.waiting.Cancel()
	b.hint.counting.Cancel()
	b.reasoning.counting.Cancel()
	b.review.counting.Cancel()
}

// atTheKeys is the person whose shot the keyboard takes.
func (b *battle) atTheKeys() battleship.Side {
	if b.Computer {
		return battleship.First
	}
	return b.Game.Turn()
}

func (b *battle) fireTyped(text string) error {
	cell, err := battleship.ParseTarget(text)
	if err == nil {
		b.fire(b.atTheKeys(), cell)
	}
	return err
}
