package computer

import "slices"

// Rival is who a person plays: another person, an outside engine, or a level by its Name.
type Rival string

// The rivals that are not levels.
const (
	Person  Rival = "person"
	Outside Rival = "outside"
)

// Rivals lists them all: a person, the levels from the weakest, and an outside engine.
func Rivals() []Rival {
	rivals := []Rival{Person}
	for _, level := range Levels {
		rivals = append(rivals, Rival(level.Name))
	}
	return append(rivals, Outside)
}

// Level is the rival's strength, if it is one of ours.
func (r Rival) Level() (Level, bool) {
	at := slices.IndexFunc(Levels[:], func(level Level) bool { return level.Name == string(r) })
	if at < 0 {
		return Level{}, false
	}
	return Levels[at], true
}
