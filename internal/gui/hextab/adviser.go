package hextab

import (
	"context"
	"math"
	"slices"
	"strconv"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/explain"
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
	// lineTime bounds the playing out of a proof, each move of which is proved again.
	lineTime = 3 * time.Second
)

// finding is a hint or a proof about the position on show.
type finding struct {
	text func() string
	line []grid.Cell
}

// adviser is the engine's opinion of the position on show. All of it is dropped when that changes.
type adviser struct {
	env    *workspace.Env
	game   *game
	redraw func()
	// onTask is told that a hint or a proof is about to take the engine.
	onTask func()
	// swapAgreed reports whether the terms of play have the swap rule.
	swapAgreed func() bool

	built         *computer.Engine
	heatOn        bool
	heat          computer.Advice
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
	a.heat, a.found, a.solving = computer.Advice{}, finding{}, false
}

// limited is a search of a given length, or a short fixed one when nobody is watching.
func limited(runner *jobs.Runner, length time.Duration) mcts.Limits {
	if runner.Instant {
		return mcts.Limits{Playouts: 600}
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

// swapRule reports whether the game has it: by its terms, or because somebody has swapped.
func (a *adviser) swapRule() bool {
	return a.swapAgreed() || slices.ContainsFunc(a.game.node.End().Path(), func(node *hex.Node) bool {
		return node.Move != nil && (node.Move.Action == hex.SwapPieces || node.Move.Action == hex.SwapSides)
	})
}

// moveName is a move that places a stone or swaps, within a sentence.
func moveName(env *workspace.Env, move hex.Move) string {
	if move.Action == hex.Place {
		return move.Cell.String()
	}
	return env.T(i18n.HexTheSwap)
}

// reasonFor is why the first move of a line is good, if it has one.
func reasonFor(position *hex.Position, line []grid.Cell) explain.Reason {
	if len(line) == 0 {
		return explain.Reason{}
	}
	return explain.Why(position, line[0])
}

func (a *adviser) askHint() {
	engine, limits, swapRule := a.engine(), limited(a.env.Jobs, hintTime), a.swapRule()
	a.solving = false
	a.investigate(i18n.HexLooking, func(ctx context.Context, position hex.Position) finding {
		view := engine.Assess(ctx, position, limits, swapRule)
		best, _ := view.Best() // the game is not over
		reason, odds := reasonFor(&position, view.Line), mcts.Result{WinRate: view.ChanceOf(view.Mover)}
		if view.Proved {
			odds.Winner = view.Favourite()
		}
		return finding{func() string {
			return a.env.T(i18n.HexHintIs, a.env.HexReasoned(moveName(a.env, best), reason), a.chanceText(odds))
		}, view.Line}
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
		line, reason := provedLine(ctx, position, solution), reasonFor(&position, solution.Moves)
		return finding{func() string {
			return a.env.HexReasoned(a.env.HexSolution(solution), reason) + "\n" + a.env.N(i18n.HexPositions, solution.Positions)
		}, line}
	})
}

func provedLine(ctx context.Context, position hex.Position, solution solver.Solution) []grid.Cell {
	ctx, cancel := context.WithTimeout(ctx, lineTime)
	defer cancel()
	switch solution.Winner {
	case hex.Nobody:
		return nil
	case position.ToMove:
		return explain.LineFrom(ctx, position.Board, hex.Move{Player: position.ToMove, Cell: solution.Moves[0]}, solution.Winner)
	}
	return explain.ProvedLine(ctx, position.Board, position.ToMove, solution.Winner)
}

func (a *adviser) chanceText(result mcts.Result) string {
	if result.Winner != hex.Nobody {
		return a.env.T(i18n.HexProvedFor, sideName(a.env, result.Winner))
	}
	return a.env.T(i18n.HexChance, sideName(a.env, a.game.position.ToMove), a.env.Percent(result.WinRate, 0))
}

func (a *adviser) keepHeating() {
	if !a.heatOn || a.game.position.Winner() != hex.Nobody {
		return
	}
	engine, position, limits := a.engine(), a.game.position, limited(a.env.Jobs, heatTime)
	show := func(result computer.Advice) func() {
		return func() {
			a.heat = result
			a.redraw()
		}
	}
	a.env.Jobs.Start(&a.heating, func(ctx context.Context) func() {
		limits.Progress = func(result mcts.Result) {
			if len(result.Moves) > 0 {
				a.env.Jobs.Report(ctx, show(computer.Advice{Result: result, Best: result.Moves[0].Cell}))
			}
		}
		return show(engine.Advise(ctx, position, limits))
	})
}

func (a *adviser) showFinding(page *widgets.Page, pic *hexboard.Picture) {
	if a.found.text == nil {
		return
	}
	pic.ShowLine(a.found.line)
	page.Banner.Say(a.found.text(), widgets.Neutral)
	if len(a.found.line) > 1 {
		page.Status.Say(a.env.T(i18n.HexLineKey), widgets.Neutral)
	}
}

func (a *adviser) showHeat(page *widgets.Page, pic *hexboard.Picture) {
	const labelled = 8
	if len(a.heat.Moves) == 0 && a.heat.Winner == hex.Nobody {
		return
	}
	moves := a.heat.Candidates(a.game.position.ToMove)
	pic.Figures, pic.Heat = map[grid.Cell]string{}, map[grid.Cell]float32{}
	for rank, move := range moves {
		// The favourite takes nearly all the visits, so the scale is logarithmic.
		share := math.Log1p(float64(move.Visits)) / math.Log1p(float64(max(moves[0].Visits, 1)))
		pic.Heat[move.Cell] = float32(min(share*share, 1))
		if rank < labelled {
			pic.Figures[move.Cell] = strconv.Itoa(int(move.WinRate*100 + 0.5))
		}
	}
	tone := page.Banner.Tone
	switch a.heat.Winner {
	case hex.Nobody:
		page.Status.Say(a.env.T(i18n.HexHeatStatus, sideName(a.env, a.game.position.ToMove), a.env.Number(a.heat.Playouts)), widgets.Neutral)
	case a.game.position.ToMove.Opponent():
		// A blunder often leaves just this: nothing to choose between.
		page.Status.Say(a.env.T(i18n.HexAllLose), widgets.Neutral)
		for _, cell := range pic.Board.Cells(hex.Nobody) {
			pic.Figures[cell] = "0%" // a bare 0 would pass for o's mark
		}
		tone = widgets.Neutral
	}
	page.Banner.Say(page.Banner.Text+"\n"+a.chanceText(a.heat.Result), tone)
}

func (a *adviser) setHeat(on bool) {
	a.heatOn = on
	a.game.restart()
}
