package puzzle_test

import (
	"slices"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/engine/hex/solver"
)

func TestEveryPuzzleHasJustItsOneWinningMove(t *testing.T) {
	var sizes []int
	for _, p := range puzzle.Book() {
		if moves, proved := solver.WinningMoves(t.Context(), &p.Board, p.Mover); !proved || !slices.Equal(moves, []grid.Cell{p.Solution}) {
			t.Errorf("%v is won by %v", p, moves)
		}
		sizes = append(sizes, p.Board.Size())
	}
	if !slices.IsSorted(sizes) || !slices.Equal(slices.Compact(sizes), []int{4, 5, 6, 7}) {
		t.Errorf("the sizes are %v", sizes)
	}
}
