package gtp

import (
	"context"
	"strconv"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
)

// period is some time for a number of stones, or with none for the rest of the game.
type period struct {
	time   time.Duration
	stones int
}

// timeControl is a tournament's clock. It can only shorten a move.
type timeControl struct {
	main     time.Duration
	overtime period
	// remaining has no entry for a player with no limit.
	remaining map[hex.Player]period
}

func parsePeriod(seconds, stones string) (period, error) {
	const longest = 1e7
	length, lengthErr := strconv.ParseFloat(seconds, 64)
	count, countErr := strconv.Atoi(stones)
	if lengthErr != nil || countErr != nil || !(length >= 0 && count >= 0) {
		return period{}, errSyntax
	}
	return period{time.Duration(min(length, longest) * float64(time.Second)), count}, nil
}

func (t *timeControl) settings(_ context.Context, args []string) (string, error) {
	if len(args) != 3 {
		return "", errSyntax
	}
	main, mainErr := parsePeriod(args[0], "0")
	overtime, overtimeErr := parsePeriod(args[1], args[2])
	if mainErr != nil || overtimeErr != nil {
		return "", errSyntax
	}
	t.main, t.overtime = main.time, overtime
	t.reset()
	return "", nil
}

func (t *timeControl) reset() {
	t.remaining = map[hex.Player]period{}
	// Overtime for no stones is the protocol's way to say that there is no limit.
	if unlimited := t.overtime.stones == 0 && (t.overtime.time > 0 || t.main == 0); !unlimited {
		t.remaining[hex.X], t.remaining[hex.O] = period{time: t.main}, period{time: t.main}
	}
}

// left accepts anything, as it always has, and heeds what it can read.
func (t *timeControl) left(_ context.Context, args []string) (string, error) {
	if args = append(args, "0"); len(args) >= 3 {
		player, colourErr := parseColour(args[0])
		if remaining, periodErr := parsePeriod(args[1], args[2]); colourErr == nil && periodErr == nil {
			t.remaining[player] = remaining
		}
	}
	return "", nil
}

func (t *timeControl) spend(player hex.Player, spent time.Duration) {
	if remaining, limited := t.remaining[player]; limited {
		t.remaining[player] = period{time: max(remaining.time-spent, 0), stones: max(remaining.stones-1, 0)}
	}
}

func (t *timeControl) hurry(opponent computer.Opponent, position *hex.Position) computer.Opponent {
	const safety = 0.8
	remaining, limited := t.remaining[position.ToMove]
	perStone := func(p period) time.Duration { return time.Duration(safety * float64(p.time) / float64(p.stones)) }
	switch {
	case !limited:
		return opponent
	case remaining.stones > 0:
		return computer.InTime(opponent, perStone(remaining))
	case t.overtime.stones > 0:
		return computer.InTime(opponent, max(computer.Budget(remaining.time, &position.Board), perStone(t.overtime)))
	}
	return computer.InTime(opponent, computer.Budget(remaining.time, &position.Board))
}
