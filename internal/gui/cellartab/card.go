package cellartab

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// cardCalls is what the card asks of the tab.
type cardCalls struct {
	edit, remove, newVintage func()
	nudge                    func(cellar.Count)
}

// card is the selected wine: its stock, its details and its own history.
type card struct {
	env   *workspace.Env
	calls cardCalls

	row int

	title, count *widgets.Caption
	less         *widgets.Button
	note         *widgets.Entry
	facts        *paint.Surface
	scroll       *container.Scroll
	lines        []fact
}

// fact is a labelled line of the card, or with no text a heading.
type fact struct {
	label, text string
	maturity    cellar.Maturity
}

func (c *card) build() fyne.CanvasObject {
	t := c.env.T
	bold := func(size float32) func(*paint.Painter, color.NRGBA) paint.Type {
		return func(_ *paint.Painter, colour color.NRGBA) paint.Type { return paint.Bold(look.Scaled(size), colour) }
	}
	c.title, c.count = widgets.NewCaption(42, bold(16)), widgets.NewCaption(0, bold(18))
	c.less = widgets.NewButton("", theme.ContentRemoveIcon(), func() { c.calls.nudge(-1) })
	more := widgets.NewButton("", theme.ContentAddIcon(), func() { c.calls.nudge(1) })
	c.note = widgets.NewEntry(t(i18n.CellarWhyMoved), "")
	c.facts = paint.NewSurface(0, c.draw)
	c.scroll = container.NewVScroll(c.facts)
	wide := func(button fyne.CanvasObject) fyne.CanvasObject {
		return container.NewStack(widgets.Spacer(60), button)
	}
	return widgets.Border(
		container.NewVBox(paint.NewSurface(1, func(p *paint.Painter) { p.Rect(p.Bounds, 0, p.Rule) }), c.title, widgets.Border(nil, nil, wide(c.less), wide(more), c.count), c.note),
		widgets.Border(nil, nil, nil, widgets.NewButton("", theme.DeleteIcon(), c.calls.remove).Once(), widgets.Row(
			widgets.NewButton(t(i18n.CellarEdit), nil, c.calls.edit), widgets.NewButton(t(i18n.CellarNewVintage), nil, c.calls.newVintage),
		)), nil, nil, c.scroll)
}

func (c *card) show(listing cellar.Listing, row int, history []cellar.Movement) {
	const latest = 30
	wine := listing.Wines.At(row)
	if row != c.row {
		c.row = row
		c.scroll.ScrollToTop()
	}
	c.title.Say(wine.Label(), widgets.Neutral)
	c.count.Say(c.env.N(i18n.BottleCount, int(wine.Bottles)), widgets.Neutral)
	widgets.Enable(wine.Bottles > 0, c.less)
	c.lines = nil
	if maturity := wine.MaturityIn(c.env.Now().Year()); maturity != cellar.NoMaturity {
		c.lines = append(c.lines, fact{text: c.env.T(i18n.Maturities[maturity]), maturity: maturity})
	}
	for _, field := range listing.Fields {
		if text := c.env.Cell(&wine, field); text != "" && field != cellar.Name && field != cellar.Bottles && field.Column().Scope != cellar.Identity {
			c.lines = append(c.lines, fact{label: c.env.Heading(listing, field), text: text})
		}
	}
	if len(history) > 0 {
		c.lines = append(c.lines, fact{label: c.env.T(i18n.CellarViewMovements)})
	}
	for _, m := range slices.Backward(history[max(len(history)-latest, 0):]) {
		c.lines = append(c.lines, fact{label: c.env.Date(m.Time), text: fmt.Sprintf("%+d  %s", m.Change, cmp.Or(m.Note, c.env.Reason(m)))})
	}
	c.facts.Least.Height = c.layOut(look.Scaled(cardWidth), func(fact, paint.Box, paint.Box) {}) / look.Scaled(1)
	c.scroll.Refresh()
}

const (
	cardWidth = 270
	factSize  = 13
)

// layOut gives each fact the boxes of its label and its text, and returns their height.
func (c *card) layOut(width float32, place func(f fact, label, text paint.Box)) (height float32) {
	style := paint.Plain(look.Scaled(factSize), look.Light.Ink)
	for _, f := range c.lines {
		box := paint.Box{Y: height, W: width, H: look.Scaled(factSize*1.35) * float32(max(style.Lines(f.text, width*0.6), 1))}
		if f.text == "" {
			box.Y += box.H / 2
		}
		label, text := box.CutLeft(width * 0.38)
		label.H = look.Scaled(factSize * 1.35)
		place(f, label, text)
		height = box.Y + box.H
	}
	return height
}

func (c *card) draw(p *paint.Painter) {
	size := look.Scaled(factSize)
	c.layOut(look.Scaled(cardWidth), func(f fact, label, text paint.Box) {
		style := paint.Plain(size, p.Muted).Left()
		style.Bold = f.text == ""
		p.Clipped(f.label, label, style)
		drawMaturity(p, paint.At(text.X-size*0.8, text.Centre().Y), f.maturity)
		p.Paragraph(f.text, text, paint.Plain(size, p.Ink).Left())
	})
}
