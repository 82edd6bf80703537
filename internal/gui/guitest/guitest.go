// Package guitest uses the whole window as a person would, on Fyne's test driver.
package guitest

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui"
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
	Dir    string
	Closed bool
}

// Open starts the program in English, for a new user.
func Open(tb testing.TB) *Window { return OpenIn(tb, tb.TempDir(), "en") }

// OpenIn starts the program for the user of a folder.
func OpenIn(tb testing.TB, dir, locale string) *Window {
	w := &Window{TB: tb, Dir: dir, finishes: make(chan func(), 1<<12)}
	w.Jobs = &jobs.Runner{Instant: true, Dispatch: func(finish func()) { w.finishes <- finish }}
	w.Shell = gui.New(test.NewTempApp(tb), gui.Options{
		Home: w.Home(), Jobs: w.Jobs, Locale: locale, Dice: rand.New(rand.NewPCG(7, 7)),
		Now: func() time.Time { return time.Date(2026, 5, 1, 10, 0, 0, 0, time.UTC) },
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

// Button finds a button by its label.
func (w *Window) Button(label string) *widgets.Button {
	w.Helper()
	return Find(w, label, func(b *widgets.Button) bool { return strings.TrimPrefix(b.Text, "• ") == label })
}

// Press clicks buttons, one after another.
func (w *Window) Press(labels ...string) {
	w.Helper()
	for _, label := range labels {
		test.Tap(w.Button(label))
		w.Settle()
	}
}

// IconButton is the first button with that icon and no label.
func (w *Window) IconButton(icon fyne.Resource) *widgets.Button {
	w.Helper()
	return Find(w, icon.Name(), func(b *widgets.Button) bool { return b.Text == "" && b.Icon.Name() == icon.Name() })
}

// PressIcon presses an IconButton.
func (w *Window) PressIcon(icon fyne.Resource) {
	w.Helper()
	test.Tap(w.IconButton(icon))
	w.Settle()
}

// Toggle flips a switch.
func (w *Window) Toggle(label string) {
	w.Helper()
	check := Find(w, label, func(c *widgets.Check) bool { return c.Text == label })
	check.SetChecked(!check.Checked)
	w.Settle()
}

// Choose picks an option of whichever drop-down has it.
func (w *Window) Choose(option string) {
	w.Helper()
	Find(w, option, func(s *widgets.Select) bool { return slices.Contains(s.Options, option) }).SetSelected(option)
	w.Settle()
}

// Fill focuses the field with a placeholder, and replaces its text.
func (w *Window) Fill(placeholder, text string) {
	w.Helper()
	field := Find(w, placeholder, func(e *widgets.Entry) bool { return strings.HasPrefix(e.PlaceHolder, placeholder) })
	w.Canvas().Focus(field)
	field.SetText(text)
	w.Settle()
}

// MenuItems lists the commands of every menu; a presentation has none.
func (w *Window) MenuItems() (commands []*fyne.MenuItem) {
	var visit func(*fyne.Menu)
	visit = func(menu *fyne.Menu) {
		for _, item := range menu.Items {
			if item.ChildMenu != nil {
				visit(item.ChildMenu)
			} else if item.Action != nil {
				commands = append(commands, item)
			}
		}
	}
	if bar := w.Shell.Window().MainMenu(); bar != nil {
		for _, menu := range bar.Items {
			visit(menu)
		}
	}
	return commands
}

// Menu runs the command whose label ends in some words.
func (w *Window) Menu(label string) {
	w.Helper()
	for _, item := range w.MenuItems() {
		if strings.HasSuffix(item.Label, label) {
			item.Action()
			w.Settle()
			return
		}
	}
	w.Fatalf("no menu item %q", label)
}

// Keys presses keys, one after another.
func (w *Window) Keys(names ...fyne.KeyName) {
	for _, name := range names {
		if focused := w.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		} else {
			w.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
		}
		w.Settle()
	}
}

// TypeText types into whatever has the focus.
func (w *Window) TypeText(text string) {
	for _, typed := range text {
		w.Canvas().Focused().TypedRune(typed)
		w.Settle()
	}
}

// Board is the main board.
func (w *Window) Board() *widgets.Board { return All[*widgets.Board](w)[0] }

// CentreOf is where a cell of the main board is.
func (w *Window) CentreOf(name string) fyne.Position {
	w.Helper()
	cell, err := grid.Parse(name)
	w.Must(err)
	return w.Board().CentreOf(cell)
}

// Click clicks cells of the main board, named with spaces between them.
func (w *Window) Click(cells string) {
	w.Helper()
	for name := range strings.FieldsSeq(cells) {
		test.TapAt(w.Board(), w.CentreOf(name))
		w.Settle()
	}
}

// PickFile answers the file dialog.
func (w *Window) PickFile(name string) {
	w.Helper()
	w.Fill("File name", w.Path(name))
	w.Keys(fyne.KeyReturn)
}

// OpenFile writes a file and opens it through the dialog.
func (w *Window) OpenFile(name, content string) {
	w.Helper()
	w.Write(name, content)
	w.Menu("Open…")
	w.PickFile(name)
}

// SaveAs saves through the dialog.
func (w *Window) SaveAs(name string) {
	w.Helper()
	w.Menu("Save As…")
	w.PickFile(name)
}

// Path is a name in the test's folder.
func (w *Window) Path(name string) string { return filepath.Join(w.Dir, name) }

// Write makes a file in the test's folder.
func (w *Window) Write(name, content string) {
	w.Helper()
	w.Must(os.WriteFile(w.Path(name), []byte(content), 0o600))
}

// Read is the content of a file in the test's folder.
func (w *Window) Read(name string) string {
	w.Helper()
	data, err := os.ReadFile(w.Path(name))
	w.Must(err)
	return string(data)
}

// ExpectFile fails unless a file holds just that.
func (w *Window) ExpectFile(name, want string) {
	w.Helper()
	if got := w.Read(name); got != want {
		w.Fatalf("%s holds %q, want %q", name, got, want)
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
