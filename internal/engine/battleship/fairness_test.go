package battleship_test

import (
	"math"
	"testing"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/battleship/review"
	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/grid"
)

// reviewed has a level play some games, and reviews each with the exact chances.
func reviewed(t *testing.T, level gunner.Level, games int) (reviews []review.Review) {
	t.Helper()
	space, err := layouts.Of(t.Context(), battleship.DefaultFleet)
	if err != nil {
		t.Fatal(err)
	}
	throws := dice.Seeded(17)
	for range games {
		layout := space.Random(throws)
		board := layout.Board()
		var shots []battleship.Shot
		for _, cell := range battleship.Sink(layout, gunner.New(level, battleship.DefaultFleet, space, throws)) {
			shots = append(shots, board.Fire(cell, battleship.Full))
		}
		one, _ := review.Of(t.Context(), space, shots)
		reviews = append(reviews, one)
	}
	return reviews
}

func TestMediumNeverFiresWhereNoShipCanBe(t *testing.T) {
	for _, game := range reviewed(t, gunner.Medium, 60) {
		for _, shot := range game {
			if shot.Heat.Covering(shot.Cell) == 0 {
				t.Errorf("%v, after %+v", shot.Cell, shot.Before)
			}
		}
	}
}

func TestAReviewTellsSkillFromLuck(t *testing.T) {
	const games = 25
	for level, want := range map[gunner.Level][2]float64{gunner.Easy: {0, 0.1}, gunner.Expert: {0.8, 1}} {
		var skill, luck float64
		for _, game := range reviewed(t, level, games) {
			skill, luck = skill+game.Skill()/games, luck+game.Luck()/games
		}
		// Luck evens out for any player; one game's has a deviation of about 2.5 hits.
		if skill < want[0] || skill > want[1] || math.Abs(luck) > 1.5 {
			t.Errorf("%v has skill %.2f and luck %.2f", level, skill, luck)
		}
	}
}

func TestAHitFiresAgainOnlyUnderThatRule(t *testing.T) {
	fleet := battleship.Layout{{Length: 2}}
	for again, want := range map[bool]battleship.Side{false: battleship.Second, true: battleship.First} {
		game, _ := battleship.NewGame([2]battleship.Layout{fleet, fleet})
		game.HitFiresAgain = again
		for _, cell := range []grid.Cell{{Row: 5}, {}, {Row: 6}} {
			_, _ = game.Fire(cell)
		}
		if game.Turn() != want || game.Shooter(2) != want.Other() {
			t.Errorf("with the rule %v, it is the turn of %v", again, game.Turn())
		}
	}
}
