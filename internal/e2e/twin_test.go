//go:build linux

package e2e_test

import (
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/guitest"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/persist/folder"
)

// The real window says nothing of where its controls are. So a twin of it, on
// Fyne's test driver, gets the same files and the same input, and is asked instead.

func (u *user) openTwin(files []string) *guitest.Window {
	dir := u.TempDir()
	entries, err := folder.List(u.dir)
	u.must(err)
	for _, entry := range entries {
		u.must(exec.Command("cp", "-r", filepath.Join(u.dir, entry.Name), dir).Run())
	}
	u.Setenv("HOME", dir)
	twin := guitest.OpenIn(u.T, dir, "it")
	// The test driver draws no menu bar, so its room is left empty.
	menuBar := fyne.MeasureText("File", theme.TextSize(), fyne.TextStyle{}).Height + theme.InnerPadding()
	window, size := twin.Shell.Window(), twin.Canvas().Size()
	window.SetContent(container.New(layout.NewCustomPaddedLayout(menuBar, 0, 0, 0), window.Content()))
	window.Resize(size)
	for _, file := range files {
		twin.Shell.Open(twin.Path(file))
	}
	twin.Settle()
	return twin
}

// clickIn clicks, in both windows, a point of one of the twin's objects.
func (w *window) clickIn(object fyne.CanvasObject, point fyne.Position) {
	w.Helper()
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(object).Add(point)
	w.xdotool("mousemove", "--window", w.id, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)))
	w.settle()
	w.xdotool("click", "1")
	w.settle()
	test.TapCanvas(w.twin.Canvas(), at)
	w.twin.Settle()
}

func (w *window) clickOn(object fyne.CanvasObject) {
	w.Helper()
	w.clickIn(object, paint.BoxOf(object.Size()).Centre())
}

// click clicks wherever some words are written, one after another.
func (w *window) click(labels ...string) {
	w.Helper()
	for _, label := range labels {
		w.clickOn(w.twin.Label(label))
	}
}

func (w *window) clickIcon(icon fyne.Resource) {
	w.Helper()
	w.clickOn(w.twin.IconButton(icon))
}

// clickCells clicks cells of the main board, named with spaces between them.
func (w *window) clickCells(cells string) {
	w.Helper()
	for name := range strings.FieldsSeq(cells) {
		w.clickIn(w.twin.Board(), w.twin.CentreOf(name))
	}
}

// press presses keys in the real window alone.
func (w *window) press(keys ...string) {
	w.Helper()
	for _, key := range keys {
		w.xdotool("key", key)
		w.settle()
	}
}
