package computer_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/mcts"
)

func reviewOf(t *testing.T, size int, swapRule bool, moves ...hex.Move) (review computer.Review) {
	t.Helper()
	board, _ := hex.NewBoard(size)
	position, engine := hex.NewRecord(board).Start(), computer.New(mcts.Config{Threads: 1}, rand.New(rand.NewPCG(2, 9)))
	review = append(review, engine.Assess(t.Context(), position, mcts.Limits{Playouts: 300}, swapRule))
	for _, move := range moves {
		move.Player = position.ToMove
		if err := position.Play(move); err != nil {
			t.Fatal(err)
		}
		review = append(review, engine.Assess(t.Context(), position, mcts.Limits{Playouts: 300}, swapRule))
	}
	return review
}

func TestAStrongOpeningIsAMistakeOnlyUnderTheSwapRule(t *testing.T) {
	i5 := hex.Move{Cell: grid.Cell{Col: 8, Row: 4}}
	if review := reviewOf(t, 13, false, i5); review[1].Swap || review[1].ChanceOf(hex.O) <= 0.5 {
		t.Errorf("without the rule: %+v", review)
	}
	for _, swap := range []hex.Action{hex.SwapPieces, hex.SwapSides} {
		review := reviewOf(t, 13, true, i5, hex.Move{Action: swap})
		if _, after := review.Chances(2); !review[1].Swap || review[1].ChanceOf(hex.O) >= 0.5 || review.Cost(1) <= 0 || after <= 0.5 || review.Cost(2) != 0 {
			t.Errorf("with it: %+v", review)
		}
	}
}

func TestASwapNotTakenIsAMistake(t *testing.T) {
	review := reviewOf(t, 4, true, hex.Move{Cell: grid.Cell{Col: 1, Row: 2}}, hex.Move{})
	if !review[1].Swap || !slices.Equal(review.Worst(), []int{2}) {
		t.Errorf("%+v", review)
	}
}

func TestAResignationIsNoMistake(t *testing.T) {
	if review := reviewOf(t, 4, false, hex.Move{Action: hex.Resign}); len(review.Worst()) > 0 {
		t.Errorf("%+v", review)
	}
}

func TestTheExpectedLineCanBePlayed(t *testing.T) {
	for _, size := range []int{4, 9} {
		line := reviewOf(t, size, false)[0].Line
		board, _ := hex.NewBoard(size)
		position := hex.NewRecord(board).Start()
		for _, cell := range line {
			if err := position.Play(hex.Move{Player: position.ToMove, Cell: cell}); err != nil {
				t.Fatal(line, err)
			}
		}
		if len(line) < 2 || size == 4 && position.Winner() != hex.O {
			t.Errorf("on %d the line is %v", size, line)
		}
	}
}

func TestTheNextLevelIsAboveAllThatWereBeaten(t *testing.T) {
	var none computer.Wins
	some := none.With(computer.Levels[2]).With(computer.Levels[0])
	first, _ := none.Next()
	next, _ := some.Next()
	if _, more := some.With(computer.Levels[4]).Next(); first != 0 || next != 3 || more || len(some) != 2 {
		t.Errorf("%d, then %d; more after the last: %v", first, next, more)
	}
}

func TestAWinCountsOnceAgainstTheWeakestLevelFaced(t *testing.T) {
	var game computer.Challenge
	game.Face(computer.Outside)
	if _, counts := game.Claim(); counts {
		t.Error("a win counts though no level has moved")
	}
	game.Face("beginner")
	game.Face("full")
	beaten, counts := game.Claim()
	if _, again := game.Claim(); beaten.Name != "beginner" || !counts || again {
		t.Errorf("%s is beaten: %v; and again: %v", beaten.Name, counts, again)
	}
}
