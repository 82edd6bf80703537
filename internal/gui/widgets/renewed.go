package widgets

import "fyne.io/fyne/v2"

// Fyne drops the renderer of a widget that is out of sight for a minute, or on show during a
// sleep. Its lists and fields keep part of their state there: a new renderer has an empty list
// scrolled to the top, or a field with no caret.

// renewed is a renderer that puts that state back before it is first used.
// CreateRenderer itself cannot, since any refresh there would make yet another renderer.
type renewed struct {
	fyne.WidgetRenderer
	restore func()
}

// renew leaves the renderer as it is for a widget that has never been laid out.
func renew(owner fyne.Widget, renderer fyne.WidgetRenderer, restore func()) fyne.WidgetRenderer {
	if owner.Size().IsZero() {
		return renderer
	}
	return &renewed{renderer, func() {
		renderer.Layout(owner.Size())
		restore()
		renderer.Refresh()
	}}
}

func (r *renewed) catchUp() {
	if restore := r.restore; restore != nil {
		r.restore = nil
		restore()
	}
}

func (r *renewed) Objects() []fyne.CanvasObject {
	r.catchUp()
	return r.WidgetRenderer.Objects()
}

func (r *renewed) Layout(size fyne.Size) {
	r.catchUp()
	r.WidgetRenderer.Layout(size)
}

func (r *renewed) Refresh() {
	r.catchUp()
	r.WidgetRenderer.Refresh()
}
