package mcts

import (
	"math/rand/v2"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/solver"
	"testing"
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
		fresh.graft(fresh.root(), old, &old.children(old.root())[branch], false)
		kept := fresh.children(fresh.root())
		if len(kept) != want || want > 0 && (kept[0].visits != 7 || kept[0].proof != Unproven) {
			t.Errorf("branch %d kept %v", branch, kept)
		}
	}
}

// A tree that is kept rests on cells filled in moves ago, and a proof drawn from it must hold on the real board.
func TestProofsFromAKeptTreeAreTrue(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	kept, proved := 0, 0
	for range 25 {
		board, _ := hex.NewBoard(7)
		position, search := hex.NewRecord(board).Start(), New(Config{Threads: 1}, dice)
		for position.Winner() == hex.Nobody {
			free := position.Board.Cells(hex.Nobody)
			cell := free[dice.IntN(len(free))]
			if len(position.Played) >= 4 {
				result := search.Run(t.Context(), &position, Limits{Playouts: 1500})
				if len(search.workers[0].start.Free()) < len(free) {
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
	if kept < 20 || proved < 20 {
		t.Errorf("only %d trees rested on filled cells, and %d positions were proved", kept, proved)
	}
}
