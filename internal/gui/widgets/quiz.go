package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/i18n"
)

// Quiz holds each answer back until the teacher shows it. Its state outlives its controls.
type Quiz struct {
	// OnChanged is told that there is something else to show, and then OnReveal that it is the answer.
	OnChanged, OnReveal func()

	on, asking bool
	reveal     *Button
}

// Controls builds the switch, and the button that shows an answer.
func (q *Quiz) Controls(words i18n.Language) fyne.CanvasObject {
	q.reveal = NewButton(words.T(i18n.RevealAnswer), theme.VisibilityIcon(), q.Reveal).Primary().Once()
	return container.NewVBox(NewCheck(words.T(i18n.AskFirst), q.on, func(on bool) {
		q.on = on
		if !on && q.asking {
			q.Reveal()
			return
		}
		q.asking = on
		q.OnChanged()
	}), q.reveal)
}

// On reports whether answers are being held back.
func (q *Quiz) On() bool { return q.on }

// Ask says that there is a new question.
func (q *Quiz) Ask() { q.asking = q.on }

// Drop says that there is no question any more.
func (q *Quiz) Drop() { q.asking = false }

// Asking reports whether an answer is being held back now.
func (q *Quiz) Asking() bool { return q.asking }

// Reveal shows the answer.
func (q *Quiz) Reveal() {
	q.asking = false
	q.OnChanged()
	q.OnReveal()
}

// Refresh brings the controls up to date; the owner calls it from OnChanged.
func (q *Quiz) Refresh() {
	Reveal(q.on, q.reveal)
	Enable(q.asking, q.reveal)
}
