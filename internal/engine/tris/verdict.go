package tris

import "slices"

// Rule settles a full board with no line of three.
type Rule uint8

// ByPairs is the exercise's rule; under Classic a full board is a draw.
const (
	ByPairs Rule = iota
	Classic
)

// RuleOf is the rule that a "classic" switch stands for.
func RuleOf(classic bool) Rule {
	if classic {
		return Classic
	}
	return ByPairs
}

// Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	InProgress Outcome = iota
	WonByLine
	WonByPairs
	Drawn
)

// Line is three cells in a row, column or diagonal.
type Line [Side]Cell

// Pair is two touching cells.
type Pair [2]Cell

// Verdict is an outcome with what proves it.
type Verdict struct {
	Outcome Outcome
	Winner  Symbol
	Line    Line
	// Pairs holds each player's pairs, when they were counted.
	Pairs map[Symbol][]Pair
}

var lines = [...]Line{
	{0, 1, 2}, {3, 4, 5}, {6, 7, 8},
	{0, 3, 6}, {1, 4, 7}, {2, 5, 8},
	{0, 4, 8}, {2, 4, 6},
}

// Judge says how the game stands.
func (b Board) Judge(rule Rule) Verdict {
	for _, player := range []Symbol{X, O} {
		if line, won := b.line(player); won {
			return Verdict{Outcome: WonByLine, Winner: player, Line: line}
		}
	}
	if b.count(Empty) > 0 {
		return Verdict{Outcome: InProgress}
	}
	if rule == Classic {
		return Verdict{Outcome: Drawn}
	}
	pairs := map[Symbol][]Pair{X: mostPairs(b.Cells(X)), O: mostPairs(b.Cells(O))}
	for _, player := range []Symbol{X, O} {
		if len(pairs[player]) > len(pairs[player.Opponent()]) {
			return Verdict{Outcome: WonByPairs, Winner: player, Pairs: pairs}
		}
	}
	return Verdict{Outcome: Drawn, Pairs: pairs}
}

func (b Board) line(player Symbol) (Line, bool) {
	for _, line := range lines {
		if b.cells[line[0]] == player && b.cells[line[1]] == player && b.cells[line[2]] == player {
			return line, true
		}
	}
	return Line{}, false
}

// mostPairs tries the first cell alone and with each of its neighbours. Taking
// the first pair that fits would not do: it can strand two other cells.
func mostPairs(cells []Cell) []Pair {
	if len(cells) < 2 {
		return nil
	}
	first, rest := cells[0], cells[1:]
	best := mostPairs(rest)
	for i, second := range rest {
		if !touch(first, second) {
			continue
		}
		others := mostPairs(slices.Concat(rest[:i], rest[i+1:]))
		if len(others)+1 > len(best) {
			best = append([]Pair{{first, second}}, others...)
		}
	}
	return best
}

// touch reports whether two cells are at most a column and a row apart.
func touch(a, b Cell) bool {
	cols, rows := a.Place().Col-b.Place().Col, a.Place().Row-b.Place().Row
	return -1 <= cols && cols <= 1 && -1 <= rows && rows <= 1
}
