package home

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/persist/versioned"
)

// Victory is a game of battleship won against the computer.
type Victory struct {
	Time  time.Time `json:"time"`
	Name  string    `json:"name"`
	Level string    `json:"level"`
	Shots int       `json:"shots"`
	// Fleet is where the computer's ships lay, which tells a game that was saved and won again.
	Fleet battleship.Area `json:"fleet"`
}

// VictoryIn is a match's, and whether it counts.
func VictoryIn(m match.Match, now time.Time) (Victory, bool) {
	shots, sunk := m.Game.ShotsBy(battleship.First), m.Game.Layout(battleship.Second)
	return Victory{now, m.Names[battleship.First], m.Level.String(), len(shots), sunk.Area()}, m.CountsAsBest()
}

func (f Folder) victories() versioned.Journal[Victory] {
	return versioned.Journal[Victory]{Format: versioned.Format[Victory]{Name: "tavoliere/victories", Version: 1}, Path: f.path("battleship", "victories.jsonl")}
}

// AddVictory records one.
func (f Folder) AddVictory(ctx context.Context, victory Victory) error {
	if err := prepare(f.victories().Path); err != nil {
		return err
	}
	return f.victories().Append(ctx, victory)
}

// Victories lists them, the shortest first. Of two over one fleet only the earlier counts.
func (f Folder) Victories(ctx context.Context) ([]Victory, error) {
	all, err := f.victories().Read(ctx)
	seen := map[battleship.Area]bool{}
	all = slices.DeleteFunc(all, func(v Victory) bool {
		again := seen[v.Fleet]
		seen[v.Fleet] = true
		return again
	})
	slices.SortStableFunc(all, func(a, b Victory) int { return cmp.Compare(a.Shots, b.Shots) })
	return all, err
}
