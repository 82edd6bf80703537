package computer

import (
	"context"
	"time"

	"tavoliere/internal/engine/hex"
)

// Budget shares out the time that is left over the moves that a player may yet have to make.
func Budget(left time.Duration, board *hex.Board) time.Duration {
	const fewestMoves = 8
	return left / time.Duration(max(len(board.Cells(hex.Nobody))/3, fewestMoves))
}

// InTime is an opponent that moves within a budget: interrupted, ours play the best move so far.
func InTime(opponent Opponent, budget time.Duration) Opponent { return hurried{opponent, budget} }

type hurried struct {
	Opponent
	budget time.Duration
}

func (h hurried) Choose(ctx context.Context, position hex.Position, swapRule bool) (hex.Move, error) {
	ctx, cancel := context.WithTimeout(ctx, h.budget)
	defer cancel()
	return h.Opponent.Choose(ctx, position, swapRule)
}
