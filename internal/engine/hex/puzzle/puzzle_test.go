package puzzle_test

import (
	"slices"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/engine/hex/solver"
)

func TestEveryPuzzleHasJustItsOneWinningMove(t *testing.T) {
	var sizes []int
	for _, p := range puzzle.Book() {
		if moves, proved := solver.WinningMoves(t.Context(), &p.Board, p.Mover); !proved || !slices.Equal(moves, []grid.Cell{p.Solution}) {
			t.Errorf("%v is won by %v", p, moves)
		}
		if theme := explain.ThemeOf(t.Context(), p.Board, hex.Move{Player: p.Mover, Cell: p.Solution}); theme != p.Theme {
			t.Errorf("%v shows a %s, and is listed as a %s", p, theme, p.Theme)
		}
		if p.Theme == explain.Block && solver.Solve(t.Context(), &p.Board, p.Mover.Opponent()).Winner == p.Mover {
			t.Errorf("%v has nothing to block", p)
		}
		sizes = append(sizes, p.Board.Size())
	}
	if !slices.IsSorted(sizes) || !slices.Equal(slices.Compact(sizes), []int{4, 5, 6, 7}) {
		t.Errorf("the sizes are %v", sizes)
	}
}
