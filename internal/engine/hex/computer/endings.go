package computer

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/engine/hex/policy"
	"tavoliere/internal/engine/hex/solver"
)

// When every playout ends the same way, the search no longer cares what it
// plays. These choose the move that a person would.

// distanceAfter is the stones that a player still needs once a cell is taken.
func distanceAfter(board hex.Board, cell grid.Cell, owner, player hex.Player) int {
	board.Set(cell, owner)
	missing, possible := board.Missing(player)
	if !possible {
		return math.MaxInt
	}
	return len(missing)
}

// finish finds, among the moves that provably keep the win, the one that leaves
// the fewest stones to place.
func (e *Engine) finish(ctx context.Context, position *hex.Position, result mcts.Result) (grid.Cell, bool) {
	const mostTries = 30
	me, free := position.ToMove, position.Board.Cells(hex.Nobody)
	distance := map[grid.Cell]int{}
	for _, cell := range free {
		if ctx.Err() != nil {
			break // and so will the trials below
		}
		distance[cell] = distanceAfter(position.Board, cell, me, me)
	}
	slices.SortStableFunc(free, func(a, b grid.Cell) int { return cmp.Compare(distance[a], distance[b]) })
	for _, cell := range free[:min(len(free), mostTries)] {
		if ctx.Err() != nil || distance[cell] > distance[free[0]] {
			break
		}
		after := position.Board
		after.Set(cell, me)
		if e.examiner.Examine(policy.NewBoard(&hex.Position{Board: after, ToMove: me.Opponent()})).Winner == me {
			return cell, true
		}
	}
	if len(result.Moves) > 0 {
		return result.Moves[0].Cell, result.Moves[0].Proof == mcts.Wins
	}
	// The connections alone proved the win, so the solver needs no search.
	return solver.Solve(context.WithoutCancel(ctx), &position.Board, me).Moves[0], true
}

// straightest is the move, among those about as good as the best, that leaves the fewest stones to place.
func straightest(board hex.Board, me hex.Player, moves []mcts.Move) grid.Cell {
	const considered, tolerance, trusted = 20, 0.01, 30
	best, least := moves[0].Cell, math.MaxInt
	for _, move := range moves[:min(len(moves), considered)] {
		if move.Proof == mcts.Loses || move.Visits < trusted || move.WinRate < moves[0].WinRate-tolerance {
			continue
		}
		if distance := distanceAfter(board, move.Cell, me, me); distance < least {
			best, least = move.Cell, distance
		}
	}
	return best
}

// obstruct is the move on the opponent's shortest way that lengthens it most.
func obstruct(board hex.Board, me hex.Player) grid.Cell {
	way, _ := board.Missing(me.Opponent())
	return slices.MaxFunc(way, func(a, b grid.Cell) int {
		return cmp.Compare(distanceAfter(board, a, me, me.Opponent()), distanceAfter(board, b, me, me.Opponent()))
	})
}
