package hextab

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/hexmoves"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/parse"
	"tavoliere/internal/persist/problem"
)

func (t *Tab) copyText(text string, err error) {
	if !t.env.Dialogs.Fail(i18n.HexCannotCopy, err) {
		fyne.CurrentApp().Clipboard().SetContent(text)
		t.page.Status.Say(t.env.T(i18n.HexCopied), widgets.Good)
	}
}

func (t *Tab) copyBoard() { t.copyText(hextext.Format(t.picture.Board), nil) }

func (t *Tab) copyLink() { t.copyText(hexmoves.Link(t.game.record, t.game.node)) }

func (t *Tab) copyList() { t.copyText(hexmoves.List(t.game.record, t.game.node)) }

// Paste implements document.Paster.
func (t *Tab) Paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	if t.isAnswer(text) {
		t.check.entry.SetText(text)
		return
	}
	// A list of moves has no size, so a blank board lends it its own.
	size := t.game.record.Empty.Size()
	if !t.game.record.IsBlank() || size < hexmoves.LeastSize(text) {
		size = 0
	}
	record, warnings, err := parse.SizedHex(context.Background(), []byte(text), size)
	if t.env.Dialogs.Fail(i18n.HexCannotPaste, problem.ByBoardRow(err)) {
		return
	}
	t.host.Replace(func() {
		t.show(record, nil, warnings.BoardRows())
		if t.mode == draft.Checking { // a game is still there to be copied again, and autosave keeps it too
			t.host.Edited()
		}
		t.env.Dialogs.Fail(i18n.WarningsTitle, warnings.ByBoardRow().Err())
	})
}

// isAnswer tells a student's sequence, pasted on a board being checked, from a list of moves: it has commas, or words.
func (t *Tab) isAnswer(text string) bool {
	if t.mode != draft.Checking || t.game.record.IsBlank() || hexmoves.IsLink(text) {
		return false
	}
	if hexmoves.IsList(text) && !strings.Contains(text, ",") {
		return false
	}
	claim, err := hex.ParseClaim(text)
	_, _, notABoard := parse.Hex(context.Background(), []byte(text))
	return err == nil && (claim.NoWin || len(claim.Sequence) > 1) && (notABoard != nil || hexmoves.IsList(text))
}
