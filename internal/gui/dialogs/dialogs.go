// Package dialogs shows questions, messages and progress over the window.
package dialogs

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

	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/problem"
)

// Answer is a button of a dialog.
type Answer struct {
	Label string
	// Do runs after the dialog closes.
	Do func()
	// Check runs first, and its error is shown in the dialog, which stays open.
	Check func() error
	// StaysOpen leaves it to Do to close the dialog.
	StaysOpen bool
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
	buttons []*widgets.Button
	fault   *widgets.Caption
	owner   *Stack
	field   fyne.Focusable
	// layer counts the overlays beneath this one.
	layer int
}

// Stack is a window's open dialogs.
type Stack struct {
	canvas fyne.Canvas
	// words follows the window's language.
	words  *i18n.Language
	runner *jobs.Runner
	open   []*Shown
}

// NewStack returns a window's dialogs, with none open.
func NewStack(canvas fyne.Canvas, words *i18n.Language, runner *jobs.Runner) *Stack {
	return &Stack{canvas: canvas, words: words, runner: runner}
}

// Open reports whether any dialog is open.
func (d *Stack) Open() bool { return len(d.open) > 0 }

// TypedKey gives Enter and Escape to the top dialog.
func (d *Stack) TypedKey(key *fyne.KeyEvent) {
	switch top := d.open[len(d.open)-1]; {
	case key.Name == fyne.KeyEscape:
		top.buttons[0].Press()
	case widgets.IsEnter(key):
		top.Confirm()
	}
}

// TypedRune gives a letter to the top dialog's field, which a click beside it has left without the focus.
func (d *Stack) TypedRune(letter rune) {
	if field, is := d.open[len(d.open)-1].field.(*widgets.Entry); is && widgets.Usable(field) {
		d.canvas.Focus(field)
		field.TypedRune(letter)
	}
}

// Confirm gives the last answer.
func (s *Shown) Confirm() { s.buttons[len(s.buttons)-1].Press() }

// Relabel changes the words of the last answer.
func (s *Shown) Relabel(label string) { s.buttons[len(s.buttons)-1].SetText(label) }

// Complain shows a fault under the dialog's body.
func (s *Shown) Complain(text string) { s.fault.Complain(text) }

// Close takes the dialog off the screen, and with it any that were opened over it.
func (s *Shown) Close() {
	at := slices.Index(s.owner.open, s)
	if at < 0 {
		return
	}
	// A field that is closed with the focus in it would blink, unseen, for minutes.
	canvas := s.owner.canvas
	for len(canvas.Overlays().List()) > s.layer {
		canvas.Unfocus()
		canvas.Overlays().Remove(canvas.Overlays().Top())
	}
	s.owner.open = s.owner.open[:at]
	s.popup.Hide()
	widgets.ReleaseStaleFocus()
}

// Show opens a dialog.
func (d *Stack) Show(dialog Dialog) *Shown {
	const usualWidth = 500
	shown := &Shown{owner: d, field: dialog.Focus, layer: len(d.canvas.Overlays().List()), fault: widgets.NewRemark(2)}
	buttons := container.NewHBox()
	for _, answer := range dialog.Answers {
		button := widgets.NewButton(answer.Label, nil, func() { d.answer(shown, answer) })
		shown.buttons = append(shown.buttons, button)
		buttons.Add(container.NewStack(widgets.Spacer(84), button))
	}
	shown.buttons[len(shown.buttons)-1].Primary()
	title := widget.NewLabelWithStyle(strings.TrimSuffix(dialog.Title, "…"), fyne.TextAlignLeading, fyne.TextStyle{Bold: true})
	title.SizeName, title.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	footer := widgets.Border(nil, nil, widgets.Spacer(3), container.NewCenter(buttons), shown.fault)

	gap, room := look.Scaled(widgets.Gap), d.canvas.Size()
	width := min(look.Scaled(max(dialog.Width, usualWidth)), room.Width-2*gap)
	body, height := dialog.Body, look.Scaled(dialog.Height)
	if dialog.Height == 0 {
		// Wrapped text knows its height only once it has a width.
		body.Resize(fyne.NewSize(width-2*gap, room.Height))
		height = body.MinSize().Height + title.MinSize().Height + footer.MinSize().Height + 2*gap + 3*theme.Padding()
		body = container.NewVScroll(body)
	}
	content := container.New(layout.NewCustomPaddedLayout(gap, gap, gap, gap), widgets.Border(title, footer, nil, nil, body))
	shown.popup = widget.NewModalPopUp(content, d.canvas)
	shown.popup.Resize(fyne.NewSize(width, min(height, room.Height-4*gap)))
	shown.popup.Show()
	d.open = append(d.open, shown)
	if dialog.Cautious {
		d.canvas.Focus(shown.buttons[0])
	} else if dialog.Focus != nil {
		d.canvas.Focus(dialog.Focus)
	}
	return shown
}

