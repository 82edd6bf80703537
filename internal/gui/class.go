package gui

import (
	"os"
	"slices"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/classtab"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/persist/parse"
)

// classTabName stands for the Class tab in the settings.
const classTabName = "class"

// classroom is the Class tab. It has no document, so while it is shown the
// current exercise's stays behind it, out of reach of every command.
type classroom struct {
	tab   *classtab.Tab
	page  *widgets.Page
	shown bool
}

// ShowClass shows the Class tab, and builds it if this is its first use.
func (s *Shell) ShowClass() {
	if s.class.tab == nil {
		s.class.tab = classtab.New(s.env, s.present)
	}
	if s.class.page == nil {
		s.class.page = s.class.tab.Build()
	}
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
	var extensions []string
	for id := range exercise.Count {
		extensions = append(extensions, parse.Extensions(id)...)
	}
	slices.Sort(extensions)
	picker.Open(s.env, s.env.T(i18n.OpenEllipsis), slices.Compact(extensions), s.Open)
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
