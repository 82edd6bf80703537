package battleship

import (
	"errors"
	"slices"

	"tavoliere/internal/engine/grid"
)

// Side is one of the two players of a game.
type Side uint8

// First fires first.
const (
	First Side = iota
	Second
)

// Other is the opposite side.
func (s Side) Other() Side { return 1 - s }

// The ways a game or a shot can be refused. A refused shot costs no turn.
var (
	ErrFleetsDiffer = errors.New("the two fleets differ")
	ErrAlreadyFired = errors.New("the cell was already fired at")
	ErrKnownWater   = errors.New("the cell is next to a sunk ship")
	ErrGameOver     = errors.New("the game is over")
)

// Game is two fleets firing in turn, one shot each. It is a value.
type Game struct {
	// HitFiresAgain is the optional rule that only a miss ends a turn. It is set before the first shot.
	HitFiresAgain bool

	turn     Side
	shooters []Side
	layouts  [2]Layout
	boards   [2]Board
	charts   [2]Chart
	shots    []Shot
}

// NewGame starts a game between two legal layouts of one fleet.
func NewGame(layouts [2]Layout) (Game, error) {
	game := Game{layouts: layouts}
	for side, layout := range layouts {
		if len(layout) == 0 {
			return Game{}, ErrNotAFleet
		}
		if contacts := layout.Contacts(); len(contacts) > 0 {
			return Game{}, contacts[0]
		}
		game.boards[side] = layout.Board()
	}
	if layouts[First].Fleet() != layouts[Second].Fleet() {
		return Game{}, ErrFleetsDiffer
	}
	return game, nil
}

// Layout is where a side's own ships lie.
func (g Game) Layout(side Side) Layout { return g.layouts[side] }

// Chart is what a side knows of the other's sea.
func (g Game) Chart(shooter Side) Chart { return g.charts[shooter] }

// Shots lists both sides' shots, in turn.
func (g Game) Shots() []Shot { return g.shots }

// ShotsBy lists one side's shots.
func (g Game) ShotsBy(shooter Side) (shots []Shot) {
	for i, shot := range g.shots {
		if g.Shooter(i) == shooter {
			shots = append(shots, shot)
		}
	}
	return shots
}

// Shooter is the side that fired the shot with an index.
func (g Game) Shooter(shot int) Side { return g.shooters[shot] }

// Turn is the side that fires next.
func (g Game) Turn() Side { return g.turn }

// Winner is the side that has sunk the other's fleet, if one has.
func (g Game) Winner() (Side, bool) {
	for _, shooter := range []Side{First, Second} {
		if g.charts[shooter].Hits == g.layouts[shooter.Other()].Area() {
			return shooter, true
		}
	}
	return First, false
}

// Fire takes the turn's shot.
func (g *Game) Fire(cell grid.Cell) (Shot, error) {
	chart := &g.charts[g.Turn()]
	switch _, over := g.Winner(); {
	case over:
		return Shot{}, ErrGameOver
	case !cell.Within(Size):
		return Shot{}, grid.OutsideError{Text: cell.String(), Size: Size}
	case chart.Fired().Has(cell):
		return Shot{}, ErrAlreadyFired
	case chart.Cleared().Has(cell):
		return Shot{}, ErrKnownWater
	}
	shot := g.boards[g.Turn().Other()].Fire(cell, Full)
	chart.Note(cell, shot.Answer)
	g.shots, g.shooters = append(slices.Clip(g.shots), shot), append(slices.Clip(g.shooters), g.turn)
	if shot.Answer == Miss || !g.HitFiresAgain {
		g.turn = g.turn.Other()
	}
	return shot, nil
}

// Accuracy is the share of a side's shots that hit.
func (g Game) Accuracy(shooter Side) float64 {
	return float64(g.charts[shooter].Hits.Len()) / float64(max(g.charts[shooter].Fired().Len(), 1))
}
