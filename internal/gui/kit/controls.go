package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Fyne gives a key to the focused widget alone. These controls pass on the keys
// that they have no use for, so that Escape, Enter and F1 work from anywhere.

// PassOn gives a key to the window.
func PassOn(from fyne.CanvasObject, key *fyne.KeyEvent) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(key)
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

// Button is pressed by Enter as well as Space.
type Button struct{ widget.Button }

// NewButton returns a button; either the label or the icon may be missing.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{widget.Button{Text: label, Icon: icon, OnTapped: tapped}}
	b.ExtendBaseWidget(b)
	return b
}

// Primary marks the button as the main one.
func (b *Button) Primary() *Button {
	b.Importance = widget.HighImportance
	return b
}

// Flat takes the button's background away.
func (b *Button) Flat() *Button {
	b.Importance = widget.LowImportance
	return b
}

// Press is a click that leaves the focus where it is.
func (b *Button) Press() {
	if !b.Disabled() && b.OnTapped != nil {
		b.OnTapped()
	}
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if IsEnter(key) || key.Name == fyne.KeySpace {
		b.Press()
	} else {
		PassOn(b, key)
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(typed rune) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(b); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(typed)
	}
}

// Check is a switch.
type Check struct{ widget.Check }

// NewCheck returns a switch.
func NewCheck(label string, on bool, changed func(bool)) *Check {
	c := &Check{widget.Check{Text: label, Checked: on, OnChanged: changed}}
	c.ExtendBaseWidget(c)
	return c
}

// Display sets the switch without calling back.
func (c *Check) Display(on bool) {
	if c.Checked != on {
		c.Checked = on
		c.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) { PassOn(c, key) }

// Select is a drop-down list.
type Select struct {
	widget.Select
	// OnFocus is told when the keyboard arrives.
	OnFocus func()
}

// NewSelect returns a list that calls back with the index chosen.
func NewSelect(options []string, selected int, changed func(int)) *Select {
	s := &Select{Select: widget.Select{Options: options, PlaceHolder: " "}}
	s.ExtendBaseWidget(s)
	s.Display(selected)
	s.OnChanged = func(string) { changed(s.SelectedIndex()) }
	return s
}

// Display selects an option without calling back.
func (s *Select) Display(index int) {
	if index >= 0 && index < len(s.Options) && s.Selected != s.Options[index] {
		s.Selected = s.Options[index]
		s.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(key *fyne.KeyEvent) {
	if isGlobal(key) || IsEnter(key) {
		PassOn(s, key)
	} else {
		s.Select.TypedKey(key)
		s.highlightCurrent()
	}
}

// Tapped implements fyne.Tappable.
func (s *Select) Tapped(event *fyne.PointEvent) {
	s.Select.Tapped(event)
	s.highlightCurrent()
}

// highlightCurrent makes the arrows start from the current option, if the list has just opened.
func (s *Select) highlightCurrent() {
	if c := fyne.CurrentApp().Driver().CanvasForObject(s); c != nil {
		if options, open := c.Focused().(*widget.PopUpMenu); open {
			for range s.SelectedIndex() + 1 {
				options.ActivateNext()
			}
		}
	}
}

// FocusGained implements fyne.Focusable.
func (s *Select) FocusGained() {
	if s.Select.FocusGained(); s.OnFocus != nil {
		s.OnFocus()
	}
}

// Entry is a text field.
type Entry struct {
	widget.Entry
	// OnKey sees each key first, and reports whether it has used it.
	OnKey func(*fyne.KeyEvent) bool
}

// NewEntry returns a one-line field.
func NewEntry(placeholder, text string) *Entry {
	e := &Entry{}
	e.PlaceHolder, e.Text, e.Scroll = placeholder, text, fyne.ScrollHorizontalOnly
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

// Display sets the text without calling back.
func (e *Entry) Display(text string) {
	if e.Text != text {
		changed := e.OnChanged
		e.OnChanged = nil
		e.SetText(text)
		e.CursorColumn, e.OnChanged = len([]rune(text)), changed
	}
}

// AcceptsTab is false so that Tab always moves the focus.
func (e *Entry) AcceptsTab() bool { return false }

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case e.OnKey != nil && e.OnKey(key):
	case isGlobal(key), IsEnter(key) && !e.MultiLine && e.OnSubmitted == nil:
		PassOn(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

// Enable turns controls on or off.
func Enable(on bool, controls ...fyne.Disableable) {
	for _, control := range controls {
		if on && control.Disabled() {
			control.Enable()
		} else if !on && !control.Disabled() {
			control.Disable()
		}
	}
}

// Reveal shows or hides objects.
func Reveal(on bool, objects ...fyne.CanvasObject) {
	for _, object := range objects {
		if on && !object.Visible() {
			object.Show()
		} else if !on && object.Visible() {
			object.Hide()
		}
	}
}

// Shorten cuts a name down to what a button has room for.
func Shorten(name string) string {
	const longest = 26
	if runes := []rune(name); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return name
}
