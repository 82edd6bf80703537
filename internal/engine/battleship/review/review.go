// Package review sets each of a player's shots against the best one that there was.
package review

import (
	"context"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/grid"
)

// Shot is one shot, with the chances as they stood before it.
type Shot struct {
	battleship.Shot
	Before battleship.Chart
	Heat   layouts.Heat
	// Best is the likeliest cell.
	Best grid.Cell
}

// Review is a player's shots in one game.
type Review []Shot

// Of reviews some shots at a fleet, given the space of its layouts.
func Of(ctx context.Context, space *layouts.Space, shots []battleship.Shot) (Review, error) {
	var reviewed Review
	var chart battleship.Chart
	for _, shot := range shots {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		space = space.Given(chart)
		heat := space.Heat()
		reviewed = append(reviewed, Shot{shot, chart, heat, heat.Hottest(chart.Targets())})
		chart.Note(shot.Cell, shot.Answer)
	}
	return reviewed, nil
}

// Skill places the cells that were chosen between blind shooting, 0, and always the likeliest, 1. It does not depend on what they hit.
func (r Review) Skill() float64 {
	var gained, possible float64
	for _, shot := range r {
		var blind float64
		targets := shot.Before.Targets().Cells()
		for _, cell := range targets {
			blind += shot.Heat.Chance(cell) / float64(len(targets))
		}
		gained += shot.Heat.Chance(shot.Cell) - blind
		possible += shot.Heat.Chance(shot.Best) - blind
	}
	if possible < 1e-9 {
		return 1 // there was never anything to choose
	}
	return max(gained/possible, 0)
}

// Luck is how many more hits there were than those cells deserved.
func (r Review) Luck() (hits float64) {
	for _, shot := range r {
		if hits -= shot.Heat.Chance(shot.Cell); shot.Answer != battleship.Miss {
			hits++
		}
	}
	return hits
}
