package battleship

import (
	"errors"
	"strconv"
	"strings"
)

// Fleet counts ships by length; index 0 is unused.
type Fleet [MaxLength + 1]int

// DefaultFleet is 4, 3, 2, 2, 1, 1.
var DefaultFleet = Fleet{1: 2, 2: 2, 3: 1, 4: 1}

// The ways a fleet can be wrong.
var (
	ErrNotAFleet = errors.New("a fleet is one or more lengths from 1 to 4")
	ErrNoRoom    = errors.New("the fleet does not fit on the board")
)

// ParseFleet reads lengths such as "4, 3, 2, 2, 1, 1".
func ParseFleet(text string) (Fleet, error) {
	var fleet Fleet
	for _, field := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,;", r) }) {
		length, err := strconv.Atoi(field)
		if err != nil || length < 1 || length > MaxLength {
			return Fleet{}, ErrNotAFleet
		}
		fleet[length]++
	}
	if fleet == (Fleet{}) {
		return fleet, ErrNotAFleet
	}
	return fleet, nil
}

// Lengths lists the ships, longest first.
func (f Fleet) Lengths() []int {
	var lengths []int
	for length := MaxLength; length >= 1; length-- {
		for range f[length] {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

func (f Fleet) String() string {
	var names []string
	for _, length := range f.Lengths() {
		names = append(names, strconv.Itoa(length))
	}
	return strings.Join(names, ", ")
}
