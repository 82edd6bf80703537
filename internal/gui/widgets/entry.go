package widgets

import (
	"strings"

	"tavoliere/internal/gui/paint"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Fyne lays out all of a field's text at every change, which takes seconds for
// 100 KB. So a field shows only the start of a long text, and a mark for the rest.
const (
	longestInField = 2000
	foldMark       = " […]"
)

// Entry is a text field.
type Entry struct {
	widget.Entry
	// OnChanged gets the whole text, with any part that is folded away.
	OnChanged func(string)
	// OnKey sees each key first, and reports whether it has used it.
	OnKey func(*fyne.KeyEvent) bool

	folded string
	quiet  bool
}

// NewEntry returns a one-line field.
func NewEntry(placeholder, text string) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.Scroll = placeholder, fyne.ScrollHorizontalOnly
	e.Text, e.folded = fold(text)
	e.Entry.OnChanged = func(string) { e.changed() }
	e.ExtendBaseWidget(e)
	return e
}

// NewTextArea returns a field that wraps over some rows.
func NewTextArea(placeholder, text string, rows int) *Entry {
	e := NewEntry(placeholder, text)
	e.MultiLine, e.Wrapping, e.Scroll = true, fyne.TextWrapWord, fyne.ScrollVerticalOnly
	e.SetMinRowsVisible(rows)
	return e
}

func fold(text string) (shown, folded string) {
	shown, folded = paint.CutAfter(text, longestInField)
	if folded != "" {
		shown += foldMark
	}
	return shown, folded
}

// Value is the whole text. Deleting the mark deletes what it stands for.
func (e *Entry) Value() string {
	at := strings.LastIndex(e.Text, foldMark)
	if e.folded == "" || at < 0 {
		return e.Text
	}
	return e.Text[:at] + e.folded + e.Text[at+len(foldMark):]
}

// Folded reports whether part of the text is out of sight.
func (e *Entry) Folded() bool { return e.Value() != e.Text }

func (e *Entry) changed() {
	if e.OnChanged != nil && !e.quiet {
		e.OnChanged(e.Value())
	}
}

// Display sets the text without calling back.
func (e *Entry) Display(text string) {
	if e.Value() == text {
		return
	}
	shown, folded := fold(text)
	e.folded, e.quiet = folded, true
	e.SetText(shown)
	e.CursorColumn, e.quiet = len([]rune(shown)), false
}

// CreateRenderer implements fyne.Widget.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	return renew(e, e.Entry.CreateRenderer(), func() {})
}

// AcceptsTab is false so that Tab always moves the focus.
func (e *Entry) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case !Usable(e):
		PassKey(key)
	case e.OnKey != nil && e.OnKey(key):
	case isGlobal(key), IsEnter(key) && !e.MultiLine && e.OnSubmitted == nil:
		PassKey(key)
	default:
		e.Entry.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (e *Entry) TypedRune(typed rune) {
	if Usable(e) {
		e.Entry.TypedRune(typed)
	}
}

// TypedShortcut folds a long text as it is pasted.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	if !Usable(e) {
		return
	}
	// Fyne gives the window's shortcuts to the focused field, and no further.
	_, custom := shortcut.(*desktop.CustomShortcut)
	if window, takes := windowCanvas().(fyne.Shortcutable); custom && takes {
		window.TypedShortcut(shortcut)
	}
	paste, isPaste := shortcut.(*fyne.ShortcutPaste)
	if !isPaste || len(paste.Clipboard.Content()) <= longestInField {
		e.Entry.TypedShortcut(shortcut)
		return
	}
	// Typing a placeholder finds the place, and replaces any selection.
	const placeholder = '\uFFFC'
	e.quiet = true
	e.Entry.TypedRune(placeholder)
	e.quiet = false
	e.Display(strings.Replace(e.Value(), string(placeholder), paste.Clipboard.Content(), 1))
	e.changed()
}
