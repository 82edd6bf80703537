// Package widgets holds the controls that the tabs share, and the page that they are laid out on.
package widgets

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// Lengths before the theme's scale.
const (
	// Gap separates the large parts of a window.
	Gap          = 12
	panelWidth   = 304
	traceWidth   = 364
	bannerHeight = 66
	statusHeight = 30
	noticeHeight = 32
)

// Heading titles a group of controls.
func Heading(text string) *Caption {
	heading := NewCaption(26, nil)
	heading.Text = text
	heading.Draw = func(p *paint.Painter) {
		_, line := p.Bounds.CutTop(look.Scaled(7))
		p.Paragraph(heading.Text, line, paint.Bold(look.Scaled(13), p.Muted).Left())
	}
	return heading
}

// Labelled puts a label on the left of a control.
func Labelled(label string, control fyne.CanvasObject) *fyne.Container {
	return LabelledAcross(1, label, control)
}

// LabelledAcross is Labelled for a control that spans some columns of labelled ones, and lines up with the first.
func LabelledAcross(columns int, label string, control fyne.CanvasObject) *fyne.Container {
	text := NewRemark(1)
	text.Text = label
	return Arrange(control.MinSize, func(box paint.Box) {
		gutters := float32(columns-1) * (look.Scaled(Gap) + theme.Padding())
		left, right := box.CutLeft((box.W - gutters) / float32(columns) * 0.36)
		left.W -= theme.Padding()
		left.Place(text)
		right.Place(control)
	}, text, control)
}

// Prose is wrapped text of any length.
func Prose(text string) *widget.Label {
	const longest = 6000
	label := widget.NewLabel(paint.Abridge(text, longest))
	label.Wrapping = fyne.TextWrapWord
	return label
}

type arrangement struct {
	least func() fyne.Size
	place func(paint.Box)
}

func (a arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) { a.place(paint.BoxOf(size)) }

func (a arrangement) MinSize([]fyne.CanvasObject) fyne.Size {
	if a.least == nil {
		return fyne.Size{}
	}
	return a.least()
}

// Arrange returns a container that a function lays out; least may be nil.
func Arrange(least func() fyne.Size, place func(paint.Box), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{least, place}, objects...)
}

// Border is Fyne's border layout, but Tab goes through its parts in reading order. Any side may be nil.
func Border(top, bottom, left, right, centre fyne.CanvasObject) *fyne.Container {
	parts := slices.DeleteFunc([]fyne.CanvasObject{top, left, centre, right, bottom}, func(part fyne.CanvasObject) bool { return part == nil })
	return container.New(layout.NewBorderLayout(top, bottom, left, right), parts...)
}

// Card puts content on a rounded panel.
func Card(content fyne.CanvasObject) *fyne.Container {
	back := paint.NewSurface(0, func(p *paint.Painter) {
		p.Rect(p.Bounds, look.Scaled(Gap), p.Panel)
		p.Outline(p.Bounds, look.Scaled(Gap), 1, p.Rule)
	})
	return Arrange(nil, func(box paint.Box) {
		box.Place(back)
		box.Inset(look.Scaled(Gap)).Place(content)
	}, back, content)
}

// Page is the shape of every tab: a verdict over a large stage, a panel of
// controls on the right, and a status line.
type Page struct {
	Content        *fyne.Container
	Banner, Status *Caption
	// Aside is set while the stage shows something other than the file, whose warnings are then hidden.
	Aside bool

	stage, panel *fyne.Container
	notice       *Caption
	more         *Button
	// sideWidth is the panel's, before the theme's scale.
	sideWidth float32
}

// NewPage returns an empty page. modes, if any, stays at the top of the panel.
func NewPage(modes fyne.CanvasObject) *Page {
	p := &Page{
		sideWidth: panelWidth,
		stage:     container.NewStack(), panel: container.NewStack(), Status: NewRemark(1), notice: NewRemark(1),
		Banner: NewCaption(0, func(_ *paint.Painter, colour color.NRGBA) paint.Type { return paint.Bold(look.Scaled(24), colour) }),
	}
	p.more = NewButton("", theme.NewWarningThemedResource(theme.WarningIcon()), nil).Flat()
	p.more.Hide()
	noticeRow := Border(nil, nil, nil, p.more, p.notice)
	side := Card(Border(modes, nil, nil, nil, container.NewVScroll(p.panel)))
	p.Content = Arrange(nil, func(box paint.Box) {
		gap := look.Scaled(Gap)
		body, status := box.CutTop(box.H - look.Scaled(statusHeight))
		left, right := body.CutLeft(body.W - look.Scaled(p.sideWidth) - gap)
		left.X, left.W, right.W = gap, left.W-2*gap, right.W-gap
		banner, stage := left.CutTop(look.Scaled(bannerHeight))
		Reveal(!p.Aside, noticeRow)
		if p.notice.Text != "" && !p.Aside {
			var notice paint.Box
			stage, notice = stage.CutTop(stage.H - look.Scaled(noticeHeight))
			notice.Place(noticeRow)
		}
		banner.H -= gap / 3
		banner.Place(p.Banner)
		stage.Place(p.stage)
		right.Place(side)
		paint.Box{X: gap, Y: status.Y, W: status.W - 2*gap, H: status.H}.Place(p.Status)
	}, p.Banner, p.stage, noticeRow, side, p.Status)
	return p
}

// Present shows a stage and a panel, and lays the panel out again in case some
// of its controls were shown or hidden.
func (p *Page) Present(stage, panel fyne.CanvasObject) { p.present(stage, panel, panelWidth) }

// Explain is Present for a page with Show why, whose trace takes the panel's place while it is under way.
func (p *Page) Explain(stage, panel fyne.CanvasObject, why *Stepper) {
	if _, walking := why.Step(); walking {
		p.present(stage, why.panel, traceWidth)
	} else {
		p.Present(stage, panel)
	}
}

func (p *Page) present(stage, panel fyne.CanvasObject, width float32) {
	if p.sideWidth != width {
		p.sideWidth = width
		p.Content.Refresh()
	}
	for holder, object := range map[*fyne.Container]fyne.CanvasObject{p.stage: stage, p.panel: panel} {
		if len(holder.Objects) == 0 || holder.Objects[0] != object {
			holder.Objects = []fyne.CanvasObject{object}
			holder.Refresh()
		}
	}
	panel.Refresh()
	ReleaseStaleFocus()
}

// Notify shows a warning about the file under the stage. If there are
// others, a button with the label more leads to them.
func (p *Page) Notify(text, more string, showAll func()) {
	p.more.OnTapped = showAll
	p.showNotice(sentence(text), ToneX, more)
}

// Remark shows a calm line in the warning's place, or nothing.
func (p *Page) Remark(text string) { p.showNotice(text, Quiet, "") }

func (p *Page) showNotice(text string, tone Tone, more string) {
	if text != p.notice.Text || more != p.more.Text {
		p.notice.Say(text, tone)
		p.more.Text = more
		Reveal(more != "", p.more)
		p.Content.Refresh()
	}
}

// Spacer is an empty space at least that wide, before the theme's scale.
func Spacer(width float32) fyne.CanvasObject {
	space := paint.NewSurface(0, func(*paint.Painter) {})
	space.Least.Width = width
	return space
}
