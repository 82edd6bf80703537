// Package puzzle draws "play and win" positions, and proves each with the solver.
package puzzle

import (
	"context"
	"math/rand/v2"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/engine/hex/solver"
)

// Puzzle is a position in which one move wins, and every other loses.
type Puzzle struct {
	Board    hex.Board
	Mover    hex.Player
	Solution grid.Cell
	// Theme is known only for those of the book.
	Theme explain.Theme
}

// Draw finds a puzzle with some stones for each player. Neither is one stone
// from a chain, so that the answer is never just the last link or a forced block.
func Draw(ctx context.Context, size, stones int, dice *rand.Rand) (Puzzle, error) {
	empty, err := hex.NewBoard(size)
	for err == nil {
		candidate := Puzzle{Board: empty, Mover: []hex.Player{hex.X, hex.O}[dice.IntN(2)]}
		free := empty.Cells(hex.Nobody)
		for i, index := range dice.Perm(len(free))[:2*stones] {
			candidate.Board.Set(free[index], []hex.Player{hex.X, hex.O}[i%2])
		}
		if solution, unique := onlyWinningMove(ctx, candidate.Board, candidate.Mover); unique && ctx.Err() == nil {
			candidate.Solution = solution
			return candidate, nil
		}
		err = ctx.Err()
	}
	return Puzzle{}, err
}

func onlyWinningMove(ctx context.Context, board hex.Board, mover hex.Player) (grid.Cell, bool) {
	for _, player := range []hex.Player{hex.X, hex.O} {
		if missing, _ := board.Missing(player); len(missing) < 2 {
			return grid.Cell{}, false
		}
	}
	proved := solver.Solve(ctx, &board, mover)
	if proved.Winner != mover {
		return grid.Cell{}, false
	}
	for _, cell := range board.Cells(hex.Nobody) {
		after := board
		after.Set(cell, mover)
		if cell != proved.Moves[0] && solver.Solve(ctx, &after, mover.Opponent()).Winner != mover.Opponent() {
			return grid.Cell{}, false
		}
	}
	return proved.Moves[0], true
}
