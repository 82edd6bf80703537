package gui

import "time"

// Pulse must be called at every awake.Pulse, from any goroutine. It is how the window learns of a sleep.
func (s *Shell) Pulse() { s.env.Awake() }

// woke paints the window again. After a sleep Fyne takes even the widgets on show for
// long unseen, and forgets which window they are in; until it is painted, none of them
// can ask for a frame. That may happen just after the first painting, hence the second.
func (s *Shell) woke() {
	repaint := func() { s.window.Canvas().Refresh(s.root) }
	repaint()
	s.env.Jobs.After(&s.waking, time.Second, repaint)
}
