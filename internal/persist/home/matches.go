package home

import (
	"context"
	"time"

	"github.com/google/uuid"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/versioned"
)

// Match is a game of Tris as it is stored.
type Match struct {
	ID      uuid.UUID   `json:"id"`
	Time    time.Time   `json:"time"`
	X       string      `json:"x"`
	O       string      `json:"o"`
	First   string      `json:"first"`
	Classic bool        `json:"classic"`
	Moves   []grid.Cell `json:"moves"`
}

// WithGame is the match with a game's rules and moves.
func (m Match) WithGame(game tris.Game) Match {
	m.First, m.Classic, m.Moves = game.First().String(), game.Rule() == tris.Classic, nil
	for _, cell := range game.Moves() {
		m.Moves = append(m.Moves, cell.Place())
	}
	return m
}

// Game plays the match again.
func (m Match) Game() (tris.Game, error) {
	first, err := tris.ParseSymbol(m.First)
	if err != nil {
		return tris.Game{}, problem.Corrupt
	}
	game := tris.NewGame(first, tris.RuleOf(m.Classic))
	for _, place := range m.Moves {
		if !place.Within(tris.Side) {
			return tris.Game{}, problem.Corrupt
		}
		if _, err := game.Play(tris.Human{Choice: tris.CellAt(place)}); err != nil {
			return tris.Game{}, problem.Corrupt
		}
	}
	return game, nil
}

func (f Folder) matches() versioned.Journal[Match] {
	return versioned.Journal[Match]{Format: versioned.Format[Match]{Name: "tavoliere/matches", Version: 1}, Path: f.path("tris", "matches.jsonl")}
}

// AddMatch records a finished match.
func (f Folder) AddMatch(ctx context.Context, match Match) error {
	if err := prepare(f.matches().Path); err != nil {
		return err
	}
	return f.matches().Append(ctx, match)
}

// Matches lists the matches, the latest first. One that was taken back and
// finished again appears once, with its last ending.
func (f Folder) Matches(ctx context.Context) ([]Match, error) {
	all, err := f.matches().Read(ctx)
	var matches []Match
	seen := map[uuid.UUID]bool{}
	for i := len(all) - 1; i >= 0; i-- {
		if _, broken := all[i].Game(); broken == nil && !seen[all[i].ID] {
			seen[all[i].ID] = true
			matches = append(matches, all[i])
		}
	}
	return matches, err
}
