package explain

import (
	"context"
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/solver"
)

// Press is a proved winning move in a game that is not over, and where it can be, one that brings the end nearer.
// It finds none if the mover loses, or if ctx ends first.
func Press(ctx context.Context, board hex.Board, mover hex.Player) (cell grid.Cell, found bool) {
	way, _ := board.Missing(mover)
	looker := surveyorFor(&board)
	for _, cell := range way {
		after := board
		after.Set(cell, mover)
		if ctx.Err() == nil && looker.outlook(&after, mover.Opponent()).Connected == mover {
			return cell, true
		}
	}
	if proved := solver.SolveWith(ctx, &board, mover, 1); proved.Winner == mover {
		return proved.Moves[0], true
	}
	return cell, false
}

// Resist is the most testing move in a lost game that is not over: the intrusion that leaves the winner the fewest answers.
func Resist(ctx context.Context, board hex.Board, mover hex.Player) grid.Cell {
	winner, looker := mover.Opponent(), surveyorFor(&board)
	way, _ := board.Missing(winner)
	outlook := looker.outlook(&board, mover)
	best, least := way[0], []int(nil)
	for _, cell := range slices.Concat(way, outlook.Zone, outlook.Needs) {
		if ctx.Err() != nil {
			break
		}
		after := board
		after.Set(cell, mover)
		if comfort := comfortOf(looker, &after, winner); least == nil || slices.Compare(comfort, least) < 0 {
			best, least = cell, comfort
		}
	}
	return best
}

// comfortOf measures how easy the winner's turn is, by what matters most first: whether one
// stone ends the game, how many answers there are to choose from, and how far the loser is from a chain.
func comfortOf(looker surveyor, board *hex.Board, winner hex.Player) []int {
	const anywhere = hex.MaxSize * hex.MaxSize
	outlook := looker.outlook(board, winner)
	answers := outlook.answers
	if outlook.Connected == winner {
		answers = anywhere + 1
	} else if answers == 0 {
		answers = anywhere
	}
	mine, _ := board.Missing(winner)
	theirs, _ := board.Missing(winner.Opponent())
	return []int{-min(len(mine), 2), answers, -len(mine), len(theirs)}
}

// ProvedLine plays a won position out, as far as ctx allows. Each of the winner's moves is proved, and the loser resists.
func ProvedLine(ctx context.Context, board hex.Board, mover, winner hex.Player) (line []grid.Cell) {
	for ; board.Winner() == hex.Nobody && ctx.Err() == nil; mover = mover.Opponent() {
		var cell grid.Cell
		found := true
		if mover == winner {
			cell, found = Press(ctx, board, mover)
		} else {
			cell = Resist(ctx, board, mover)
		}
		if !found {
			break
		}
		board.Set(cell, mover)
		line = append(line, cell)
	}
	return line
}

// LineFrom is ProvedLine with its first move given.
func LineFrom(ctx context.Context, board hex.Board, first hex.Move, winner hex.Player) []grid.Cell {
	board.Set(first.Cell, first.Player)
	return append([]grid.Cell{first.Cell}, ProvedLine(ctx, board, first.Player.Opponent(), winner)...)
}
