package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Fyne gives a key to the focused widget alone, and goes on doing so after that
// widget is hidden, disabled or taken off the page. So every control here first
// asks whether it is Usable, and passes on to the window each key that it may
// not or does not use. That also makes Escape, Enter and F1 work from anywhere.

// Keyboard decides which widget gets the keys.
type Keyboard struct {
	Canvas fyne.Canvas
	// Presenting gives the arrow keys to the presentation, not to the boards.
	Presenting bool
}

// Focus gives the keyboard to a widget on the page, unless a dialog has it.
func (k Keyboard) Focus(target fyne.Focusable) {
	if k.Canvas.Overlays().Top() == nil && isShownIn(k.Canvas.Content(), target.(fyne.CanvasObject)) {
		k.Canvas.Focus(target)
	}
}

// windowCanvas is the canvas of the program's one window, or nil once that has closed.
func windowCanvas() fyne.Canvas {
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) == 0 {
		return nil
	}
	return windows[len(windows)-1].Canvas()
}

// Usable reports whether a person could click a control now. One that has the
// focus and is not usable loses it.
func Usable(control fyne.CanvasObject) bool {
	canvas := windowCanvas()
	if canvas == nil {
		return false
	}
	switchable, canBeOff := control.(fyne.Disableable)
	usable := control.Visible() && (!canBeOff || !switchable.Disabled())
	if canvas.Overlays().Top() == nil {
		usable = usable && isShownIn(canvas.Content(), control)
	}
	if focused, is := canvas.Focused().(fyne.CanvasObject); !usable && is && focused == control {
		canvas.Unfocus()
	}
	return usable
}

func isShownIn(parent, control fyne.CanvasObject) bool {
	if parent == nil || !parent.Visible() {
		return false
	}
	switch parent := parent.(type) {
	case *fyne.Container:
		return slices.ContainsFunc(parent.Objects, func(child fyne.CanvasObject) bool { return isShownIn(child, control) })
	case *container.Scroll:
		return isShownIn(parent.Content, control)
	}
	return parent == control
}

// ReleaseStaleFocus takes the focus from a control that is no longer usable,
// without waiting for a key: a hidden field's caret would keep the window repainting.
func ReleaseStaleFocus() {
	if canvas := windowCanvas(); canvas != nil {
		if focused, is := canvas.Focused().(fyne.CanvasObject); is {
			Usable(focused)
		}
	}
}

// PassKey gives a key to the window.
func PassKey(key *fyne.KeyEvent) {
	if canvas := windowCanvas(); canvas != nil && canvas.OnTypedKey() != nil {
		canvas.OnTypedKey()(key)
	}
}

// PassRune gives a typed character to the window.
func PassRune(typed rune) {
	if canvas := windowCanvas(); canvas != nil && canvas.OnTypedRune() != nil {
		canvas.OnTypedRune()(typed)
	}
}

// IsEnter reports whether a key is either Enter key.
func IsEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

// isGlobal reports whether a key belongs to the window even while typing.
func isGlobal(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyEscape, fyne.KeyF1, fyne.KeyF5, fyne.KeyF11, fyne.KeyPageUp, fyne.KeyPageDown:
		return true
	}
	return false
}
