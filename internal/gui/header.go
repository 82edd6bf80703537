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
	shell          *Shell
	content        *fyne.Container
	tabs           [exercise.Count]*widgets.Button
	left, right    *fyne.Container
	name           *widgets.Caption
	previous, next *widgets.Button
	class          *widgets.Button
	// editing is the buttons that need a document.
	editing []fyne.Disableable
}

// nameWidth is the least room for the document's name, before the theme's scale.
const nameWidth = 70

func newHeader(s *Shell) *header {
	h := &header{shell: s, name: widgets.NewRemark(1), left: container.NewHBox()}
	h.name.Draw = h.drawName
	for id := range exercise.Count {
		h.tabs[id] = widgets.NewButton("", look.Icon(id), func() { s.Select(id) })
		h.left.Add(h.tabs[id])
	}
	h.class = widgets.NewButton("", look.ClassIcon, s.ShowClass)
	h.left.Add(h.class)
	h.previous = widgets.NewButton("", look.PreviousFileIcon, func() { s.document().OpenNeighbour(undo.Back) }).Flat()
	h.next = widgets.NewButton("", look.NextFileIcon, func() { s.document().OpenNeighbour(undo.Forward) }).Flat()
	save := widgets.NewButton("", theme.DocumentSaveIcon(), func() { s.inFront().Save() }).Flat()
	back := widgets.NewButton("", theme.ContentUndoIcon(), func() { s.inFront().Step(undo.Back) }).Flat()
	forward := widgets.NewButton("", theme.ContentRedoIcon(), func() { s.inFront().Step(undo.Forward) }).Flat()
	h.editing = []fyne.Disableable{save, back, forward}
	h.right = container.NewHBox(h.previous, h.next, widgets.NewButton(s.env.T(i18n.OpenEllipsis), theme.FolderOpenIcon(), s.askToOpen),
		save, back, forward, widgets.NewButton("", theme.HelpIcon(), s.showRules).Flat())
	row := widgets.Border(nil, nil, h.left, h.right, h.name)
	h.content = widgets.Arrange(nil, func(box paint.Box) {
		gap := look.Scaled(widgets.Gap)
		h.labelTabs(box.W - 2*gap - h.right.MinSize().Width - look.Scaled(nameWidth))
		paint.Box{X: gap, Y: gap * 0.7, W: box.W - 2*gap, H: box.H - gap*1.4}.Place(row)
	}, row)
	return h
}

func (h *header) drawName(p *paint.Painter) {
	style := paint.Plain(theme.TextSize(), p.Muted).Right()
	number, files := h.shell.document().Place()
	if files < 2 || h.shell.class.shown {
		p.Clipped(h.name.Text, p.Bounds, style)
		return
	}
	name, place := p.Bounds.CutTop(p.Bounds.H / 2)
	p.Clipped(h.name.Text, name, style)
	p.Paragraph(h.shell.env.T(i18n.FileNumber, number, files), place, paint.Plain(look.Scaled(12), p.Muted).Right())
}

// labelTabs leaves only the current tab its name if the names do not fit a width.
func (h *header) labelTabs(width float32) {
	s := h.shell
	for _, all := range []bool{true, false} {
		for id := range exercise.Count {
			label := ""
			if all || id == s.current && !s.class.shown {
				label = s.env.Exercise(id)
			}
			if s.unsaved(id) {
				label = unsavedMark + label
			}
			h.tabs[id].SetText(label)
		}
		label := ""
		if all || s.class.shown {
			label = s.env.T(i18n.ClassTab)
		}
		if s.marksUnsaved() {
			label = unsavedMark + label
		}
		h.class.SetText(label)
		if width <= 0 || h.left.MinSize().Width <= width {
			return
		}
	}
}

func (h *header) refresh() {
	s, current := h.shell, h.shell.document()
	for id, tab := range h.tabs {
		tab.Importance = widget.LowImportance
		if exercise.ID(id) == s.current && !s.class.shown {
			tab.Importance = widget.HighImportance
		}
	}
	h.class.Importance = widget.LowImportance
	_, files := current.Place()
	_, hasPrevious := current.Neighbour(undo.Back)
	_, hasNext := current.Neighbour(undo.Forward)
	widgets.Enable(s.inFront() != nil, h.editing...)
	widgets.Reveal(files > 1 && !s.class.shown, h.previous, h.next)
	widgets.Enable(hasPrevious, h.previous)
	widgets.Enable(hasNext, h.next)
	h.name.Text = ""
	if s.inFront() != nil {
		h.name.Text = s.inFront().Title()
	}
	if s.class.shown {
		h.class.Importance = widget.HighImportance
	}
	h.content.Refresh()
}
