package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/network"
	"tavoliere/internal/engine/hex/policy"
)

// A lesson is a position for train.py: for each cell, row by row, a byte for each of the
// network's planes, and then for each thing to learn. Learning the connections and the
// currents on the side makes the few games that two cores can play go much further.
const (
	reachPlanes   = network.Planes
	currentPlanes = reachPlanes + 4
	// A share is stored as its square root, to keep the small ones.
	sharePlane = currentPlanes + 2
	// The mover's chance is in the first cell.
	chancePlane  = sharePlane + 1
	lessonPlanes = chancePlane + 1
)

type lesson struct {
	cells  []byte
	mover  hex.Player
	chance float32
}

func asByte(share float32) byte { return byte(math.Round(float64(share) * math.MaxUint8)) }

// newLesson is of a board that has been examined. A decided one has no links or shares.
func newLesson(board *policy.Board, links []policy.Links, shares map[policy.Point]float32, chance float32) lesson {
	size := board.Size()
	l := lesson{make([]byte, size*size*lessonPlanes), board.Mover, chance}
	at := func(place grid.Cell) []byte { return l.cells[(place.Row*size+place.Col)*lessonPlanes:] }
	var picture network.Picture
	picture.Take(board, false)
	for place := range grid.All(size) {
		for plane, level := range picture.At(place) {
			at(place)[plane] = byte(level)
		}
	}
	for _, link := range links {
		cell := at(picture.Place(link.Point))
		for i, player := range [...]hex.Player{board.Mover, board.Mover.Opponent()} {
			for side, reached := range link.Reaches[player] {
				if reached {
					cell[reachPlanes+2*i+side] = math.MaxUint8
				}
			}
			cell[currentPlanes+i] = asByte(link.Current[player])
		}
		cell[sharePlane] = asByte(float32(math.Sqrt(float64(shares[link.Point]))))
	}
	return l
}

// withHindsight joins a game's lessons, moving each one's chance towards what came after it.
func withHindsight(game []lesson, winner hex.Player) (data []byte) {
	// The outcome alone is too noisy to learn from, so each later move counts for this much less.
	const memory = 0.88
	var chances [3]float32
	chances[winner] = 1
	for i := len(game) - 1; i >= 0; i-- {
		l := game[i]
		chance := memory*chances[l.mover] + (1-memory)*l.chance
		chances[l.mover], chances[l.mover.Opponent()] = chance, 1-chance
		l.cells[chancePlane] = asByte(chance)
		data = append(data, l.cells...)
	}
	return data
}

// handIn leaves lessons where train.py will find them, whole or not at all.
func handIn(folder string, size int, data []byte) error {
	path := filepath.Join(folder, fmt.Sprintf("%d-%d.lessons", time.Now().UnixNano(), size))
	if err := os.WriteFile(path+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}
