// Package gunner holds the computer's three levels at battleship. A gunner is
// given the ship lengths and the answers so far, and nothing else.
package gunner

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/grid"
)

// Level is how well the computer shoots.
type Level uint8

// The levels.
const (
	Easy Level = iota
	Medium
	Expert
)

var levelNames = []string{"easy", "medium", "expert"}

// ErrNotALevel reports an unknown level.
var ErrNotALevel = errors.New("the level must be easy, medium or expert")

// ParseLevel reads a level's name.
func ParseLevel(name string) (Level, error) {
	at := slices.Index(levelNames, strings.ToLower(name))
	if at < 0 {
		return Easy, ErrNotALevel
	}
	return Level(at), nil
}

func (l Level) String() string { return levelNames[l] }

// New returns a gunner for games against a fleet, given the space of its layouts.
func New(level Level, fleet battleship.Fleet, space *layouts.Space, dice *rand.Rand) battleship.Gunner {
	switch level {
	case Easy:
		return random{dice}
	case Medium:
		return hunter{random{dice}, fleet}
	}
	return NewCounter(fleet, space, Tuned)
}

// random knows only what the board shows a person: the shots, and the water around wrecks.
type random struct{ dice *rand.Rand }

func (r random) Aim(chart battleship.Chart) grid.Cell { return r.pick(chart.Targets()) }

func (r random) pick(area battleship.Area) grid.Cell { return area.Cells()[r.dice.IntN(area.Len())] }

// ForShot is the dice for a gunner's next shot in a game. They depend only on its own
// ships and on how often it has fired, so a shot that is taken back does not change its reply.
func ForShot(own battleship.Layout, chart battleship.Chart) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(own.Area()), uint64(chart.Fired().Len())))
}
