package gui_test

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

	"tavoliere"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/persist/home"
)

// window uses the whole shell as a person would: it finds widgets by what they
// show, and waits for the background work after each action.
type window struct {
	testing.TB
	shell    *gui.Shell
	jobs     *kit.Jobs
	finishes chan func()
	// dir holds the test's files, and the per-user folder.
	dir    string
	closed bool
}

func open(tb testing.TB) *window { return openIn(tb, tb.TempDir(), "en") }

func openIn(tb testing.TB, dir, locale string) *window {
	w := &window{TB: tb, dir: dir, finishes: make(chan func(), 1<<12)}
	w.jobs = &kit.Jobs{Instant: true, Dispatch: func(finish func()) { w.finishes <- finish }}
	w.shell = gui.New(test.NewTempApp(tb), gui.Options{
		Home: w.home(), Jobs: w.jobs, Locale: locale, Dice: rand.New(rand.NewPCG(7, 7)),
		Now: func() time.Time { return time.Date(2026, 5, 1, 10, 0, 0, 0, time.UTC) },
	})
	w.shell.Window().SetOnClosed(func() { w.closed = true })
	tb.Cleanup(w.shell.Finish)
	w.settle()
	return w
}

func (w *window) home() home.Folder { return home.Folder(w.path("home")) }

// restart ends the program without any question, as a shutdown does, and starts it again.
func (w *window) restart() *window {
	w.shell.Finish()
	w.settle()
	return openIn(w.TB, w.dir, "en")
}

func (w *window) settle() {
	for !w.jobs.Idle() {
		(<-w.finishes)()
	}
}

func (w *window) canvas() fyne.Canvas { return w.shell.Window().Canvas() }

// visible lists what can be used: the top dialog, or else the window's content.
func (w *window) visible() (objects []fyne.CanvasObject) {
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
	if dialog := w.canvas().Overlays().Top(); dialog != nil {
		visit(dialog)
	} else {
		visit(w.canvas().Content())
	}
	return objects
}

func all[T fyne.CanvasObject](w *window) (found []T) {
	for _, object := range w.visible() {
		if match, is := object.(T); is {
			found = append(found, match)
		}
	}
	return found
}

func find[T fyne.CanvasObject](w *window, name string, is func(T) bool) T {
	w.Helper()
	candidates := all[T](w)
	at := slices.IndexFunc(candidates, is)
	if at < 0 {
		w.Fatalf("no control %q in:\n%s", name, w.text())
	}
	return candidates[at]
}

// text is all the words on show, a line for each piece.
func (w *window) text() string {
	lines := []string{w.shell.Window().Title()}
	for _, object := range w.visible() {
		switch shown := object.(type) {
		case *kit.Caption:
			lines = append(lines, shown.Text)
		case *widget.Label:
			lines = append(lines, shown.Text)
		case *canvas.Text:
			lines = append(lines, shown.Text)
		}
	}
	return strings.Join(lines, "\n")
}

func (w *window) shows(words string) bool { return strings.Contains(w.text(), words) }

func (w *window) expect(all ...string) {
	w.Helper()
	for _, words := range all {
		if !w.shows(words) {
			w.Fatalf("%q is not on show in:\n%s", words, w.text())
		}
	}
}

func (w *window) expectNo(words string) {
	w.Helper()
	if w.shows(words) {
		w.Fatalf("%q is on show in:\n%s", words, w.text())
	}
}

func (w *window) button(label string) *kit.Button {
	w.Helper()
	return find(w, label, func(b *kit.Button) bool { return strings.TrimPrefix(b.Text, "• ") == label })
}

func (w *window) press(labels ...string) {
	w.Helper()
	for _, label := range labels {
		test.Tap(w.button(label))
		w.settle()
	}
}

// pressIcon presses the first button with that icon and no label.
func (w *window) pressIcon(icon fyne.Resource) {
	w.Helper()
	test.Tap(find(w, icon.Name(), func(b *kit.Button) bool { return b.Text == "" && b.Icon.Name() == icon.Name() }))
	w.settle()
}

func (w *window) toggle(label string) {
	w.Helper()
	check := find(w, label, func(c *kit.Check) bool { return c.Text == label })
	check.SetChecked(!check.Checked)
	w.settle()
}

func (w *window) choose(option string) {
	w.Helper()
	find(w, option, func(s *kit.Select) bool { return slices.Contains(s.Options, option) }).SetSelected(option)
	w.settle()
}

// fill focuses the field with a placeholder, and replaces its text.
func (w *window) fill(placeholder, text string) {
	w.Helper()
	field := find(w, placeholder, func(e *kit.Entry) bool { return strings.HasPrefix(e.PlaceHolder, placeholder) })
	w.canvas().Focus(field)
	field.SetText(text)
	w.settle()
}

func (w *window) menu(label string) {
	w.Helper()
	var items []*fyne.MenuItem
	for _, menu := range w.shell.Window().MainMenu().Items {
		items = append(items, menu.Items...)
	}
	for i := 0; i < len(items); i++ {
		if items[i].ChildMenu != nil {
			items = append(items, items[i].ChildMenu.Items...)
		} else if strings.HasSuffix(items[i].Label, label) {
			items[i].Action()
			w.settle()
			return
		}
	}
	w.Fatalf("no menu item %q", label)
}

func (w *window) keys(names ...fyne.KeyName) {
	for _, name := range names {
		if focused := w.canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		} else {
			w.canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
		}
		w.settle()
	}
}

func (w *window) typeText(text string) {
	for _, typed := range text {
		w.canvas().Focused().TypedRune(typed)
		w.settle()
	}
}

func (w *window) board() *kit.Board { return all[*kit.Board](w)[0] }

func (w *window) centreOf(name string) fyne.Position {
	w.Helper()
	cell, err := grid.Parse(name)
	w.must(err)
	return w.board().CentreOf(cell)
}

// click clicks cells of the main board, named with spaces between them.
func (w *window) click(cells string) {
	w.Helper()
	for name := range strings.FieldsSeq(cells) {
		test.TapAt(w.board(), w.centreOf(name))
		w.settle()
	}
}

// pickFile answers the file dialog.
func (w *window) pickFile(name string) {
	w.Helper()
	w.fill("File name", w.path(name))
	w.keys(fyne.KeyReturn)
}

// openFile writes a file and opens it through the dialog.
func (w *window) openFile(name, content string) {
	w.Helper()
	w.write(name, content)
	w.menu("Open…")
	w.pickFile(name)
}

func (w *window) saveAs(name string) {
	w.Helper()
	w.menu("Save As…")
	w.pickFile(name)
}

func (w *window) path(name string) string { return filepath.Join(w.dir, name) }

func (w *window) write(name, content string) {
	w.Helper()
	w.must(os.WriteFile(w.path(name), []byte(content), 0o600))
}

func (w *window) read(name string) string {
	w.Helper()
	data, err := os.ReadFile(w.path(name))
	w.must(err)
	return string(data)
}

func (w *window) expectFile(name, want string) {
	w.Helper()
	if got := w.read(name); got != want {
		w.Fatalf("%s holds %q, want %q", name, got, want)
	}
}

func (w *window) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func example(name tavoliere.Example) string { return string(name.Data()) }
