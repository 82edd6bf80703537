package puzzle

import (
	"context"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/solver"
)

// Defend replies for the player to move: with a proof's move if the last one threw the win away, and otherwise as stubbornly as an opponent can.
func Defend(ctx context.Context, position hex.Position, stubborn computer.Opponent) (reply grid.Cell, refutes bool, err error) {
	if proved := solver.Solve(ctx, &position.Board, position.ToMove); proved.Winner == position.ToMove {
		return proved.Moves[0], true, nil
	}
	move, err := stubborn.Choose(ctx, position, false)
	return move.Cell, false, err
}
