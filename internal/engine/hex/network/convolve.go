package network

import "math"

// batch is the spots that a convolution takes at a time.
const batch = 6

// A convolution weighs each spot and its neighbours, adds another plane, and keeps what is above zero.
type convolution func(l *layer, in, added, out *plane, first, stride, batches int)

// convolutions all give the same answers. The quickest is last.
var convolutions = append([]convolution{convolvePlainly}, vectorised()...)

// Quick reports whether this processor runs the network at speed.
func Quick() bool { return len(convolutions) > 1 }

func convolvePlainly(l *layer, in, added, out *plane, first, stride, batches int) {
	for spot := first; spot < first+batches*batch; spot++ {
		sums := l.Bias
		for tap, step := range [taps]int{-stride, 1 - stride, -1, 0, 1, stride - 1, stride} {
			seen := &in[spot+step]
			for pair := range channels / 2 {
				a, b := int32(seen[2*pair]), int32(seen[2*pair+1])
				if a|b == 0 {
					continue
				}
				for half := range l.Weights {
					for i, weights := range &l.Weights[half][tap][pair] {
						sums[half*channels/2+i] += a*int32(weights[0]) + b*int32(weights[1])
					}
				}
			}
		}
		for i, sum := range sums {
			out[spot][i] = int16(max(0, clamp(clamp(sum>>weightBits)+int32(added[spot][i]))))
		}
	}
}

func clamp(n int32) int32 { return max(math.MinInt16, min(math.MaxInt16, n)) }
