// Package match is a game of battleship as people play it: who plays, the help
// that they had, taking shots back, and the score over rematches.
package match

import (
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/undo"
)

// Opponent is who plays the second side: Person, or the name of a gunner's level.
type Opponent string

// Person is a second person at the same screen.
const Person Opponent = "person"

// Opponents lists them all, the weakest gunner first.
func Opponents() (opponents []Opponent) {
	for level := gunner.Easy; level <= gunner.Expert; level++ {
		opponents = append(opponents, Opponent(level.String()))
	}
	return append(opponents, Person)
}

// Score is the games won, by side.
type Score [2]int

// Terms is what a rematch takes over from the game before it.
type Terms struct {
	Opponent Opponent
	// Names is by side, and empty for whoever gave none.
	Names         [2]string
	HitFiresAgain bool
	// Earlier is the score before this game.
	Earlier Score
}

// Match is a game and its players.
type Match struct {
	Game battleship.Game
	// Computer is false when two people share the screen.
	Computer bool
	Level    gunner.Level
	Names    [2]string
	Earlier  Score
	// Helped is set once a hint has been shown, or a shot taken back.
	Helped bool

	history undo.History[battleship.Game]
}

// New starts a match between two legal layouts of one fleet.
func New(terms Terms, layouts [2]battleship.Layout) (Match, error) {
	game, err := battleship.NewGame(layouts)
	if err != nil {
		return Match{}, err
	}
	game.HitFiresAgain = terms.HitFiresAgain
	m := Match{Game: game, Computer: terms.Opponent != Person, Names: terms.Names, Earlier: terms.Earlier}
	if m.Computer {
		m.Level, err = gunner.ParseLevel(string(terms.Opponent))
	}
	return m, err
}

// Opponent is who plays the second side.
func (m Match) Opponent() Opponent {
	if m.Computer {
		return Opponent(m.Level.String())
	}
	return Person
}

// IsOver reports whether a fleet has sunk.
func (m Match) IsOver() bool {
	_, over := m.Game.Winner()
	return over
}

// IsComputer reports whether a gunner plays a side.
func (m Match) IsComputer(side battleship.Side) bool { return m.Computer && side == battleship.Second }

// MayFire reports whether the game waits for a person on that side.
func (m Match) MayFire(side battleship.Side) bool {
	return !m.IsOver() && m.Game.Turn() == side && !m.IsComputer(side)
}

// ComputersTurn reports whether the game waits for the gunner.
func (m Match) ComputersTurn() bool { return !m.IsOver() && m.IsComputer(m.Game.Turn()) }

// Fire takes the turn's shot. The computer's is taken back together with the person's before it.
func (m *Match) Fire(cell grid.Cell) error {
	before := m.Game
	_, err := m.Game.Fire(cell)
	if err == nil && !m.IsComputer(before.Turn()) {
		m.history.Record(before)
	}
	return err
}

// Step takes a shot back or fires it again, and reports whether it could. That counts as help.
func (m *Match) Step(direction undo.Direction) bool {
	if m.IsOver() && !m.Computer {
		return false // both have seen the ships that were left
	}
	game, moved := m.history.Step(direction, m.Game)
	if moved {
		m.Game, m.Helped = game, true
	}
	return moved
}

// Score counts this game too, once it is over.
func (m Match) Score() Score {
	score := m.Earlier
	if winner, over := m.Game.Winner(); over {
		score[winner]++
	}
	return score
}

// Rematch is the terms of the next game between the same players.
func (m Match) Rematch() Terms { return Terms{m.Opponent(), m.Names, m.Game.HitFiresAgain, m.Score()} }

// CountsAsBest reports whether the game may stand among the best: won unhelped against the computer, with the usual fleet.
func (m Match) CountsAsBest() bool {
	winner, over := m.Game.Winner()
	usualFleet := m.Game.Layout(battleship.Second).Fleet() == battleship.DefaultFleet
	return over && winner == battleship.First && m.Computer && !m.Helped && usualFleet
}
