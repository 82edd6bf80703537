package computer_test

import (
	"testing"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
)

func TestOnlyTheRunningClockLosesTime(t *testing.T) {
	at := func(second int) time.Time { return time.Unix(int64(second), 0) }
	clocks := computer.Clocks{Allowance: time.Minute}
	clocks.Run(hex.O, at(0))
	clocks.Run(hex.X, at(10))
	clocks.Run(hex.Nobody, at(15))
	clocks.Run(hex.O, at(100))
	if clocks.Left(hex.O, at(120)) != 30*time.Second || clocks.Left(hex.X, at(120)) != 55*time.Second || clocks.Fallen(at(149)) != hex.Nobody || clocks.Fallen(at(150)) != hex.O {
		t.Errorf("%+v", clocks)
	}
}

func TestBudgetsNeverAddUpToTheWholeTime(t *testing.T) {
	board, _ := hex.NewBoard(hex.MaxSize)
	left := time.Minute
	for move, cell := range board.Cells(hex.Nobody) {
		if move%2 == 0 {
			left -= computer.Budget(left, &board)
		}
		board.Set(cell, hex.X)
	}
	if left <= 0 || left > time.Second {
		t.Errorf("%v is left", left)
	}
}
