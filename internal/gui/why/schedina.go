package why

import (
	"strconv"

	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/i18n"
)

// Tally is the counting of a column's signs.
type Tally struct {
	Words  i18n.Language
	Column schedina.Column
}

// The lines of i18n.CodeTally.
const (
	tallyStarts = 0
	tallyEnds   = 5
)

var (
	tallyLines   = [...]int{schedina.Home: 2, schedina.Away: 3, schedina.Draw: 4}
	counterNames = [...]i18n.Message{schedina.Home: i18n.VarHome, schedina.Away: i18n.VarAway, schedina.Draw: i18n.VarDraws}
)

// NoMatch is the match of the steps before and after the loop.
const NoMatch = -1

// Steps is one for each sign, one before them and one after. A column with a blank has none.
func (t Tally) Steps() int {
	if t.Column.Count(schedina.Blank) > 0 {
		return 0
	}
	return schedina.Matches + 2
}

// At is one step, with the match that is being counted.
func (t Tally) At(step int) (match int, frame Frame) {
	words, counters := t.Words.T, schedina.Counters{}
	match, frame = NoMatch, Frame{Code: words(i18n.CodeTally), Line: tallyStarts, Headline: words(i18n.SlipWhyStart)}
	if step > 0 {
		counters = t.Column.Tally()[min(step, schedina.Matches)-1]
	}
	current := noValue
	if step > schedina.Matches {
		frame.Line, frame.Headline = tallyEnds, t.Words.SignCounts(t.Column)
	} else if step > 0 {
		sign := t.Column[step-1]
		match, current, frame.Line = step-1, sign.String(), tallyLines[sign]
		frame.Headline = words(i18n.SlipWhySign, step, sign, words(counterNames[sign]), counters[sign])
	}
	frame.Data = []Variable{{words(i18n.VarSign), current}}
	for _, sign := range i18n.CountedSigns {
		frame.Data = append(frame.Data, Variable{words(counterNames[sign]), strconv.Itoa(counters[sign])})
	}
	return match, frame
}
