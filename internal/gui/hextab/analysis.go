package hextab

import (
	"context"
	"math"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/engine/hex/solver"
	"tavoliere/internal/gui/kit"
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

// analysis is the engine's part of studying. All of it is dropped when the position changes.
type analysis struct {
	built         *computer.Engine
	heatOn        bool
	heat          mcts.Result
	found         finding
	solving       bool
	heating, task kit.Job
	review

	solveButton, reviewButton *kit.Button
}

// engine is made on first use, so that checking a board never pays for it.
func (s *study) engine() *computer.Engine {
	if s.built == nil {
		s.built = computer.New(mcts.Config{}, s.SplitDice())
	}
	return s.built
}

func (s *study) stop() {
	s.heating.Cancel()
	s.task.Cancel()
	s.heat, s.found, s.solving = mcts.Result{}, finding{}, false
}

// limited is a search of a given length, or a short fixed one when nobody is watching.
func (s *study) limited(length time.Duration) mcts.Limits {
	if s.Instant {
		return mcts.Limits{Playouts: 2000}
	}
	return mcts.Limits{Time: length}
}

func (s *study) analysisControls() fyne.CanvasObject {
	s.solveButton, s.reviewButton = kit.NewButton("", nil, s.toggleSolving), kit.NewButton("", nil, s.toggleReview)
	heat := kit.NewCheck(s.T(i18n.HexHeat), s.heatOn, func(on bool) {
		s.heatOn = on
		s.goTo(s.node)
	})
	return container.NewVBox(kit.Row(kit.NewButton(s.T(i18n.HexHint), nil, s.askHint), s.solveButton, s.reviewButton), kit.Row(heat, s.numbered))
}

// investigate runs a task on the position, in place of any other use of the engine.
func (s *study) investigate(waiting i18n.Message, work func(context.Context, hex.Position) finding) {
	if s.position.Winner() != hex.Nobody {
		return
	}
	s.heating.Cancel()
	s.reviewing.Cancel()
	position := s.position
	s.found = finding{text: func() string { return s.T(waiting) }}
	s.Start(&s.task, func(ctx context.Context) func() {
		found := work(ctx, position)
		return func() {
			s.found, s.solving = found, false
			s.Tab.refresh()
		}
	})
	s.Tab.refresh()
}

func (s *study) askHint() {
	engine, limits := s.engine(), s.limited(hintTime)
	s.solving = false
	s.investigate(i18n.HexLooking, func(ctx context.Context, position hex.Position) finding {
		advice := engine.Advise(ctx, position, limits)
		return finding{func() string { return s.T(i18n.HexHintIs, advice.Best, s.chanceText(advice.Result)) }, []grid.Cell{advice.Best}}
	})
}

func (s *study) toggleSolving() {
	if s.solving {
		s.goTo(s.node)
		return
	}
	s.solving = s.position.Winner() == hex.Nobody
	s.investigate(i18n.HexSolving, func(ctx context.Context, position hex.Position) finding {
		ctx, cancel := context.WithTimeout(ctx, solveTime)
		defer cancel()
		solution := solver.Solve(ctx, &position.Board, position.ToMove)
		return finding{func() string { return s.HexSolution(solution) + "\n" + s.N(i18n.HexPositions, solution.Positions) }, solution.Moves}
	})
}

func (s *study) chanceText(result mcts.Result) string {
	if result.Winner != hex.Nobody {
		return s.HexSolution(solver.Solution{Winner: result.Winner})
	}
	return s.T(i18n.HexChance, s.position.ToMove, s.Percent(result.WinRate, 0))
}

func (s *study) keepHeating() {
	if !s.heatOn || s.reviewing.Running() || s.position.Winner() != hex.Nobody {
		return
	}
	engine, position, limits := s.engine(), s.position, s.limited(heatTime)
	show := func(result mcts.Result) func() {
		return func() {
			s.heat = result
			s.Tab.refresh()
		}
	}
	s.Start(&s.heating, func(ctx context.Context) func() {
		limits.Progress = func(result mcts.Result) { s.Report(ctx, show(result)) }
		advice := engine.Advise(ctx, position, limits)
		if advice.Winner == position.ToMove {
			advice.Moves = []mcts.Move{{Cell: advice.Best, Visits: 1, WinRate: 1}}
		} else if advice.Winner != hex.Nobody {
			advice.Moves = nil
		}
		return show(advice.Result)
	})
}

func (s *study) showFinding(pic *picture) {
	for _, cell := range s.found.cells {
		pic.ghosts = append(pic.ghosts, hex.Stone{Cell: cell, Owner: s.position.ToMove})
	}
	if s.found.text != nil {
		s.page.Banner.Say(s.found.text(), kit.Neutral)
	}
}

func (s *study) showAnalysis(pic *picture) {
	const labelled, tried = 8, 20
	s.solveButton.Text, s.reviewButton.Text = s.T(i18n.HexSolve), s.T(i18n.HexReview)
	if s.solving {
		s.solveButton.Text = s.T(i18n.HexStop)
	}
	if s.reviewing.Running() {
		s.reviewButton.Text = s.T(i18n.HexStop)
	}
	pic.figures = map[grid.Cell]string{}
	for rank, move := range s.heat.Moves {
		if move.Proof == mcts.Loses || rank > 0 && move.Visits < tried {
			continue
		}
		// The favourite takes nearly all the visits, so the scale is logarithmic.
		share := math.Log1p(float64(move.Visits)) / math.Log1p(float64(max(s.heat.Moves[0].Visits, 1)))
		if pic.light([]grid.Cell{move.Cell}, float32(min(share*share, 1))); rank < labelled {
			pic.figures[move.Cell] = strconv.Itoa(int(move.WinRate*100 + 0.5))
		}
	}
	if len(s.heat.Moves) > 0 || s.heat.Winner != hex.Nobody {
		s.page.Banner.Say(s.page.Banner.Text+"\n"+s.chanceText(s.heat), s.page.Banner.Tone)
	}
	if len(s.heat.Moves) > 0 && s.heat.Winner == hex.Nobody {
		s.page.Status.Say(s.T(i18n.HexHeatStatus, s.Number(s.heat.Playouts)), kit.Neutral)
	}
	s.showReview(pic)
	s.showFinding(pic)
}
