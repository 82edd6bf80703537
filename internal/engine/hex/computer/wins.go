package computer

import (
	"maps"
	"slices"
)

// Wins counts the games that a person has won against each level, by its Name.
type Wins map[string]int

// With is a copy that has one more win against a level.
func (w Wins) With(level Level) Wins {
	more := Wins{}
	maps.Copy(more, w)
	more[level.Name]++
	return more
}

// Next is the place in Levels of the one to try: the first above all that have been beaten. There is none after the last.
func (w Wins) Next() (index int, exists bool) {
	for i, level := range Levels {
		if w[level.Name] > 0 {
			index = i + 1
		}
	}
	return index, index < len(Levels)
}

// Challenge follows one game, to say which level a win in it has beaten. Its zero value is a new game.
type Challenge struct {
	// faced is the places in Levels of those that have moved.
	faced   []int
	claimed bool
}

// Face notes a move by a rival.
func (c *Challenge) Face(rival Rival) {
	if at := slices.IndexFunc(Levels[:], func(level Level) bool { return level.Name == string(rival) }); at >= 0 {
		c.faced = append(c.faced, at)
	}
}

// Claim is the weakest level that has moved. A game counts once, however often its end is taken back.
func (c *Challenge) Claim() (beaten Level, counts bool) {
	if c.claimed || len(c.faced) == 0 {
		return Level{}, false
	}
	c.claimed = true
	return Levels[slices.Min(c.faced)], true
}
