package layouts

import (
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
)

const cellCount = battleship.Size * battleship.Size

// piece is what can start at a cell: a ship, or one cell of water (length 0).
type piece struct {
	ship battleship.Ship
	// body is the cells it takes, and reach those where no other ship may lie.
	body, reach battleship.Area
}

// pieceID indexes pieces.
type pieceID uint16

// pieces lists every piece; startingAt indexes them by their first cell.
var pieces, startingAt = listPieces()

func listPieces() (all []piece, byCell [cellCount][]pieceID) {
	for bow := range grid.All(battleship.Size) {
		add := func(p piece) {
			cell := bow.Row*battleship.Size + bow.Col
			byCell[cell] = append(byCell[cell], pieceID(len(all)))
			all = append(all, p)
		}
		add(piece{body: battleship.AreaOf(bow), reach: battleship.AreaOf(bow)})
		for length := 1; length <= battleship.MaxLength; length++ {
			for _, vertical := range []bool{false, true} {
				ship := battleship.Ship{Bow: bow, Length: length, Vertical: vertical}
				if ship.OnBoard() && (length > 1 || !vertical) {
					add(piece{ship, ship.Area(), ship.Area().WithSurround()})
				}
			}
		}
	}
	return all, byCell
}

// fits reports whether the piece agrees with every answer on the chart.
func (p *piece) fits(chart battleship.Chart) bool {
	switch {
	case p.ship.Length == 0:
		return p.body&chart.Hits == 0
	case p.body&chart.Misses != 0, p.reach&^p.body&chart.Hits != 0:
		return false
	case p.body&^chart.Hits == 0:
		return p.body&^chart.Sunk == 0
	}
	return p.body&chart.Sunk == 0
}
