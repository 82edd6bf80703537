package network

import (
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// The planes of a picture. The first two kinds have one for each side, the mover's
// two first, and the last three kinds one for each player.
const (
	touchPlanes    = 0
	nearPlanes     = 4
	freePlane      = 8
	lastMovePlane  = 9
	stonePlanes    = 10
	detourPlanes   = 12
	progressPlanes = 14
	// Planes is their number.
	Planes = 16
)

// A spot is a cell's place in a picture. Rows lie end to end, each followed by one
// blank, between blank rows, so that a cell's neighbours are at fixed distances.
const spots = 512

// Picture is a position as the network sees it, mirrored so that the mover joins top to bottom.
type Picture struct {
	size   int
	mirror bool
	turned bool

	ground [spots]ground
	planes [spots]features
	// Winner is set if a player's sides are joined.
	Winner hex.Player
}

type ground uint8

const (
	mine ground = iota
	theirs
	free
	blank
)

func (p *Picture) stride() int { return p.size + 1 }

func (p *Picture) spot(row, col int) int { return (row+1)*p.stride() + col + 1 }

// Place is where a point of the board is in the picture.
func (p *Picture) Place(point policy.Point) grid.Cell {
	cell := point.Cell()
	if p.mirror {
		cell = cell.Mirror()
	}
	if p.turned {
		cell = grid.Cell{Col: p.size - 1 - cell.Col, Row: p.size - 1 - cell.Row}
	}
	return cell
}

func (p *Picture) spotOf(point policy.Point) int {
	cell := p.Place(point)
	return p.spot(cell.Row, cell.Col)
}

// At is the planes of a place, each from 0 to 255.
func (p *Picture) At(place grid.Cell) []int16 { return p.planes[p.spot(place.Row, place.Col)][:Planes] }

const full = unit - 1

// Take draws a board. Turned by half it is the same game, and gets a second opinion.
func (p *Picture) Take(b *policy.Board, turned bool) {
	p.size, p.mirror, p.turned, p.Winner = b.Size(), b.Mover == hex.X, turned, hex.Nobody
	used := p.spot(p.size+1, 0)
	clear(p.planes[:used])
	for spot := range used {
		p.ground[spot] = blank
	}
	var groundOf [3]ground
	groundOf[hex.Nobody], groundOf[b.Mover.Opponent()] = free, theirs
	planeOf := [...]int{mine: stonePlanes, theirs: stonePlanes + 1, free: freePlane}
	for cell := range grid.All(p.size) {
		point := policy.PointOf(cell)
		spot, what := p.spotOf(point), groundOf[b.At(point)]
		p.ground[spot], p.planes[spot][planeOf[what]] = what, full
	}
	if b.Last != policy.NoPoint {
		p.planes[p.spotOf(b.Last)][lastMovePlane] = full
	}
	if p.drawWays(mine) == 0 {
		p.Winner = b.Mover
	}
	if p.drawWays(theirs) == 0 {
		p.Winner = b.Mover.Opponent()
	}
}

// far is beyond any distance, and fading what a distance looks like.
const far = 63

var fading = func() (table [2*far + 2]int16) {
	for distance := range far {
		table[distance] = int16(2 * full / (2 + distance))
	}
	return table
}()

// drawWays shows what a few layers could not see: how far each cell is from a player's
// sides, and from the shortest way between them. It returns the stones that this way lacks.
func (p *Picture) drawWays(player ground) (shortest uint8) {
	first, last, side := p.spot(0, 0), p.spot(p.size-1, p.size-1), 2*int(player)
	along := [...]int{mine: 1, theirs: p.stride()}[player]
	var fromFirst, fromLast, through [spots]uint8
	p.measure(&fromFirst, player, first, along)
	p.measure(&fromLast, player, last, -along)
	shortest = far
	for spot := first; spot <= last; spot++ {
		through[spot] = fromFirst[spot] + fromLast[spot] + uint8(p.ground[spot]/free)
		shortest = min(shortest, through[spot])
	}
	for spot := first; spot <= last; spot++ {
		if p.ground[spot] == blank {
			continue
		}
		planes := &p.planes[spot]
		for i, distance := range [...]uint8{fromFirst[spot], fromLast[spot]} {
			planes[touchPlanes+side+i], planes[nearPlanes+side+i] = fading[distance]/full*full, fading[distance]
		}
		planes[detourPlanes+player], planes[progressPlanes+player] = fading[through[spot]-shortest], fading[shortest]
	}
	return shortest
}

// measure counts the free cells that lie between each spot and a side, which runs from a corner.
func (p *Picture) measure(distances *[spots]uint8, player ground, corner, along int) {
	var open [spots]bool
	for spot := range p.spot(p.size+1, 0) {
		distances[spot], open[spot] = far, p.ground[spot] == player || p.ground[spot] == free
	}
	// Stones cost nothing, so they wait at the front of the queue, and free cells at its back.
	var queue [spots]uint16
	var front, back uint
	reach := func(spot int, distance uint8) {
		if spot &= spots - 1; !open[spot] {
			return
		}
		open[spot], distances[spot] = false, min(distance, far)
		if p.ground[spot] == free {
			queue[back%spots] = uint16(spot)
			back++
		} else {
			front--
			queue[front%spots] = uint16(spot)
		}
	}
	for i := range p.size {
		reach(corner+i*along, 0)
	}
	stride := p.stride()
	for front != back {
		spot := int(queue[front%spots]) & (spots - 1)
		front++
		distance := distances[spot] + uint8(p.ground[spot]/free)
		for _, step := range [...]int{-stride, 1 - stride, -1, 1, stride - 1, stride} {
			reach(spot+step, distance)
		}
	}
}
