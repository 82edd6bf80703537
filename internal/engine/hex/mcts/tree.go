package mcts

import (
	"context"
	"math"
	"slices"
	"unsafe"

	"tavoliere/internal/engine/hex/policy"
)

// Proof is what is certain about a move, for the player who makes it.
type Proof int8

// The proofs.
const (
	Loses Proof = iota - 1
	Unproven
	Wins
)

// node is a move, with its results for the player who makes it. RAVE counts the
// playouts in which that player got the cell at any time.
type node struct {
	visits, wins         float32
	raveVisits, raveWins float32
	prior                float32
	// first and count place the children in the tree; filled, the cells filled in.
	first    int32
	filled   int32
	count    uint16
	move     policy.Point
	proof    Proof
	examined bool
	// In a shared tree, awaited counts the threads that are busy below the node, and studying is set while one examines it.
	awaited  uint8
	studying bool
}

// tree keeps its nodes in blocks, so that growing never copies or overshoots its cap.
type tree struct {
	blocks [][]node
	used   int32
	most   int
	full   bool
	// stones holds runs of filled-in cells, each ended by a zero.
	stones []policy.Stone
}

const blockSize = 1 << 14

func newTree(bytes int) *tree {
	t := &tree{most: max(bytes/(blockSize*int(unsafe.Sizeof(node{}))), 1)}
	t.allocate(1)
	return t
}

func (t *tree) root() *node { return &t.blocks[0][0] }

func (t *tree) children(n *node) []node {
	if n.count == 0 {
		return nil // first means nothing, and may be left over from another tree
	}
	return t.blocks[n.first/blockSize][n.first%blockSize:][:n.count]
}

// allocate finds room for some siblings, or reports false if the tree is full.
func (t *tree) allocate(count int) (first int32, ok bool) {
	if int(t.used)+count > len(t.blocks)*blockSize {
		if len(t.blocks) == t.most {
			t.full = true
			return 0, false
		}
		t.used = int32(len(t.blocks) * blockSize)
		t.blocks = append(t.blocks, make([]node, blockSize))
	}
	t.used += int32(count)
	return t.used - int32(count), true
}

// adopt gives a node its children, unless the tree is full.
func (t *tree) adopt(n *node, children []node) bool {
	first, ok := t.allocate(len(children))
	if ok {
		n.first, n.count = first, uint16(len(children))
		copy(t.children(n), children)
	}
	return ok
}

// graft copies a subtree from another tree, as far as it is well visited. What was filled in and proven there rested on
// the positions above it, so unless those come along, and it is whole, only the statistics do.
// Cancelled, it goes no deeper.
func (t *tree) graft(ctx context.Context, to *node, from *tree, source *node, whole bool, worthKeeping float32) {
	*to = *source
	to.count, to.filled, to.examined = 0, 0, false
	if !whole {
		to.proof = Unproven
	}
	if source.visits < worthKeeping || source.count == 0 || !t.adopt(to, from.children(source)) {
		return
	}
	if whole && source.examined {
		t.noteExamined(to, from.filledAt(source))
	}
	if ctx.Err() != nil {
		worthKeeping = math.MaxFloat32
	}
	for i := range t.children(to) {
		t.graft(ctx, &t.children(to)[i], from, &from.children(source)[i], to.examined, worthKeeping)
	}
}

func (t *tree) noteExamined(n *node, filled []policy.Stone) {
	n.examined, n.filled = true, int32(len(t.stones))
	t.stones = append(append(t.stones, filled...), policy.Stone{})
}

// filledAt is the cells that were filled in at an examined node.
func (t *tree) filledAt(n *node) []policy.Stone {
	stones := t.stones[n.filled:]
	return stones[:slices.Index(stones, policy.Stone{})]
}

// value blends a move's own results with its RAVE results, which count for less
// as it is visited, and adds a bonus for looking good, which fades.
func (n *node) value(tuning *tuning) float32 {
	share := tuning.RaveLimit / (tuning.RaveLimit*tuning.RaveCost + n.raveVisits)
	mean := (n.wins + share*n.raveWins) / (n.visits + share*n.raveVisits)
	return mean + tuning.Bias*n.prior/float32(math.Sqrt(float64(n.visits+1)))
}

func (n *node) chanceOr(untried float32) float32 {
	if n.visits == 0 {
		return untried
	}
	return n.wins / n.visits
}
