package solver_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/solver"
)

// oracle is plain minimax, with no Hex knowledge at all.
type oracle map[string]bool

func (o oracle) wins(board *hex.Board, mover hex.Player) bool {
	key := []byte{byte(mover)}
	for cell := range grid.All(board.Size()) {
		key = append(key, byte(board.At(cell)))
	}
	won, known := o[string(key)]
	if !known {
		free := board.Cells(hex.Nobody)
		won = len(free) == 0 && board.Check(mover).Won()
		for _, cell := range free {
			board.Set(cell, mover)
			won = won || !o.wins(board, mover.Opponent())
			board.Set(cell, hex.Nobody)
		}
		o[string(key)] = won
	}
	return won
}

func TestAgreesWithBruteForce(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	searched := 0
	for trial := range 1500 {
		board, _ := hex.NewBoard(2 + trial%5)
		cells := board.Cells(hex.Nobody)
		dice.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		for i, cell := range cells[min(len(cells), 4+dice.IntN(7)):] {
			board.Set(cell, hex.X+hex.Player(i%2))
		}
		mover, truth := hex.X+hex.Player(dice.IntN(2)), oracle{}
		solution := solver.Solve(t.Context(), &board, mover)
		if solution.Winner == hex.Nobody || (solution.Winner == mover) != truth.wins(&board, mover) {
			t.Fatalf("trial %d: the solver names %v as the winner", trial, solution.Winner)
		}
		if solution.Winner == mover && board.Winner() == hex.Nobody {
			board.Set(solution.Moves[0], mover)
			if truth.wins(&board, mover.Opponent()) {
				t.Fatalf("trial %d: %v does not win", trial, solution.Moves[0])
			}
		}
		searched += min(solution.Positions, 1)
	}
	if searched < 100 {
		t.Errorf("only %d trials needed the search", searched)
	}
}

// Larger positions are beyond brute force, but a position is won exactly when
// some move leaves a lost one, which unsound pruning would contradict.
func TestAgreesWithItselfOneMoveDeeper(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for trial := range 150 {
		board, _ := hex.NewBoard(5 + trial%2)
		cells := board.Cells(hex.Nobody)
		dice.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		for i, cell := range cells[20+dice.IntN(5):] {
			board.Set(cell, hex.X+hex.Player(i%2))
		}
		solution, wins := solver.Solve(t.Context(), &board, hex.O), map[grid.Cell]bool{}
		for _, cell := range board.Cells(hex.Nobody) {
			after := board
			after.Set(cell, hex.O)
			if solver.Solve(t.Context(), &after, hex.X).Winner == hex.O {
				wins[cell] = true
			}
		}
		if (solution.Winner == hex.O) != (len(wins) > 0) || len(solution.Moves) > 0 && !wins[solution.Moves[0]] {
			t.Fatalf("trial %d: %+v, but the winning moves are %v", trial, solution, wins)
		}
	}
}

// openings marks with B the first moves that win for Black, as published.
var openings = map[int]string{
	4: "WWWB WWBW WBWW BWWW",
	5: "WWWWB WBBBB WBBBW BBBBW BWWWW",
	6: "WWWWWB WBBBBB BBBBBB BBBBBB BBBBBW BWWWWW",
	7: "WWWWWWB WWBWBBB WBBBBBW BBBBBBB WBBBBBW BBBWBWW BWWWWWW",
}

// solveOpenings solves the openings that differ under a half turn.
func solveOpenings(tb testing.TB, size int) (positions int) {
	tb.Helper()
	for i, winner := range strings.ReplaceAll(openings[size], " ", "")[:(size*size+1)/2] {
		board, _ := hex.NewBoard(size)
		cell := grid.Cell{Col: i % size, Row: i / size}
		board.Set(cell, hex.O)
		solution := solver.Solve(tb.Context(), &board, hex.X)
		if want := map[rune]hex.Player{'B': hex.O, 'W': hex.X}[winner]; solution.Winner != want {
			tb.Errorf("%d×%d, %v: %v wins, want %v", size, size, cell, solution.Winner, want)
		}
		positions += solution.Positions
	}
	return positions
}

func TestOpenings(t *testing.T) {
	for size := 4; size <= 6; size++ {
		solveOpenings(t, size)
	}
}

func TestSaysNothingRatherThanGuess(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, size := range []int{9, 19} {
		board, _ := hex.NewBoard(size)
		if solution := solver.Solve(ctx, &board, hex.O); solution.Winner != hex.Nobody {
			t.Errorf("size %d: %+v with no time to search", size, solution)
		}
	}
}

func BenchmarkOpenings(b *testing.B) {
	for size := 6; size <= 7; size++ {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(solveOpenings(b, size)), "positions")
			}
		})
	}
}

func TestManyThreadsAgreeWithThePublishedOpenings(t *testing.T) {
	board, _ := hex.NewBoard(7)
	for cell, want := range map[grid.Cell]hex.Player{{Col: 6}: hex.O, {Col: 3, Row: 3}: hex.O, {}: hex.X} {
		after := board
		after.Set(cell, hex.O)
		if got := solver.SolveWith(t.Context(), &after, hex.X, 4); got.Winner != want {
			t.Errorf("%v: %+v", cell, got)
		}
	}
}

// A small game is set in the far corner of a large board, whose free cells number beyond the first words of a set.
// Solid lines lead it to the large board's sides and wall it off, so the two have one winner.
func TestLargeBoardsAgreeWithTheSmallGameInTheirCorner(t *testing.T) {
	const side = 5
	dice := rand.New(rand.NewPCG(5, 6))
	for trial := range 60 {
		small, _ := hex.NewBoard(side)
		for i, at := range dice.Perm(side * side)[:4] {
			small.Set(grid.Cell{Col: at % side, Row: at / side}, hex.X+hex.Player(i%2))
		}
		large, _ := hex.NewBoard([]int{17, 19}[trial%2])
		from := large.Size() - side
		for cell := range grid.All(large.Size()) {
			switch {
			case cell.Col >= from && cell.Row >= from:
				large.Set(cell, small.At(cell.Plus(grid.Cell{Col: -from, Row: -from})))
			case cell.Col >= from && (cell.Col == from || cell.Row == from-1):
				large.Set(cell, hex.O)
			case cell.Row >= from && (cell.Row == from || cell.Col == from-1):
				large.Set(cell, hex.X)
			}
		}
		if trial%4 == 0 {
			for cell := range grid.All(from - 2) {
				large.Set(cell, hex.X)
			}
		}
		want, got := solver.Solve(t.Context(), &small, hex.O), solver.Solve(t.Context(), &large, hex.O)
		if got.Winner != want.Winner {
			t.Fatalf("trial %d, with %d free cells: %v, want %v", trial, len(large.Cells(hex.Nobody)), got.Winner, want.Winner)
		}
	}
}
