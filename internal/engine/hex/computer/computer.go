// Package computer is the Hex opponent: the search at a level of strength, with
// the good manners to finish a won game and to go on resisting in a lost one.
package computer

import (
	"context"
	"math/rand/v2"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/engine/hex/policy"
)

// Opponent is anything that can choose moves: this package, or an outside engine.
type Opponent interface {
	// Choose moves in a game that is not over. swapRule says whether that rule is in force.
	Choose(ctx context.Context, position hex.Position, swapRule bool) (hex.Move, error)
}

// Level is a strength.
type Level struct {
	// Name stands for the level in stored files, and never changes.
	Name string
	mcts.Limits
	// Randomness is the share of moves played at random.
	Randomness float64
	// Pondering is how long it may think on the opponent's time.
	Pondering time.Duration
}

// Levels runs from one that a child can beat to full strength.
var Levels = [...]Level{
	{Name: "child", Limits: mcts.Limits{Playouts: 10, Naive: true}, Randomness: 0.5},
	{Name: "beginner", Limits: mcts.Limits{Playouts: 40, Naive: true}, Randomness: 0.12},
	{Name: "medium", Limits: mcts.Limits{Playouts: 600, Naive: true}},
	{Name: "strong", Limits: mcts.Limits{Time: time.Second / 2, Thrift: mcts.WhenSettled}, Pondering: 3 * time.Second},
	{Name: "full", Limits: mcts.Limits{Time: 4 * time.Second, Thrift: mcts.WhenSettled}, Pondering: 20 * time.Second},
}

// Thinking is full strength within a time for each move.
func Thinking(limit time.Duration) Level {
	return Level{Limits: mcts.Limits{Time: limit, Thrift: mcts.WhenLopsided}}
}

// Engine is a search that any goroutine may use, one at a time.
type Engine struct {
	turns    turns
	search   *mcts.Search
	examiner policy.Examiner
	dice     *rand.Rand
}

// New returns an engine, which takes the dice for itself.
func New(config mcts.Config, dice *rand.Rand) *Engine {
	return &Engine{search: mcts.New(config, dice), dice: dice}
}

// At is the engine as an opponent of a level.
func (e *Engine) At(level Level) Opponent { return levelled{e, level} }

type levelled struct {
	engine *Engine
	level  Level
}

// Choose implements Opponent. Cancelled, it returns the best move so far.
func (l levelled) Choose(ctx context.Context, position hex.Position, swapRule bool) (hex.Move, error) {
	e, move := l.engine, hex.Move{Player: position.ToMove}
	defer e.turns.take()()
	free, size, maySwap := position.Board.Cells(hex.Nobody), position.Board.Size(), swapRule && position.CanSwap()
	byPlace := maySwap && size >= tooLargeToFeel && !l.level.Naive
	switch missing, _ := position.Board.Missing(move.Player); {
	case len(missing) == 1:
		move.Cell = missing[0]
	case swapRule && len(free) == size*size:
		move.Cell = e.fairOpening(size, l.level.Naive)
	case byPlace && worthSwapping(&position):
		move.Action = hex.SwapPieces
	case e.dice.Float64() < l.level.Randomness:
		move.Cell = free[e.dice.IntN(len(free))]
	default:
		advice := e.advise(ctx, &position, l.level.Limits)
		move.Cell = advice.Best
		if maySwap && !byPlace && advice.WinRate < 0.5 {
			move = hex.Move{Player: move.Player, Action: hex.SwapPieces}
		}
	}
	return move, nil
}

// Advice is the search's opinion, and the move to play.
type Advice struct {
	mcts.Result
	Best grid.Cell
}

// Advise searches a game that is not over.
func (e *Engine) Advise(ctx context.Context, position hex.Position, limits mcts.Limits) Advice {
	defer e.turns.take()()
	return e.advise(ctx, &position, limits)
}

func (e *Engine) advise(ctx context.Context, position *hex.Position, limits mcts.Limits) Advice {
	const decisive, certain = 0.98, 0.997
	if limits.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, limits.Time)
		defer cancel()
	}
	advice := Advice{Result: e.search.Run(ctx, position, limits)}
	if advice.WinRate > decisive && !limits.Naive {
		if cell, found := e.finish(ctx, position, advice.Result); found {
			advice.Best = cell
			return advice
		}
	}
	opinion := advice.Result
	if len(opinion.Moves) == 0 {
		// The game is decided, but the opponent may not know how to win it.
		const stubborn = 20_000
		opinion = e.search.Run(ctx, position, mcts.Limits{Playouts: stubborn, Naive: true})
	}
	switch best := opinion.Moves[0]; {
	case opinion.Guided && best.WinRate < certain:
		advice.Best = best.Cell // the network's moves make sense even in a lost game
	case best.WinRate < 1-decisive && best.Proof == mcts.Unproven && opinion.Playouts > 100:
		advice.Best = obstruct(position.Board, position.ToMove)
	case best.WinRate > decisive && advice.Winner == hex.Nobody:
		advice.Best = straightest(position.Board, position.ToMove, opinion.Moves)
	default:
		advice.Best = best.Cell
	}
	return advice
}

// Candidates is the moves worth showing, best first: those tried enough to have a chance, or once the game is proved the one that wins.
func (a Advice) Candidates(mover hex.Player) (moves []mcts.Move) {
	const tried = 20
	switch a.Winner {
	case mover:
		return []mcts.Move{{Cell: a.Best, Visits: 1, WinRate: 1}}
	case mover.Opponent():
		return nil
	}
	for rank, move := range a.Moves {
		if move.Proof != mcts.Loses && (rank == 0 || move.Visits >= tried) {
			moves = append(moves, move)
		}
	}
	return moves
}
