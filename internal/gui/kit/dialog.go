package kit

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

// Answer is a button of a dialog.
type Answer struct {
	Label string
	// Do runs after the dialog closes.
	Do func()
	// Check runs first, and its error is shown in the dialog, which stays open.
	Check func() error
}

// Dialog describes a modal dialog. Enter gives the last answer, and Escape the first.
type Dialog struct {
	Title   string
	Body    fyne.CanvasObject
	Answers []Answer
	// Width is before the theme's scale. With a Height the body is stretched;
	// without, it gets what it needs and scrolls if that is too much.
	Width, Height float32
	Focus         fyne.Focusable
	// Cautious puts the focus, and so Enter, on the first answer.
	Cautious bool
}

// Shown is a dialog on the screen.
type Shown struct {
	popup   *widget.PopUp
	buttons []*Button
	fault   *Caption
	owner   *Dialogs
}

// Dialogs is the stack of a window's open dialogs.
type Dialogs struct{ stack []*Shown }

// Open reports whether any dialog is open.
func (d *Dialogs) Open() bool { return len(d.stack) > 0 }

// TypedKey gives Enter and Escape to the top dialog.
func (d *Dialogs) TypedKey(key *fyne.KeyEvent) {
	switch top := d.stack[len(d.stack)-1]; {
	case key.Name == fyne.KeyEscape:
		top.buttons[0].Press()
	case IsEnter(key):
		top.Confirm()
	}
}

// Confirm gives the last answer.
func (s *Shown) Confirm() { s.buttons[len(s.buttons)-1].Press() }

// Complain shows a fault under the dialog's body.
func (s *Shown) Complain(text string) { s.fault.Complain(text) }

// Close takes the dialog off the screen, and with it any that were opened over it.
func (s *Shown) Close() {
	if at := slices.Index(s.owner.stack, s); at >= 0 {
		s.owner.stack = s.owner.stack[:at]
		s.popup.Hide()
	}
}

// Show opens a dialog.
func (e *Env) Show(d Dialog) *Shown {
	const usualWidth = 500
	shown := &Shown{owner: e.Dialogs, fault: NewRemark(2)}
	buttons := container.NewHBox()
	for _, answer := range d.Answers {
		button := NewButton(answer.Label, nil, func() { e.answer(shown, answer) })
		shown.buttons = append(shown.buttons, button)
		buttons.Add(container.NewStack(spacer(84), button))
	}
	shown.buttons[len(shown.buttons)-1].Primary()
	title := widget.NewLabelWithStyle(strings.TrimSuffix(d.Title, "…"), fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
	title.SizeName, title.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	footer := Border(nil, nil, spacer(3), container.NewCenter(buttons), shown.fault)

	gap, room := look.Scaled(Gap), e.Window.Canvas().Size()
	width := min(look.Scaled(max(d.Width, usualWidth)), room.Width-2*gap)
	body, height := d.Body, look.Scaled(d.Height)
	if d.Height == 0 {
		// Wrapped text knows its height only once it has a width.
		body.Resize(fyne.NewSize(width-2*gap, room.Height))
		height = body.MinSize().Height + title.MinSize().Height + footer.MinSize().Height + 2*gap + 3*theme.Padding()
		body = container.NewVScroll(body)
	}
	content := container.New(layout.NewCustomPaddedLayout(gap, gap, gap, gap), Border(title, footer, nil, nil, body))
	shown.popup = widget.NewModalPopUp(content, e.Window.Canvas())
	shown.popup.Resize(fyne.NewSize(width, min(height, room.Height-4*gap)))
	shown.popup.Show()
	e.Dialogs.stack = append(e.Dialogs.stack, shown)
	if d.Cautious {
		e.Window.Canvas().Focus(shown.buttons[0])
	} else if d.Focus != nil {
		e.Window.Canvas().Focus(d.Focus)
	}
	return shown
}

func spacer(width float32) fyne.CanvasObject {
	space := paint.NewSurface(0, func(*paint.Painter) {})
	space.Least.Width = width
	return space
}

func (e *Env) answer(shown *Shown, answer Answer) {
	if answer.Check != nil {
		if err := answer.Check(); err != nil {
			shown.Complain(e.Error(err))
			return
		}
	}
	shown.Close()
	if answer.Do != nil {
		answer.Do()
	}
}

// CancelAnswer is the answer that does nothing.
func (e *Env) CancelAnswer() Answer { return Answer{Label: e.T(i18n.Cancel)} }

// Inform shows some content with nothing to decide.
func (e *Env) Inform(title string, body fyne.CanvasObject) {
	e.Show(Dialog{Title: title, Body: body, Width: 620, Answers: []Answer{{Label: e.T(i18n.Close)}}})
}

// Fail reports an error, if there is one that the user did not ask for.
func (e *Env) Fail(title i18n.Message, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		e.Inform(e.T(title), Prose(e.Error(err)))
	}
}

// Confirm asks before something that a slip of the hand should not do.
func (e *Env) Confirm(title, question, verb string, do func()) {
	e.Show(Dialog{Title: title, Body: Prose(question), Cautious: true, Answers: []Answer{e.CancelAnswer(), {Label: verb, Do: do}}})
}

// Ask asks for a line of text, until accept takes it.
func (e *Env) Ask(title, question, initial string, accept func(string) error) {
	entry := NewEntry("", initial)
	e.Show(Dialog{Title: title, Body: container.NewVBox(Prose(question), entry), Focus: entry, Answers: []Answer{
		e.CancelAnswer(), {Label: e.T(i18n.OK), Check: func() error { return accept(entry.Text) }},
	}})
}

// Busy runs work that the user is waiting for. If it is not quick, a dialog
// says so and offers to cancel it. The work's finish always runs, since work
// that was cancelled too late has happened.
func (e *Env) Busy(title i18n.Message, work Work) {
	const patience = 250 * time.Millisecond
	ctx, cancel := context.WithCancel(context.Background())
	var shown *Shown
	var wait Job
	bar := widget.NewProgressBarInfinite()
	if !e.Instant {
		e.After(&wait, patience, func() {
			shown = e.Show(Dialog{Title: e.T(title), Body: bar, Answers: []Answer{{Label: e.T(i18n.Cancel), Do: cancel}}})
		})
	}
	e.run(func() func() {
		finish := work(ctx)
		return func() {
			defer cancel()
			if wait.Cancel(); shown != nil {
				bar.Stop()
				shown.Close()
			}
			if finish != nil {
				finish()
			}
		}
	})
}
