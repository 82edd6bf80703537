package network

import (
	"math"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// Judge runs a network, on one goroutine.
type Judge struct {
	Picture
	weights  *Weights
	convolve convolution

	trunk, inner, nothing plane
}

// plane is a layer's output, laid out as a picture is.
type plane = [spots]features

// NewJudge returns a judge that uses the quickest code that this processor has.
func NewJudge(weights *Weights) *Judge {
	return &Judge{weights: weights, convolve: convolutions[len(convolutions)-1]}
}

// Chance looks at a board, and returns the mover's chance of winning.
func (j *Judge) Chance(b *policy.Board, turned bool) float32 {
	if b.Size() != j.size {
		j.planes, j.trunk, j.inner = plane{}, plane{}, plane{}
	}
	j.Take(b, turned)
	layers := j.weights.layers
	j.apply(&layers[0], &j.planes, &j.nothing, &j.trunk)
	for i := 1; i < len(layers); i += 2 {
		j.apply(&layers[i], &j.trunk, &j.nothing, &j.inner)
		j.apply(&layers[i+1], &j.inner, &j.trunk, &j.trunk)
	}
	switch j.Winner {
	case hex.Nobody:
		return j.weights.heads.chance(j.summarise())
	case b.Mover:
		return 1
	}
	return 0
}

// Strength is how much likelier than others a move is, on the board just looked at.
func (j *Judge) Strength(point policy.Point) float32 {
	var score int64
	for i, feature := range &j.trunk[j.spotOf(point)] {
		score += int64(feature) * int64(j.weights.heads.Move[i])
	}
	const widest = 40
	return float32(math.Exp(max(-widest, min(widest, float64(score)/(unit<<weightBits)))))
}

// apply runs a layer over whole batches of spots, and then wipes those that are no cell.
func (j *Judge) apply(l *layer, in, added, out *plane) {
	first, end := j.spot(0, 0), j.spot(j.size-1, j.size)
	batches := (end - first + batch - 1) / batch
	j.convolve(l, in, added, out, first, j.stride(), batches)
	for row := range j.size - 1 {
		out[j.spot(row, j.size)] = features{}
	}
	clear(out[end : first+batches*batch])
}

func (j *Judge) summarise() (summary [summaries]float32) {
	var sums, greatest [channels]int32
	for spot := j.spot(0, 0); spot < j.spot(j.size-1, j.size); spot++ {
		for i, feature := range &j.trunk[spot] {
			sums[i] += int32(feature)
			greatest[i] = max(greatest[i], int32(feature))
		}
	}
	for i := range channels {
		summary[i], summary[channels+i] = float32(sums[i])/float32(unit*j.size*j.size), float32(greatest[i])/unit
	}
	return summary
}

func (h *heads) chance(summary [summaries]float32) float32 {
	odds := h.ChanceBias
	for i := range h.Hidden {
		hidden := h.HiddenBias[i]
		for k, weight := range &h.Hidden[i] {
			hidden += weight * summary[k]
		}
		odds += h.Chance[i] * max(hidden, 0)
	}
	return float32(1 / (1 + math.Exp(-float64(odds))))
}