func (d *Stack) answer(shown *Shown, answer Answer) {
	if !slices.Contains(d.open, shown) {
		return // the second half of a double click
	}
	if answer.Check != nil {
		if err := answer.Check(); err != nil {
			shown.Complain(d.words.Error(err))
			return
		}
	}
	if !answer.StaysOpen {
		shown.Close()
	}
	if answer.Do != nil {
		answer.Do()
	}
}

// CancelAnswer is the answer that does nothing.
func (d *Stack) CancelAnswer() Answer { return Answer{Label: d.words.T(i18n.Cancel)} }

// Inform shows some content with nothing to decide.
func (d *Stack) Inform(title string, body fyne.CanvasObject) {
	d.Show(Dialog{Title: title, Body: body, Width: 620, Answers: []Answer{{Label: d.words.T(i18n.Close)}}})
}

// Fail reports whether there is an error, and shows it unless the user has cancelled.
func (d *Stack) Fail(title i18n.Message, err error) (failed bool) {
	if err != nil && !errors.Is(err, context.Canceled) {
		d.Inform(d.words.T(title), widgets.Prose(d.words.Error(err)))
	}
	return err != nil
}

// Confirm asks before something that a stray click should not do.
func (d *Stack) Confirm(title, question, verb string, do func()) {
	d.Show(Dialog{Title: title, Body: widgets.Prose(question), Cautious: true, Answers: []Answer{d.CancelAnswer(), {Label: verb, Do: do}}})
}

// Ask asks for a line of text, until accept takes it.
func (d *Stack) Ask(title, question, initial string, accept func(string) error) {
	entry := widgets.NewEntry("", initial)
	d.Show(Dialog{Title: title, Body: container.NewVBox(widgets.Prose(question), entry), Focus: entry, Answers: []Answer{
		d.CancelAnswer(), {Label: d.words.T(i18n.OK), Check: func() error { return accept(entry.Value()) }},
	}})
}

// Busy runs work that the user is waiting for. If it is not quick, a dialog
// says so and offers to cancel it. The work's finish always runs, since work
// that was cancelled too late has happened.
func (d *Stack) Busy(title i18n.Message, work jobs.Work) {
	const patience = 250 * time.Millisecond
	ctx, cancel := context.WithCancel(context.Background())
	var shown *Shown
	var wait jobs.Slot
	bar := widget.NewProgressBarInfinite()
	if !d.runner.Instant {
		d.runner.After(&wait, patience, func() {
			shown = d.Show(Dialog{Title: d.words.T(title), Body: bar, Answers: []Answer{{Label: d.words.T(i18n.Cancel), Do: cancel}}})
		})
	}
	d.runner.Run(func() func() {
		finish := work(ctx)
		return func() {
			defer cancel()
			wait.Cancel()
			if shown != nil {
				bar.Stop()
				shown.Close()
			}
			if finish != nil {
				finish()
			}
		}
	})
}

// WhileIdle is a Check that keeps a dialog open until what it shows has been worked out.
func WhileIdle(job *jobs.Slot) func() error {
	return func() error {
		if job.Running() {
			return i18n.Say(i18n.Opening)
		}
		return nil
	}
}

// Saved says where files went and what is worth knowing of them, or why they were not written.
func (d *Stack) Saved(where string, notices problem.List, err error) {
	if d.Fail(i18n.CannotSave, err) {
		return
	}
	if !notices.Empty() {
		where += "\n\n" + d.words.Error(notices)
	}
	d.Inform(d.words.T(i18n.SavedTitle), widgets.Prose(where))
}
