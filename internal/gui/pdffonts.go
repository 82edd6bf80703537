package gui

import (
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/paint"
	"tavoliere/internal/persist/vector"
)

// A PDF may borrow the fonts that the window has built in, and so draws whatever the
// window can. Nothing is read until a text needs them.
func init() {
	emoji := theme.DefaultEmojiFont().Content()
	vector.SpareFonts = []vector.Fonts{paint.Fonts(), {vector.Regular: emoji, vector.Bold: emoji, vector.Mono: emoji}}
}
