package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

const (
	headerHeight = 52
	unsavedMark  = "• "
)

// header is the row of tabs, the document's name and the common commands.
type header struct {
	shell    *Shell
	content  *fyne.Container
	tabs     [exercise.Count]*widgets.Button
	name     *widgets.Caption
	warnings *widgets.Button
}

func newHeader(s *Shell) *header {
	h := &header{shell: s, name: widgets.NewRemark(1)}
	h.name.Draw = func(p *paint.Painter) {
		p.Paragraph(h.name.Text, p.Bounds, paint.Plain(theme.TextSize(), p.Muted).Right())
	}
	left := container.NewHBox()
	for id := range exercise.Count {
		h.tabs[id] = widgets.NewButton("", look.Icon(id), func() { s.Select(id) })
		left.Add(h.tabs[id])
	}
	h.warnings = widgets.NewButton("", theme.NewWarningThemedResource(theme.WarningIcon()), func() {
		s.env.Dialogs.Inform(s.env.T(i18n.WarningsTitle), widgets.Prose(s.env.Error(s.document().Warnings)))
	})
	right := container.NewHBox(h.warnings,
		widgets.NewButton("", theme.FolderOpenIcon(), func() { s.document().Open() }).Flat(),
		widgets.NewButton("", theme.DocumentSaveIcon(), func() { s.document().Save() }).Flat(),
		widgets.NewButton("", theme.ContentUndoIcon(), func() { s.document().Step(undo.Back) }).Flat(),
		widgets.NewButton("", theme.ContentRedoIcon(), func() { s.document().Step(undo.Forward) }).Flat(),
		widgets.NewButton("", theme.HelpIcon(), s.showRules).Flat(),
	)
	row := widgets.Border(nil, nil, left, right, h.name)
	h.content = widgets.Arrange(nil, func(box paint.Box) {
		gap := look.Scaled(widgets.Gap)
		paint.Box{X: gap, Y: gap * 0.7, W: box.W - 2*gap, H: box.H - gap*1.4}.Place(row)
	}, row)
	return h
}

func (h *header) refresh() {
	s := h.shell
	for id := range exercise.Count {
		tab := h.tabs[id]
		tab.Text, tab.Importance = s.env.Exercise(id), widget.LowImportance
		if id == s.current {
			tab.Importance = widget.HighImportance
		}
		if s.unsaved(id) {
			tab.Text = unsavedMark + tab.Text
		}
	}
	warnings := s.document().Warnings
	h.warnings.Text = s.env.N(i18n.WarningCount, len(warnings.Problems)+warnings.More)
	widgets.Reveal(!warnings.Empty(), h.warnings)
	h.name.Text = s.document().Title()
	h.content.Refresh()
	notice := ""
	if !warnings.Empty() {
		notice = s.env.Error(warnings.Problems[0])
	}
	if page := s.pages[s.current]; page != nil {
		page.Notify(notice)
	}
}
