package cellartab

import (
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"

	"fyne.io/fyne/v2"
)

func (t *table) draw(p *paint.Painter) {
	l, f := t.list, t.frame()
	p.Rect(f.header, look.Scaled(4), p.Raised)
	for _, s := range f.slots {
		t.drawHeader(p, s.field, paint.Box{X: s.x, W: s.w, H: f.header.H})
	}
	for row := t.top; row < min(t.top+f.rows, len(l.rows)); row++ {
		t.drawRow(p, f, row)
	}
	inset, colour := look.Scaled(3), look.Mix(p.Panel, p.Muted, 0.6)
	if bar := f.rowBar; len(l.rows) > f.rows {
		bar.Y, bar.H = thumb(bar.Y, f.body.H, t.top, f.rows, len(l.rows))
		p.Rect(bar.Inset(inset), inset, colour)
	}
	if bar := f.columnBar; f.mostSkipped > 0 {
		p.Rect(bar.Inset(inset), inset, p.Raised)
		bar.X, bar.W = thumb(bar.X, bar.W, t.skipped, len(l.fields)-f.mostSkipped, len(l.fields))
		p.Rect(bar.Inset(inset), inset, colour)
	}
	if t.focused && l.selected == cellar.NoRow {
		p.Outline(p.Bounds, look.Scaled(6), look.Scaled(1.5), p.Accent)
	}
	if l.whole.Wines.Len() == 0 {
		p.Paragraph(l.env.T(i18n.CellarEmpty), p.Bounds, paint.Plain(look.Scaled(18), p.Muted))
	} else if len(l.rows) == 0 {
		p.Paragraph(l.env.T(i18n.CellarNoMatch), p.Bounds, paint.Plain(look.Scaled(18), p.Muted))
	}
}

func (t *table) typeOf(field cellar.Field, size float32, colours *look.Palette) paint.Type {
	style := paint.Plain(size, colours.Ink).Left()
	style.Bold = field == cellar.Name || field == cellar.Bottles || field == cellar.ToBuy
	if field.Numeric() {
		return style.Right()
	}
	return style
}

func padded(box paint.Box) paint.Box {
	box.X, box.W = box.X+look.Scaled(padding), box.W-2*look.Scaled(padding)
	return box
}

func (t *table) drawHeader(p *paint.Painter, field cellar.Field, box paint.Box) {
	if t.list.detailed() {
		p.Rect(paint.Box{X: box.X + box.W - 1, Y: box.H * 0.25, W: 1, H: box.H * 0.5}, 0, p.Rule)
	}
	style := t.typeOf(field, look.Scaled(12), p.Palette)
	style.Bold, style.Colour = true, p.Muted
	box, label := padded(box), t.list.heading(field)
	if by := t.list.order; by.on && by.field == field {
		style.Colour = p.Accent
		reach, x := look.Scaled(5), box.X+min(style.Measure(label).Width, box.W)+look.Scaled(8)
		if field.Numeric() {
			x = box.X + box.W - (x - box.X)
		}
		tip, turn := paint.At(x, box.Centre().Y), float32(-90)
		if by.descending {
			turn = 90
		}
		p.Polygon(p.Accent, 0, paint.Polar(tip, reach, turn), paint.Polar(tip, reach, turn+120), paint.Polar(tip, reach, turn+240))
	}
	p.Clipped(label, box, style)
}

func (t *table) drawRow(p *paint.Painter, f frame, row int) {
	l := t.list
	index, band := l.rows[row], paint.Box{Y: f.body.Y + float32(row-t.top)*f.rowHeight, W: f.body.W, H: f.rowHeight}
	switch {
	case index == l.selected && !l.movedOn:
		p.Rect(band, 0, look.Mix(p.Panel, p.Gold, 0.3))
	case index == l.selected:
		p.Rect(band, 0, look.Mix(p.Panel, p.Accent, 0.22))
	case (row-t.top)%2 == 1:
		p.Rect(band, 0, look.Mix(p.Panel, p.Raised, 0.4))
	}
	if index == l.selected && t.focused {
		p.Rect(paint.Box{Y: band.Y, W: look.Scaled(4), H: band.H}, 0, p.Accent)
	}
	wine := l.whole.Wines.At(index)
	for _, s := range f.slots {
		t.drawCell(p, &wine, s.field, padded(paint.Box{X: s.x, Y: band.Y, W: s.w, H: band.H}))
	}
}

func (t *table) drawCell(p *paint.Painter, wine *cellar.Wine, field cellar.Field, box paint.Box) {
	style, gap := t.typeOf(field, look.Scaled(t.typeSize()), p.Palette), look.Scaled(2)
	switch {
	case field == cellar.Name && t.list.hasWindows():
		var mark paint.Box
		mark, box = box.CutLeft(7 * gap)
		drawMaturity(p, paint.At(mark.X+2*gap, mark.Centre().Y), wine.MaturityIn(t.list.env.Now().Year()))
	case field == cellar.Bottles && wine.LowStock():
		style.Colour = p.Bad
		p.Text("!", paint.At(box.X, box.Centre().Y), style.Left())
	}
	if field == cellar.Bottles && t.plain() && wine.Bottles > 0 {
		length := (box.W - style.Measure(t.list.env.Number(int(t.most))).Width - 4*gap) * float32(wine.Bottles) / float32(t.most)
		p.Rect(paint.Box{X: box.X, Y: box.Y + box.H*0.3, W: max(length, gap), H: box.H * 0.4}, 2*gap, p.Accent)
	}
	p.Clipped(t.textOf(wine, field), box, style)
}

// drawMaturity differs in shape as well as in colour: a ring fills when the wine is ready, and is then a warning.
func drawMaturity(p *paint.Painter, at paint.Point, maturity cellar.Maturity) {
	radius := look.Scaled(4.5)
	switch maturity {
	case cellar.NotReady:
		p.Ring(at, radius*0.85, look.Scaled(1.4), p.Muted)
	case cellar.Ready:
		p.Disc(at, radius, p.Good)
	case cellar.Past:
		at.Y += radius / 4
		p.Polygon(p.Bad, 0, paint.Polar(at, radius*1.35, -90), paint.Polar(at, radius*1.35, 30), paint.Polar(at, radius*1.35, 150))
	}
}

func newLegend(words i18n.Language) fyne.CanvasObject {
	const lineHeight = 24
	return paint.NewSurface(3*lineHeight, func(p *paint.Painter) {
		for i, maturity := range maturities[1:] {
			y := look.Scaled(lineHeight) * (float32(i) + 0.5)
			drawMaturity(p, paint.At(look.Scaled(14), y), maturity)
			p.Text(words.T(i18n.Maturities[maturity]), paint.At(look.Scaled(28), y), paint.Plain(look.Scaled(13), p.Muted).Left())
		}
	})
}
