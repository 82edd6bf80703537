package hextab

import (
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/sgf"
)

// opponent is the game, played on from whatever position is on show.
type opponent struct {
	env     *workspace.Env
	game    *game
	adviser *adviser
	calls   playCalls

	match computer.Match
	// waiting keeps the computer from writing in a record that the user only came to look at.
	waiting             bool
	thinking, pondering jobs.Slot
	outside             outside
	clocks              *clocks
	playWidgets
}

// playCalls is what the game asks of the tab.
type playCalls struct{ redraw, newGame, rematch func() }

func newOpponent(env *workspace.Env, g *game, advice *adviser, calls playCalls) *opponent {
	o := &opponent{env: env, game: g, adviser: advice, calls: calls, match: computer.Match{Rival: "medium", Human: hex.O}, outside: outside{env: env}}
	o.clocks = &clocks{env: env, onFallen: func(player hex.Player) { o.game.amend(o.follow(hex.Move{Player: player, Action: hex.Forfeit})) }}
	return o
}

// arriveAt is told of a record that play has not led to. Only in a blank one does the computer move unasked.
func (o *opponent) arriveAt(record hex.Record) { o.waiting = !record.IsBlank() }

func (o *opponent) machinesTurn() bool { return o.match.MachinesTurn(&o.game.position) }

func (o *opponent) pick(cell grid.Cell) { o.move(hex.Move{Cell: cell}) }

func (o *opponent) move(move hex.Move) {
	move.Player = o.game.position.ToMove
	if !o.clocks.check() && !o.machinesTurn() && o.game.position.Allows(move) {
		o.waiting = false
		o.game.edit(o.follow(move))
	}
}

// follow is the change that makes a move. A game that begins here gets its players and its date, and in the end its result.
func (o *opponent) follow(move hex.Move) func() *hex.Node {
	return func() *hex.Node {
		record := o.game.record
		info := sgf.InfoOf(record.Root)
		if record.IsBlank() {
			info.Black, info.White, info.Date = o.nameOf(hex.O), o.nameOf(hex.X), o.env.Now().Format(time.DateOnly)
		}
		node := o.game.node.Follow(move)
		if after := record.At(node); after.Winner() != hex.Nobody && node == record.Root.End() && info.Result == "" && info.Black != "" {
			info.Result = sgf.ResultOf(after, move.Action == hex.Forfeit)
		}
		// An outside engine has given its name only once it has moved.
		for _, name := range []*string{&info.Black, &info.White} {
			if *name == o.env.T(i18n.HexOutside) {
				*name = o.outside.name()
			}
		}
		sgf.SetInfo(record.Root, info)
		return node
	}
}

func (o *opponent) nameOf(player hex.Player) string {
	switch level := slices.Index(computer.Rivals(), o.match.Rival); {
	case o.match.Rival == computer.Person:
		return o.env.T(i18n.PlayerNumber, map[hex.Player]int{hex.O: 1, hex.X: 2}[player])
	case player == o.match.Human:
		return o.env.T(i18n.PlayerNumber, 1)
	case o.match.Rival == computer.Outside:
		return o.outside.name()
	default:
		return o.env.T(i18n.HexOurEngine, level)
	}
}

// changed runs the mover's clock once the game has begun, and lets the machine move if it is its turn.
func (o *opponent) changed() {
	position, swapRule := o.game.position, o.match.SwapRule
	if len(position.Played) == 0 {
		o.clocks.reset(o.clocks.Allowance)
	} else if !o.waiting && position.Winner() == hex.Nobody {
		o.clocks.run(position.ToMove)
	}
	if o.waiting {
		return
	}
	if !o.machinesTurn() {
		o.ponder(position)
		return
	}
	machine, pause := o.machine()
	o.env.Jobs.After(&o.thinking, pause, func() {
		o.env.Jobs.Start(&o.thinking, func(ctx context.Context) func() {
			move, err := machine.Choose(ctx, position, swapRule)
			return func() {
				if o.env.Dialogs.Fail(i18n.HexEngineFailed, err) {
					o.clocks.run(hex.Nobody)
					o.calls.redraw()
				} else if !o.clocks.check() {
					o.game.amend(o.follow(move))
				}
			}
		})
	})
}

func (o *opponent) ponder(position hex.Position) {
	level, _ := o.match.Rival.Level()
	if level.Pondering == 0 || len(position.Played) == 0 || position.Winner() != hex.Nobody || o.env.Jobs.Instant {
		return
	}
	engine := o.adviser.engine()
	o.env.Jobs.Start(&o.pondering, func(ctx context.Context) func() {
		engine.Ponder(ctx, position, level)
		return func() {}
	})
}

// machine is the rival, and how long it waits for the eye before it thinks.
func (o *opponent) machine() (machine computer.Opponent, pause time.Duration) {
	position, pause := &o.game.position, 250*time.Millisecond
	left := o.clocks.Left(position.ToMove, o.env.Awake())
	level, ours := o.match.Rival.Level()
	switch {
	case !ours && o.clocks.Allowance > 0:
		return o.outside.engine().With(left), 0
	case !ours:
		return o.outside.engine(), pause
	case o.clocks.Allowance > 0:
		budget := computer.Budget(left, &position.Board)
		return computer.InTime(o.adviser.engine().At(level), budget/2), min(pause, budget/4)
	}
	return o.adviser.engine().At(level), pause
}

func (o *opponent) stop() {
	o.thinking.Cancel()
	o.pondering.Cancel()
	o.clocks.run(hex.Nobody)
}
