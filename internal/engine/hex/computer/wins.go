package computer

import "maps"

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
