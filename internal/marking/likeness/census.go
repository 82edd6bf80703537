package likeness

import (
	"context"
	"iter"
	"slices"
)

// census counts who has what, among programs of one language.
type census struct {
	programs   []program
	identities []hash
	// counted is false for the second of two that are the same: handing one file round must not make its code common.
	counted  []bool
	distinct int
}

func censusOf(programs []program) census {
	c, seen := census{programs: programs}, map[hash]bool{}
	for _, p := range programs {
		identity := p.identity()
		c.counted = append(c.counted, !seen[identity])
		c.identities = append(c.identities, identity)
		seen[identity] = true
	}
	c.distinct = len(seen)
	return c
}

// posting says that a program has a feature: the feature's hash, with the program's number in the lowest bits.
type posting uint64

const numberBits = 20

func (p posting) feature() hash { return hash(p >> numberBits) }
func (p posting) program() int  { return int(p & (1<<numberBits - 1)) }

// holders gives, for each feature, the programs that have it, in order.
func (c census) holders(ctx context.Context, featuresOf func(program) []hash) iter.Seq[[]posting] {
	// Sorting in parts needs no single large block of memory, and can be cancelled in between.
	var parts [256][]posting
	for number, p := range c.programs {
		if ctx.Err() != nil {
			break
		}
		for _, feature := range featuresOf(p) {
			part := &parts[uint8(feature)]
			*part = append(*part, posting(feature)<<numberBits|posting(number))
		}
	}
	return func(yield func([]posting) bool) {
		for _, all := range parts {
			slices.Sort(all)
			for start, end := 0, 0; start < len(all); start = end {
				for end < len(all) && all[end].feature() == all[start].feature() {
					end++
				}
				if ctx.Err() != nil || !yield(all[start:end]) {
					return
				}
			}
		}
	}
}

// rarity is 1 for what a pair has to itself, and falls to nearly 0 for what everybody has.
func (c census) rarity(holders []posting) float64 {
	const least = 0.02
	others := -2
	for _, holder := range holders {
		if c.counted[holder.program()] {
			others++
		}
	}
	return max(1-float64(max(others, 0))/float64(c.distinct), least)
}

// overlap is how much programs have in common, by the rarity of each feature.
type overlap [][]float64

// both is what two programs share. What one shares with itself is all that it has.
func (o overlap) both(a, b int) float64 { return o[max(a, b)][min(a, b)] }

// ofSmaller is the part of the smaller that is in the larger too. A scrap is not taken for a part of everything.
func (o overlap) ofSmaller(a, b int) float64 {
	const mostPadding = 3
	one, other := o.both(a, a), o.both(b, b)
	return ratio(o.both(a, b), max(min(one, other), max(one, other)/mostPadding))
}

// ofBoth is the part of the two together that is shared.
func (o overlap) ofBoth(a, b int) float64 { return ratio(2*o.both(a, b), o.both(a, a)+o.both(b, b)) }

func ratio(part, whole float64) float64 {
	if whole == 0 {
		return 0
	}
	return part / whole
}

func (c census) newOverlap() overlap {
	o := make(overlap, len(c.programs))
	for i := range o {
		o[i] = make([]float64, i+1)
	}
	return o
}

func (o overlap) add(holders []posting, weight float64) {
	for i, a := range holders {
		row := o[a.program()]
		for _, b := range holders[:i+1] {
			row[b.program()] += weight
		}
	}
}
