package computer_test

import (
	"testing"
	"time"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
)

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
