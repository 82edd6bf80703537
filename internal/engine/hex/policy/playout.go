package policy

import (
	"math"
	"math/bits"

	"tavoliere/internal/engine/hex"
)

// Style is how playouts use the learnt weights. Its values were chosen by games.
type Style struct {
	// Sharpness scales the weights: at 0 every move is as likely.
	Sharpness float64
	// Elsewhere is the pull of each free cell against a reply to the last move.
	Elsewhere float32
	// Bridge multiplies the strength of a reply that saves a bridge.
	Bridge float32
	// Certain is the strength from which a cell drawn at random is always played.
	Certain float32
}

// DefaultStyle is the style of play.
var DefaultStyle = Style{Sharpness: 1, Elsewhere: 1, Bridge: 40, Certain: 3}

type playoutTables struct {
	// reply is a move's strength by its ring and by the direction of the step to it from the last move.
	reply [3][6][ringCodes]float32
	// accept is the chance, out of 2¹⁶, that a cell drawn at random is played.
	accept    [3][ringCodes]uint16
	elsewhere float32
}

func (m *Model) preparePlayouts(weights *Weights, style Style) {
	logs := &weights[PlayoutTier]
	// Only ratios were learnt, so an empty ring is given strength 1.
	strength := func(log float32) float32 {
		return float32(math.Exp(style.Sharpness * float64(log-logs[ringFeatures])))
	}
	m.elsewhere = style.Elsewhere
	for _, mover := range []hex.Player{hex.X, hex.O} {
		for ring := range ringCodes {
			alone := logs[m.rings.alone[mover][ring]]
			m.accept[mover][ring] = uint16(min(strength(alone)/style.Certain, 1) * math.MaxUint16)
			owner := func(direction int) hex.Player { return hex.Player(ring / int(digit[direction%6]) % 3) }
			for step := range 6 {
				back := step + 3
				m.reply[mover][step][ring] = strength(alone + logs[m.rings.reply[mover][back%6][ring]])
				if owner(back+1) == mover && owner(back+5) == mover {
					m.reply[mover][step][ring] *= style.Bridge
				}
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

// PlayOut fills the board and returns the winner. It allocates nothing.
func (m *Model) PlayOut(b *Board, dice *Dice) hex.Player {
	for b.count > 0 {
		replies, last := &m.reply[b.Mover], b.Last
		var upTo [6]float32
		var total float32
		if last != NoPoint {
			for step, offset := range &around {
				p := last.plus(offset)
				total += replies[step][b.rings[p]] * isFree[b.stones[p]&3]
				upTo[step] = total
			}
		}
		random := dice.Next()
		if drawn := float32(random>>41) * (1.0 / (1 << 23)) * (total + m.elsewhere*float32(b.count)); drawn < total {
			step := 0
			for upTo[step] <= drawn {
				step++
			}
			b.Play(last.plus(around[step]))
			continue
		}
		const tries = 4
		var p Point
		for range tries {
			if p = b.free[(random>>16&0xffff)*uint64(b.count)>>16]; uint16(random) <= m.accept[b.Mover][b.rings[p%Points]] {
				break
			}
			random = dice.Next()
		}
		b.Play(p)
	}
	return b.winner()
}
