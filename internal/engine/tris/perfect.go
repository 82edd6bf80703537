package tris

import (
	"math/rand/v2"
	"sync"
)

// Value is what a player gets when both sides play perfectly from now on.
type Value int8

// The values; one player's is the negative of the other's.
const (
	Loss Value = iota - 1
	Draw
	Win
)

// values maps every playable situation to its value for the mover.
type values map[Situation]Value

var solved = [...]func() values{
	ByPairs: sync.OnceValue(func() values { return solve(ByPairs) }),
	Classic: sync.OnceValue(func() values { return solve(Classic) }),
}

func solve(rule Rule) values {
	known := values{}
	known.of(Board{}, X, rule)
	return known
}

// of is minimax, remembering each situation that it settles.
func (known values) of(board Board, mover Symbol, rule Rule) Value {
	situation := SituationOf(board, mover)
	if value, found := known[situation]; found {
		return value
	}
	if verdict := board.Judge(rule); verdict.Outcome != InProgress {
		return verdict.ValueFor(mover)
	}
	best := Loss
	for _, cell := range board.Cells(Empty) {
		best = max(best, -known.of(board.With(cell, mover), mover.Opponent(), rule))
	}
	known[situation] = best
	return best
}

// ValueFor is what a finished game is worth to a player.
func (v Verdict) ValueFor(player Symbol) Value {
	switch v.Winner {
	case player:
		return Win
	case Empty:
		return Draw
	}
	return Loss
}

// Value is what the board is worth to the player whose turn it is.
func (b Board) Value(mover Symbol, rule Rule) Value { return solved[rule]().of(b, mover, rule) }

// MoveValue is what a legal move is worth to the player who makes it.
func (b Board) MoveValue(cell Cell, mover Symbol, rule Rule) Value {
	return -b.With(cell, mover).Value(mover.Opponent(), rule)
}

// ThrowsAway reports whether the lesson's move gives up a win or a draw, and which.
func (l Lesson) ThrowsAway(rule Rule) (Value, bool) {
	board := l.Situation.Board(X)
	best := board.Value(X, rule)
	return best, board.MoveValue(l.Cell, X, rule) < best
}

// Perfect never gives up the value of a position.
type Perfect struct{ Tactic }

// NewPerfect returns the perfect player.
func NewPerfect(dice *rand.Rand, rule Rule) Perfect { return Perfect{NewTactic(dice, rule)} }

// Move wins or blocks at once like the tactic, which never costs anything, and
// otherwise picks among the moves that keep the position's value.
func (p Perfect) Move(board Board, me Symbol) Decision {
	if urgent := p.Tactic.Move(board, me); urgent.Reason != AtRandom {
		return Decision{Cell: urgent.Cell, Reason: urgent.Reason}
	}
	var best []Cell
	value := board.Value(me, p.rule)
	for _, cell := range board.Cells(Empty) {
		if board.MoveValue(cell, me, p.rule) == value {
			best = append(best, cell)
		}
	}
	return Decision{Cell: p.pick(best), Reason: BestPlay}
}
