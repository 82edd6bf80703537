package seatab

import (
	"context"
	"math"
	"strconv"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/review"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// reviewer goes through one side's shots after a game.
type reviewer struct {
	env    *workspace.Env
	odds   *odds
	redraw func()

	side     battleship.Side
	target   battleship.Layout
	shots    review.Review
	chosen   int
	counting jobs.Slot
}

func (r *reviewer) isOpen() bool { return len(r.shots) > 0 }

func (r *reviewer) open(game battleship.Game, side battleship.Side) {
	target := game.Layout(side.Other())
	r.env.Jobs.Start(&r.counting, func(ctx context.Context) func() {
		space, err := r.odds.spaceOf(ctx, target.Fleet())
		if err != nil {
			return nil
		}
		shots, _ := review.Of(ctx, space, game.ShotsBy(side)) // it fails only when cancelled
		return func() {
			r.side, r.target, r.shots, r.chosen = side, target, shots, 0
			r.redraw()
		}
	})
}

func (r *reviewer) close() {
	r.counting.Cancel()
	r.shots = nil
}

func (r *reviewer) choose(index int) {
	r.chosen = index
	r.redraw()
}

func (r *reviewer) chances(shot review.Shot) (chosen, best string) {
	return r.env.Percent(shot.Heat.Chance(shot.Cell), 0), r.env.Percent(shot.Heat.Chance(shot.Best), 0)
}

func (r *reviewer) item(index int) widgets.Item {
	shot := r.shots[index]
	chosen, best := r.chances(shot)
	return widgets.Item{Text: strconv.Itoa(index+1) + ".  " + r.env.T(i18n.SeaShot, shot.Cell, r.env.Answer(shot.Answer)), Remark: r.env.T(i18n.SeaOutOf, chosen, best)}
}

// show draws the sea as it was before the chosen shot.
func (r *reviewer) show(pic *seaboard.Picture, name string) (headline, status string) {
	t, shot := r.env.T, &r.shots[r.chosen]
	*pic = seaboard.Picture{
		Chart: shot.Before, Wrecks: r.target.Wrecks(shot.Before.Hits), Shots: []battleship.Shot{shot.Shot},
		Heat: &shot.Heat, Heated: shot.Before.Targets(), Ringed: battleship.AreaOf(shot.Best),
	}
	luck, word := r.shots.Luck(), i18n.SeaLucky
	if luck < 0 {
		word = i18n.SeaUnlucky
	}
	chosen, best := r.chances(*shot)
	verdict := t(i18n.SeaShotAgainst, shot.Cell, chosen, shot.Best, best)
	if shot.Heat.Covering(shot.Cell) == shot.Heat.Covering(shot.Best) {
		pic.Ringed, verdict = battleship.AreaOf(shot.Cell), t(i18n.SeaShotBest, shot.Cell, chosen)
	}
	return name + " · " + t(i18n.SeaSkill, r.env.Percent(r.shots.Skill(), 0)) + " · " + t(word, r.env.Decimal(math.Abs(luck), 1)) + "\n" + verdict, t(i18n.SeaReviewText)
}
