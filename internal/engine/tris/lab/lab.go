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
	checkpoints = 10
	// Pupils is how many machines take the course.
	Pupils = 50
	// ExamGames is how many games measure them, all together, at each checkpoint.
	ExamGames = 2000
)

// Experiment is a course of lessons.
type Experiment struct {
	Teacher tris.Player
	Rule    tris.Rule
	Games   int
	// Symmetric lets the pupil recognise rotations and reflections.
	Symmetric bool
}

// Point is how the pupils do against their teacher after some games.
type Point struct {
	Taught              int
	Wins, Draws, Losses int
}

// Run teaches the games to each pupil, stopping at intervals for an exam that
// teaches nothing. One pupil's curve would leap about, since a new lesson for the
// empty board changes all its games; the sum of many shows the trend.
func (e Experiment) Run(ctx context.Context, dice *rand.Rand) ([]Point, error) {
	steps := min(checkpoints, e.Games)
	curve := make([]Point, steps+1)
	for range Pupils {
		memory := &tris.Memory{}
		learn := memory.Learn
		if e.Symmetric {
			learn = symmetricMemory{memory}.Learn
		}
		pupil, taught := tris.NewLearner(dice, memory), 0
		for step := range curve {
			for ; taught < e.Games*step/steps; taught++ {
				e.play(pupil, dice.IntN(2) == 0, learn)
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			curve[step].Taught = taught
			e.examine(pupil, &curve[step])
		}
	}
	return curve, nil
}

func (e Experiment) examine(pupil tris.Player, results *Point) {
	for game := range ExamGames / Pupils {
		switch e.play(pupil, game%2 == 0, func(tris.Lesson) {}) {
		case tris.Win:
			results.Wins++
		case tris.Draw:
			results.Draws++
		case tris.Loss:
			results.Losses++
		}
	}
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

// BestAgainstPerfect is the largest share of an exam that anyone can win against
// a perfect teacher: the games that they start, if starting wins under the rule.
func BestAgainstPerfect(rule tris.Rule) float32 {
	if (tris.Board{}).Value(tris.X, rule) == tris.Win {
		return 0.5
	}
	return 0
}
