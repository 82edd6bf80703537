package project

import (
	"math/rand/v2"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/marking/grade"
)

// The games of the card, which are rows of the rubric.
const (
	RowWin          grade.RowID = "game-row"
	ColumnWin       grade.RowID = "game-column"
	DiagonalWin     grade.RowID = "game-diagonal"
	OtherDiagonal   grade.RowID = "game-other-diagonal"
	PairsWin        grade.RowID = "game-pairs"
	TakenCell       grade.RowID = "game-taken-cell"
	WinsBeforeBlock grade.RowID = "game-wins-first"
	BlocksALine     grade.RowID = "game-blocks"
	CopiesALesson   grade.RowID = "game-lesson"
)

// Game is one to click through. X moves first.
type Game struct {
	ID grade.RowID
	// Mode is the assignment's: 1 for two people, 2 for the fixed tactic, 3 for the machine that imitates.
	Mode  int
	Moves []tris.Cell
	// Verdict is how the game stands after the moves.
	Verdict tris.Verdict
	// Key is the cell that matters, if HasKey: the machine's last move, or the one that must be refused.
	Key    tris.Cell
	HasKey bool
}

// Card is the games, with the results that the engine gives. None depends on a point that the assignment leaves open:
// the pairs come out the same whichever diagonals count and in whatever order they are taken, the tactic
// has only one right move, and the lesson is on the empty board, which looks alike from both sides.
func Card() []Game {
	dice := rand.New(rand.NewPCG(1, 1)) // no move here is left to chance
	var memory tris.Memory
	memory.Learn(tris.Lesson{Situation: tris.SituationOf(tris.Board{}, tris.O), Cell: 5})
	taken := played(TakenCell, 1, nil, 4)
	taken.Key, taken.HasKey = taken.Moves[0], true
	return []Game{
		played(RowWin, 1, nil, 6, 0, 7, 4, 8),
		played(ColumnWin, 1, nil, 0, 2, 4, 8, 1, 5),
		played(DiagonalWin, 1, nil, 0, 1, 4, 2, 8),
		played(OtherDiagonal, 1, nil, 0, 2, 1, 4, 5, 6),
		played(PairsWin, 1, nil, 0, 2, 1, 3, 5, 4, 6, 8, 7),
		taken,
		played(WinsBeforeBlock, 2, tris.NewTactic(dice, tris.ByPairs), 0, 4, 2, 1, 3),
		played(BlocksALine, 2, tris.NewTactic(dice, tris.ByPairs), 0, 4, 1),
		played(CopiesALesson, 3, tris.NewLearner(dice, &memory)),
	}
}

// played makes some moves, and then lets a machine reply, if there is one.
func played(id grade.RowID, mode int, machine tris.Player, moves ...tris.Cell) Game {
	game, result := tris.NewGame(tris.X, tris.ByPairs), Game{ID: id, Mode: mode}
	for _, cell := range moves {
		_, _ = game.Play(tris.Human{Choice: cell}) // a test shows that all are legal
	}
	if machine != nil {
		decision, err := game.Play(machine)
		result.Key, result.HasKey = decision.Cell, err == nil
	}
	result.Moves, result.Verdict = game.Moves(), game.Verdict()
	return result
}
