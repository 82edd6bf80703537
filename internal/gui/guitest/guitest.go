// Package guitest uses the whole window as a person would, on Fyne's test driver.
package guitest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui"
	"tavoliere/internal/gui/awake"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/persist/home"
)

// Window finds widgets by what they
// show, and waits for the background work after each action.
type Window struct {
	testing.TB
	Shell    *gui.Shell
	Jobs     *jobs.Runner
	finishes chan func()
	// Dir holds the test's files, and the per-user folder.
	Dir     string
	Closed  bool
	elapsed atomic.Int64
	// Copied is the picture on the clipboard.
	Copied []byte
}

// Open starts the program in English, for a new user.
func Open(tb testing.TB) *Window { return OpenIn(tb, tb.TempDir(), "en") }

// OpenIn starts the program for the user of a folder.
func OpenIn(tb testing.TB, dir, locale string) *Window {
	return OpenOn(tb, test.NewTempApp(tb), dir, locale)
}

// OpenOn is OpenIn on any driver. On a real one, the window must be used from its own goroutine.
func OpenOn(tb testing.TB, app fyne.App, dir, locale string) *Window {
	w := &Window{TB: tb, Dir: dir, finishes: make(chan func(), 1<<12)}
	w.Jobs = &jobs.Runner{Instant: true, Dispatch: func(finish func()) { w.finishes <- finish }}
	w.Shell = gui.New(app, gui.Options{
		Home: w.Home(), Jobs: w.Jobs, Locale: locale, Dice: rand.New(rand.NewPCG(7, 7)),
		CopyPicture: func(png []byte) error {
			w.Copied = png
			return nil
		},
		Now: func() time.Time {
			return time.Date(2026, 5, 1, 10, 0, 0, 0, time.UTC).Add(time.Duration(w.elapsed.Load()))
		},
	})
	w.Shell.Window().SetOnClosed(func() { w.Closed = true })
	tb.Cleanup(w.Shell.Finish)
	w.Settle()
	return w
}

// Home is the per-user folder.
func (w *Window) Home() home.Folder { return home.Folder(w.Path("home")) }

// Restart ends the program without any question, as a shutdown does, and starts it again.
func (w *Window) Restart() *Window {
	w.Shell.Finish()
	w.Settle()
	return OpenIn(w.TB, w.Dir, "en")
}

// Settle waits for the background work.
func (w *Window) Settle() {
	for !w.Jobs.Idle() {
		(<-w.finishes)()
	}
}

// Canvas is the window's.
func (w *Window) Canvas() fyne.Canvas { return w.Shell.Window().Canvas() }

// Visible lists what can be used: the top dialog, or else the window's content.
func (w *Window) Visible() (objects []fyne.CanvasObject) {
	var visit func(fyne.CanvasObject)
	visit = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		objects = append(objects, object)
		var children []fyne.CanvasObject
		if box, is := object.(*fyne.Container); is {
			children = box.Objects
		} else if control, is := object.(fyne.Widget); is {
			children = test.WidgetRenderer(control).Objects()
		}
		for _, child := range children {
			visit(child)
		}
	}
	if dialog := w.Canvas().Overlays().Top(); dialog != nil {
		visit(dialog)
	} else {
		visit(w.Canvas().Content())
	}
	return objects
}

// All lists what is on show of one type.
func All[T fyne.CanvasObject](w *Window) (found []T) {
	for _, object := range w.Visible() {
		if match, is := object.(T); is {
			found = append(found, match)
		}
	}
	return found
}

// Find is the first of All that passes a test.
func Find[T fyne.CanvasObject](w *Window, name string, is func(T) bool) T {
	w.Helper()
	candidates := All[T](w)
	at := slices.IndexFunc(candidates, is)
	if at < 0 {
		w.Fatalf("no control %q in:\n%s", name, w.Text())
	}
	return candidates[at]
}

// Text is all the words on show, a line for each piece.
func (w *Window) Text() string {
	lines := []string{w.Shell.Window().Title()}
	for _, object := range w.Visible() {
		switch shown := object.(type) {
		case *widgets.Caption:
			lines = append(lines, shown.Text)
		case *widget.Label:
			lines = append(lines, shown.Text)
		case *canvas.Text:
			lines = append(lines, shown.Text)
		}
	}
	return strings.Join(lines, "\n")
}

// Shows reports whether some words are on show.
func (w *Window) Shows(words string) bool { return strings.Contains(w.Text(), words) }

// Expect fails unless all the words are on show.
func (w *Window) Expect(all ...string) {
	w.Helper()
	for _, words := range all {
		if !w.Shows(words) {
			w.Fatalf("%q is not on show in:\n%s", words, w.Text())
		}
	}
}

// ExpectNo fails if the words are on show.
func (w *Window) ExpectNo(words string) {
	w.Helper()
	if w.Shows(words) {
		w.Fatalf("%q is on show in:\n%s", words, w.Text())
	}
}

// Must fails on an error.
func (w *Window) Must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// DeliverOne lets one piece of background work arrive, if any does soon.
func (w *Window) DeliverOne() {
	const patience = 5 * time.Millisecond
	if w.Jobs.Idle() {
		return
	}
	select {
	case finish := <-w.finishes:
		finish()
	case <-time.After(patience):
	}
}

// Wait lets time pass, with the computer awake.
func (w *Window) Wait(length time.Duration) {
	for range length / awake.Pulse {
		w.elapsed.Add(int64(awake.Pulse))
		w.Shell.Pulse()
	}
}

// Jump moves the clock all at once, as a sleep does.
func (w *Window) Jump(length time.Duration) {
	w.elapsed.Add(int64(length))
	w.Shell.Pulse()
	w.Settle()
}
