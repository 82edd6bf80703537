package hextab

import (
	"context"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"

	"tavoliere"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/gui/boards/hexboard"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/save"
	"tavoliere/internal/persist/sgf"
)

// Reader implements document.Tab.
func (t *Tab) Reader() document.Reader {
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		record, warnings, err := parse.Hex(ctx, file.Data)
		if saved := file.State.Hex; err == nil && saved != nil && saved.Game > 0 {
			record, _, err = sgf.ParseGame(file.Data, saved.Game)
		}
		if file.Example == tavoliere.HexExample { // its misprint is the exam's, and nothing for the user to mend
			return document.Opened{Remark: i18n.HexExamRemark, Apply: func() { t.show(record, nil, nil) }}, err
		}
		show := func() { t.show(record, file.State.Hex, warnings.BoardRows()) }
		return document.Opened{Warnings: warnings.ByBoardRow(), Apply: show}, problem.ByBoardRow(err)
	}
}

func (t *Tab) show(record hex.Record, saved *draft.Hex, doubted []int) {
	t.putGameAside()
	if saved != nil {
		t.restore(record, saved, doubted)
		return
	}
	t.mode, t.check.sequence = draft.Checking, ""
	if len(record.Root.Children) > 0 || record.After != "" {
		t.mode = draft.Studying
	}
	t.start(record, doubted)
}

func (t *Tab) restore(record hex.Record, saved *draft.Hex, doubted []int) {
	t.mode, t.check.player, t.check.sequence, t.game.numbered = saved.Mode, saved.Checked.Player(), saved.Sequence, saved.Numbers
	t.play.after.challenge = computer.Challenge{}
	t.doubted, t.playedHere = doubted, t.host.Path() == ""
	t.game.takeUp(saved.Match(record))
	t.animate()
}

func (t *Tab) state() *draft.Hex {
	saved := &draft.Hex{Mode: t.mode, Checked: draft.SideOf(t.check.player), Sequence: t.check.sequence, Numbers: t.game.numbered, Game: t.game.number}
	saved.SetMatch(t.game.match)
	return saved
}

// putGameAside keeps a game that was played here within reach, since nobody is asked to save a casual one.
func (t *Tab) putGameAside() {
	if t.playedHere && t.game.match.HasBegun() {
		t.game.match.Pause()
		t.lastGame = new(t.game.match.Snapshot())
	}
	t.playedHere = false
}

func (t *Tab) resumeLastGame() {
	t.host.Replace(func() {
		last := *t.lastGame
		t.lastGame = nil
		t.putGameAside()
		t.review.forget()
		t.mode, t.doubted, t.playedHere = draft.Playing, nil, true
		t.game.takeUp(last)
	})
}

func (t *Tab) boardText() document.Encoder {
	return document.Bytes([]byte(hextext.Format(t.game.position.Board)), nil)
}

func hasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}

// Snapshot implements document.Tab.
func (t *Tab) Snapshot() document.Snapshot {
	record, board, plain := document.Bytes(sgf.Format(t.game.record), nil), t.boardText(), t.game.record.IsPlainBoard()
	snapshot := document.Snapshot{
		Suggestion: t.env.T(i18n.HexGameFile) + sgf.Extension, Draft: record, State: draft.State{Hex: t.state()},
		Fits: func(path string) bool {
			return plain && !hasExtension(path, ".hsgf") || hasExtension(path, sgf.Extension)
		},
		Write: func(ctx context.Context, target *save.Target) (document.Written, error) {
			content := document.Bytes(nil, problem.NeedsRecord)
			if hasExtension(target.Path, sgf.Extension) {
				content = record
			} else if plain {
				content = board
			}
			written, err := document.FileOf(exercise.Hex, content)(ctx, target)
			written.Saved = func() {
				t.doubted = nil
				t.refresh()
			}
			return written, err
		},
	}
	if plain {
		snapshot.Suggestion = "hex.txt"
	}
	return snapshot
}

func (t *Tab) sizeSelect() *widgets.Select {
	var sizes []string
	for size := hex.MinSize; size <= hex.MaxSize; size++ {
		sizes = append(sizes, sizeName(size))
	}
	return widgets.NewSelect(sizes, t.game.position.Board.Size()-hex.MinSize, func(int) {})
}

// New implements document.Tab.
func (t *Tab) New() {
	size := t.sizeSelect()
	t.env.Dialogs.Show(dialogs.Dialog{
		Title: t.env.T(i18n.HexNewTitle), Body: container.NewVBox(widgets.Labelled(t.env.T(i18n.HexSize), size)), Focus: size,
		Answers: []dialogs.Answer{t.env.Dialogs.CancelAnswer(), {Label: t.env.T(i18n.OK), Do: func() {
			t.beginGame(func() { t.game.match.Restart(emptyBoard(hex.MinSize + size.SelectedIndex())) })
		}}},
	})
}

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	actions := []document.Action{
		{Label: t.env.T(i18n.HexPaste), Do: t.Paste},
		{Label: t.env.T(i18n.HexCopy), Do: t.copyBoard},
		{Label: t.env.T(i18n.HexCopyLink), Do: t.copyLink},
		{Label: t.env.T(i18n.HexCopyList), Do: t.copyList},
		{Label: t.env.T(i18n.HexExportText), Do: func() {
			t.host.Export(t.env.T(i18n.HexExportText), "hex.txt", document.FileOf(exercise.Hex, t.boardText()))
		}},
		{Label: t.env.T(i18n.HexDetails), Do: func() { askForDetails(t.env, t.game) }},
		{Label: t.env.T(i18n.HexStyle), Do: func() { askForStyle(t.env, t.picture.Board, t.refresh) }},
	}
	if t.lastGame != nil {
		actions = append(actions, document.Action{Label: t.env.T(i18n.ResumeLastGame), Do: t.resumeLastGame})
	}
	return actions
}

// Illustration implements document.Tab.
func (t *Tab) Illustration(solved bool) document.Illustration {
	pic := hexboard.Picture{Board: t.picture.Board}
	if t.mode != draft.Checking {
		pic = styled(t.env, pic.Board)
		pic.Labels, pic.Marks = t.picture.Labels, t.picture.Marks
	}
	if solved {
		pic.Chain = pic.Board.Check(pic.Board.Winner()).Chain
	}
	if solved && t.mode == draft.Puzzling {
		pic.Ghosts = t.puzzles.solution()
	}
	return document.Illustration{Aspect: 1.55, Draw: pic.DrawIn}
}

func sizeName(size int) string { return strconv.Itoa(size) + " × " + strconv.Itoa(size) }

func (t *Tab) rematch() { t.beginGame(t.game.match.Rematch) }

// challenge begins a game on the same board and side, against another rival.
func (t *Tab) challenge(rival computer.Rival) {
	t.beginGame(func() {
		played := t.game.match
		played.Restart(played.Record.Empty)
		terms := played.Terms
		terms.Rival = rival
		played.SetTerms(terms)
	})
}

// beginGame lets restart empty the board. In Play, Undo brings the old game back.
func (t *Tab) beginGame(restart func()) {
	t.host.Replace(func() {
		t.putGameAside()
		restart()
		if t.mode == draft.Puzzling {
			t.mode = draft.Playing
		}
		if t.mode != draft.Playing {
			t.game.match.Open(t.game.match.State)
		}
		t.review.forget()
		t.doubted = nil
		t.game.restart()
	})
	t.env.Keyboard.Focus(t.board)
}
