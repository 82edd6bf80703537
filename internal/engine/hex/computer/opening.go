package computer

import (
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// From this size on, what one stone is worth is lost in the noise of the search, so
// the swap rule goes by where the stone lies, as strong players do.
const tooLargeToFeel = 10

// fairOpening is a first move that is hardly worth swapping: near an acute corner, or on a
// large board also in an obtuse one or halfway along the opponent's side.
func (e *Engine) fairOpening(size int, easy bool) grid.Cell {
	last := size - 1
	cells := []grid.Cell{{Row: 1}, {Row: min(2, last)}, {Col: min(2, last), Row: 1}}
	if size >= tooLargeToFeel && !easy {
		cells = []grid.Cell{{Row: 2}, {Col: 2, Row: 1}, {Row: last}, {Row: last / 2}}
	}
	cell := cells[e.dice.IntN(len(cells))]
	if e.dice.IntN(2) == 0 {
		return grid.Cell{Col: last - cell.Col, Row: last - cell.Row}
	}
	return cell
}

// worthSwapping judges the only stone of a large board by how far it is from its owner's sides.
func worthSwapping(position *hex.Position) bool {
	opener, last := position.ToMove.Opponent(), position.Board.Size()-1
	cell := position.Board.Cells(opener)[0]
	if opener == hex.X {
		cell = cell.Mirror()
	}
	if cell.Row > last/2 {
		cell = grid.Cell{Col: last - cell.Col, Row: last - cell.Row}
	}
	switch cell.Row {
	case 0:
		return cell.Col == last
	case 1:
		return cell.Col >= last-1
	case 2:
		return cell.Col > 0 && cell.Col < last
	}
	return true
}
