package network

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
	"tavoliere/internal/engine/hex/solver"
)

func randomBoard(size, stones int, dice *rand.Rand) *policy.Board {
	empty, _ := hex.NewBoard(size)
	board := policy.NewBoard(&hex.Position{Board: empty, ToMove: hex.O})
	for range stones {
		board.Play(board.Free()[dice.IntN(len(board.Free()))])
	}
	return board
}

func TestEveryConvolutionGivesTheSameAnswers(t *testing.T) {
	for kind, convolve := range convolutions {
		// This judge goes from size to size, and must carry nothing over.
		dice, used := rand.New(rand.NewPCG(1, 1)), &Judge{weights: Trained(), convolve: convolve}
		for _, below := range dice.Perm(hex.MaxSize - hex.MinSize + 1) {
			size, plain := hex.MaxSize-below, &Judge{weights: Trained(), convolve: convolvePlainly}
			board, turned := randomBoard(size, dice.IntN(size*size/2+1), dice), dice.IntN(2) == 0
			if got, want := used.Chance(board, turned), plain.Chance(board, turned); got != want || used.trunk != plain.trunk {
				t.Errorf("convolution %d, size %d: the chance is %v and plainly %v, or the last layers differ", kind, size, got, want)
			}
		}
	}
}

func TestAPictureShowsTheWinnerAndTheStonesStillNeeded(t *testing.T) {
	dice, picture, won := rand.New(rand.NewPCG(1, 2)), &Picture{}, 0
	for trial := range 900 {
		size := hex.MinSize + trial%(hex.MaxSize-hex.MinSize+1)
		board := randomBoard(size, dice.IntN(size*size+1), dice)
		plain := board.Plain()
		picture.Take(board, dice.IntN(2) == 0)
		if picture.Winner != plain.Winner() {
			t.Fatalf("trial %d: the picture's winner is %v", trial, picture.Winner)
		}
		if picture.Winner != hex.Nobody {
			won++
			continue
		}
		for i, player := range []hex.Player{board.Mover, board.Mover.Opponent()} {
			if missing, _ := plain.Missing(player); picture.At(grid.Cell{})[progressPlanes+i] != fading[len(missing)] {
				t.Fatalf("trial %d: the picture does not show that %v needs %d stones", trial, player, len(missing))
			}
		}
	}
	if won < 50 || won > 450 {
		t.Errorf("%d of the boards were won", won)
	}
}

func TestBothPlayersSeeTheSameGame(t *testing.T) {
	dice, judge := rand.New(rand.NewPCG(1, 3)), NewJudge(Trained())
	for _, size := range []int{7, 12, 19} {
		plain := randomBoard(size, 2*size, dice).Plain()
		other, _ := hex.NewBoard(size)
		// The other player's game, upside down.
		image := func(cell grid.Cell) grid.Cell { return grid.Cell{Col: size - 1 - cell.Row, Row: size - 1 - cell.Col} }
		for _, player := range []hex.Player{hex.X, hex.O} {
			for _, cell := range plain.Cells(player) {
				other.Set(image(cell), player.Opponent())
			}
		}
		asO := judge.Opinion(policy.NewBoard(&hex.Position{Board: plain, ToMove: hex.O}), false)
		asX := judge.Opinion(policy.NewBoard(&hex.Position{Board: other, ToMove: hex.X}), true)
		if asO.Chance != asX.Chance || image(asO.Moves()[0].Point.Cell()) != asX.Moves()[0].Point.Cell() {
			t.Errorf("size %d: %+v and %+v", size, asO, asX)
		}
	}
}

func TestAnOpinionHasTheLikeliestMovesInOrder(t *testing.T) {
	dice, judge := rand.New(rand.NewPCG(1, 4)), NewJudge(Trained())
	for stones := range 40 {
		board := randomBoard(13, stones, dice)
		opinion, free := judge.Opinion(board, false), slices.Clone(board.Free())
		slices.SortStableFunc(free, func(a, b policy.Point) int { return cmp.Compare(judge.Strength(b), judge.Strength(a)) })
		var total float32
		for rank, move := range opinion.Moves() {
			if total += move.Prior; move.Point != free[rank] {
				t.Fatalf("%d stones: move %d is %v, and not %v", stones, rank, move.Point.Cell(), free[rank].Cell())
			}
		}
		if total < 0.4 || total > 1.001 {
			t.Errorf("%d stones: the priors add up to %v", stones, total)
		}
	}
}

func TestTheNetworkMostlyAgreesWithTheSolver(t *testing.T) {
	const each = 40
	dice, judge := rand.New(rand.NewPCG(1, 5)), NewJudge(Trained())
	// As many won positions as lost ones, so that guessing gets half.
	seen, agreed := map[bool]int{}, 0
	for seen[true]+seen[false] < 2*each {
		board := randomBoard(8, 20+dice.IntN(8), dice)
		plain := board.Plain()
		if wins := solver.Solve(t.Context(), &plain, board.Mover).Winner == board.Mover; seen[wins] < each {
			seen[wins]++
			if wins == (judge.Chance(board, false) > 0.5) {
				agreed++
			}
		}
	}
	if agreed < 2*each*3/4 {
		t.Errorf("it names the winner of %d positions of %d", agreed, 2*each)
	}
}

func TestOtherDataIsNotTakenForWeights(t *testing.T) {
	for _, data := range [][]byte{nil, []byte(header), trained[1:], trained[:len(trained)-1], trained[:len(trained)-binary.Size(layer{})]} {
		if _, err := Parse(data); err == nil {
			t.Errorf("%d bytes were read", len(data))
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	for _, size := range []int{11, 13, 19} {
		for kind, convolve := range convolutions {
			b.Run(fmt.Sprintf("%d/%s", size, []string{"plain", "AVX2", "AVX-512"}[kind]), func(b *testing.B) {
				judge, board := &Judge{weights: Trained(), convolve: convolve}, randomBoard(size, 2*size, rand.New(rand.NewPCG(1, 1)))
				for b.Loop() {
					judge.Chance(board, false)
				}
			})
		}
	}
}
