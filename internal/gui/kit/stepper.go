package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/i18n"
)

// Stepper walks through the steps of an explanation, by hand or by itself. Its
// state outlives its controls, which are rebuilt when the language changes.
type Stepper struct {
	env     *Env
	pace    time.Duration
	steps   func() int
	changed func()

	active bool
	step   int
	player Job

	start, back, play, next *Button
	controls                *fyne.Container
}

// NewStepper returns a stepper over a number of steps that may change.
func NewStepper(env *Env, pace time.Duration, steps func() int, changed func()) *Stepper {
	return &Stepper{env: env, pace: pace, steps: steps, changed: changed}
}

// Controls builds a button that starts the walk, and gives way to its controls.
func (s *Stepper) Controls(label string) fyne.CanvasObject {
	s.start = NewButton(label, theme.MediaPlayIcon(), func() {
		s.Play()
		s.env.Focus(s.play)
	})
	s.back = NewButton("", theme.MediaSkipPreviousIcon(), func() { s.Go(s.step - 1) })
	s.next = NewButton("", theme.MediaSkipNextIcon(), func() { s.Go(s.step + 1) })
	s.play = NewButton("", nil, s.toggle).Primary()
	s.controls = Row(s.back, s.play, s.next, NewButton("", theme.CancelIcon(), func() {
		s.Stop()
		s.changed()
		s.env.Focus(s.start)
	}))
	return container.NewStack(s.start, s.controls)
}

// Step is the step shown, from 0, if a walk is under way.
func (s *Stepper) Step() (int, bool) { return s.step, s.active && s.step < s.steps() }

// Play walks from the first step to the last.
func (s *Stepper) Play() {
	s.Go(0)
	s.toggle()
}

// Go pauses at a step.
func (s *Stepper) Go(step int) {
	s.player.Cancel()
	s.active, s.step = true, min(max(step, 0), max(s.steps()-1, 0))
	s.changed()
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
	if s.step >= s.steps()-1 {
		s.step = 0
	}
	s.keepPlaying()
}

func (s *Stepper) keepPlaying() {
	if s.step < s.steps()-1 {
		s.env.After(&s.player, s.pace, func() {
			s.step++
			s.keepPlaying()
		})
	}
	s.changed()
}

// Refresh brings the controls up to date; the owner calls it from changed.
func (s *Stepper) Refresh() {
	_, active := s.Step()
	Reveal(!active, s.start)
	Reveal(active, s.controls)
	Enable(s.steps() > 0, s.start)
	s.play.Text, s.play.Icon = s.env.T(i18n.Play), theme.MediaPlayIcon()
	if s.player.Running() {
		s.play.Text, s.play.Icon = s.env.T(i18n.Pause), theme.MediaPauseIcon()
	}
	s.play.Refresh()
}
