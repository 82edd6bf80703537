package widgets

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/paint"
)

// Wheel lies unseen behind some controls, and turns the mouse's wheel over them into steps.
type Wheel struct {
	paint.Surface
	onStep func(steps int)
	turned float32
}

// NewWheel returns a wheel that reports 1 for a notch down, and -1 for a notch up.
func NewWheel(onStep func(steps int)) *Wheel {
	w := &Wheel{onStep: onStep}
	w.Draw = func(*paint.Painter) {}
	w.Extend(w)
	return w
}

// Scrolled implements fyne.Scrollable. A touchpad sends many small turns, which add up to a notch.
func (w *Wheel) Scrolled(event *fyne.ScrollEvent) {
	const notch = 10
	w.turned += event.Scrolled.DY
	switch {
	case w.turned >= notch:
		w.turned = 0
		w.onStep(-1)
	case w.turned <= -notch:
		w.turned = 0
		w.onStep(1)
	}
}
