package computer

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/engine/hex/mcts"
)

// Assessment is the engine's view of one position of a game.
type Assessment struct {
	Mover hex.Player
	// Arrival is the move that led here, if any.
	Arrival hex.Move
	// ChanceOfX is x's chance of winning, from 0 to 1. Proved is set if it is no estimate.
	ChanceOfX float64
	Proved    bool
	// Line is the expected play, from the best move on. It is empty if the game is over, or the best move is to Swap.
	Line []grid.Cell
	Swap bool
}

// Unassessed is what a position itself says of an assessment.
func Unassessed(position *hex.Position) Assessment {
	a := Assessment{Mover: position.ToMove}
	if n := len(position.Played); n > 0 {
		a.Arrival = position.Played[n-1]
	}
	return a
}

// ChanceOf is a player's chance of winning.
func (a Assessment) ChanceOf(player hex.Player) float64 {
	if player == hex.O {
		return 1 - a.ChanceOfX
	}
	return a.ChanceOfX
}

// Favourite is the player more likely to win.
func (a Assessment) Favourite() hex.Player {
	if a.ChanceOfX > 0.5 {
		return hex.X
	}
	return hex.O
}

// Best is the move to play, unless the game is over.
func (a Assessment) Best() (move hex.Move, exists bool) {
	if len(a.Line) > 0 {
		return hex.Move{Player: a.Mover, Cell: a.Line[0]}, true
	}
	return hex.Move{Player: a.Mover, Action: hex.SwapPieces}, a.Swap
}

func (a *Assessment) setChance(ofMover float64) {
	a.ChanceOfX = ofMover
	if a.Mover == hex.O {
		a.ChanceOfX = 1 - ofMover
	}
}

// recommends reports whether a move is the best one.
func (a Assessment) recommends(move hex.Move) bool {
	if move.Action == hex.Place {
		return len(a.Line) > 0 && a.Line[0] == move.Cell && move.Player == a.Mover
	}
	return a.Swap && (move.Action == hex.SwapPieces || move.Action == hex.SwapSides)
}

// Assess judges a position, which may be over. Under the swap rule a first stone
// is worth what it leaves to the opponent, who may have either side of it.
func (e *Engine) Assess(ctx context.Context, position hex.Position, limits mcts.Limits, swapRule bool) Assessment {
	defer e.turns.take()()
	a, size := Unassessed(&position), position.Board.Size()
	switch winner := position.Winner(); {
	case winner != hex.Nobody:
		a.Proved = true
		if winner == hex.X {
			a.ChanceOfX = 1
		}
	case swapRule && len(position.Played) == 0 && len(position.Board.Cells(hex.Nobody)) == size*size:
		a.Line = []grid.Cell{e.fairOpening(size, false)}
		_ = position.Play(hex.Move{Player: a.Mover, Cell: a.Line[0]}) // the board is empty
		reply := e.assessOpen(ctx, &position, limits, true)
		a.ChanceOfX, a.Proved = reply.ChanceOfX, false
	default:
		return e.assessOpen(ctx, &position, limits, swapRule)
	}
	return a
}

func (e *Engine) assessOpen(ctx context.Context, position *hex.Position, limits mcts.Limits, swapRule bool) Assessment {
	// lineTime bounds the playing out of a proof, which the search has left time for.
	const lineTime = 300 * time.Millisecond
	a, advice := Unassessed(position), e.advise(ctx, position, limits)
	a.Proved = advice.Winner != hex.Nobody
	a.setChance(advice.WinRate)
	if swapRule && position.CanSwap() {
		a.setChance(max(advice.WinRate, 1-advice.WinRate))
		a.Swap = advice.WinRate < 0.5
		if position.Board.Size() >= tooLargeToFeel {
			a.Swap = worthSwapping(position)
		}
	}
	switch {
	case a.Swap:
	case a.Proved:
		ctx, cancel := context.WithTimeout(ctx, lineTime)
		defer cancel()
		a.Line = explain.LineFrom(ctx, position.Board, hex.Move{Player: a.Mover, Cell: advice.Best}, advice.Winner)
	default:
		a.Line = e.search.Line(advice.Best)
	}
	return a
}

// Review is the assessments of a game's positions, in order.
type Review []Assessment

// Chances is those of the person who made the move into a position, before it and after.
func (r Review) Chances(position int) (before, after float64) {
	from, to := r[position-1], r[position]
	side := from.Mover
	if to.Arrival.Action == hex.SwapSides {
		side = side.Opponent()
	}
	return from.ChanceOf(from.Mover), to.ChanceOf(side)
}

// Cost is the chance that the move into a position lost for its player. The engine's own choice costs
// nothing, whatever it finds out later, and neither does a step with no move, or the end of a game off the board.
func (r Review) Cost(position int) float64 {
	arrival := r[position].Arrival
	endsOffBoard := r[position].Proved && len(r[position].Line) == 0 && arrival.Action != hex.Place
	noMove := arrival.Player != hex.Nobody && arrival == r[position-1].Arrival
	if r[position-1].recommends(arrival) || endsOffBoard || noMove {
		return 0
	}
	before, after := r.Chances(position)
	return before - after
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
