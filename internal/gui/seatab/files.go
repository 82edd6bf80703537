package seatab

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/seamatrix"
)

// state is what a draft keeps beside the board or the game.
type state struct {
	Phase     phase `json:"phase"`
	Basic     bool  `json:"basic"`
	HideShips bool  `json:"hideShips"`
	// Misses is the exercise's shots into water, which its file cannot hold.
	Misses []grid.Cell `json:"misses"`
	// Ships is the fleet being placed, which may be illegal for the moment.
	Ships    battleship.Layout `json:"ships"`
	First    battleship.Layout `json:"first"`
	Opponent int               `json:"opponent"`
}

// Snapshot implements document.Tab.
func (t *Tab) Snapshot() document.Snapshot {
	saved := state{Phase: t.phase, Opponent: t.harbour.opponent}
	snapshot := t.scenes[t.phase].snapshot(&saved)
	snapshot.State = document.StateOf(saved)
	return snapshot
}

func (t *Tab) matrixSnapshot(board battleship.Board, err error) document.Snapshot {
	matrix := []byte(seamatrix.Format(board))
	return document.Snapshot{
		Suggestion: t.T(i18n.SeaBoardFile) + ".txt", Encode: document.Bytes(matrix, err),
		Draft: func(context.Context) ([]byte, error) { return matrix, nil },
	}
}

func (e *exercise) snapshot(saved *state) document.Snapshot {
	saved.Basic, saved.HideShips, saved.Misses = e.rules == battleship.Basic, !e.showShips, e.chart(nil).Misses.Cells()
	return e.matrixSnapshot(e.board, nil)
}

func (h *harbour) snapshot(saved *state) document.Snapshot {
	saved.Ships, saved.First, saved.Basic = h.layout, h.first, true
	var fault error
	if contacts := h.layout.Contacts(); len(contacts) > 0 {
		fault = contacts[0]
	}
	return h.matrixSnapshot(h.layout.Board(), fault)
}

func (b *battle) snapshot(*state) document.Snapshot {
	return document.Snapshot{Suggestion: b.T(i18n.SeaGameFile) + navalfile.Extension, Encode: document.Bytes(navalfile.Encode(b.Match))}
}

// Reader implements document.Tab.
func (t *Tab) Reader() document.Reader {
	chosen := t.exercise.rules
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		if kind.IsNavalGame(file.Data) {
			match, err := navalfile.Decode(file.Data)
			return document.Opened{Apply: func() { t.battle.open(match) }}, err
		}
		rules := chosen
		saved, isDraft := document.StateIn[state](file)
		if isDraft {
			rules = battleship.RulesOf(saved.Basic)
		}
		var opened document.Opened
		board, warnings, err := kind.ParseSea(ctx, file.Data, rules)
		if _, misshapen := errors.AsType[battleship.ShapeError](err); misshapen {
			faults := problem.In(filepath.Base(file.Path), err)
			opened.Confirm = func(proceed func()) { t.offerBasicRules(faults, proceed) }
			rules, err = battleship.Basic, nil
		}
		opened.Warnings, opened.Apply = warnings, func() {
			t.exercise.open(board, rules)
			if isDraft {
				t.restore(saved)
			}
		}
		return opened, err
	}
}

func (t *Tab) restore(saved state) {
	unsound := func(ship battleship.Ship) bool {
		return ship.Length < 1 || ship.Length > battleship.MaxLength || !ship.OnBoard()
	}
	t.harbour.opponent, t.exercise.showShips = min(max(saved.Opponent, 0), secondPerson), !saved.HideShips
	for _, cell := range saved.Misses {
		if cell.Within(battleship.Size) && t.exercise.board.At(cell) == battleship.Water {
			t.exercise.shots = append(t.exercise.shots, battleship.Shot{Cell: cell, Answer: battleship.Miss})
		}
	}
	if saved.Phase == placing && !slices.ContainsFunc(slices.Concat(saved.Ships, saved.First), unsound) {
		t.exercise.rules = battleship.Full
		t.harbour.open(saved.Ships)
		if saved.First.Fleet() == saved.Ships.Fleet() && len(saved.First.Contacts()) == 0 {
			t.harbour.first, t.harbour.covered = saved.First, len(saved.First) > 0
		}
	}
	t.refresh()
}

func (t *Tab) offerBasicRules(faults error, proceed func()) {
	t.Show(kit.Dialog{Title: t.T(i18n.SeaNeedsBasic), Body: kit.Prose(t.Error(faults)), Width: 600, Answers: []kit.Answer{
		t.CancelAnswer(), {Label: t.T(i18n.SeaOpenBasic), Do: proceed},
	}})
}
