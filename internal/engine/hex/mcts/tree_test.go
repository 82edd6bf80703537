package mcts

import "testing"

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
		fresh.graft(fresh.root(), old, &old.children(old.root())[branch])
		kept := fresh.children(fresh.root())
		if len(kept) != want || want > 0 && (kept[0].visits != 7 || kept[0].proof != Unproven) {
			t.Errorf("branch %d kept %v", branch, kept)
		}
	}
}
