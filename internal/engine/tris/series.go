package tris

import (
	"errors"
	"math/rand/v2"

	"tavoliere/internal/engine/undo"
)

// ErrMachinesTurn reports a person's move while the machine is to play.
var ErrMachinesTurn = errors.New("the machine is to move")

// Setup is what is chosen at the start of a game.
type Setup struct {
	Opponent Opponent
	// Symbol is the first person's. First starts, unless the opponent learns: then lots are drawn.
	Symbol, First Symbol
	Rule          Rule
}

// Seat is a place at the board.
type Seat uint8

// The first seat is always a person's; the second is the opponent's.
const (
	FirstSeat Seat = iota
	SecondSeat
	SeatCount
)

// Score counts the games won from each seat, and those drawn.
type Score struct {
	Wins  [SeatCount]int
	Draws int
}

// Teaching is what a change to the game means for the learner's memory.
type Teaching struct{ Forget, Learn []Lesson }

// turn is a game, with the machine's last decision in it.
type turn struct {
	game     Game
	decision Decision
}

// Series is game after game at one board, with their score.
type Series struct {
	setup   Setup
	now     turn
	history undo.History[turn]
	// earlier is the score before this game.
	earlier Score
}

// NewSeries starts at a game, after earlier ones that ended with a score.
func NewSeries(setup Setup, game Game, earlier Score) *Series {
	return &Series{setup: setup, now: turn{game: game}, earlier: earlier}
}

// Begin starts the next game. The score starts again against a new opponent.
func (s *Series) Begin(setup Setup, dice *rand.Rand) {
	earlier := s.Score()
	if setup.Opponent != s.setup.Opponent {
		earlier = Score{}
	}
	first := setup.First
	if setup.Opponent.Learns() {
		// Starting in turn by lot brings the person's situations round to the machine.
		first = []Symbol{X, O}[dice.IntN(2)]
	}
	*s = *NewSeries(setup, NewGame(first, setup.Rule), earlier)
}

// Setup is that of the current game.
func (s *Series) Setup() Setup { return s.setup }

// Game is the current game.
func (s *Series) Game() Game { return s.now.game }

// Decision explains the last move, if the machine made it.
func (s *Series) Decision() Decision { return s.now.decision }

// Earlier is the score before the current game.
func (s *Series) Earlier() Score { return s.earlier }

// Score includes the current game once it is over, so taking a move back corrects it.
func (s *Series) Score() Score {
	score, verdict := s.earlier, s.now.game.Verdict()
	switch verdict.Outcome {
	case Drawn:
		score.Draws++
	case WonByLine, WonByPairs:
		score.Wins[s.SeatOf(verdict.Winner)]++
	}
	return score
}

// SeatOf is where a symbol is played from.
func (s *Series) SeatOf(symbol Symbol) Seat {
	if symbol == s.setup.Symbol {
		return FirstSeat
	}
	return SecondSeat
}

// IsMachine reports whether a machine plays a symbol.
func (s *Series) IsMachine(symbol Symbol) bool {
	return s.setup.Opponent.IsMachine() && s.SeatOf(symbol) == SecondSeat
}

// MachinesTurn reports whether the game waits for Reply.
func (s *Series) MachinesTurn() bool {
	return !s.now.game.Board().Finished() && s.IsMachine(s.now.game.Turn())
}

// Pick is a person's move.
func (s *Series) Pick(cell Cell) (Teaching, error) {
	if s.MachinesTurn() {
		return Teaching{}, ErrMachinesTurn
	}
	before, game := s.now, s.now.game
	if _, err := game.Play(Human{Choice: cell}); err != nil {
		return Teaching{}, err
	}
	s.history.Record(before)
	s.now = turn{game: game}
	return s.teachingSince(before.game), nil
}

// Reply is the machine's move, if it is its turn. Only an opponent that Learns uses the memory.
func (s *Series) Reply(dice *rand.Rand, memory *Memory) {
	if s.MachinesTurn() {
		machine := s.setup.Opponent.Machine(dice, s.now.game.Rule(), memory)
		s.now.decision, _ = s.now.game.Play(machine) // machines choose only free cells
	}
}

// Step takes back a person's move together with the machine's reply, or replays both.
func (s *Series) Step(direction undo.Direction) (Teaching, bool) {
	before := s.now
	other, moved := s.history.Step(direction, before)
	s.now = other
	return s.teachingSince(before.game), moved
}

// Lessons lists what the person's moves in this game teach an opponent that Learns.
func (s *Series) Lessons() []Lesson { return s.lessonsFrom(s.now.game, 0) }

// teachingSince lists the person's moves made since another state of this game, and those undone.
func (s *Series) teachingSince(before Game) Teaching {
	if !s.setup.Opponent.Learns() {
		return Teaching{}
	}
	shared := min(len(before.moves), len(s.now.game.moves))
	return Teaching{Forget: s.lessonsFrom(before, shared), Learn: s.lessonsFrom(s.now.game, shared)}
}

func (s *Series) lessonsFrom(game Game, firstMove int) (lessons []Lesson) {
	for move := firstMove; move < len(game.moves); move++ {
		if !s.IsMachine(game.After(move).Turn()) {
			lessons = append(lessons, game.Lesson(move))
		}
	}
	return lessons
}
