// Package document opens, saves, marks and recovers a tab's work. It is written
// once, and a tab supplies only its formats.
package document

import (
	"context"

	"fyne.io/fyne/v2"

	"tavoliere"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/save"
)

// Tab is one exercise's page.
type Tab interface {
	Work
	// Build makes the page from the tab's state, again whenever the language changes.
	Build() *widgets.Page
	// Illustration is the board on show, as a picture with or without its solution.
	Illustration(solved bool) Illustration
}

// Work is whatever has a document: an exercise's tab, or the page that marks a class.
type Work interface {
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
	Step(undo.Direction)
	// Actions lists the tab's own menu items.
	Actions() []Action
	// Stop ends whatever the tab has running.
	Stop()
}

// Illustration is a drawing, and how many times wider than high it is.
type Illustration struct {
	Aspect float32
	Draw   func(*paint.Painter, paint.Box)
}

// Everyday is a tab that can hold someone's real records. While it does, the classroom's commands are put away.
type Everyday interface{ InEverydayUse() bool }

// KeyListener is a tab that uses keys which its focused widget did not.
type KeyListener interface{ TypedKey(*fyne.KeyEvent) }

// Leaver is a tab that must know when it goes out of sight.
type Leaver interface{ Leave() }

// Paster is a tab that takes what is on the clipboard, when no field has the keyboard.
type Paster interface{ Paste() }

// RuneListener is a tab that uses characters which its focused widget did not.
type RuneListener interface{ TypedRune(rune) }

// Reader reads a file.
type Reader func(context.Context, File) (Opened, error)

// Action is a menu item.
type Action struct {
	Label    string
	Do       func()
	Shortcut fyne.Shortcut
}

// File is data to open. Examples and unnamed drafts have no Path; only a draft has State.
type File struct {
	Path  string
	Data  []byte
	State draft.State
	// Recovered is set if the data is a draft's, and not what is at Path.
	Recovered bool
	// Example names the built-in file, if it is one.
	Example tavoliere.Example
}

// Opened is a file that was read well, and is not yet on show.
type Opened struct {
	// Apply replaces the tab's document.
	Apply    func()
	Warnings problem.List
	// Remark is what an example has to say in place of a warning.
	Remark i18n.Message
	// Confirm, if set, asks the user first, and calls proceed with what to open after all.
	Confirm func(proceed func(Opened))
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
	Write      Writer
	// Draft is the document as bytes, for recovery. State is what that needs besides.
	Draft Encoder
	State draft.State
	// Merge, if set, reads a file that has changed or moved, with the unsaved changes made in it.
	Merge Reader
	// Aside documents are exported by saving, and need no draft.
	Aside bool
}

// Writer writes a file. It runs in the background, and must not touch the tab.
type Writer func(context.Context, *save.Target) (Written, error)

// Written is what a Writer has to say afterwards.
type Written struct {
	Notices problem.List
	// Saved, if set, is called on the window's goroutine when the file has become the document's.
	Saved func()
	// Exported is the same for a copy.
	Exported func()
}

// Encoder turns a frozen document into bytes, in the background.
type Encoder func(context.Context) ([]byte, error)

// Bytes is the Encoder of a document that is encoded already.
func Bytes(data []byte, err error) Encoder {
	return func(context.Context) ([]byte, error) { return data, err }
}

// FileOf writes an exercise's file that is the same whatever its path.
func FileOf(id exercise.ID, encode Encoder) Writer {
	return func(ctx context.Context, target *save.Target) (Written, error) {
		data, err := encode(ctx)
		if err != nil {
			return Written{}, problem.In(target.Path, err)
		}
		return Written{}, target.Document(ctx, id, data)
	}
}

// ExportOf writes a file that Tavoliere itself does not open.
func ExportOf(encode Encoder) Writer {
	return func(ctx context.Context, target *save.Target) (Written, error) {
		data, err := encode(ctx)
		if err != nil {
			return Written{}, problem.In(target.Path, err)
		}
		return Written{}, target.Export(ctx, data)
	}
}

// Host is what a tab may ask of its document.
type Host interface {
	// Edited marks the work unsaved; Touched only asks for an autosave.
	Edited()
	Touched()
	// Played is Edited for a move of a game. One that has no file is left to the autosave, and nobody is asked to save it.
	Played()
	// Replace calls reset, which starts a new document, once any unsaved work is dealt with.
	Replace(reset func())
	// Restart is Replace for a new document that contains the old, so nothing is asked.
	Restart(reset func())
	// PutGreetingAside is Restart if the tab still shows the example that it began with, and
	// otherwise does nothing. BringGreetingBack undoes it, unless the user has done something since.
	PutGreetingAside(reset func())
	BringGreetingBack()
	Open()
	// OpenWith asks for a file and reads it in a way of its own.
	OpenWith(title string, extensions []string, read Reader)
	Save()
	// Export asks for a name and writes a copy there, leaving the document as it is.
	Export(title, suggestion string, write Writer)
	// Path is the document's file, or empty.
	Path() string
}
