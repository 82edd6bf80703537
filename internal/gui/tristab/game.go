package tristab

import (
	"cmp"
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"github.com/google/uuid"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/home"
)

// game is the view in which a series is played.
type game struct {
	env      *workspace.Env
	memories *memories
	redraw   func()
	// onChanged is told that there is something new to autosave.
	onChanged func()
	// onLeave asks for the choice of modes.
	onLeave func()

	series *tris.Series
	names  [tris.SeatCount]string
	coach  bool
	id     uuid.UUID
	// version changes with the position, so that a late reply can be told from a due one.
	version  int
	thinking jobs.Slot
	why      *widgets.Stepper
	gameWidgets
}

func newGame(env *workspace.Env, memory *memories, redraw, onChanged, onLeave func()) *game {
	g := &game{env: env, memories: memory, redraw: redraw, onChanged: onChanged, onLeave: onLeave, id: uuid.New()}
	g.series = tris.NewSeries(tris.Setup{Opponent: tris.FixedTactic, Symbol: tris.X, First: tris.X}, tris.NewGame(tris.X, tris.ByPairs), tris.Score{})
	g.why = env.NewStepper(700*time.Millisecond, func() int { return g.trials().Steps() }, redraw)
	return g
}

func (g *game) begin(setup tris.Setup) {
	g.series.Begin(setup, g.env.Dice)
	g.id = uuid.New()
	g.moved()
}

func (g *game) restart() { g.begin(g.series.Setup()) }

func (g *game) rule() tris.Rule { return g.series.Game().Rule() }

var machineNames = map[tris.Opponent]i18n.Message{
	tris.FixedTactic: i18n.TrisTactic, tris.LearningMachine: i18n.TrisLearner, tris.PerfectPlayer: i18n.TrisPerfect,
}

func (g *game) nameOf(symbol tris.Symbol) string {
	if g.series.IsMachine(symbol) {
		return g.env.T(machineNames[g.series.Setup().Opponent])
	}
	seat := g.series.SeatOf(symbol)
	return cmp.Or(g.names[seat], g.env.T(i18n.PlayerNumber, seat+1))
}

func (g *game) pick(cell tris.Cell) {
	teaching, err := g.series.Pick(cell)
	switch {
	case errors.Is(err, tris.ErrMachinesTurn), errors.Is(err, tris.ErrFinished): // the banner says so already
	case err != nil:
		g.page.Status.Complain(g.env.Error(err))
	default:
		g.memories.teach(teaching)
		g.moved()
	}
}

func (g *game) step(direction undo.Direction) {
	if teaching, moved := g.series.Step(direction); moved {
		g.memories.teach(teaching)
		g.moved()
	}
}

// moved shows the new position, and then records the game or asks the machine.
func (g *game) moved() {
	if g.series.Game().Board().Finished() {
		g.record()
	}
	g.resume()
	g.board.animate()
	g.onChanged()
}

func (g *game) resume() {
	g.stop()
	if g.series.MachinesTurn() {
		g.env.Jobs.After(&g.thinking, 550*time.Millisecond, g.think)
	}
	g.redraw()
}

func (g *game) think() {
	asked := g.version
	reply := func() {
		if g.version == asked {
			g.series.Reply(g.env.Dice, g.memories.memory)
			g.moved()
		}
	}
	if g.series.Setup().Opponent.Learns() {
		g.memories.load(reply) // for every move, because another window may be teaching too
	} else {
		reply()
	}
}

func (g *game) match() home.Match {
	return home.Match{ID: g.id, Time: g.env.Now(), X: g.nameOf(tris.X), O: g.nameOf(tris.O)}.WithGame(g.series.Game())
}

func (g *game) record() {
	match := g.match()
	g.env.Jobs.Queue(func(ctx context.Context) func() {
		err := g.env.Home.AddMatch(ctx, match)
		return func() { g.env.Dialogs.Fail(i18n.CannotSave, err) }
	})
}

func (g *game) state() *draft.Tris {
	return draft.Tris{Names: g.names, Coach: g.coach, Match: g.match()}.WithSeries(g.series)
}

func (g *game) restore(saved *draft.Tris) {
	g.series, g.id, g.names, g.coach = saved.Series(), saved.Match.ID, saved.Names, saved.Coach
}

// underWay reports whether a game has begun and not ended.
func (g *game) underWay() bool {
	return len(g.series.Game().Moves()) > 0 && !g.series.Game().Board().Finished()
}

func (g *game) focus() fyne.Focusable { return g.board.focus() }

func (g *game) open() {
	if !g.thinking.Running() {
		g.resume()
	}
}

func (g *game) stop() {
	g.version++
	g.thinking.Cancel()
	g.why.Stop()
}
