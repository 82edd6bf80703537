package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/paint"
)

// Button is pressed by Enter as well as Space.
type Button struct {
	widget.Button
	once bool
}

// NewButton returns a button; either the label or the icon may be missing.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{Button: widget.Button{Text: label, Icon: icon, OnTapped: tapped}}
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

// Once makes a double click count as one, for a button that would do harm twice.
func (b *Button) Once() *Button {
	b.once = true
	return b
}

// Press is a click that leaves the focus where it is.
func (b *Button) Press() {
	if !b.Disabled() && b.OnTapped != nil {
		b.OnTapped()
	}
}

// MouseDown implements desktop.Mouseable.
func (b *Button) MouseDown(event *desktop.MouseEvent) { notePress(b, event) }

// MouseUp implements desktop.Mouseable.
func (b *Button) MouseUp(*desktop.MouseEvent) {}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(event *fyne.PointEvent) {
	if click := takePress(b); click.stray || click.again && b.once {
		return
	}
	b.Button.Tapped(event)
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if Usable(b) && (IsEnter(key) || key.Name == fyne.KeySpace) {
		b.Press()
	} else {
		PassKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(typed rune) { PassRune(typed) }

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
func (c *Check) TypedKey(key *fyne.KeyEvent) { PassKey(key) }

// TypedRune implements fyne.Focusable.
func (c *Check) TypedRune(typed rune) {
	if Usable(c) {
		c.Check.TypedRune(typed)
	}
}

// Select is a drop-down list.
type Select struct {
	widget.Select
	// OnFocus is told when the keyboard arrives.
	OnFocus func()
}

// NewSelect returns a list that calls back with the index chosen.
func NewSelect(options []string, selected int, changed func(int)) *Select {
	s := &Select{Select: widget.Select{Options: distinct(options), PlaceHolder: " "}}
	s.ExtendBaseWidget(s)
	s.Display(selected)
	s.OnChanged = func(string) {
		// An open list outlives the options that it shows, and even the page.
		if index := s.SelectedIndex(); index >= 0 && Usable(s) {
			changed(index)
		}
	}
	return s
}

// Offer replaces the options, and selects one, or none, without calling back.
func (s *Select) Offer(options []string, index int) {
	s.Options, s.Selected = distinct(options), ""
	s.Display(index)
	s.Refresh()
}

// distinct pads repeated options with spaces, since Fyne knows an option only by its text.
func distinct(options []string) []string {
	padded, taken := make([]string, len(options)), map[string]bool{}
	for i, option := range options {
		for taken[option] {
			option += " "
		}
		padded[i], taken[option] = option, true
	}
	return padded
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
	if !Usable(s) || isGlobal(key) || IsEnter(key) {
		PassKey(key)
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
	s.Select.FocusGained()
	if s.OnFocus != nil {
		s.OnFocus()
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
	return paint.Abridge(name, longest)
}
