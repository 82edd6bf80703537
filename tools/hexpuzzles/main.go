// Command hexpuzzles prints the book of puzzles:
//
//	go run ./tools/hexpuzzles >internal/engine/hex/puzzle/book.txt
//
// Difficulty rises with the board's size, and then with the positions that the solver needs to prove every move.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"slices"

	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/engine/hex/solver"
)

const perSize, drawnForEach = 12, 3

func main() {
	ctx, throws := context.Background(), dice.Seeded(16)
	for size := 4; size <= 7; size++ {
		efforts := map[puzzle.Puzzle]int{}
		var drawn []puzzle.Puzzle
		for len(drawn) < perSize*drawnForEach {
			p, err := puzzle.Draw(ctx, size, size-1-len(drawn)%2, throws)
			if err != nil {
				log.Fatal(err)
			}
			if _, seen := efforts[p]; !seen {
				drawn, efforts[p] = append(drawn, p), effort(ctx, p)
			}
		}
		slices.SortStableFunc(drawn, func(a, b puzzle.Puzzle) int { return cmp.Compare(efforts[a], efforts[b]) })
		for i := drawnForEach - 1; i < len(drawn); i += drawnForEach {
			p := drawn[i]
			fmt.Println(p, explain.ThemeOf(ctx, p.Board, hex.Move{Player: p.Mover, Cell: p.Solution}))
		}
	}
}

func effort(ctx context.Context, p puzzle.Puzzle) (positions int) {
	for _, cell := range p.Board.Cells(hex.Nobody) {
		after := p.Board
		after.Set(cell, p.Mover)
		positions += solver.SolveWith(ctx, &after, p.Mover.Opponent(), 1).Positions
	}
	return positions
}
