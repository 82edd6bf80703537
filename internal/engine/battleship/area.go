package battleship

import (
	"math/bits"

	"tavoliere/internal/engine/grid"
)

// Area is a set of cells, one bit each in reading order.
type Area uint64

// WholeSea is every cell.
const WholeSea = ^Area(0)

const (
	firstColumn Area = 0x0101010101010101
	lastColumn       = firstColumn << (Size - 1)
)

// AreaOf is the set of the given cells of the board.
func AreaOf(cells ...grid.Cell) Area {
	var area Area
	for _, cell := range cells {
		area |= 1 << (cell.Row*Size + cell.Col)
	}
	return area
}

// Has reports whether a cell is in the set.
func (a Area) Has(cell grid.Cell) bool { return cell.Within(Size) && a&AreaOf(cell) != 0 }

// Len counts the cells.
func (a Area) Len() int { return bits.OnesCount64(uint64(a)) }

// First is the first cell, in reading order, of a set that has one.
func (a Area) First() grid.Cell {
	bit := bits.TrailingZeros64(uint64(a))
	return grid.Cell{Col: bit % Size, Row: bit / Size}
}

// Cells lists the set in reading order.
func (a Area) Cells() []grid.Cell {
	cells := make([]grid.Cell, 0, a.Len())
	for ; a != 0; a &= a - 1 {
		cells = append(cells, a.First())
	}
	return cells
}

func (a Area) widened() Area { return a | a&^lastColumn<<1 | a&^firstColumn>>1 }

func (a Area) heightened() Area { return a | a<<Size | a>>Size }

// WithSides adds the cells that share a side with the set.
func (a Area) WithSides() Area { return a.widened() | a.heightened() }

// WithSurround adds the cells that share a side or a corner with the set.
func (a Area) WithSurround() Area { return a.widened().heightened() }

// Corners is the cells diagonally next to a cell of the set.
func (a Area) Corners() Area {
	beside := a&^lastColumn<<1 | a&^firstColumn>>1
	return beside<<Size | beside>>Size
}

// Groups splits the set into its parts joined side to side.
func (a Area) Groups() []Area {
	var groups []Area
	for a != 0 {
		group := a & -a
		for grown := Area(0); grown != group; {
			grown, group = group, group.WithSides()&a
		}
		groups = append(groups, group)
		a &^= group
	}
	return groups
}
