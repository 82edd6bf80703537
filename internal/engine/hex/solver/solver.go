// Package solver proves who wins a Hex position, by depth-first proof-number
// search. It tries only the likeliest moves at first, and each refuted move
// also rules out every move that would not have disturbed its refutation.
package solver

import (
	"context"
	"runtime"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
)

// Solution is a proven result, or no Winner at all.
type Solution struct {
	Winner hex.Player
	// Moves holds a winning move, when the mover wins a game that is not over.
	Moves     []grid.Cell
	Positions int
}

// Solve works until it has a proof or ctx ends. Nothing is kept between calls.
// A short proof uses one core, and is the same every time; a long one uses them all.
func Solve(ctx context.Context, board *hex.Board, mover hex.Player) Solution {
	return SolveWith(ctx, board, mover, runtime.GOMAXPROCS(0))
}

// SolveWith is Solve on at most a number of threads.
func SolveWith(ctx context.Context, board *hex.Board, mover hex.Player, threads int) Solution {
	if winner := board.Winner(); winner != hex.Nobody {
		return Solution{Winner: winner}
	}
	if missing, _ := board.Missing(mover); len(missing) == 1 {
		return Solution{Winner: mover, Moves: missing}
	}
	switch free := len(board.Cells(hex.Nobody)); {
	case free <= graph.NarrowCells:
		return newProof[graph.Narrow](ctx, board, mover).solve(threads)
	case free <= graph.MediumCells:
		return newProof[graph.Medium](ctx, board, mover).solve(threads)
	}
	return newProof[graph.Wide](ctx, board, mover).solve(threads)
}

// WinningMoves proves every move in turn. It reports false if ctx ends first.
func WinningMoves(ctx context.Context, board *hex.Board, mover hex.Player) (moves []grid.Cell, proved bool) {
	if winner := Solve(ctx, board, mover).Winner; winner != mover || board.Winner() != hex.Nobody {
		return nil, winner != hex.Nobody
	}
	for _, cell := range board.Cells(hex.Nobody) {
		after := *board
		after.Set(cell, mover)
		switch Solve(ctx, &after, mover.Opponent()).Winner {
		case mover:
			moves = append(moves, cell)
		case hex.Nobody:
			return moves, false
		}
	}
	return moves, true
}
