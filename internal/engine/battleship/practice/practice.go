// Package practice draws battleship exercises with their answers.
package practice

import (
	"context"
	"math/rand/v2"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/grid"
)

// Exercise is a board, and shots at it that draw every answer the rules have.
type Exercise struct {
	Board battleship.Board
	Shots []battleship.Shot
}

// Set draws exercises on uniform layouts of the default fleet.
func Set(ctx context.Context, count int, rules battleship.Rules, dice *rand.Rand) ([]Exercise, error) {
	space, err := layouts.Of(ctx, battleship.DefaultFleet)
	if err != nil {
		return nil, err
	}
	exercises := make([]Exercise, count)
	for i := range exercises {
		exercises[i] = draw(space.Random(dice), rules, dice)
	}
	return exercises, nil
}

func draw(layout battleship.Layout, rules battleship.Rules, dice *rand.Rand) Exercise {
	pick := func(area battleship.Area) grid.Cell { return area.Cells()[dice.IntN(area.Len())] }
	var targets []grid.Cell
	for _, ship := range layout {
		// The longest ship always goes down, so there is a hit and a sinking.
		if ship.Length == battleship.MaxLength || dice.IntN(2) == 0 {
			targets = append(targets, ship.Cells()...)
		} else {
			targets = append(targets, pick(ship.Area()))
		}
	}
	water := pick(^layout.Area())
	again := targets[dice.IntN(len(targets))]
	old := pick(layout.Area())
	targets = append(targets, again, old, water, water, pick(^layout.Area()), pick(layout.Area().WithSides()&^layout.Area()))
	dice.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })

	exercise := Exercise{Board: layout.Board()}
	exercise.Board.Set(old, battleship.Struck)
	board := exercise.Board
	for _, cell := range targets {
		exercise.Shots = append(exercise.Shots, board.Fire(cell, rules))
	}
	return exercise
}
