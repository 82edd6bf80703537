package hextab

import (
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/match"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/sgf"
)

// opponent is Play: it takes people's moves to the match, and asks the machine for its own.
type opponent struct {
	env     *workspace.Env
	game    *game
	match   *match.Match
	adviser *adviser
	calls   playCalls

	// workingOn is the turn that the machine is thinking or pondering about.
	workingOn           turn
	thinking, pondering jobs.Slot
	// failed is set while the game is paused because an outside engine gave no move.
	failed  bool
	outside *outside
	terms   *termsPanel
	clocks  *clocks
	moves   *moveList
	after   *aftermath
	playWidgets
}

// turn is all that the machine's work depends on. Looking back at earlier moves changes none of it.
type turn struct {
	head   *hex.Node
	terms  match.Terms
	paused bool
}

// playCalls is what the game asks of the tab.
type playCalls struct {
	redraw, newGame, rematch, review func()
	// challenge begins a game against another rival.
	challenge func(computer.Rival)
}

func newOpponent(env *workspace.Env, g *game, advice *adviser, calls playCalls) *opponent {
	o := &opponent{env: env, game: g, match: g.match, adviser: advice, calls: calls, outside: &outside{env: env}, moves: &moveList{env: env, game: g}}
	o.terms = &termsPanel{env: env, match: g.match, outside: o.outside, onChosen: o.setTerms, redraw: calls.redraw}
	o.clocks = &clocks{env: env, match: g.match, onFallen: func() { o.play(hex.Move{Action: hex.Timeout}) }}
	o.after = &aftermath{env: env, match: g.match, onReview: calls.review, onLevel: calls.challenge}
	return o
}

func (o *opponent) pick(cell grid.Cell) {
	if !o.match.IsLookingBack() {
		o.move(hex.Move{Cell: cell})
	}
}

// move is a person's.
func (o *opponent) move(move hex.Move) {
	if !o.match.MachinesTurn() {
		o.terms.unfolded = false
		o.play(move)
	}
}

func (o *opponent) play(move hex.Move) {
	begins := o.match.Record.IsBlank()
	o.game.playOn(move, func() {
		o.sign(begins)
		o.after.noteMove(begins)
	})
}

// sign writes the players and the date in a game that begins here, and in the end its result.
func (o *opponent) sign(begins bool) {
	root, mover := o.match.Record.Root, o.match.Head.Move.Player
	info := sgf.InfoOf(root)
	if begins {
		info.Black, info.White, info.Date = o.nameOf(hex.O), o.nameOf(hex.X), o.env.Now().Format(time.DateOnly)
	}
	hasPlayers := info.Black+info.White != ""
	if hasPlayers && info.Player(mover) == "" && o.match.Terms.Rival == computer.Outside && o.match.IsMachine(mover) {
		info.SetPlayer(mover, o.outside.name())
	}
	if hasPlayers && o.match.IsOver() && o.match.Head == root.End() && info.Result == "" {
		info.Result = sgf.ResultOf(o.match.Ending())
	}
	info.SetTimeControl(o.match.Terms.Time)
	sgf.SetInfo(root, info)
}

func (o *opponent) nameOf(player hex.Player) string {
	switch rival := o.match.Terms.Rival; {
	case rival == computer.Person && player == hex.X:
		return o.env.T(i18n.PlayerNumber, 2)
	case !o.match.IsMachine(player):
		return o.env.T(i18n.PlayerNumber, 1)
	case rival == computer.Outside:
		return "" // it has given its name only once it has moved
	default:
		return o.env.T(i18n.HexOurEngine, slices.Index(computer.Rivals(), rival))
	}
}

func (o *opponent) setTerms(terms match.Terms) {
	o.match.SetTerms(terms)
	if o.failed {
		o.resume()
	} else {
		o.game.restart()
	}
}

func (o *opponent) pause() {
	o.match.Pause()
	o.game.restart()
}

func (o *opponent) resume() {
	o.halt()
	o.match.Resume()
	o.game.restart()
}

// playFromShown takes the game back to the position on show. The moves after it stay, as a variation.
func (o *opponent) playFromShown() {
	o.match.PlayFromShown()
	o.resume()
}

// changed sets the clocks and the machine to work, unless they are at it already.
func (o *opponent) changed() {
	o.moves.follow(o.match.Head)
	now := turn{o.match.Head, o.match.Terms, o.match.Paused}
	if now == o.workingOn {
		return
	}
	o.halt()
	o.workingOn, o.failed = now, false
	o.clocks.tick()
	switch {
	case o.match.Paused:
	case o.match.MachinesTurn():
		o.think()
	default:
		o.ponder()
	}
}

func (o *opponent) think() {
	position, swapRule := o.match.Position(), o.match.Terms.SwapRule
	machine, pause := o.machine()
	o.env.Jobs.After(&o.thinking, pause, func() {
		o.env.Jobs.Start(&o.thinking, func(ctx context.Context) func() {
			move, err := machine.Choose(ctx, position, swapRule)
			return func() {
				if err == nil {
					o.play(move)
					return
				}
				o.match.Pause()
				o.clocks.stop()
				o.workingOn, o.failed = turn{o.match.Head, o.match.Terms, o.match.Paused}, true
				o.calls.redraw()
				o.env.Dialogs.Fail(i18n.HexEngineFailed, err)
			}
		})
	})
}

func (o *opponent) ponder() {
	position := o.match.Position()
	level, _ := o.match.Terms.Rival.Level()
	if level.Pondering == 0 || len(position.Played) == 0 || o.match.IsOver() || o.env.Jobs.Instant {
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
	pause = 250 * time.Millisecond
	timed := o.match.Terms.Time.Allowance > 0
	level, ours := o.match.Terms.Rival.Level()
	switch {
	case !ours && timed:
		return o.outside.engine().With(o.match.Left(o.match.Position().ToMove)), 0
	case !ours:
		return o.outside.engine(), pause
	case timed:
		budget := o.match.Budget()
		return computer.InTime(o.adviser.engine().At(level), budget/2), min(pause, budget/4)
	}
	return o.adviser.engine().At(level), pause
}

// stop does nothing, since the game goes on whatever is on show. Only halt ends its work.
func (o *opponent) stop() {}

func (o *opponent) halt() {
	o.thinking.Cancel()
	o.pondering.Cancel()
	o.clocks.stop()
	o.workingOn = turn{}
}
