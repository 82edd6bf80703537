package hex

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/engine/grid"
)

// FaultKind is why a sequence is not a winning chain.
type FaultKind uint8

// The faults, in the order they are looked for at each cell.
const (
	NoCells FaultKind = iota
	OffBoard
	NotOwned
	Repeated
	StartsOffSide
	Gap
	EndsOffSide
)

// Fault is the first thing wrong with a sequence.
type Fault struct {
	Kind FaultKind
	// Index counts the cells that were right before it.
	Index          int
	Cell, Previous grid.Cell
}

// Verify accepts any winning chain of the player, in either direction, and
// otherwise returns its first fault.
func (b *Board) Verify(p Player, sequence []grid.Cell) *Fault {
	if len(sequence) == 0 {
		return &Fault{Kind: NoCells}
	}
	for i, cell := range sequence {
		fault := Fault{Index: i, Cell: cell, Previous: sequence[max(i-1, 0)]}
		switch {
		case !cell.Within(b.size):
			fault.Kind = OffBoard
		case b.At(cell) != p:
			fault.Kind = NotOwned
		case slices.Contains(sequence[:i], cell):
			fault.Kind = Repeated
		case i == 0 && !b.onFirstSide(cell, p) && !b.onLastSide(cell, p):
			fault.Kind = StartsOffSide
		case i > 0 && !Touch(fault.Previous, cell):
			fault.Kind = Gap
		case i == len(sequence)-1 && p.Progress(sequence[0])+p.Progress(cell) != b.size-1:
			fault.Kind = EndsOffSide
		default:
			continue
		}
		return &fault
	}
	return nil
}

var verdictWords = regexp.MustCompile(`(?is)^.*sequen(za|ce)`)

// ParseSequence reads cells separated by spaces or punctuation. A whole pasted
// verdict is accepted: what comes up to the word "sequenza" is skipped.
func ParseSequence(text string) ([]grid.Cell, error) {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	var sequence []grid.Cell
	for _, name := range strings.FieldsFunc(verdictWords.ReplaceAllString(text, ""), separates) {
		cell, err := grid.Parse(name)
		if err != nil {
			return nil, err
		}
		sequence = append(sequence, cell)
	}
	return sequence, nil
}
