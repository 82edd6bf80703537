package gui

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/talk"
)

// presenter is a presentation, with what to go back to.
type presenter struct {
	*talk.Show
	wasFullScreen bool
}

func (s *Shell) present() {
	started := talk.Start(s.env, talk.Named(s.env.Settings.Talk), s.endPresentation)
	s.presentation = &presenter{started, s.window.FullScreen()}
	s.root.Objects = []fyne.CanvasObject{started.Content}
	s.setFullScreen(true)
	s.window.SetMainMenu(nil)
	s.applyTheme()
}

func (s *Shell) endPresentation() {
	s.presentation.Close()
	wasFullScreen := s.presentation.wasFullScreen
	s.presentation = nil
	s.applyTheme()
	s.showWorkspace()
	s.setFullScreen(wasFullScreen)
	s.returnToBoard()
}
