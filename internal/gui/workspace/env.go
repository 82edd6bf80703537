// Package workspace is what the window gives to every tab.
package workspace

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/systemdialog"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/home"
)

// Env is everything that a tab may use beyond its own state. Only Jobs, Home,
// Now and Awake may be used off the window's goroutine.
type Env struct {
	i18n.Language
	Jobs     *jobs.Runner
	Dialogs  *dialogs.Stack
	Keyboard widgets.Keyboard
	// SystemDialog is the system's file dialog, if there may be one.
	SystemDialog systemdialog.Chooser
	Home         home.Folder
	Settings     *home.Settings
	// SaveSettings stores Settings soon.
	SaveSettings func()
	Dice         *rand.Rand
	Now          func() time.Time
	// Awake is for timing people: it stands still while the computer sleeps.
	Awake func() time.Time
	// Project gives the whole screen to something, until EndProjection.
	Project       func(Projection)
	EndProjection func()
}

// Projection is what a class sees on the projector. It gets every key, and is told when it ends.
type Projection struct {
	Content  fyne.CanvasObject
	TypedKey func(*fyne.KeyEvent)
	Close    func()
}

// SplitDice returns dice for a job to take to another goroutine.
func (e *Env) SplitDice() *rand.Rand { return rand.New(rand.NewPCG(e.Dice.Uint64(), e.Dice.Uint64())) }

// NewStepper returns a stepper over a number of steps that may change.
func (e *Env) NewStepper(pace time.Duration, steps func() int, changed func()) *widgets.Stepper {
	return &widgets.Stepper{Jobs: e.Jobs, Keyboard: e.Keyboard, Words: &e.Language, Pace: pace, Steps: steps, OnChanged: changed}
}
