// Package kit holds what the tabs share: their environment, background jobs,
// controls, dialogs and the page that they are laid out on.
package kit

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

// Env is everything that a tab may use beyond its own state. Only Jobs, Home
// and Now may be used off the window's goroutine.
type Env struct {
	i18n.Language
	*Jobs
	Window   fyne.Window
	Dialogs  *Dialogs
	Home     home.Folder
	Settings *home.Settings
	// SaveSettings stores Settings soon.
	SaveSettings func()
	Dice         *rand.Rand
	Now          func() time.Time
	// Presenting gives the arrow keys to the presentation, not to the boards.
	Presenting bool
}

// SplitDice returns dice for a job to take to another goroutine.
func (e *Env) SplitDice() *rand.Rand { return rand.New(rand.NewPCG(e.Dice.Uint64(), e.Dice.Uint64())) }

// Focus gives the keyboard to a widget, unless a dialog has it.
func (e *Env) Focus(target fyne.Focusable) {
	if !e.Dialogs.Open() {
		e.Window.Canvas().Focus(target)
	}
}
