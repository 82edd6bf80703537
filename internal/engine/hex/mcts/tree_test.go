package mcts

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/solver"
)

func TestGraftKeepsOnlyWellVisitedBranches(t *testing.T) {
	old := newTree(DefaultMemory)
	for range 3 {
		old.allocate(blockSize) // so that the branch lies past the end of a new tree
	}
	old.adopt(old.root(), []node{{move: 1, visits: 500}, {move: 2, visits: 12}})
	for i := range old.children(old.root()) {
		old.adopt(&old.children(old.root())[i], []node{{move: 3, visits: 7, proof: Wins}})
	}
	for branch, want := range []int{1, 0} {
		fresh := newTree(DefaultMemory)
		fresh.graft(t.Context(), fresh.root(), old, &old.children(old.root())[branch], false, 30)
		kept := fresh.children(fresh.root())
		if len(kept) != want || want > 0 && (kept[0].visits != 7 || kept[0].proof != Unproven) {
			t.Errorf("branch %d kept %v", branch, kept)
		}
	}
}

func TestACancelledSearchKeepsTheMovesButNotTheTreeBelowThem(t *testing.T) {
	board, _ := hex.NewBoard(9)
	position, search := hex.NewRecord(board).Start(), New(Config{Threads: 1}, rand.New(rand.NewPCG(1, 4)))
	before := search.Run(t.Context(), &position, Limits{Playouts: 2000}).Moves[0]
	grown := search.walkers[0].tree.used
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	after := search.Run(cancelled, &position, Limits{}).Moves
	at := slices.IndexFunc(after, func(move Move) bool { return move.Cell == before.Cell })
	if at < 0 || after[at].Visits < before.Visits {
		t.Errorf("%+v is missing from %+v", before, after)
	}
	if copied := search.walkers[0].tree.used; copied > grown/10 {
		t.Errorf("it has %d nodes of %d", copied, grown)
	}
}

// A tree that is kept rests on cells filled in moves ago, and a proof drawn from it must hold on the real board.
func TestProofsFromAKeptTreeAreTrue(t *testing.T) {
	t.Run("playouts", func(t *testing.T) { checkProofs(t, Config{Threads: 1, Unguided: true}, 1500) })
	t.Run("network", func(t *testing.T) { checkProofs(t, Config{Threads: 1}, 300) })
}

func TestProofsFromATreeThatThreadsShareAreTrue(t *testing.T) {
	checkProofs(t, Config{Threads: 4}, 400)
}

func checkProofs(t *testing.T, config Config, playouts int) {
	dice := rand.New(rand.NewPCG(1, 2))
	kept, proved := 0, 0
	for range 12 {
		board, _ := hex.NewBoard(7)
		position, search := hex.NewRecord(board).Start(), New(config, dice)
		for position.Winner() == hex.Nobody {
			free := position.Board.Cells(hex.Nobody)
			cell := free[dice.IntN(len(free))]
			if len(position.Played) >= 4 {
				result := search.Run(t.Context(), &position, Limits{Playouts: playouts})
				if len(search.walkers[0].start.Free()) < len(free) {
					kept++
				}
				if result.Winner != hex.Nobody {
					proved++
					if truth := solver.Solve(t.Context(), &position.Board, position.ToMove).Winner; truth != result.Winner {
						t.Fatalf("after %v the search proves %v, and the solver %v", position.Played, result.Winner, truth)
					}
				}
				if len(result.Moves) == 0 {
					break
				}
				cell = result.Moves[0].Cell
			}
			if err := position.Play(hex.Move{Player: position.ToMove, Cell: cell}); err != nil {
				t.Fatal(err)
			}
		}
	}
	if kept < 10 || proved < 10 {
		t.Errorf("only %d trees rested on filled cells, and %d positions were proved", kept, proved)
	}
}

func TestThreadsLeaveNoResultAwaited(t *testing.T) {
	board, _ := hex.NewBoard(9)
	position, search := hex.NewRecord(board).Start(), New(Config{Threads: 4}, rand.New(rand.NewPCG(1, 3)))
	result, tree := search.Run(t.Context(), &position, Limits{Playouts: 2000}), search.walkers[0].tree
	var check func(n *node)
	check = func(n *node) {
		if n.awaited != 0 || n.studying || n.wins > n.visits {
			t.Fatalf("%+v", *n)
		}
		for i := range tree.children(n) {
			check(&tree.children(n)[i])
		}
	}
	check(tree.root())
	visits := 0
	for _, move := range result.Moves {
		visits += move.Visits
	}
	if visits != 2000 || result.Playouts != 2000 {
		t.Errorf("%d visits in %d steps", visits, result.Playouts)
	}
}
