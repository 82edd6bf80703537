package hextab

import (
	"bytes"
	"context"
	"image/png"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/software"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/sgf"
)

// state is what a draft keeps beside the record.
type state struct {
	Mode Mode `json:"mode"`
	// Branches is the child taken at each step from the root to the node shown.
	Branches []int      `json:"branches"`
	Player   hex.Player `json:"player"`
	Sequence string     `json:"sequence"`
	Numbers  bool       `json:"numbers"`
	Match    match      `json:"match"`
}

// Reader implements document.Tab.
func (t *Tab) Reader() document.Reader {
	return func(ctx context.Context, file document.File) (document.Opened, error) {
		record, warnings, err := kind.ParseHex(ctx, file.Data)
		return document.Opened{Warnings: warnings, Imported: hasExtension(file.Path, ".hsgf"), Apply: func() { t.show(record, file) }}, err
	}
}

func (t *Tab) show(record hex.Record, file document.File) {
	node := record.Root.End()
	t.mode, t.check.sequence = Checking, ""
	if len(record.Root.Children) > 0 {
		t.mode = Studying
	}
	if saved, found := document.StateIn[state](file); found && saved.Mode < modeCount && saved.Match.valid() {
		t.mode, t.check.sequence, t.numbers, t.play.match = saved.Mode, saved.Sequence, saved.Numbers, saved.Match
		if saved.Player == hex.O {
			t.check.player = hex.O
		}
		node = record.Root
		for _, branch := range saved.Branches {
			if branch >= 0 && branch < len(node.Children) {
				node = node.Children[branch]
			}
		}
	}
	t.start(place{record, node})
}

func hasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}

// Snapshot implements document.Tab.
func (t *Tab) Snapshot() document.Snapshot {
	record, board := sgf.Format(t.record), []byte(hextext.Format(t.position.Board))
	plain := t.record.IsPlainBoard()
	saved := state{Mode: t.mode, Player: t.check.player, Sequence: t.check.sequence, Numbers: t.numbers, Match: t.play.match}
	for _, node := range t.node.Path()[1:] {
		saved.Branches = append(saved.Branches, slices.Index(node.Parent.Children, node))
	}
	snapshot := document.Snapshot{
		Suggestion: t.T(i18n.HexGameFile) + sgf.Extension,
		State:      document.StateOf(saved),
		Fits:       func(path string) bool { return plain || hasExtension(path, sgf.Extension) },
		Draft:      func(context.Context) ([]byte, error) { return record, nil },
		Encode: func(_ context.Context, path string) (document.Encoded, error) {
			switch {
			case hasExtension(path, sgf.Extension):
				return document.Encoded{Data: record}, nil
			case plain:
				return document.Encoded{Data: board}, nil
			}
			return document.Encoded{}, problem.NeedsRecord
		},
	}
	if plain {
		snapshot.Suggestion = "hex.txt"
	}
	return snapshot
}

func (t *Tab) sizeSelect() *kit.Select {
	var sizes []string
	for size := hex.MinSize; size <= hex.MaxSize; size++ {
		sizes = append(sizes, strconv.Itoa(size)+" × "+strconv.Itoa(size))
	}
	return kit.NewSelect(sizes, t.position.Board.Size()-hex.MinSize, func(int) {})
}

// New implements document.Tab.
func (t *Tab) New() {
	size := t.sizeSelect()
	t.Show(kit.Dialog{
		Title: t.T(i18n.HexNewTitle), Body: container.NewVBox(kit.Labelled(t.T(i18n.HexSize), size)), Focus: size,
		Answers: []kit.Answer{t.CancelAnswer(), {Label: t.T(i18n.OK), Do: func() {
			t.host.Replace(func() { t.start(emptyPlace(hex.MinSize + size.SelectedIndex())) })
			t.Env.Focus(t.board)
		}}},
	})
}

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	return []document.Action{
		{Label: t.T(i18n.HexCopy), Do: t.copyBoard},
		{Label: t.T(i18n.HexPaste), Do: t.pasteBoard},
		{Label: t.T(i18n.HexExportText), Do: func() {
			t.host.Export(t.T(i18n.HexExportText), "hex.txt", document.Bytes([]byte(hextext.Format(t.position.Board)), nil))
		}},
		{Label: t.T(i18n.HexExportPNG), Do: t.exportPNG},
		{Label: t.T(i18n.HexEngineMenu), Do: t.play.askForEngine},
	}
}

func (t *Tab) copyBoard() {
	fyne.CurrentApp().Clipboard().SetContent(hextext.Format(t.position.Board))
	t.page.Status.Say(t.T(i18n.HexCopied), kit.Good)
}

func (t *Tab) pasteBoard() {
	record, warnings, err := kind.ParseHex(context.Background(), []byte(fyne.CurrentApp().Clipboard().Content()))
	if t.Fail(i18n.HexCannotPaste, err); err != nil {
		return
	}
	t.host.Replace(func() {
		t.show(record, document.File{})
		t.host.Edited()
		t.Fail(i18n.WarningsTitle, warnings.Err())
	})
}

func (t *Tab) exportPNG() {
	const width, height = 1600, 1080
	pic := t.picture
	sheet := software.NewCanvas()
	sheet.SetPadded(false)
	sheet.SetContent(paint.NewSurface(0, func(p *paint.Painter) { pic.draw(p, lattice(p.Bounds, pic.board.Size())) }))
	sheet.Resize(fyne.NewSize(width, height))
	image := sheet.Capture() // widgets are drawn only on the window's goroutine
	t.host.Export(t.T(i18n.HexExportPNG), "hex.png", func(context.Context, string) (document.Encoded, error) {
		var data bytes.Buffer
		err := png.Encode(&data, image)
		return document.Encoded{Data: data.Bytes()}, err
	})
}
