package gui

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/demo"
	"tavoliere/internal/i18n"
)

// presenter is a presentation, with what to go back to.
type presenter struct {
	*demo.Demo
	wasFullScreen bool
}

func (s *Shell) present() {
	started, err := demo.Start(s.env, s.endPresentation)
	if s.env.Dialogs.Fail(i18n.Presentation, err) {
		return
	}
	window := s.window
	s.presentation = &presenter{started, window.FullScreen()}
	s.root.Objects = []fyne.CanvasObject{started.Content}
	s.setFullScreen(true)
	window.SetMainMenu(nil)
	s.root.Refresh()
}

func (s *Shell) endPresentation() {
	s.presentation.Close()
	wasFullScreen := s.presentation.wasFullScreen
	s.presentation = nil
	s.showWorkspace()
	s.setFullScreen(wasFullScreen)
	s.env.Keyboard.Focus(s.document().Tab.Focus())
}
