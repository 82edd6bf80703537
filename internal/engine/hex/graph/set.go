package graph

import "math/bits"

// Capacity is the most free cells that a graph can have.
const Capacity = 128

// Vertex numbers a cell that was free when its graph was made.
type Vertex uint8

// Set is a bitboard of vertices.
type Set struct{ lo, hi uint64 }

// Only is the set of one vertex.
func Only(v Vertex) Set { return Set{1 << v, 1 << (v - 64)} }

// Or is the union.
func (s Set) Or(o Set) Set { return Set{s.lo | o.lo, s.hi | o.hi} }

// And is the intersection.
func (s Set) And(o Set) Set { return Set{s.lo & o.lo, s.hi & o.hi} }

// Minus is the difference.
func (s Set) Minus(o Set) Set { return Set{s.lo &^ o.lo, s.hi &^ o.hi} }

// Empty reports whether the set has no vertex.
func (s Set) Empty() bool { return s.lo|s.hi == 0 }

// Meets reports whether the sets share a vertex.
func (s Set) Meets(o Set) bool { return s.lo&o.lo|s.hi&o.hi != 0 }

// Within reports whether every vertex is also in o.
func (s Set) Within(o Set) bool { return s.lo&^o.lo|s.hi&^o.hi == 0 }

// Has reports whether a vertex is in the set.
func (s Set) Has(v Vertex) bool { return s.Meets(Only(v)) }

// Len counts the vertices.
func (s Set) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// First is the lowest vertex of a set that has one.
func (s Set) First() Vertex {
	if s.lo != 0 {
		return Vertex(bits.TrailingZeros64(s.lo))
	}
	return Vertex(64+bits.TrailingZeros64(s.hi)) % Capacity
}

// Rest is the set without its first vertex.
func (s Set) Rest() Set {
	if s.lo != 0 {
		return Set{s.lo & (s.lo - 1), s.hi}
	}
	return Set{0, s.hi & (s.hi - 1)}
}

// Hash mixes the set with a seed.
func (s Set) Hash(seed uint64) uint64 { return mix(mix(s.lo^seed) + s.hi) }

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
