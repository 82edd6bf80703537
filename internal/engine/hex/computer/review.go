package computer

import (
	"cmp"
	"context"
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/mcts"
)

// Assessment is the engine's view of one position of a game.
type Assessment struct {
	Mover hex.Player
	// ChanceOfX is x's chance of winning, from 0 to 1.
	ChanceOfX float64
	Best      grid.Cell
}

// ChanceOf is a player's chance of winning.
func (a Assessment) ChanceOf(player hex.Player) float64 {
	if player == hex.O {
		return 1 - a.ChanceOfX
	}
	return a.ChanceOfX
}

// Assess judges a position, which may be over.
func (e *Engine) Assess(ctx context.Context, position hex.Position, limits mcts.Limits) Assessment {
	a := Assessment{Mover: position.ToMove}
	if winner := position.Winner(); winner == hex.X {
		a.ChanceOfX = 1
	} else if winner == hex.Nobody {
		advice := e.Advise(ctx, position, limits)
		a.ChanceOfX, a.Best = advice.WinRate, advice.Best
		if a.Mover == hex.O {
			a.ChanceOfX = 1 - advice.WinRate
		}
	}
	return a
}

// Review is the assessments of a game's positions, in order.
type Review []Assessment

// Cost is the chance that the move into a position lost for its player.
func (r Review) Cost(position int) float64 {
	before := r[position-1]
	return before.ChanceOf(before.Mover) - r[position].ChanceOf(before.Mover)
}

// Worst lists the positions reached by the few costliest moves, the worst first.
func (r Review) Worst() []int {
	const most, serious = 3, 0.12
	var worst []int
	for position := 1; position < len(r); position++ {
		if r.Cost(position) >= serious {
			worst = append(worst, position)
		}
	}
	slices.SortFunc(worst, func(a, b int) int { return cmp.Compare(r.Cost(b), r.Cost(a)) })
	return worst[:min(len(worst), most)]
}
