package gui

import (
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/talk"
	"tavoliere/internal/gui/workspace"
)

// presenter is a presentation, with what to go back to.
type presenter struct {
	workspace.Projection
	wasFullScreen bool
}

// interruption is where and when a talk was left.
type interruption struct {
	talk  string
	slide int
	// time is the time of day alone, so that a night with the lid closed counts.
	time time.Time
}

// resumeTalk goes on with a talk that was left a moment ago, perhaps by a stray Escape.
func (s *Shell) resumeTalk() {
	const sameLesson = 10 * time.Minute
	if left := s.interrupted; left.talk == s.env.Settings.Talk && s.env.Now().Sub(left.time) < sameLesson {
		s.presentFrom(left.slide)
	} else {
		s.present()
	}
}

func (s *Shell) present() { s.presentFrom(0) }

func (s *Shell) presentFrom(slide int) {
	started := talk.Start(s.env, talk.Named(s.env.Settings.Talk), slide, s.endPresentation)
	s.project(workspace.Projection{Content: started.Content, TypedKey: started.TypedKey, Close: func() {
		started.Close()
		s.interrupted = interruption{s.env.Settings.Talk, started.Unfinished(), s.env.Now().Round(0)}
	}})
}

func (s *Shell) project(shown workspace.Projection) {
	s.leaveTab()
	s.presentation = &presenter{shown, s.window.FullScreen()}
	s.root.Objects = []fyne.CanvasObject{shown.Content}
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
