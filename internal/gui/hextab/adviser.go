package hextab

import (
	"context"
	"math"
	"strconv"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/engine/hex/solver"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

const (
	hintTime = time.Second
	// heatTime ends a heat map's search, so that a forgotten window does not drain a battery.
	heatTime  = 30 * time.Second
	solveTime = 5 * time.Minute
)

// finding is a hint or a proof about the position on show.
type finding struct {
	text  func() string
	cells []grid.Cell
}

// adviser is the engine's opinion of the position on show. All of it is dropped when that changes.
type adviser struct {
	env    *workspace.Env
	game   *game
	redraw func()
	// onTask is told that a hint or a proof is about to take the engine.
	onTask func()

	built         *computer.Engine
	heatOn        bool
	heat          mcts.Result
	found         finding
	solving       bool
	heating, task jobs.Slot
}

// engine is made on first use, so that checking a board never pays for it.
func (a *adviser) engine() *computer.Engine {
	if a.built == nil {
		a.built = computer.New(mcts.Config{}, a.env.SplitDice())
	}
	return a.built
}

func (a *adviser) stop() {
	a.heating.Cancel()
	a.task.Cancel()
	a.heat, a.found, a.solving = mcts.Result{}, finding{}, false
}

// limited is a search of a given length, or a short fixed one when nobody is watching.
func limited(runner *jobs.Runner, length time.Duration) mcts.Limits {
	if runner.Instant {
		return mcts.Limits{Playouts: 2000}
	}
	return mcts.Limits{Time: length}
}

// investigate runs a task on the position, in place of any other use of the engine.
func (a *adviser) investigate(waiting i18n.Message, work func(context.Context, hex.Position) finding) {
	if a.game.position.Winner() != hex.Nobody {
		return
	}
	a.heating.Cancel()
	a.onTask()
	position := a.game.position
	a.found = finding{text: func() string { return a.env.T(waiting) }}
	a.env.Jobs.Start(&a.task, func(ctx context.Context) func() {
		found := work(ctx, position)
		return func() {
			a.found, a.solving = found, false
			a.redraw()
		}
	})
	a.redraw()
}

func (a *adviser) askHint() {
	engine, limits := a.engine(), limited(a.env.Jobs, hintTime)
	a.solving = false
	a.investigate(i18n.HexLooking, func(ctx context.Context, position hex.Position) finding {
		advice := engine.Advise(ctx, position, limits)
		return finding{func() string { return a.env.T(i18n.HexHintIs, advice.Best, a.chanceText(advice.Result)) }, []grid.Cell{advice.Best}}
	})
}

func (a *adviser) toggleSolving() {
	if a.solving {
		a.game.restart()
		return
	}
	a.solving = a.game.position.Winner() == hex.Nobody
	a.investigate(i18n.HexSolving, func(ctx context.Context, position hex.Position) finding {
		ctx, cancel := context.WithTimeout(ctx, solveTime)
		defer cancel()
		solution := solver.Solve(ctx, &position.Board, position.ToMove)
		return finding{func() string {
			return a.env.HexSolution(solution) + "\n" + a.env.N(i18n.HexPositions, solution.Positions)
		}, solution.Moves}
	})
}

func (a *adviser) chanceText(result mcts.Result) string {
	if result.Winner != hex.Nobody {
		return a.env.HexSolution(solver.Solution{Winner: result.Winner})
	}
	return a.env.T(i18n.HexChance, i18n.Letter(a.game.position.ToMove), a.env.Percent(result.WinRate, 0))
}

func (a *adviser) keepHeating() {
	if !a.heatOn || a.game.position.Winner() != hex.Nobody {
		return
	}
	engine, position, limits := a.engine(), a.game.position, limited(a.env.Jobs, heatTime)
	show := func(result mcts.Result) func() {
		return func() {
			a.heat = result
			a.redraw()
		}
	}
	a.env.Jobs.Start(&a.heating, func(ctx context.Context) func() {
		limits.Progress = func(result mcts.Result) { a.env.Jobs.Report(ctx, show(result)) }
		advice := engine.Advise(ctx, position, limits)
		if advice.Winner == position.ToMove {
			advice.Moves = []mcts.Move{{Cell: advice.Best, Visits: 1, WinRate: 1}}
		} else if advice.Winner != hex.Nobody {
			advice.Moves = nil
		}
		return show(advice.Result)
	})
}

func (a *adviser) showFinding(page *widgets.Page, pic *hexboard.Picture) {
	for _, cell := range a.found.cells {
		pic.Ghosts = append(pic.Ghosts, hex.Stone{Cell: cell, Owner: a.game.position.ToMove})
	}
	if a.found.text != nil {
		page.Banner.Say(a.found.text(), widgets.Neutral)
	}
}

func (a *adviser) showHeat(page *widgets.Page, pic *hexboard.Picture) {
	const labelled, tried = 8, 20
	pic.Figures = map[grid.Cell]string{}
	for rank, move := range a.heat.Moves {
		if move.Proof == mcts.Loses || rank > 0 && move.Visits < tried {
			continue
		}
		// The favourite takes nearly all the visits, so the scale is logarithmic.
		share := math.Log1p(float64(move.Visits)) / math.Log1p(float64(max(a.heat.Moves[0].Visits, 1)))
		pic.Light([]grid.Cell{move.Cell}, float32(min(share*share, 1)))
		if rank < labelled {
			pic.Figures[move.Cell] = strconv.Itoa(int(move.WinRate*100 + 0.5))
		}
	}
	if len(a.heat.Moves) > 0 || a.heat.Winner != hex.Nobody {
		page.Banner.Say(page.Banner.Text+"\n"+a.chanceText(a.heat), page.Banner.Tone)
	}
	if len(a.heat.Moves) > 0 && a.heat.Winner == hex.Nobody {
		page.Status.Say(a.env.T(i18n.HexHeatStatus, a.env.Number(a.heat.Playouts)), widgets.Neutral)
	}
}

func (a *adviser) setHeat(on bool) {
	a.heatOn = on
	a.game.restart()
}
