package guitest

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
)

// Button is a button of any look.
type Button interface {
	fyne.Widget
	fyne.Focusable
	fyne.Tappable
	fyne.Disableable
	desktop.Mouseable
	AccessibilityLabel() string
	Press()
}

// DoubleClick clicks twice in haste, on whatever is at the middle of an object each time.
func (w *Window) DoubleClick(object fyne.CanvasObject) {
	// A press elsewhere comes first, or this would go on from the last double click.
	widgets.NewButton("", nil, nil).MouseDown(&desktop.MouseEvent{})
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(object).Add(paint.BoxOf(object.Size()).Centre())
	for range 2 {
		for _, under := range slices.Backward(w.Visible()) {
			inside := at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(under))
			control, tappable := under.(fyne.Tappable)
			if !tappable || inside.X < 0 || inside.Y < 0 || inside.X >= under.Size().Width || inside.Y >= under.Size().Height {
				continue
			}
			event := fyne.PointEvent{Position: inside, AbsolutePosition: at}
			if pressed, is := under.(desktop.Mouseable); is {
				pressed.MouseDown(&desktop.MouseEvent{PointEvent: event})
			}
			control.Tapped(&event)
			break
		}
	}
	w.Settle()
}

// Label is where some words are written.
func (w *Window) Label(words string) fyne.CanvasObject {
	w.Helper()
	return Find(w, words, func(text *canvas.Text) bool { return text.Text == words })
}

// Button finds a button by its label.
func (w *Window) Button(label string) Button {
	w.Helper()
	return Find(w, label, func(b Button) bool { return strings.TrimPrefix(b.AccessibilityLabel(), "• ") == label })
}

// Press clicks buttons, one after another.
func (w *Window) Press(labels ...string) {
	w.Helper()
	for _, label := range labels {
		test.Tap(w.Button(label))
		w.Settle()
	}
}

// IconButton is the first button with that icon and no label.
func (w *Window) IconButton(icon fyne.Resource) *widgets.Button {
	w.Helper()
	return Find(w, icon.Name(), func(b *widgets.Button) bool { return b.Text == "" && b.Icon.Name() == icon.Name() })
}

// PressIcon presses an IconButton.
func (w *Window) PressIcon(icon fyne.Resource) {
	w.Helper()
	test.Tap(w.IconButton(icon))
	w.Settle()
}

// Toggle flips a switch.
func (w *Window) Toggle(label string) {
	w.Helper()
	check := Find(w, label, func(c *widgets.Check) bool { return c.Text == label })
	check.SetChecked(!check.Checked)
	w.Settle()
}

// Choose picks an option of whichever drop-down has it.
func (w *Window) Choose(option string) {
	w.Helper()
	Find(w, option, func(s *widgets.Select) bool { return slices.Contains(s.Options, option) }).SetSelected(option)
	w.Settle()
}

// Fill focuses the field with a placeholder, and replaces its text.
func (w *Window) Fill(placeholder, text string) {
	w.Helper()
	field := Find(w, placeholder, func(e *widgets.Entry) bool { return strings.HasPrefix(e.PlaceHolder, placeholder) })
	w.Canvas().Focus(field)
	field.SetText(text)
	w.Settle()
}

// MenuItems lists the commands of every menu; a presentation has none.
func (w *Window) MenuItems() (commands []*fyne.MenuItem) {
	var visit func(*fyne.Menu)
	visit = func(menu *fyne.Menu) {
		for _, item := range menu.Items {
			if item.ChildMenu != nil {
				visit(item.ChildMenu)
			} else if item.Action != nil {
				commands = append(commands, item)
			}
		}
	}
	if bar := w.Shell.Window().MainMenu(); bar != nil {
		for _, menu := range bar.Items {
			visit(menu)
		}
	}
	return commands
}

// Command is an item's label, without its keys.
func Command(item *fyne.MenuItem) string {
	command, _, _ := strings.Cut(item.Label, "\t")
	return command
}

// Menu runs the command whose label ends in some words.
func (w *Window) Menu(label string) {
	w.Helper()
	for _, item := range w.MenuItems() {
		if strings.HasSuffix(Command(item), label) {
			item.Action()
			w.Settle()
			return
		}
	}
	w.Fatalf("no menu item %q", label)
}

// Keys presses keys, one after another.
func (w *Window) Keys(names ...fyne.KeyName) {
	for _, name := range names {
		if focused := w.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		} else {
			w.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: name})
		}
		w.Settle()
	}
}

// TypeText types into whatever has the focus.
func (w *Window) TypeText(text string) {
	for _, typed := range text {
		w.Canvas().Focused().TypedRune(typed)
		w.Settle()
	}
}

// Board is the main board.
func (w *Window) Board() *widgets.Board { return All[*widgets.Board](w)[0] }

// CentreOf is where a cell of the main board is.
func (w *Window) CentreOf(name string) fyne.Position {
	w.Helper()
	cell, err := grid.Parse(name)
	w.Must(err)
	return w.Board().CentreOf(cell)
}

// Click clicks cells of the main board, named with spaces between them.
func (w *Window) Click(cells string) {
	w.Helper()
	for name := range strings.FieldsSeq(cells) {
		test.TapAt(w.Board(), w.CentreOf(name))
		w.Settle()
	}
}
