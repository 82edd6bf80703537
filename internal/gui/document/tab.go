// Package document opens, saves, marks and recovers a tab's work. It is written
// once, and a tab supplies only its formats.
package document

import (
	"context"

	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/kit"
	"tavoliere/internal/persist/problem"
)

// Tab is one exercise's page.
type Tab interface {
	// Build makes the page from the tab's state, again whenever the language changes.
	Build() *kit.Page
	// Focus is the widget that gets the keyboard.
	Focus() fyne.Focusable
	// New starts an empty document.
	New()
	// Reader returns a function that reads a file. That function runs in the
	// background, and must not touch the tab.
	Reader() Reader
	// Snapshot freezes the document for writing in the background.
	Snapshot() Snapshot
	// Step undoes or redoes.
	Step(kit.Direction)
	// Actions lists the tab's own menu items.
	Actions() []Action
	// Stop ends whatever the tab has running.
	Stop()
}

// KeyListener is a tab that uses keys which its focused widget did not.
type KeyListener interface{ TypedKey(*fyne.KeyEvent) }

// Reader reads a file.
type Reader func(context.Context, File) (Opened, error)

// Action is a menu item.
type Action struct {
	Label    string
	Do       func()
	Shortcut fyne.Shortcut
}

// File is data to open. Examples and unnamed drafts have no Path; only a draft
// has State.
type File struct {
	Path        string
	Data, State []byte
}

// Opened is a file that was read well, and is not yet on show.
type Opened struct {
	// Apply replaces the tab's document.
	Apply    func()
	Warnings problem.List
	// Confirm, if set, asks the user first, and calls proceed to go on.
	Confirm func(proceed func())
	// Imported files are never saved to: the work is unsaved until it has a file of its own.
	Imported bool
	// Aside files are taken in, and do not become the document.
	Aside bool
}

// Snapshot is a document at one moment.
type Snapshot struct {
	// Suggestion is a name for Save As. If Fits is set, Save asks for a new name
	// unless the present one fits.
	Suggestion string
	Fits       func(path string) bool
	// Encode writes the document for a path.
	Encode func(ctx context.Context, path string) (Encoded, error)
	// Draft writes the document for recovery, if Encode would not do.
	Draft func(ctx context.Context) ([]byte, error)
	// State is what recovery needs beyond the document, as JSON.
	State []byte
	// Aside documents are exported by saving, and need no draft.
	Aside bool
}

// Encoded is a document ready to be written.
type Encoded struct {
	Data    []byte
	Notices problem.List
	// Saved, if set, is told on the window's goroutine that the data was written.
	Saved func()
}

// Bytes is an Encode for a document that is the same whatever its path.
func Bytes(data []byte, err error) func(context.Context, string) (Encoded, error) {
	return func(context.Context, string) (Encoded, error) { return Encoded{Data: data}, err }
}

// Host is what a tab may ask of its document.
type Host interface {
	// Edited marks the work unsaved; Touched only asks for an autosave.
	Edited()
	Touched()
	// Replace calls reset, which starts a new document, once any unsaved work is dealt with.
	Replace(reset func())
	// Restart is Replace for a new document that contains the old, so nothing is asked.
	Restart(reset func())
	Open()
	// OpenWith asks for a file and reads it in a way of its own.
	OpenWith(title string, read Reader)
	Save()
	// Export asks for a name and writes a copy there, leaving the document as it is.
	Export(title, suggestion string, encode func(ctx context.Context, path string) (Encoded, error))
	// Path is the document's file, or empty.
	Path() string
}
