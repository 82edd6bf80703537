package seatab

import (
	"context"
	"errors"
	"path/filepath"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/recognise"
	"tavoliere/internal/persist/seamatrix"
	"tavoliere/internal/persist/shotfile"
)

// Snapshot implements document.Tab.
func (t *Tab) Snapshot() document.Snapshot {
	terms := t.harbour.terms
	saved := &draft.Battleship{Phase: t.phase, Opponent: terms.Opponent, Names: terms.Names, HitFiresAgain: terms.HitFiresAgain, Earlier: terms.Earlier}
	snapshot := t.scenes[t.phase].snapshot(saved)
	snapshot.State.Battleship = saved
	return snapshot
}

// matrixSnapshot is a board, which a fault keeps from being saved but not from being recovered.
func matrixSnapshot(words i18n.Language, board battleship.Board, fault error) document.Snapshot {
	matrix := []byte(seamatrix.Format(board))
	return document.Snapshot{
		Suggestion: words.T(i18n.SeaBoardFile) + ".txt",
		Write:      document.FileOf(exercise.Battleship, document.Bytes(matrix, fault)), Draft: document.Bytes(matrix, nil),
	}
}

func (a *assignment) snapshot(saved *draft.Battleship) document.Snapshot {
	saved.Basic, saved.HideShips, saved.Misses = a.rules == battleship.Basic, !a.showShips, battleship.ChartOf(a.shots).Misses.Cells()
	return matrixSnapshot(a.env.Language, a.board, nil)
}

func (a *assignment) restore(saved *draft.Battleship) {
	a.showShips = !saved.HideShips
	for _, cell := range saved.Misses {
		if cell.Within(battleship.Size) && a.board.At(cell) == battleship.Water {
			a.shots = append(a.shots, a.board.Fire(cell, a.rules))
		}
	}
}

func (h *harbour) snapshot(saved *draft.Battleship) document.Snapshot {
	saved.Ships, saved.First, saved.Basic = navalfile.ShipsOf(h.layout), navalfile.ShipsOf(h.first), true
	var fault error
	if contacts := h.layout.Contacts(); len(contacts) > 0 {
		fault = contacts[0]
	}
	return matrixSnapshot(h.env.Language, h.layout.Board(), fault)
}

func (h *harbour) restore(saved *draft.Battleship) {
	h.terms = match.Terms{Opponent: saved.Opponent, Names: saved.Names, HitFiresAgain: saved.HitFiresAgain, Earlier: saved.Earlier}
	h.covered = saved.Opponent == match.Person
	if first, _ := navalfile.LayoutOf(saved.First); first.Legal() && first.Fleet() == h.layout.Fleet() {
		h.first, h.covered = first, true
	}
}

func (b *battle) snapshot(*draft.Battleship) document.Snapshot {
	encoded := document.Bytes(navalfile.Encode(b.Match))
	return document.Snapshot{Suggestion: b.env.T(i18n.SeaGameFile) + navalfile.Extension, Write: document.FileOf(exercise.Battleship, encoded), Draft: encoded}
}

// Reader implements document.Tab.
func (t *Tab) Reader() document.Reader {
	chosen, readShots := t.assignment.rules, t.shotsReader()
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		if shotfile.IsNamed(file.Path) && file.State.Battleship == nil {
			return readShots(ctx, file)
		}
		if recognise.IsNavalGame(file.Data) {
			game, err := navalfile.Decode(file.Data)
			return document.Opened{Apply: func() { t.openBattle(game) }}, err
		}
		rules, saved := chosen, file.State.Battleship
		if saved != nil {
			rules = battleship.RulesOf(saved.Basic)
		}
		board, warnings, err := parse.Sea(ctx, file.Data, rules)
		under := func(rules battleship.Rules) document.Opened {
			return document.Opened{Warnings: warnings.ByBoardRow(), Apply: func() { t.showBoard(board, rules, saved) }}
		}
		if _, misshapen := errors.AsType[battleship.ShapeError](err); !misshapen {
			return under(rules), problem.ByBoardRow(err)
		}
		faults, opened := problem.In(filepath.Base(file.Path), problem.ByBoardRow(err)), under(battleship.Basic)
		opened.Confirm = func(proceed func(document.Opened)) {
			t.offerBasicRules(faults, func() { proceed(under(battleship.Basic)) })
		}
		return opened, nil
	}
}

// shotsReader reads shots to fire at the board that is open.
func (t *Tab) shotsReader() document.Reader {
	exercising := t.phase == draft.Exercising
	return func(_ context.Context, file document.File) (document.Opened, error) {
		if !exercising {
			return document.Opened{}, i18n.Say(i18n.SeaShotsNeedBoard)
		}
		cells, err := shotfile.Parse(file.Data)
		return document.Opened{Aside: true, Apply: func() { t.assignment.fireAll(cells) }}, err
	}
}

func (t *Tab) openShots() {
	t.host.OpenWith(t.env.T(i18n.SeaOpenShots), []string{shotfile.Extension, ".txt"}, t.shotsReader())
}

// exportBoard writes the exercise's board, or the fleet being placed, as a matrix. It gives no hidden fleet away.
func (t *Tab) exportBoard() {
	if t.phase == draft.Fighting || t.phase == draft.Placing && t.harbour.covered {
		t.env.Dialogs.Fail(i18n.CannotSave, i18n.Say(i18n.SeaNoBoardToExport))
		return
	}
	board := t.Snapshot()
	t.host.Export(t.env.T(i18n.SeaSaveBoard), board.Suggestion, board.Write)
}

// showBoard opens a board, as a draft had it if there is one.
func (t *Tab) showBoard(board battleship.Board, rules battleship.Rules, saved *draft.Battleship) {
	t.openBoard(board, rules)
	if saved == nil {
		return
	}
	t.assignment.restore(saved)
	if saved.Phase == draft.Placing {
		ships, _ := navalfile.LayoutOf(saved.Ships) // a draft is checked when it is read
		t.assignment.rules = battleship.Full
		t.openHarbour(ships)
	}
	t.harbour.restore(saved)
	t.refresh()
}

func (t *Tab) offerBasicRules(faults error, proceed func()) {
	t.env.Dialogs.Show(dialogs.Dialog{Title: t.env.T(i18n.SeaNeedsBasic), Body: widgets.Prose(t.env.Error(faults)), Width: 600, Answers: []dialogs.Answer{
		t.env.Dialogs.CancelAnswer(), {Label: t.env.T(i18n.SeaOpenBasic), Do: proceed},
	}})
}
