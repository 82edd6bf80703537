package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

// Stepper walks through the steps of an explanation, by hand or by itself. Its
// state outlives its controls, which are rebuilt when the language changes.
type Stepper struct {
	Jobs     *jobs.Runner
	Keyboard Keyboard
	Words    *i18n.Language
	Pace     time.Duration
	// Steps counts the steps, which may change.
	Steps     func() int
	OnChanged func()
	// Trace draws the program at the step shown, beside the board. The owner keeps it up to date.
	Trace func(*paint.Painter, paint.Box)

	active bool
	step   int
	player jobs.Slot

	start, play    *Button
	panel, inPlace *fyne.Container
}

// Controls builds a button that starts the walk, and gives way to its controls.
func (s *Stepper) Controls(label string) fyne.CanvasObject {
	s.inPlace = s.build(label)
	return container.NewStack(s.start, s.inPlace)
}

// StartButton builds a button that starts the walk, and the panel that Page.Explain shows meanwhile.
func (s *Stepper) StartButton(label string) *Button {
	trace := paint.NewSurface(0, func(p *paint.Painter) {
		if _, below := p.Bounds.CutTop(look.Scaled(Gap / 2)); s.Trace != nil {
			s.Trace(p, below)
		}
	})
	s.panel = Border(Heading(label), s.build(label), nil, nil, trace)
	return s.start
}

func (s *Stepper) build(label string) *fyne.Container {
	s.start = NewButton(label, theme.MediaPlayIcon(), func() {
		s.Play()
		s.Keyboard.Focus(s.play)
	})
	controls := s.Transport()
	controls.Add(NewButton("", theme.CancelIcon(), func() {
		s.Stop()
		s.OnChanged()
		s.Keyboard.Focus(s.start)
	}))
	return controls
}

// Transport builds the buttons that move through the steps.
func (s *Stepper) Transport() *fyne.Container {
	s.play = NewButton("", nil, s.toggle).Primary()
	return Row(
		NewButton("", theme.MediaSkipPreviousIcon(), func() { s.Go(s.step - 1) }), s.play,
		NewButton("", theme.MediaSkipNextIcon(), func() { s.Go(s.step + 1) }),
	)
}

// Playing reports whether the walk is going on by itself.
func (s *Stepper) Playing() bool { return s.player.Running() }

// Step is the step shown, from 0, if a walk is under way.
func (s *Stepper) Step() (int, bool) { return s.step, s.active && s.step < s.Steps() }

// Play walks from the first step to the last.
func (s *Stepper) Play() {
	s.Go(0)
	s.toggle()
}

// Go pauses at a step.
func (s *Stepper) Go(step int) {
	s.player.Cancel()
	s.active, s.step = true, min(max(step, 0), max(s.Steps()-1, 0))
	s.OnChanged()
}

// Stop ends the walk, without calling back.
func (s *Stepper) Stop() {
	s.player.Cancel()
	s.active = false
}

func (s *Stepper) toggle() {
	if s.player.Running() {
		s.Go(s.step)
		return
	}
	if s.step >= s.Steps()-1 {
		s.step = 0
	}
	s.keepPlaying()
}

func (s *Stepper) keepPlaying() {
	if s.step < s.Steps()-1 {
		s.Jobs.After(&s.player, s.Pace, func() {
			s.step++
			s.keepPlaying()
		})
	}
	s.OnChanged()
}

// Refresh brings the controls up to date; the owner calls it from OnChanged.
func (s *Stepper) Refresh() {
	if _, active := s.Step(); s.inPlace != nil {
		Reveal(!active, s.start)
		Reveal(active, s.inPlace)
	}
	if s.start != nil {
		Enable(s.Steps() > 0, s.start)
	}
	s.play.Text, s.play.Icon = s.Words.T(i18n.Play), theme.MediaPlayIcon()
	if s.player.Running() {
		s.play.Text, s.play.Icon = s.Words.T(i18n.Pause), theme.MediaPauseIcon()
	}
	s.play.Refresh()
}
