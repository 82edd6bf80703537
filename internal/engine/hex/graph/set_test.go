package graph

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSetsAgreeWithListsAtEveryWidth(t *testing.T) {
	checkSets[Narrow](t, NarrowCells)
	checkSets[Medium](t, MediumCells)
	checkSets[Wide](t, 19*19)
}

func checkSets[W Width](t *testing.T, cells int) {
	dice := rand.New(rand.NewPCG(1, 1))
	draw := func() (set Set[W], has []bool) {
		has = make([]bool, cells)
		for range dice.IntN(1 << dice.IntN(9)) {
			v := dice.IntN(cells)
			set, has[v] = set.Or(Only[W](Vertex(v))), true
		}
		return set, has
	}
	for range 2000 {
		a, inA := draw()
		b, inB := draw()
		var both, onlyA, listed []Vertex
		for v := range Vertex(cells) {
			if a.Has(v) != inA[v] || a.And(b).Has(v) != (inA[v] && inB[v]) {
				t.Fatalf("%d cells: %v is wrong about %d", cells, a, v)
			}
			if inA[v] && inB[v] {
				both = append(both, v)
			} else if inA[v] {
				onlyA = append(onlyA, v)
			}
		}
		for rest := a.Minus(b); !rest.Empty(); rest = rest.Rest() {
			listed = append(listed, rest.First())
		}
		if !slices.Equal(listed, onlyA) || a.Len() != len(both)+len(onlyA) || a.Meets(b) != (both != nil) || a.Within(b) != (onlyA == nil) || (a.Hash(1) == b.Hash(1)) != (a == b) {
			t.Fatalf("%d cells: %v and %v", cells, a, b)
		}
	}
}
