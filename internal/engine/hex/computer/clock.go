package computer

import (
	"context"
	"time"

	"tavoliere/internal/engine/hex"
)

// Clocks is both players' time for a whole game. With no Allowance there are none.
type Clocks struct {
	Allowance time.Duration
	// Used is by player, up to when the running clock was started.
	Used [hex.O + 1]time.Duration

	running hex.Player
	since   time.Time
}

// Run stops whichever clock was running, and starts a player's, or Nobody's.
func (c *Clocks) Run(player hex.Player, now time.Time) {
	if c.running != hex.Nobody {
		c.Used[c.running] += now.Sub(c.since)
	}
	c.running, c.since = player, now
}

// Left is a player's time.
func (c Clocks) Left(player hex.Player, now time.Time) time.Duration {
	c.Run(hex.Nobody, now)
	return max(c.Allowance-c.Used[player], 0)
}

// Fallen is the player whose time has run out while their clock was running, if any.
func (c Clocks) Fallen(now time.Time) hex.Player {
	if c.Allowance > 0 && c.Left(c.running, now) == 0 {
		return c.running
	}
	return hex.Nobody
}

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
