package tristab

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

// Opponent is who plays the second seat. The first three are the exercise's modes.
type Opponent uint8

// The opponents.
const (
	Person Opponent = iota
	FixedTactic
	LearningMachine
	PerfectPlayer
	opponentCount
)

// Setup is what is chosen at the start of a game. The first seat is always a person.
type Setup struct {
	Opponent Opponent    `json:"opponent"`
	Symbol   tris.Symbol `json:"symbol"`
	First    tris.Symbol `json:"first"`
	Classic  bool        `json:"classic"`
}

// score counts the games won from each seat, and those drawn.
type score struct {
	Wins  [2]int `json:"wins"`
	Draws int    `json:"draws"`
}

// turn is a game, with the machine's last decision in it.
type turn struct {
	game     tris.Game
	decision tris.Decision
}

// table is the game being played.
type table struct {
	*Tab
	setup Setup
	names [2]string
	coach bool
	id    uuid.UUID
	turn
	history kit.History[turn]
	// earlier is the score before this game.
	earlier score
	// version changes with the position, so that a late reply can be told from a due one.
	version  int
	thinking kit.Job
	why      *kit.Stepper
	tableView
}

func newTable(t *Tab) *table {
	g := &table{Tab: t, setup: Setup{Opponent: FixedTactic, Symbol: tris.X, First: tris.X}, id: uuid.New()}
	g.game = tris.NewGame(tris.X, tris.ByPairs)
	g.why = kit.NewStepper(t.Env, 700*time.Millisecond, func() int { return len(g.decision.Trials) }, t.refresh)
	return g
}

// Begin starts a game with a set-up. The score starts again against a new opponent.
func (t *Tab) Begin(setup Setup) {
	g := t.table
	g.earlier = g.score()
	if setup.Opponent != g.setup.Opponent {
		g.earlier = score{}
	}
	g.setup = setup
	first := setup.First
	if setup.Opponent == LearningMachine {
		first = []tris.Symbol{tris.X, tris.O}[t.Dice.IntN(2)]
	}
	g.id, g.history = uuid.New(), kit.History[turn]{}
	g.turn = turn{game: tris.NewGame(first, tris.RuleOf(setup.Classic))}
	g.moved()
}

// Explanation is the stepper that shows the fixed tactic's trials.
func (t *Tab) Explanation() *kit.Stepper { return t.table.why }

// Game is the game on the table.
func (t *Tab) Game() tris.Game { return t.table.game }

func (g *table) restart() { g.Begin(g.setup) }

func (g *table) seatOf(symbol tris.Symbol) int {
	if symbol == g.setup.Symbol {
		return 0
	}
	return 1
}

func (g *table) isMachine(symbol tris.Symbol) bool {
	return g.setup.Opponent != Person && g.seatOf(symbol) == 1
}

var machineNames = [...]i18n.Message{FixedTactic: i18n.TrisTactic, LearningMachine: i18n.TrisLearner, PerfectPlayer: i18n.TrisPerfect}

func (g *table) nameOf(symbol tris.Symbol) string {
	if g.isMachine(symbol) {
		return g.T(machineNames[g.setup.Opponent])
	}
	return cmp.Or(g.names[g.seatOf(symbol)], g.T(i18n.PlayerNumber, g.seatOf(symbol)+1))
}

// score includes this game once it is over, so taking a move back corrects it.
func (g *table) score() score {
	total := g.earlier
	if verdict := g.game.Verdict(); verdict.Outcome == tris.Drawn {
		total.Draws++
	} else if verdict.Winner != tris.Empty {
		total.Wins[g.seatOf(verdict.Winner)]++
	}
	return total
}

// Pick is a person's move.
func (t *Tab) Pick(cell tris.Cell) {
	g, before := t.table, t.table.turn
	if g.isMachine(g.game.Turn()) {
		return
	}
	if _, err := g.game.Play(tris.Human{Choice: cell}); err != nil {
		t.page.Status.Complain(t.Error(err))
		return
	}
	g.history.Record(before)
	g.decision = tris.Decision{}
	g.reteach(before.game)
	g.moved()
}

// step takes back a person's move together with the machine's reply, or replays both.
func (g *table) step(direction kit.Direction) {
	before := g.turn
	if other, moved := g.history.Step(direction, before); moved {
		g.turn = other
		g.reteach(before.game)
		g.moved()
	}
}

// reteach teaches the person's moves made since an earlier state of this game,
// and takes back those that have been undone.
func (g *table) reteach(before tris.Game) {
	if g.setup.Opponent != LearningMachine {
		return
	}
	was, is := len(before.Moves()), len(g.game.Moves())
	for move := was - 1; move >= is; move-- {
		if !g.isMachine(before.After(move).Turn()) {
			g.mind.unteach(before.Lesson(move))
		}
	}
	for move := was; move < is; move++ {
		if !g.isMachine(g.game.After(move).Turn()) {
			g.mind.teach(g.game.Lesson(move))
		}
	}
}

// moved shows the new position, and then records the game or asks the machine.
func (g *table) moved() {
	g.stop()
	if g.game.Board().Finished() {
		g.record()
	}
	g.resume()
	g.board.Animate(500 * time.Millisecond)
	g.host.Touched()
}

func (g *table) resume() {
	if !g.game.Board().Finished() && g.isMachine(g.game.Turn()) {
		g.After(&g.thinking, 550*time.Millisecond, g.think)
	}
	g.Tab.refresh()
}

func (g *table) think() {
	switch rule := g.game.Rule(); g.setup.Opponent {
	case FixedTactic:
		g.reply(tris.NewTactic(g.Dice, rule))
	case PerfectPlayer:
		g.reply(tris.NewPerfect(g.Dice, rule))
	default:
		// The file is read for every move, because another window may be teaching too.
		asked := g.version
		g.mind.load(func() {
			if g.version == asked {
				g.reply(tris.NewLearner(g.Dice, g.mind.memory))
			}
		})
	}
}

func (g *table) reply(machine tris.Player) {
	g.decision, _ = g.game.Play(machine) // machines choose only free cells
	g.moved()
}

func (g *table) match() home.Match {
	return home.Match{ID: g.id, Time: g.Now(), X: g.nameOf(tris.X), O: g.nameOf(tris.O)}.WithGame(g.game)
}

func (g *table) record() {
	match := g.match()
	g.Queue(func(ctx context.Context) func() {
		err := g.Home.AddMatch(ctx, match)
		return func() { g.Fail(i18n.CannotSave, err) }
	})
}

func (g *table) open() {}

func (g *table) stop() {
	g.version++
	g.thinking.Cancel()
	g.why.Stop()
}
