package network

import (
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// Opinion is what the network makes of a position. Winner is set if a player's sides are joined.
type Opinion struct {
	Winner hex.Player
	Chance float32

	count uint8
	moves [likeliest]Move
}

// Move is a point, and how likely it is to be the best.
type Move struct {
	Point policy.Point
	Prior float32
}

// An opinion keeps the likeliest moves, down to a share of the best one's prior.
const likeliest, faintest = 14, 0.004

// Moves lists the likeliest moves, the best first.
func (o *Opinion) Moves() []Move { return o.moves[:o.count] }

// Opinion looks at a board.
func (j *Judge) Opinion(b *policy.Board, turned bool) Opinion {
	o := Opinion{Chance: j.Chance(b, turned)}
	o.Winner = j.Winner
	var total float32
	for _, point := range b.Free() {
		strength := j.Strength(point)
		total += strength
		o.consider(Move{point, strength})
	}
	for o.count > 0 && o.moves[o.count-1].Prior < faintest*o.moves[0].Prior {
		o.count--
	}
	for i := range o.count {
		o.moves[i].Prior /= total
	}
	return o
}

// consider puts a move in its place among the likeliest, if it is one.
func (o *Opinion) consider(move Move) {
	at := o.count
	for at > 0 && o.moves[at-1].Prior < move.Prior {
		at--
	}
	if at < likeliest {
		o.count = min(o.count+1, likeliest)
		copy(o.moves[at+1:o.count], o.moves[at:])
		o.moves[at] = move
	}
}
