package gunner

import (
	"math"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
)

// With two one-cell ships left, a game is a run of misses, a hit, and then a
// blind search, so the mean length of any plan can be worked out exactly.

// aimAtTwoSingles tries each first shot, followed by the plain plan.
func aimAtTwoSingles(open battleship.Area) grid.Cell {
	best, fewest := open.First(), math.Inf(1)
	for rest := open; rest != 0; rest &= rest - 1 {
		if first := rest & -rest; partners(open, first) > 0 {
			if shots := shotsForTwo(open, first); shots < fewest {
				best, fewest = first.First(), shots
			}
		}
	}
	return best
}

// partners counts the places for the other ship when one is on a cell.
func partners(open, cell battleship.Area) int { return (open &^ cell.WithSurround()).Len() }

// shotsForTwo is the mean shots to sink both ships, starting at a cell and then
// always firing where a hit would clear the most.
func shotsForTwo(open, shot battleship.Area) float64 {
	var layouts, total float64
	for fired := 1.0; shot != 0; fired++ {
		left := float64(partners(open, shot))
		layouts += left
		total += left * (fired + (left+1)/2)
		open &^= shot
		shot = mostCrowded(open)
	}
	return total / layouts
}

func mostCrowded(open battleship.Area) battleship.Area {
	var best battleship.Area
	fewest := math.MaxInt
	for rest := open; rest != 0; rest &= rest - 1 {
		if left := partners(open, rest&-rest); left > 0 && left < fewest {
			best, fewest = rest&-rest, left
		}
	}
	return best
}

// ShotsLeft is the mean shots still needed when one or two one-cell ships are
// all that is afloat. Tuning uses it in place of playing on, which removes noise.
func ShotsLeft(open battleship.Area, singles int) float64 {
	if singles == 1 {
		return float64(open.Len()+1) / 2
	}
	return shotsForTwo(open, mostCrowded(open))
}
