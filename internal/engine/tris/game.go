package tris

import "slices"

// Game is a match from its first move. It is a value, and keeps its own rules:
// the only way to change the board is a legal turn.
type Game struct {
	first Symbol
	rule  Rule
	moves []Cell
}

// NewGame starts a game.
func NewGame(first Symbol, rule Rule) Game { return Game{first: first, rule: rule} }

// First is the symbol that started.
func (g Game) First() Symbol { return g.first }

// Rule is how a full board is settled.
func (g Game) Rule() Rule { return g.rule }

// Moves lists the cells played, in order.
func (g Game) Moves() []Cell { return slices.Clone(g.moves) }

// Turn is the symbol that moves next.
func (g Game) Turn() Symbol {
	if len(g.moves)%2 == 0 {
		return g.first
	}
	return g.first.Opponent()
}

// After is the game as it stood after its first moves.
func (g Game) After(moves int) Game {
	g.moves = g.moves[:moves:moves]
	return g
}

// Board is the current position.
func (g Game) Board() Board {
	var board Board
	for i, cell := range g.moves {
		board = board.With(cell, g.After(i).Turn())
	}
	return board
}

// Verdict is how the game stands.
func (g Game) Verdict() Verdict { return g.Board().Judge(g.rule) }

// Play gives the turn to a player, whoever or whatever that is.
func (g *Game) Play(player Player) (Decision, error) {
	board := g.Board()
	if board.Finished() {
		return Decision{}, ErrFinished
	}
	decision := player.Move(board, g.Turn())
	if _, err := board.Play(decision.Cell, g.Turn()); err != nil {
		return decision, err
	}
	g.moves = append(slices.Clip(g.moves), decision.Cell)
	return decision, nil
}

// Lesson is the move with the given index, as the learner records it.
func (g Game) Lesson(move int) Lesson {
	before := g.After(move)
	return Lesson{SituationOf(before.Board(), before.Turn()), g.moves[move]}
}
