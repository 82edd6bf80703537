package hex

import (
	"slices"

	"tavoliere/internal/engine/grid"
)

// FaultKind is why a sequence is not a winning chain.
type FaultKind uint8

// The faults, in the order they are looked for at each cell.
const (
	OtherPlayer FaultKind = iota
	NoCells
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
		case i == len(sequence)-1 && !b.onOppositeSides(sequence[0], cell, p):
			fault.Kind = EndsOffSide
		default:
			continue
		}
		return &fault
	}
	return nil
}

// OnBoard reports whether the fault is at a cell that can be pointed at.
func (f Fault) OnBoard() bool {
	return f.Kind != OtherPlayer && f.Kind != NoCells && f.Kind != OffBoard
}
