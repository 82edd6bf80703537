package widgets

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// The first half of a double click may close a dialog or change the page. The
// second would then land on whatever has come under the pointer, and is dropped.

type press struct {
	control fyne.CanvasObject
	place   fyne.Position
	time    time.Time
	// again is set for the second half of a double click, and stray if the first went elsewhere.
	again, stray bool
}

// lastPress is global as the mouse is, and is touched only on the window's goroutine.
var lastPress press

func notePress(control fyne.CanvasObject, event *desktop.MouseEvent) {
	const slip = 4
	doubleClickTime := max(fyne.CurrentApp().Driver().DoubleTapDelay(), 400*time.Millisecond)
	moved := event.AbsolutePosition.Subtract(lastPress.place)
	isSecondHalf := time.Since(lastPress.time) < doubleClickTime && math.Hypot(float64(moved.X), float64(moved.Y)) <= slip
	lastPress = press{control, event.AbsolutePosition, time.Now(), isSecondHalf, isSecondHalf && control != lastPress.control}
}

// NotePress is for the MouseDown of a control in another package.
func NotePress(control fyne.CanvasObject, event *desktop.MouseEvent) { notePress(control, event) }

// IsStray reports whether such a control's click is the second half of one that went elsewhere.
func IsStray(control fyne.CanvasObject) bool { return takePress(control).stray }

// takePress is what is known of the click that a control is getting. It is told only once.
func takePress(control fyne.CanvasObject) (taken press) {
	if lastPress.control == control {
		taken = lastPress
	}
	lastPress.again, lastPress.stray = false, false
	return taken
}
