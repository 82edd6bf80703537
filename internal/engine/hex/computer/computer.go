// Package computer is the Hex opponent: the search at a level of strength, with
// the good manners to finish a won game and to go on resisting in a lost one.
package computer

import (
	"context"
	"math/rand/v2"
	"sync"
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
}

// Levels runs from one that a child can beat to full strength.
var Levels = [...]Level{
	{Name: "child", Limits: mcts.Limits{Playouts: 10, Naive: true}, Randomness: 0.5},
	{Name: "beginner", Limits: mcts.Limits{Playouts: 40, Naive: true}, Randomness: 0.12},
	{Name: "medium", Limits: mcts.Limits{Playouts: 600, Naive: true}},
	{Name: "strong", Limits: Thinking(time.Second / 2).Limits},
	{Name: "full", Limits: Thinking(4 * time.Second).Limits},
}

// Thinking is full strength within a time for each move.
func Thinking(limit time.Duration) Level {
	return Level{Limits: mcts.Limits{Time: limit, Thrifty: true}}
}

// Engine is a search that any goroutine may use, one at a time.
type Engine struct {
	lock   sync.Mutex
	search *mcts.Search
	study  policy.Study
	dice   *rand.Rand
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
	e.lock.Lock()
	defer e.lock.Unlock()
	free := position.Board.Cells(hex.Nobody)
	switch missing, _ := position.Board.Missing(move.Player); {
	case len(missing) == 1:
		move.Cell = missing[0]
	case swapRule && len(free) == position.Board.Size()*position.Board.Size():
		move.Cell = e.modestOpening(position.Board.Size())
	case e.dice.Float64() < l.level.Randomness:
		move.Cell = free[e.dice.IntN(len(free))]
	default:
		advice := e.advise(ctx, &position, l.level.Limits)
		move.Cell = advice.Best
		if swapRule && position.CanSwap() && advice.WinRate < 0.5 {
			move = hex.Move{Player: move.Player, Action: hex.SwapPieces}
		}
	}
	return move, nil
}

// modestOpening is a first move near an acute corner, hardly worth swapping.
func (e *Engine) modestOpening(size int) grid.Cell {
	cell := []grid.Cell{{Row: 1}, {Row: min(2, size-1)}, {Col: min(2, size-1), Row: 1}}[e.dice.IntN(3)]
	if e.dice.IntN(2) == 0 {
		return grid.Cell{Col: size - 1 - cell.Col, Row: size - 1 - cell.Row}
	}
	return cell
}

// Advice is the search's opinion, and the move to play.
type Advice struct {
	mcts.Result
	Best grid.Cell
}

// Advise searches a game that is not over.
func (e *Engine) Advise(ctx context.Context, position hex.Position, limits mcts.Limits) Advice {
	e.lock.Lock()
	defer e.lock.Unlock()
	return e.advise(ctx, &position, limits)
}

func (e *Engine) advise(ctx context.Context, position *hex.Position, limits mcts.Limits) Advice {
	const decisive = 0.98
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
