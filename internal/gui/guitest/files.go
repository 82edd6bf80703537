package guitest

import (
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
)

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
