package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/kind"
)

const (
	headerHeight = 52
	unsavedMark  = "• "
)

// header is the row of tabs, the document's name and the common commands.
type header struct {
	shell    *Shell
	content  *fyne.Container
	tabs     [kind.ExerciseCount]*kit.Button
	name     *kit.Caption
	warnings *kit.Button
}

func newHeader(s *Shell) *header {
	h := &header{shell: s, name: kit.NewRemark(1)}
	h.name.Draw = func(p *paint.Painter) {
		p.Paragraph(h.name.Text, p.Bounds, paint.Plain(theme.TextSize(), p.Muted).Right())
	}
	left := container.NewHBox()
	for exercise := range kind.ExerciseCount {
		h.tabs[exercise] = kit.NewButton("", look.Icon(exercise), func() { s.Select(exercise) })
		left.Add(h.tabs[exercise])
	}
	h.warnings = kit.NewButton("", theme.NewWarningThemedResource(theme.WarningIcon()), func() {
		s.env.Inform(s.env.T(i18n.WarningsTitle), kit.Prose(s.env.Error(s.document().Warnings)))
	})
	right := container.NewHBox(h.warnings,
		kit.NewButton("", theme.FolderOpenIcon(), func() { s.document().Open() }).Flat(),
		kit.NewButton("", theme.DocumentSaveIcon(), func() { s.document().Save() }).Flat(),
		kit.NewButton("", theme.ContentUndoIcon(), func() { s.document().Step(kit.Back) }).Flat(),
		kit.NewButton("", theme.ContentRedoIcon(), func() { s.document().Step(kit.Forward) }).Flat(),
		kit.NewButton("", theme.HelpIcon(), s.showRules).Flat(),
	)
	row := kit.Border(nil, nil, left, right, h.name)
	h.content = kit.Arrange(nil, func(box paint.Box) {
		gap := look.Scaled(kit.Gap)
		paint.Box{X: gap, Y: gap * 0.7, W: box.W - 2*gap, H: box.H - gap*1.4}.Place(row)
	}, row)
	return h
}

func (h *header) refresh() {
	s := h.shell
	for exercise := range kind.ExerciseCount {
		tab := h.tabs[exercise]
		tab.Text, tab.Importance = s.env.Exercise(exercise), widget.LowImportance
		if exercise == s.current {
			tab.Importance = widget.HighImportance
		}
		if s.unsaved(exercise) {
			tab.Text = unsavedMark + tab.Text
		}
	}
	warnings := s.document().Warnings
	h.warnings.Text = s.env.N(i18n.WarningCount, len(warnings.Problems)+warnings.More)
	kit.Reveal(!warnings.Empty(), h.warnings)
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
