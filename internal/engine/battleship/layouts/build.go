package layouts

import (
	"context"
	"math/bits"

	"tavoliere/internal/engine/battleship"
)

// shipsLeft packs a fleet's four counts, five bits each.
type shipsLeft uint32

const countBits = 5

func oneShip(length int) shipsLeft { return 1 << (countBits * (length - 1)) }

func (s shipsLeft) count(length int) int { return int(s / oneShip(length) % (1 << countBits)) }

// stateKey is the blocked cells from the first undecided one on, which reach at
// most 34 cells ahead, beside the ships left.
type stateKey uint64

type builder struct {
	ctx   context.Context
	space *Space
	seen  [cellCount]map[stateKey]nodeID
}

// Of builds the space of a fleet, or reports that it does not fit.
func Of(ctx context.Context, fleet battleship.Fleet) (*Space, error) {
	var left shipsLeft
	room := 0
	for _, length := range fleet.Lengths() {
		left += oneShip(length)
		room += footprint(length)
	}
	if left == 0 {
		return nil, battleship.ErrNotAFleet
	}
	if room > (battleship.Size+1)*(battleship.Size+1) {
		return nil, battleship.ErrNoRoom
	}
	b := builder{ctx: ctx, space: emptySpace(1<<16, 1<<17)}
	for cell := range b.seen {
		b.seen[cell] = map[stateKey]nodeID{}
	}
	root := b.node(0, left, room)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if root == deadEnd {
		return nil, battleship.ErrNoRoom
	}
	return b.space, nil
}

// footprint is a ship with the water on its right and below. Footprints never
// overlap, and they lie on a board one cell larger.
func footprint(length int) int { return 2 * (length + 1) }

// node returns the node for the undecided cells and the ships left, whose
// footprints add up to room.
func (b *builder) node(blocked battleship.Area, left shipsLeft, room int) nodeID {
	cell := bits.TrailingZeros64(uint64(^blocked))
	if cell == cellCount {
		if left == 0 {
			return complete
		}
		return deadEnd
	}
	if rows := battleship.Size - cell/battleship.Size; room > (rows+1)*(battleship.Size+1) {
		return deadEnd
	}
	key := stateKey(blocked>>cell)<<(countBits*battleship.MaxLength) | stateKey(left)
	if id, found := b.seen[cell][key]; found {
		return id
	}
	if len(b.seen[cell])%1024 == 0 && b.ctx.Err() != nil {
		return deadEnd
	}

	var buffer [2 * battleship.MaxLength]edge
	edges, paths := buffer[:0], uint64(0)
	for _, id := range startingAt[cell] {
		p, to := &pieces[id], deadEnd
		if length := p.ship.Length; length == 0 {
			to = b.node(blocked|p.reach, left, room)
		} else if p.body&blocked == 0 && left.count(length) > 0 {
			to = b.node(blocked|p.reach, left-oneShip(length), room-footprint(length))
		}
		if to != deadEnd {
			edges = append(edges, edge{to, id})
			paths += b.space.nodes[to].paths
		}
	}
	b.space.edges = append(b.space.edges, edges...)
	id := b.space.closeNode(paths)
	b.seen[cell][key] = id
	return id
}
