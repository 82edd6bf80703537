package policy

import (
	"math"
	"math/bits"

	"tavoliere/internal/engine/hex"
)

// A playout either replies next to the last move, or draws free cells at random
// until it accepts one. These are the strengths of both, laid out for speed.
type playoutTables struct {
	reply       [3][6][ringCodes]float32
	provocation [3][ringCodes][6]float32
	zone        [3][zoneCodes][6]float32
	// elsewhere is the strength of not replying, by the number of free cells.
	elsewhere [hex.MaxSize*hex.MaxSize + 1]float32
	// accept is the chance, out of 2¹⁶, that a cell drawn at random is played.
	accept [3][ringCodes]uint16
}

func elsewhereFeature(free int) Feature { return elsewhereFeatures + Feature(free/8) }

func (m *Model) preparePlayouts() {
	strength := &m.strengths[PlayoutTier]
	for free := range m.elsewhere {
		m.elsewhere[free] = float32(free) * strength[elsewhereFeature(free)]
	}
	for _, mover := range []hex.Player{hex.X, hex.O} {
		for ring := range ringCodes {
			odds := strength[m.tables.alone[mover][ring]]
			m.accept[mover][ring] = uint16(odds / (1 + odds) * math.MaxUint16)
		}
		for step := range around {
			for ring := range ringCodes {
				m.reply[mover][step][ring] = strength[m.tables.reply[mover][step][ring]]
				m.provocation[mover][ring][step] = strength[m.tables.provocation[mover][ring][step]]
			}
			for zone := range zoneCodes {
				m.zone[mover][zone][step] = strength[m.tables.zone[mover][zone][step]]
			}
		}
	}
}

// Dice is a quick random generator. Any value is a seed.
type Dice uint64

// Next is 64 random bits.
func (d *Dice) Next() uint64 {
	*d += 0xa0761d6478bd642f
	hi, lo := bits.Mul64(uint64(*d), uint64(*d)^0xe7037ed1a0b428db)
	return hi ^ lo
}

// isFree is 1 for a free point, to weigh it without a branch.
var isFree = [4]float32{hex.Nobody: 1}

// PlayOut fills the board and returns the winner. It allocates nothing. Only
// training gives it a trace.
func (m *Model) PlayOut(b *Board, dice *Dice, trace *Trace) hex.Player {
	zones := &m.tables.zoneOf[b.size]
	for b.count > 0 {
		var upTo [6]float32
		var total float32
		last := b.Last % Points
		if last != NoPoint {
			replies, provocation, zone := &m.reply[b.Mover], &m.provocation[b.Mover][b.rings[last]], &m.zone[b.Mover][zones[last]]
			for step, offset := range &around {
				p := last.plus(offset)
				total += replies[step][b.rings[p]] * provocation[step] * zone[step] * isFree[b.stones[p]&3]
				upTo[step] = total
			}
		}
		random, step := dice.Next(), len(around)
		if drawn := float32(random>>41) * (1.0 / (1 << 23)) * (total + m.elsewhere[b.count]); drawn < total {
			for step = 0; upTo[step] <= drawn; {
				step++
			}
		}
		if trace != nil {
			trace.noteReply(m, b, &upTo, step)
		}
		if step < len(around) {
			b.Play(last.plus(around[step]))
			continue
		}
		const mostRefusals = 3
		p := b.free[(random>>16&0xffff)*uint64(b.count)>>16]
		for range mostRefusals {
			accepted := uint16(random) <= m.accept[b.Mover][b.rings[p%Points]]
			if trace != nil {
				trace.noteDraw(m, b, p, accepted)
			}
			if accepted {
				break
			}
			random = dice.Next()
			p = b.free[(random>>16&0xffff)*uint64(b.count)>>16]
		}
		b.Play(p)
	}
	return b.winner()
}
