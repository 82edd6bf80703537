package solver

import (
	"slices"
	"unsafe"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/graph"
)

// effort estimates the work still to do for a proof.
type effort uint32

const never effort = 1 << 30

type option[W graph.Width] struct {
	vertex graph.Vertex
	// provers counts the threads at work below this move.
	provers  int16
	strength float32
	tried    *trial[W]
}

// trial is the position after a move, and what was filled in on the way there.
type trial[W graph.Width] struct {
	reply    *node[W]
	captured [3]graph.Set[W]
}

// node is a filled-in position.
type node[W graph.Width] struct {
	// toWin and toLose are the effort to prove that the mover does either.
	toWin, toLose effort
	// proof is the cells that the winner needs, or so far the opponent.
	proof graph.Set[W]
	// options is the moves not yet refuted, best first; after a win, the one that wins.
	options []option[W]
	// pruned is the cells that stop the threats but could be killed, with their killers.
	pruned []prunedMove
}

type prunedMove struct{ vertex, killer graph.Vertex }

func decided[W graph.Width](moverWins bool, proof graph.Set[W]) *node[W] {
	if moverWins {
		return &node[W]{toLose: never, proof: proof}
	}
	return &node[W]{toWin: never, proof: proof}
}

func (n *node[W]) solved() bool { return n.toWin == 0 || n.toLose == 0 }

// bytes is about what a node costs, with its place in the table and the trial that leads to it.
func (n *node[W]) bytes() int {
	const entry = 48
	return entry + int(unsafe.Sizeof(*n)+unsafe.Sizeof(trial[W]{})) + cap(n.options)*int(unsafe.Sizeof(option[W]{}))
}

// considered is the likeliest move and one in focus of the rest, until refutations make room for more.
func (n *node[W]) considered() []option[W] {
	const focus = 3
	return n.options[:min(len(n.options), 1+(len(n.options)+focus-1)/focus)]
}

// efforts is those of a move. One not yet tried is the harder to win with, the less likely it looks beside the best.
func (n *node[W]) efforts(o *option[W]) (toWin, toLose effort) {
	const position, doubt, mostDoubt = 16, 5, 100
	if o.tried == nil {
		return position + effort(doubt*min(n.options[0].strength/o.strength-1, mostDoubt)), position
	}
	return o.tried.reply.toLose, o.tried.reply.toWin
}

// update settles the node by its solved moves, and otherwise sums up the likeliest of the others.
func (n *node[W]) update(mover hex.Player) {
	for i := 0; i < len(n.options); i++ {
		o := n.options[i]
		switch {
		case o.tried == nil || !o.tried.reply.solved():
		case o.tried.reply.toLose == 0:
			*n = *decided(true, o.tried.reply.proof.Or(o.tried.captured[mover]).Or(graph.Only[W](o.vertex)))
			n.options = []option[W]{{vertex: o.vertex}}
			return
		default:
			n.refute(o.tried.reply.proof.Or(o.tried.captured[mover.Opponent()]))
			i = -1
		}
	}
	if len(n.options) == 0 {
		for _, p := range n.pruned {
			n.proof = n.proof.Or(graph.Only[W](p.killer))
		}
		*n = *decided(false, n.proof)
		return
	}
	n.toWin, n.toLose = never, 0
	for _, o := range n.considered() {
		toWin, toLose := n.efforts(&o)
		n.toWin, n.toLose = min(n.toWin, toWin), min(n.toLose+toLose, never-1)
	}
}

// choose is the easiest move within a bound, and the effort of the next easiest.
// A move seems harder for each thread at work on it, which spreads them out.
func (n *node[W]) choose(bound effort) (best *option[W], second effort) {
	least, second := never, never
	options := n.considered()
	for i := range options {
		toWin, _ := n.efforts(&options[i])
		seeming := effort(min(uint64(toWin)*uint64(1+options[i].provers), uint64(never-1)))
		if toWin < bound && seeming < least {
			best, second, least = &options[i], min(second, least), seeming
		} else {
			second = min(second, seeming)
		}
	}
	return best, second
}

// attach records the first trial of a move, if the move is still open.
func (n *node[W]) attach(vertex graph.Vertex, tried *trial[W]) {
	if o := n.option(vertex); o != nil {
		o.tried = tried
	}
}

func (n *node[W]) leave(vertex graph.Vertex) {
	if o := n.option(vertex); o != nil {
		o.provers--
	}
}

func (n *node[W]) option(vertex graph.Vertex) *option[W] {
	for i := range n.options {
		if n.options[i].vertex == vertex && !n.solved() {
			return &n.options[i]
		}
	}
	return nil
}

// refute drops every move outside the cells with which the opponent beat one of them.
func (n *node[W]) refute(proof graph.Set[W]) {
	n.proof = n.proof.Or(proof)
	n.options = slices.DeleteFunc(n.options, func(o option[W]) bool { return !proof.Has(o.vertex) })
	n.pruned = slices.DeleteFunc(n.pruned, func(p prunedMove) bool { return !proof.Has(p.vertex) })
}
