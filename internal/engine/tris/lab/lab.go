// Package lab measures how fast the imitating machine learns from a tireless
// teacher. Its memories are its own, and live only as long as an experiment.
package lab

import (
	"context"
	"math/rand/v2"
	"slices"

	"tavoliere/internal/engine/tris"
)

// The number of games that an experiment can teach.
const (
	MinGames = 10
	MaxGames = 10_000
)

const (
	checkpoints = 20
	// ExamGames is how many games measure the pupil at each checkpoint.
	ExamGames = 500
)

// Experiment is a course of lessons.
type Experiment struct {
	Teacher tris.Player
	Rule    tris.Rule
	Games   int
	// Symmetric lets the pupil recognise rotations and reflections.
	Symmetric bool
}

// Point is how the pupil does against its teacher after some games.
type Point struct {
	Taught              int
	Wins, Draws, Losses int
}

// Run teaches the games, stopping at intervals for an exam that teaches nothing.
func (e Experiment) Run(ctx context.Context, dice *rand.Rand) ([]Point, error) {
	memory := &tris.Memory{}
	learn := memory.Learn
	if e.Symmetric {
		learn = symmetricMemory{memory}.Learn
	}
	pupil := tris.NewLearner(dice, memory)

	var curve []Point
	steps, taught := min(checkpoints, e.Games), 0
	for step := 0; step <= steps; step++ {
		for ; taught < e.Games*step/steps; taught++ {
			e.play(pupil, dice.IntN(2) == 0, learn)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		curve = append(curve, e.exam(pupil, taught))
	}
	return curve, nil
}

func (e Experiment) exam(pupil tris.Player, taught int) Point {
	results := map[tris.Value]int{}
	for game := range ExamGames {
		results[e.play(pupil, game%2 == 0, func(tris.Lesson) {})]++
	}
	return Point{taught, results[tris.Win], results[tris.Draw], results[tris.Loss]}
}

// play runs a game with the pupil as X, and shows each of the teacher's moves
// to watch.
func (e Experiment) play(pupil tris.Player, pupilStarts bool, watch func(tris.Lesson)) tris.Value {
	var board tris.Board
	for pupilMoves := pupilStarts; !board.Finished(); pupilMoves = !pupilMoves {
		if pupilMoves {
			board = board.With(pupil.Move(board, tris.X).Cell, tris.X)
			continue
		}
		cell := e.Teacher.Move(board, tris.O).Cell
		watch(tris.Lesson{Situation: tris.SituationOf(board, tris.O), Cell: cell})
		board = board.With(cell, tris.O)
	}
	return board.Judge(e.Rule).ValueFor(tris.X)
}

// Percentages is the exam's results in whole percents that add up to 100: those
// that lose most by rounding down are rounded up.
func (p Point) Percentages() (wins, draws, losses int) {
	games, percents, missing := []int{p.Wins, p.Draws, p.Losses}, make([]int, 3), 100
	remainders := make([]int, len(games))
	for i, count := range games {
		percents[i], remainders[i] = 100*count/ExamGames, 100*count%ExamGames
		missing -= percents[i]
	}
	for range missing {
		largest := slices.Index(remainders, slices.Max(remainders))
		percents[largest]++
		remainders[largest] = -1
	}
	return percents[0], percents[1], percents[2]
}
