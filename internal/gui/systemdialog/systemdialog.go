// Package systemdialog shows the system's own file dialogs: Windows', the Mac's,
// and the desktop portal's on Linux. They return a path, and never touch its file.
package systemdialog

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// Purpose is what a path is wanted for.
type Purpose uint8

// The purposes.
const (
	Opening Purpose = iota
	Saving
	ChoosingFolder
)

// Filter is a kind of file. With no extensions it is every file.
type Filter struct {
	Name string
	// Extensions are in lower case, and start with their dot.
	Extensions []string
}

// Request describes a dialog. It starts in Folder, with the first filter, and suggests Name.
type Request struct {
	Purpose             Purpose
	Title, Folder, Name string
	Filters             []Filter
}

// Chooser shows a dialog and waits for it, so it is called in the background.
// The path is empty if the user chose nothing. An error means that no dialog could be shown.
type Chooser func(context.Context, Request) (path string, err error)

// For returns the dialogs of a window that is on the screen.
func For(window fyne.Window) Chooser {
	var owner uintptr
	if native, is := window.(driver.NativeWindow); is {
		native.RunNative(func(handles any) {
			switch handles := handles.(type) {
			case driver.X11WindowContext:
				owner = handles.WindowHandle
			case driver.WindowsWindowContext:
				owner = handles.HWND
			case driver.MacWindowContext:
				owner = handles.NSWindow
			}
		})
	}
	return func(ctx context.Context, request Request) (string, error) { return choose(ctx, owner, request) }
}
