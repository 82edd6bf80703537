// Package schedina holds the rules of a football pools slip.
//
// A column is exactly five signs, each 1 (home win), X (draw) or 2 (away win).
package schedina

import (
	"fmt"
	"strings"
	"unicode"
)

// Matches is the number of matches on a slip.
const Matches = 5

// Sign is the result of a match. Blank is a match not filled in yet.
type Sign uint8

// The signs.
const (
	Blank Sign = iota
	Home
	Draw
	Away
)

// Signs lists the three results in the order of a slip.
var Signs = [...]Sign{Home, Draw, Away}

func (s Sign) String() string { return [...]string{"", "1", "X", "2"}[s] }

// SignOf reads one typed character; anything but 1, X, x or 2 is Blank.
func SignOf(typed rune) Sign {
	switch typed {
	case '1':
		return Home
	case 'X', 'x':
		return Draw
	case '2':
		return Away
	}
	return Blank
}

// Column is a sign for each match.
type Column [Matches]Sign

// SignError reports a character that is not a sign; Position counts from 1.
type SignError struct {
	Position int
	Found    rune
}

func (e SignError) Error() string { return fmt.Sprintf("sign %d is %q", e.Position, e.Found) }

// LengthError reports too few or too many signs.
type LengthError struct{ Found int }

func (e LengthError) Error() string { return fmt.Sprintf("%d signs, not %d", e.Found, Matches) }

// Parse reads five signs, together or separated by spaces, commas or dashes.
func Parse(text string) (Column, error) {
	var signs []Sign
	for _, typed := range text {
		if unicode.IsSpace(typed) || typed == ',' || unicode.Is(unicode.Dash, typed) {
			continue
		}
		sign := SignOf(typed)
		if sign == Blank {
			return Column{}, SignError{len(signs) + 1, typed}
		}
		signs = append(signs, sign)
	}
	if len(signs) != Matches {
		return Column{}, LengthError{len(signs)}
	}
	return Column(signs), nil
}

func (c Column) String() string {
	signs := make([]string, Matches)
	for match, sign := range c {
		signs[match] = sign.String()
	}
	return strings.Join(signs, " ")
}

// Counters holds a count for each sign.
type Counters [Away + 1]int

// Tally counts the signs one by one, and keeps the counters as they stand after each match.
func (c Column) Tally() (after [Matches]Counters) {
	var counters Counters
	for match, sign := range c {
		counters[sign]++
		after[match] = counters
	}
	return after
}

// Count is how many matches have the sign.
func (c Column) Count(sign Sign) int { return c.Tally()[Matches-1][sign] }

// Score is how many signs agree with the results.
func (c Column) Score(results Column) int {
	score := 0
	for match, sign := range c {
		if sign != Blank && sign == results[match] {
			score++
		}
	}
	return score
}
