package paint

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/look"
)

// Surface is a widget that a function draws.
type Surface struct {
	widget.BaseWidget
	Draw func(*Painter)
	// Least is the minimum size, before the theme's scale.
	Least fyne.Size

	// self is the outermost widget, which is the one that Fyne knows.
	self fyne.Widget
	// remaining is the share of an animation still to run.
	remaining float32
	animation *fyne.Animation
}

// NewSurface returns a surface at least that high.
func NewSurface(height float32, draw func(*Painter)) *Surface {
	s := &Surface{Draw: draw, Least: fyne.NewSize(0, height)}
	s.Extend(s)
	return s
}

// Extend must be called by a widget that embeds the surface, with itself.
func (s *Surface) Extend(self fyne.Widget) {
	s.self = self
	s.ExtendBaseWidget(self)
}

// Animate redraws the surface for a moment, while Progress runs from 0 to 1, unless the user has turned animations off.
func (s *Surface) Animate(length time.Duration) {
	if !fyne.CurrentApp().Settings().ShowAnimations() {
		s.Refresh()
		return
	}
	if s.animation != nil {
		s.animation.Stop()
	}
	s.remaining = 1
	s.animation = fyne.NewAnimation(length, func(progress float32) {
		s.remaining = 1 - progress
		s.Refresh()
	})
	s.animation.Curve = fyne.AnimationEaseOut
	s.animation.Start()
}

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer { return &renderer{surface: s, stale: true} }

// RendererFor is the renderer of another widget, which shows this surface as its face.
// Fyne drops a renderer that has been out of sight for a minute, and does not lay out the
// next one. So the face takes its size here.
func (s *Surface) RendererFor(owner fyne.Widget) fyne.WidgetRenderer {
	s.Resize(owner.Size())
	return widget.NewSimpleRenderer(s)
}

// renderer draws only when asked for its objects, so that several refreshes
// between two frames, or while the surface is hidden, cost nothing.
type renderer struct {
	surface *Surface
	painter Painter
	stale   bool
	flat    flat
	objects []fyne.CanvasObject
}

func (r *renderer) Objects() []fyne.CanvasObject {
	if size := r.surface.Size(); r.stale && size.Width >= 1 && size.Height >= 1 {
		r.stale = false
		r.painter.begin(size, look.Colours(), 1-r.surface.remaining)
		r.surface.Draw(&r.painter)
		r.objects = r.flat.objects(&r.painter)
	}
	return r.objects
}

func (r *renderer) Layout(size fyne.Size) {
	r.stale = r.stale || BoxOf(size) != r.painter.Bounds
}

func (r *renderer) Refresh() {
	r.stale = true
	canvas.Refresh(r.surface.self)
}

func (r *renderer) MinSize() fyne.Size {
	return fyne.NewSize(look.Scaled(r.surface.Least.Width), look.Scaled(r.surface.Least.Height))
}

func (r *renderer) Destroy() {}
