package hextab

import (
	"context"
	"path/filepath"
	"slices"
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
	node := record.Shown()
	t.mode, t.check.sequence = draft.Checking, ""
	t.play.clocks.reset(t.play.clocks.Allowance)
	if len(record.Root.Children) > 0 || record.After != "" {
		t.mode = draft.Studying
	}
	if saved != nil {
		t.mode, t.check.player, t.check.sequence, t.game.numbered = saved.Mode, saved.Checked.Player(), saved.Sequence, saved.Numbers
		t.play.match = computer.Match{Rival: saved.Rival, Human: saved.Human.Player(), SwapRule: saved.SwapRule}
		t.play.clocks.reset(saved.Allowance)
		t.play.clocks.Used[hex.X], t.play.clocks.Used[hex.O] = saved.UsedByX, saved.UsedByO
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
		Game: t.game.number, Allowance: t.play.clocks.Allowance,
	}
	if saved.Allowance > 0 {
		saved.UsedByX, saved.UsedByO = saved.Allowance-t.play.clocks.Left(hex.X, t.env.Awake()), saved.Allowance-t.play.clocks.Left(hex.O, t.env.Awake())
		saved.Waiting = true // the clocks stand still until the game is taken up again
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
			t.host.Replace(func() {
				t.play.waiting = false
				if t.mode == draft.Puzzling {
					t.mode = draft.Playing
				}
				t.start(emptyPlace(hex.MinSize+size.SelectedIndex()), nil)
			})
			t.env.Keyboard.Focus(t.board)
		}}},
	})
}

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	return []document.Action{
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

// rematch starts again on a board of the same size, with the colours exchanged. A plain game that
// was never saved is let go without a question, since Undo brings it back.
func (t *Tab) rematch() {
	replace := t.host.Restart
	if t.host.Path() != "" || len(t.game.record.Root.Setup) > 0 || t.game.isAnnotated() {
		replace = t.host.Replace
	}
	replace(func() {
		before := t.game.clone()
		t.play.waiting, t.play.match.Human = false, t.play.match.Human.Opponent()
		t.start(emptyPlace(t.game.record.Empty.Size()), nil)
		t.game.history.Record(before)
	})
	t.env.Keyboard.Focus(t.board)
}
