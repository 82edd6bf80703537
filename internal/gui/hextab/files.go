package hextab

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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
		show := func() { t.show(record, file.State.Hex, warnings.BoardRows()) }
		return document.Opened{Warnings: warnings.ByBoardRow(), Imported: hasExtension(file.Path, ".hsgf"), Apply: show}, problem.ByBoardRow(err)
	}
}

func (t *Tab) show(record hex.Record, saved *draft.Hex, doubted []int) {
	node := record.Root.End()
	t.mode, t.check.sequence = draft.Checking, ""
	if len(record.Root.Children) > 0 {
		t.mode = draft.Studying
	}
	if saved != nil {
		t.mode, t.check.player, t.check.sequence, t.game.numbered = saved.Mode, saved.Checked.Player(), saved.Sequence, saved.Numbers
		t.play.match = computer.Match{Rival: saved.Rival, Human: saved.Human.Player(), SwapRule: saved.SwapRule}
		t.play.waiting, node = saved.Waiting, record.Root
		for _, branch := range saved.Branches {
			if branch >= 0 && branch < len(node.Children) {
				node = node.Children[branch]
			}
		}
	}
	t.start(place{record, node}, doubted)
}

func (t *Tab) state() *draft.Hex {
	match := t.play.match
	saved := &draft.Hex{
		Mode: t.mode, Checked: draft.SideOf(t.check.player), Sequence: t.check.sequence, Numbers: t.game.numbered,
		Rival: match.Rival, Human: draft.SideOf(match.Human), SwapRule: match.SwapRule, Waiting: t.play.waiting,
	}
	for _, node := range t.game.node.Path()[1:] {
		saved.Branches = append(saved.Branches, slices.Index(node.Siblings(), node))
	}
	return saved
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
		Fits: func(path string) bool { return plain || hasExtension(path, sgf.Extension) },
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
		sizes = append(sizes, strconv.Itoa(size)+" × "+strconv.Itoa(size))
	}
	return widgets.NewSelect(sizes, t.game.position.Board.Size()-hex.MinSize, func(int) {})
}

// New implements document.Tab.
func (t *Tab) New() {
	size := t.sizeSelect()
	t.env.Dialogs.Show(dialogs.Dialog{
		Title: t.env.T(i18n.HexNewTitle), Body: container.NewVBox(widgets.Labelled(t.env.T(i18n.HexSize), size)), Focus: size,
		Answers: []dialogs.Answer{t.env.Dialogs.CancelAnswer(), {Label: t.env.T(i18n.OK), Do: func() {
			t.host.Replace(func() {
				t.play.waiting = false
				t.start(emptyPlace(hex.MinSize+size.SelectedIndex()), nil)
			})
			t.env.Keyboard.Focus(t.board)
		}}},
	})
}

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	return []document.Action{
		{Label: t.env.T(i18n.HexCopy), Do: t.copyBoard},
		{Label: t.env.T(i18n.HexPaste), Do: t.pasteBoard},
		{Label: t.env.T(i18n.HexExportText), Do: func() {
			t.host.Export(t.env.T(i18n.HexExportText), "hex.txt", document.FileOf(exercise.Hex, t.boardText()))
		}},
		{Label: t.env.T(i18n.HexEngineMenu), Do: t.play.askForEngine},
	}
}

func (t *Tab) copyBoard() {
	fyne.CurrentApp().Clipboard().SetContent(hextext.Format(t.game.position.Board))
	t.page.Status.Say(t.env.T(i18n.HexCopied), widgets.Good)
}

func (t *Tab) pasteBoard() {
	record, warnings, err := parse.Hex(context.Background(), []byte(fyne.CurrentApp().Clipboard().Content()))
	if t.env.Dialogs.Fail(i18n.HexCannotPaste, problem.ByBoardRow(err)) {
		return
	}
	t.host.Replace(func() {
		t.show(record, nil, warnings.BoardRows())
		t.host.Edited()
		t.env.Dialogs.Fail(i18n.WarningsTitle, warnings.ByBoardRow().Err())
	})
}

// Illustration implements document.Tab.
func (t *Tab) Illustration(solved bool) document.Illustration {
	pic := hexboard.Picture{Board: t.game.position.Board}
	if t.mode != draft.Checking {
		pic.Labels = t.picture.Labels
	}
	if solved {
		pic.Chain = pic.Board.Check(pic.Board.Winner()).Chain
	}
	return document.Illustration{Aspect: 1.6, Draw: pic.DrawIn}
}
