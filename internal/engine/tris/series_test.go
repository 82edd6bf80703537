package tris_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/undo"
)

func begin(opponent tris.Opponent, symbol tris.Symbol, dice *rand.Rand) *tris.Series {
	series := &tris.Series{}
	series.Begin(tris.Setup{Opponent: opponent, Symbol: symbol, First: tris.X}, dice)
	return series
}

func TestTheScoreFollowsTheSeatsAndRestartsForANewOpponent(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	series := begin(tris.Person, tris.O, dice)
	play := func(cells ...tris.Cell) {
		for _, cell := range cells {
			if _, err := series.Pick(cell); err != nil {
				t.Fatal(err)
			}
		}
	}
	play(0, 3, 1, 4, 2)
	series.Step(undo.Back)
	if series.Score() != (tris.Score{}) {
		t.Errorf("after taking the win back: %v", series.Score())
	}
	series.Step(undo.Forward)
	series.Begin(tris.Setup{Opponent: tris.Person, Symbol: tris.X, First: tris.X, Rule: tris.Classic}, dice)
	play(0, 1, 2, 5, 3, 6, 4, 8, 7)
	if want := (tris.Score{Wins: [2]int{0, 1}, Draws: 1}); series.Score() != want {
		t.Errorf("%v, want %v", series.Score(), want)
	}
	series.Begin(tris.Setup{Opponent: tris.FixedTactic, Symbol: tris.O, First: tris.X}, dice)
	if _, err := series.Pick(4); series.Score() != (tris.Score{}) || !errors.Is(err, tris.ErrMachinesTurn) {
		t.Errorf("against the machine: %v, %v", series.Score(), err)
	}
}

func TestOnlyTheLearnerDrawsLotsAndEachMachineHasItsOwnReasons(t *testing.T) {
	const games = 400
	dice, taught := rand.New(rand.NewPCG(1, 1)), &tris.Memory{}
	taught.Learn(tris.Lesson{Cell: 8})
	for opponent, reason := range map[tris.Opponent]tris.Reason{tris.FixedTactic: tris.AtRandom, tris.LearningMachine: tris.Imitating, tris.PerfectPlayer: tris.BestPlay} {
		started := 0
		for range games {
			series := begin(opponent, tris.O, dice)
			if !series.MachinesTurn() {
				continue
			}
			started++
			series.Reply(dice, taught)
			if series.Decision().Reason != reason {
				t.Fatalf("%s opens with %+v", opponent, series.Decision())
			}
		}
		if byLot := started > games*4/10 && started < games*6/10; byLot != opponent.Learns() || !byLot && started != games {
			t.Errorf("%s started %d games of %d", opponent, started, games)
		}
	}
}

// The lessons in force must always be exactly the person's moves that are on the board.
func TestTeachingFollowsUndoAndRedo(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		series := begin(tris.LearningMachine, tris.X, dice)
		var taught []tris.Lesson
		for range 20 {
			var teaching tris.Teaching
			switch dice.IntN(4) {
			case 0:
				teaching, _ = series.Step(undo.Direction(dice.IntN(2)))
			case 1:
				series.Reply(dice, &tris.Memory{})
			default:
				teaching, _ = series.Pick(tris.Cell(dice.IntN(tris.CellCount)))
			}
			taught = slices.DeleteFunc(taught, func(lesson tris.Lesson) bool { return slices.Contains(teaching.Forget, lesson) })
			taught = append(taught, teaching.Learn...)
			var cells []tris.Cell
			for _, lesson := range taught {
				cells = append(cells, lesson.Cell)
			}
			slices.Sort(cells)
			if board := series.Game().Board(); !slices.Equal(cells, board.Cells(tris.X)) {
				t.Fatalf("on %v the lessons are %v", board, cells)
			}
		}
	}
}
