package gui

import (
	"os"
	"slices"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/classtab"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/persist/parse"
)

// These stand in the settings for the Class tab, and for its page that marks.
const (
	classTabName   = "class"
	markingTabName = "marking"
)

// classroom is the Class tab. While it is shown the current exercise's
// document stays behind it, out of reach of every command.
type classroom struct {
	tab   *classtab.Tab
	page  *widgets.Page
	shown bool
	// waiting is set if the marked class's draft had unsaved work at the start.
	waiting bool
}

// marks is the marked class, once its page has been used.
func (s *Shell) marks() *document.Document {
	if s.class.tab == nil || !s.class.tab.Marks().Ready() {
		return nil
	}
	return s.class.tab.Marks()
}

// marksUnsaved also knows of work that waits in the draft.
func (s *Shell) marksUnsaved() bool {
	if marks := s.marks(); marks != nil {
		return marks.Unsaved()
	}
	return s.class.waiting
}

func (s *Shell) showsMarking() bool {
	return s.class.shown && s.class.tab != nil && s.class.tab.ShowsMarking()
}

// inFront is the document that commands are about. It is nil on the Class tab's other pages.
func (s *Shell) inFront() *document.Document {
	switch {
	case s.showsMarking():
		return s.marks()
	case s.class.shown:
		return nil
	}
	return s.document()
}

func (s *Shell) showMarking() {
	s.ShowClass()
	s.class.tab.ShowMarking()
}

// ShowClass shows the Class tab, and builds it if this is its first use.
func (s *Shell) ShowClass() {
	if s.class.tab == nil {
		s.class.tab = classtab.New(s.env, s.documentShell(), s.present)
	}
	if s.class.page == nil {
		s.class.page = s.class.tab.Build()
	}
	s.leaveTab()
	s.class.shown = true
	s.class.tab.Refresh()
	s.refresh()
}

func (s *Shell) showPracticeSets() {
	s.ShowClass()
	s.class.tab.ShowPractice(s.current)
}

// askToOpen asks for a file of the current tab's, or from the Class tab of any.
func (s *Shell) askToOpen() {
	if !s.class.shown {
		s.document().Open()
		return
	}
	extensions := []string{gradebook.Extension, custom.Extension, ".zip"}
	for id := range exercise.Count {
		extensions = append(extensions, parse.Extensions(id)...)
	}
	slices.Sort(extensions)
	picker.Open(s.env, s.env.T(i18n.OpenEllipsis), slices.Compact(extensions), s.Drop)
}

// Drop takes hand-ins to the Class tab, a register to the worksheets if they are on show, and any other file to its own tab.
func (s *Shell) Drop(path string) {
	if s.class.shown && s.class.tab.OpenClassList(path) {
		return
	}
	s.env.Jobs.Run(func() func() {
		info, err := os.Stat(path)
		if err != nil || !info.IsDir() && !handin.Accepts(path) {
			return func() { s.Open(path) }
		}
		return func() {
			s.ShowClass()
			s.class.tab.OpenHandIns(path)
		}
	})
}
