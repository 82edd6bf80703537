// Package policy knows which moves look good: it scores them by local patterns,
// with weights learnt from self-play, and plays games out at speed.
package policy

import (
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// The board lies inside a margin of its owners' stones, so patterns need no edge cases.
const (
	margin = 2
	stride = hex.MaxSize + 2*margin
	// Points is a power of two, which lets a mask replace bounds checks.
	Points    = 1024
	ringCodes = 729
)

// Point is a cell of a Board. NoPoint is in the margin, far from any.
type Point uint16

// NoPoint is the lack of a move.
const NoPoint Point = 0

// PointOf is a cell's point.
func PointOf(cell grid.Cell) Point { return Point((cell.Row+margin)*stride + cell.Col + margin) }

// Cell is a point's cell.
func (p Point) Cell() grid.Cell {
	return grid.Cell{Col: int(p)%stride - margin, Row: int(p)/stride - margin}
}

// around is hex.Steps as offsets, and digit the place of each in a ring's code.
var (
	around = [6]int{1, stride, stride - 1, -1, -stride, 1 - stride}
	digit  = [6]uint16{1, 3, 9, 27, 81, 243}
)

func (p Point) plus(offset int) Point { return Point(int(p)+offset) % Points }

// Board is a position made for playing on quickly.
type Board struct {
	size   int
	stones [Points]hex.Player
	// rings codes each point's six neighbours in base 3.
	rings [Points]uint16
	// free lists the free points, and slot says where in that list each is.
	free  [hex.MaxSize * hex.MaxSize]Point
	count int
	slot  [Points]uint16
	// Mover is to move; Last and Previous are the latest two moves.
	Mover          hex.Player
	Last, Previous Point
}

// NewBoard converts a position.
func NewBoard(position *hex.Position) *Board {
	b := &Board{}
	b.Load(&position.Board, position.ToMove)
	for _, move := range position.Played {
		b.Previous, b.Last = b.Last, NoPoint
		if move.Action == hex.Place {
			b.Last = PointOf(move.Cell)
		}
	}
	return b
}

// Load sets the board up, with no latest moves.
func (b *Board) Load(board *hex.Board, mover hex.Player) {
	*b = Board{size: board.Size(), Mover: mover}
	for cell := range grid.All(b.size + 2*margin) {
		cell = cell.Plus(grid.Cell{Col: -margin, Row: -margin})
		point, owner := PointOf(cell), hex.O
		switch {
		case cell.Within(b.size):
			owner = board.At(cell)
		case cell.Row >= 0 && cell.Row < b.size:
			owner = hex.X
		}
		if owner == hex.Nobody {
			b.free[b.count], b.slot[point] = point, uint16(b.count)
			b.count++
		} else {
			b.mark(point, owner)
		}
	}
}

// CopyFrom makes the board equal to another, touching only the rows in use.
func (b *Board) CopyFrom(other *Board) {
	used := (other.size + 2*margin) * stride
	copy(b.stones[:used], other.stones[:used])
	copy(b.rings[:used], other.rings[:used])
	copy(b.slot[:used], other.slot[:used])
	copy(b.free[:other.count], other.free[:other.count])
	b.size, b.count, b.Mover, b.Last, b.Previous = other.size, other.count, other.Mover, other.Last, other.Previous
}

// Plain is the board as the rules see it.
func (b *Board) Plain() hex.Board {
	board, _ := hex.NewBoard(b.size) // the size came from a board
	for cell := range grid.All(b.size) {
		board.Set(cell, b.At(PointOf(cell)))
	}
	return board
}

// Size is the length of a side.
func (b *Board) Size() int { return b.size }

// Hash is equal for boards of one size with the same stones and the same mover.
func (b *Board) Hash() uint64 {
	hash := Dice(b.size<<2 | int(b.Mover))
	for row := range b.size {
		stones := hash.Next()
		for col, owner := range b.stones[(row+margin)*stride+margin:][:b.size] {
			stones ^= uint64(owner) << (2 * col)
		}
		hash = Dice(stones)
	}
	return hash.Next()
}

// At is the owner of a point.
func (b *Board) At(p Point) hex.Player { return b.stones[p%Points] }

// Free lists the free points, in no order, until the next move.
func (b *Board) Free() []Point { return b.free[:b.count] }

func (b *Board) mark(p Point, owner hex.Player) {
	b.stones[p%Points] = owner
	stone := uint16(owner)
	// Each neighbour sees the stone from the opposite direction.
	b.rings[p.plus(1)] += stone * 27
	b.rings[p.plus(stride)] += stone * 81
	b.rings[p.plus(stride-1)] += stone * 243
	b.rings[p.plus(-1)] += stone
	b.rings[p.plus(-stride)] += stone * 3
	b.rings[p.plus(1-stride)] += stone * 9
}

// Put fills a free point without it being anyone's move.
func (b *Board) Put(p Point, owner hex.Player) {
	b.count--
	moved, slot := b.free[b.count], b.slot[p%Points]
	b.free[slot], b.slot[moved%Points] = moved, slot
	b.mark(p, owner)
}

// Play makes the mover's move.
func (b *Board) Play(p Point) {
	b.Put(p, b.Mover)
	b.Mover, b.Previous, b.Last = hex.X+hex.O-b.Mover, b.Last, p
}

// winner floods a full board from the top, with a bitboard for each row.
func (b *Board) winner() hex.Player {
	var stones, reached [hex.MaxSize + 2]uint32
	for row := range b.size {
		for col, owner := range b.stones[(row+margin)*stride+margin:][:b.size] {
			stones[row+1] |= uint32(owner>>1) << (col & 31)
		}
	}
	reached[0] = ^uint32(0)
	for row := 1; row <= b.size; {
		above, below := reached[row-1], reached[row+1]
		wet := (above | above>>1 | below | below<<1 | reached[row]) & stones[row]
		for spread := uint32(0); spread != wet; {
			spread, wet = wet, (wet|wet<<1|wet>>1)&stones[row]
		}
		grew := wet != reached[row]
		reached[row] = wet
		if grew && row > 1 && (wet|wet<<1)&stones[row-1]&^above != 0 {
			row--
			continue
		}
		if wet == 0 {
			return hex.X
		}
		row++
	}
	return hex.O
}
