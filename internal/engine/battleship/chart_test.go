package battleship_test

import (
	"math/rand/v2"
	"testing"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/grid"
)

func TestAShipIsAWreckWhenItsLastCellIsHit(t *testing.T) {
	dice, space := rand.New(rand.NewPCG(2, 2)), spaceOf(t, battleship.DefaultFleet)
	for range 100 {
		layout := space.Random(dice)
		board, sinkings := layout.Board(), 0
		var shots []battleship.Shot
		for _, square := range dice.Perm(battleship.Size * battleship.Size) {
			shot := board.Fire(grid.Cell{Col: square % battleship.Size, Row: square / battleship.Size}, battleship.Full)
			shots = append(shots, shot)
			if shot.Answer == battleship.Sunk {
				sinkings++
			}
			told := battleship.ChartOf(shots)
			if wrecks := layout.Wrecks(told.Hits); len(wrecks) != sinkings || wrecks.Area() != told.Sunk {
				t.Fatalf("%d ships were answered as sunk, and the wrecks are %v", sinkings, wrecks)
			}
			if board.Chart(shots, battleship.Full) != told || board.Chart(shots, battleship.Basic).Sunk != 0 {
				t.Fatalf("the board's chart is not what %v told", shots)
			}
		}
	}
}

func TestAGameAcceptsEveryShotOfEveryGunner(t *testing.T) {
	dice, space := rand.New(rand.NewPCG(3, 3)), spaceOf(t, battleship.DefaultFleet)
	for _, level := range []gunner.Level{gunner.Easy, gunner.Medium, gunner.Expert} {
		game, err := battleship.NewGame([2]battleship.Layout{space.Random(dice), space.Random(dice)})
		for err == nil {
			aim := gunner.New(level, battleship.DefaultFleet, space, dice)
			_, err = game.Fire(aim.Aim(game.Chart(game.Turn())))
			if _, over := game.Winner(); over {
				break
			}
		}
		if err != nil {
			t.Errorf("%v: %v", level, err)
		}
	}
}
