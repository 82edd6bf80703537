package graph

import "math/bits"

// A set has 128 vertices, and as many more words of them as its width. Each width
// is compiled apart, so a small position does not pay for the largest board.
type (
	// Narrow holds 11×11.
	Narrow = [0]uint64
	// Medium holds 13×13.
	Medium = [1]uint64
	// Wide holds every board.
	Wide = [4]uint64
)

// Width is the words that a set has beyond its first two.
type Width interface{ Narrow | Medium | Wide }

// The most free cells at each width but the last.
const (
	NarrowCells = 128
	MediumCells = 192
)

// Capacity is above every vertex. It is a power of two, which lets a mask replace bounds checks.
const Capacity = 512

// Vertex numbers a cell that was free when its graph was made.
type Vertex uint16

// Set is a bitboard of vertices. Go keeps fields in registers, but not an array of several words.
type Set[W Width] struct {
	more   W
	lo, hi uint64
}

// Only is the set of one vertex.
func Only[W Width](v Vertex) Set[W] {
	var more W
	for i := 0; i < len(more); i++ {
		more[i] = 1 << uint(int(v)-128-64*i)
	}
	return Set[W]{more, 1 << v, 1 << (v - 64)}
}

// Or is the union.
func (s Set[W]) Or(o Set[W]) Set[W] {
	for i := 0; i < len(s.more); i++ {
		s.more[i] |= o.more[i]
	}
	return Set[W]{s.more, s.lo | o.lo, s.hi | o.hi}
}

// And is the intersection.
func (s Set[W]) And(o Set[W]) Set[W] {
	for i := 0; i < len(s.more); i++ {
		s.more[i] &= o.more[i]
	}
	return Set[W]{s.more, s.lo & o.lo, s.hi & o.hi}
}

// Minus is the difference.
func (s Set[W]) Minus(o Set[W]) Set[W] {
	for i := 0; i < len(s.more); i++ {
		s.more[i] &^= o.more[i]
	}
	return Set[W]{s.more, s.lo &^ o.lo, s.hi &^ o.hi}
}

// Empty reports whether the set has no vertex.
func (s Set[W]) Empty() bool {
	for i := 0; i < len(s.more); i++ {
		s.lo |= s.more[i]
	}
	return s.lo|s.hi == 0
}

// Meets reports whether the sets share a vertex.
func (s Set[W]) Meets(o Set[W]) bool {
	shared := s.lo&o.lo | s.hi&o.hi
	for i := 0; i < len(s.more); i++ {
		shared |= s.more[i] & o.more[i]
	}
	return shared != 0
}

// Within reports whether every vertex is also in o.
func (s Set[W]) Within(o Set[W]) bool {
	outside := s.lo&^o.lo | s.hi&^o.hi
	for i := 0; i < len(s.more); i++ {
		outside |= s.more[i] &^ o.more[i]
	}
	return outside == 0
}

// Has reports whether a vertex is in the set.
func (s Set[W]) Has(v Vertex) bool {
	bit := s.lo>>v | s.hi>>(v-64)
	for i := 0; i < len(s.more); i++ {
		bit |= s.more[i] >> uint(int(v)-128-64*i)
	}
	return bit&1 != 0
}

// Len counts the vertices.
func (s Set[W]) Len() int {
	count := bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi)
	for i := 0; i < len(s.more); i++ {
		count += bits.OnesCount64(s.more[i])
	}
	return count
}

// First is the lowest vertex of a set that has one.
func (s Set[W]) First() Vertex {
	word, below := s.lo, 0
	if word == 0 {
		word, below = s.hi, 64
	}
	for i := 0; i < len(s.more) && word == 0; i++ {
		word, below = s.more[i], below+64
	}
	return Vertex(below+bits.TrailingZeros64(word)) % Capacity
}

// Rest is the set without its first vertex.
func (s Set[W]) Rest() Set[W] {
	for i, before := 0, s.lo|s.hi; i < len(s.more) && before == 0; i++ {
		before = s.more[i]
		s.more[i] &= before - 1
	}
	if s.lo == 0 {
		s.hi &= s.hi - 1
	}
	s.lo &= s.lo - 1
	return s
}

// Hash mixes the set with a seed.
func (s Set[W]) Hash(seed uint64) uint64 {
	hash := mix(mix(s.lo^seed) + s.hi)
	for i := 0; i < len(s.more); i++ {
		hash = mix(hash + s.more[i])
	}
	return hash
}

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
