package mcts

import (
	"math"
	"math/rand/v2"
	"testing"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/network"
	"tavoliere/internal/engine/hex/policy"
)

func TestTheCoachBeatsTheNetworkThatItTeaches(t *testing.T) {
	const games = 40
	dice, examiner, won := rand.New(rand.NewPCG(1, 4)), &policy.Examiner{}, 0
	coach := NewCoach(network.Trained(), dice)
	for game := range games {
		empty, _ := hex.NewBoard(9)
		board, coached := policy.NewBoard(&hex.Position{Board: empty, ToMove: hex.O}), []hex.Player{hex.X, hex.O}[game%2]
		board.Play(board.Free()[game/2])
		found := examiner.Examine(board)
		for ; found.Winner == hex.Nobody; found = examiner.Examine(board) {
			width, steps := 1, 1
			if board.Mover == coached {
				width, steps = 4, 8
			}
			verdict, total := coach.Improve(board, found.Moves, width, steps), 0.0
			for _, share := range verdict.Shares {
				total += float64(share)
			}
			if math.Abs(total-1) > 1e-4 || len(verdict.Shares) != len(found.Moves) {
				t.Fatalf("%d moves have shares of %v in all", len(verdict.Shares), total)
			}
			board.Play(verdict.Move)
		}
		if found.Winner == coached {
			won++
		}
	}
	if won < games*6/10 {
		t.Errorf("it won %d games of %d", won, games)
	}
}
