package match_test

import (
	"math/rand/v2"
	"testing"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/undo"
)

func begin(t *testing.T, terms match.Terms, layout battleship.Layout) match.Match {
	m, err := match.New(terms, [2]battleship.Layout{layout, layout})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// finish has one side hit with every shot, while the other always misses.
func finish(t *testing.T, m *match.Match, winner battleship.Side) {
	for !m.IsOver() {
		turn := m.Game.Turn()
		targets, ships := m.Game.Chart(turn).Targets(), m.Game.Layout(turn.Other()).Area()
		if turn == winner {
			targets &= ships
		} else {
			targets &^= ships
		}
		if err := m.Fire(targets.Cells()[0]); err != nil {
			t.Fatal(err)
		}
	}
}

var oneShip = battleship.Layout{{Length: 2}}

func TestTheScoreGoesOnOverRematches(t *testing.T) {
	terms := match.Terms{Opponent: match.Person, Names: [2]string{"Ada", "Ugo"}, HitFiresAgain: true}
	want := terms
	want.Earlier = match.Score{1, 2}
	for _, winner := range []battleship.Side{battleship.Second, battleship.First, battleship.Second} {
		m := begin(t, terms, oneShip)
		finish(t, &m, winner)
		if m.Step(undo.Back) {
			t.Error("two people take a shot back after seeing the ships")
		}
		terms = m.Rematch()
	}
	if terms != want {
		t.Errorf("%+v", terms)
	}
}

func TestUndoTakesTheReplyAndThePointBack(t *testing.T) {
	m := begin(t, match.Terms{Opponent: "easy"}, oneShip)
	if m.Step(undo.Back) || m.Helped {
		t.Error("there was nothing to undo")
	}
	finish(t, &m, battleship.Second)
	if !m.Step(undo.Back) || len(m.Game.Shots()) != 2 || !m.MayFire(battleship.First) || !m.Helped || m.Score() != (match.Score{}) {
		t.Errorf("%+v", m)
	}
}

func TestWhichGamesCountAsBest(t *testing.T) {
	space, err := layouts.Of(t.Context(), battleship.DefaultFleet)
	if err != nil {
		t.Fatal(err)
	}
	usual := space.Random(rand.New(rand.NewPCG(1, 1)))
	for name, game := range map[string]struct {
		opponent match.Opponent
		layout   battleship.Layout
		winner   battleship.Side
		helped   bool
	}{
		"counts": {"easy", usual, battleship.First, false}, "helped": {"easy", usual, battleship.First, true},
		"lost": {"easy", usual, battleship.Second, false}, "for two": {match.Person, usual, battleship.First, false},
		"another fleet": {"easy", oneShip, battleship.First, false},
	} {
		m := begin(t, match.Terms{Opponent: game.opponent}, game.layout)
		m.Helped = game.helped
		finish(t, &m, game.winner)
		if m.CountsAsBest() != (name == "counts") {
			t.Error(name)
		}
	}
}
