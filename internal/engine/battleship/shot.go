package battleship

import "tavoliere/internal/engine/grid"

// Answer is one of the exercise's four replies to a shot.
type Answer uint8

// The answers.
const (
	Miss Answer = iota
	Hit
	Sunk
	AlreadyHit
)

// Shot is an answer, with the scan that decided between Hit and Sunk.
type Shot struct {
	Cell   grid.Cell
	Answer Answer
	Scan   []Look
}

// Look is one cell examined during a scan.
type Look struct {
	Cell  grid.Cell
	Found Square
}

var directions = [...]grid.Cell{{Col: -1}, {Col: 1}, {Row: -1}, {Row: 1}}

// Fire shoots at a cell. Water leaves no mark, so it answers Miss every time.
func (b *Board) Fire(cell grid.Cell, rules Rules) Shot {
	switch b.At(cell) {
	case Water:
		return Shot{Cell: cell, Answer: Miss}
	case Struck:
		return Shot{Cell: cell, Answer: AlreadyHit}
	}
	b.Set(cell, Struck)
	if rules == Basic {
		return Shot{Cell: cell, Answer: Hit}
	}
	return b.scan(cell)
}

// scan walks from a hit in each direction, over struck cells. An intact cell
// keeps the ship afloat; water in every direction means that it has sunk.
func (b *Board) scan(hit grid.Cell) Shot {
	shot := Shot{Cell: hit, Answer: Sunk}
	for _, step := range directions {
		for cell := hit.Plus(step); cell.Within(Size); cell = cell.Plus(step) {
			found := b.At(cell)
			shot.Scan = append(shot.Scan, Look{cell, found})
			if found == Intact {
				shot.Answer = Hit
				return shot
			}
			if found == Water {
				break
			}
		}
	}
	return shot
}
