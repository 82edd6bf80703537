package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/paint"
)

// Option is one value of a choice.
type Option[T comparable] struct {
	Value T
	Label string
}

// Opt is an option.
func Opt[T comparable](value T, label string) Option[T] { return Option[T]{value, label} }

// Choice is a row of buttons of which one is lit.
type Choice[T comparable] struct {
	Row     *fyne.Container
	buttons map[T]*Button
}

// NewChoice returns a choice. Its owner lights a value with Display.
func NewChoice[T comparable](chosen func(T), options ...Option[T]) *Choice[T] {
	c := &Choice[T]{Row: container.New(shareWidth{}), buttons: map[T]*Button{}}
	for _, option := range options {
		c.buttons[option.Value] = NewButton(option.Label, nil, func() { chosen(option.Value) })
		c.Row.Add(c.buttons[option.Value])
	}
	return c
}

// Display lights a value.
func (c *Choice[T]) Display(value T) {
	for held, button := range c.buttons {
		importance := widget.MediumImportance
		if held == value {
			importance = widget.HighImportance
		}
		if button.Importance != importance {
			button.Importance = importance
			button.Refresh()
		}
	}
}

// Button is the button of a value.
func (c *Choice[T]) Button(value T) *Button { return c.buttons[value] }

// Row puts controls side by side, each with what it needs and an equal part of the rest.
func Row(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(shareWidth{}, objects...)
}

type shareWidth struct{}

func (shareWidth) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(-theme.Padding(), 0)
	for _, object := range objects {
		if least := object.MinSize(); object.Visible() {
			size = fyne.NewSize(size.Width+least.Width+theme.Padding(), max(size.Height, least.Height))
		}
	}
	return size
}

func (s shareWidth) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var shown []fyne.CanvasObject
	for _, object := range objects {
		if object.Visible() {
			shown = append(shown, object)
		}
	}
	spare, x := (size.Width-s.MinSize(shown).Width)/float32(len(shown)), float32(0)
	for _, object := range shown {
		width := object.MinSize().Width + spare
		paint.Box{X: x, W: width, H: size.Height}.Place(object)
		x += width + theme.Padding()
	}
}

// InTwoRows folds a choice that is too wide for a panel.
func (c *Choice[T]) InTwoRows() {
	c.Row.Layout = layout.NewGridLayoutWithColumns((len(c.buttons) + 1) / 2)
}
