package cellartab

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// table draws the list. Its rows are all one height, which keeps scrolling
// quick however many there are.
type table struct {
	widget.Table
	list    *list
	content fyne.CanvasObject
	// widths is each column's need, before the theme's scale.
	widths []float32
	// most is the largest stock, which fills the bar of a plain cellar.
	most    cellar.Count
	focused bool
	// taps counts the rows clicked, and tappedAt is when the last was.
	taps     int
	tappedAt time.Time
}

// header is a column's heading, which sorts when clicked.
type header struct {
	paint.Surface
	tapped func()
}

func (h *header) Tapped(*fyne.PointEvent) { h.tapped() }

const padding = 8

func newTable(l *list) *table {
	t := &table{list: l}
	t.ShowHeaderRow, t.HideSeparators = true, true
	t.Length = func() (int, int) { return len(l.rows), len(l.fields) }
	t.CreateCell = func() fyne.CanvasObject { return paint.NewSurface(t.typeSize()*2.2, func(*paint.Painter) {}) }
	t.UpdateCell = func(id widget.TableCellID, cell fyne.CanvasObject) {
		cell.(*paint.Surface).Draw = func(p *paint.Painter) { t.drawCell(p, id) }
		cell.Refresh()
	}
	t.CreateHeader = func() fyne.CanvasObject {
		h := &header{}
		h.Least.Height, h.Draw = 34, func(*paint.Painter) {}
		h.Extend(h)
		return h
	}
	t.UpdateHeader = func(id widget.TableCellID, cell fyne.CanvasObject) {
		if h := cell.(*header); id.Col >= 0 && id.Col < len(l.fields) {
			field := l.fields[id.Col]
			h.Draw, h.tapped = func(p *paint.Painter) { t.drawHeader(p, field) }, func() { l.cycleOrder(field) }
			h.Refresh()
		}
	}
	t.OnSelected = t.rowTapped
	t.ExtendBaseWidget(t)
	empty := paint.NewSurface(0, func(p *paint.Painter) {
		if t.focused && l.selected == cellar.NoRow {
			p.Outline(p.Bounds.Inset(-look.Scaled(3)), look.Scaled(6), look.Scaled(1.5), p.Accent)
		}
		if l.wines.Len() == 0 {
			p.Paragraph(l.env.T(i18n.CellarEmpty), p.Bounds, paint.Plain(look.Scaled(18), p.Muted))
		} else if len(l.rows) == 0 {
			p.Paragraph(l.env.T(i18n.CellarNoMatch), p.Bounds, paint.Plain(look.Scaled(18), p.Muted))
		}
	})
	var fitted []float32
	t.content = widgets.Arrange(nil, func(box paint.Box) {
		box.Place(empty)
		box.Place(t)
		if widths := t.fit(box.W); !slices.Equal(widths, fitted) {
			fitted = widths
			for col, width := range widths {
				t.SetColumnWidth(col, width)
			}
		}
	}, empty, t)
	return t
}

// plain reports whether this is the exercise's short list, which is set large for a projector.
func (t *table) plain() bool { return len(t.list.fields) == 2 && t.list.wines.Len() < searchableFrom }

func (t *table) typeSize() float32 {
	if t.plain() {
		return 23
	}
	return 14
}

// measure finds what each column needs from the first rows.
func (t *table) measure() {
	const sample, widest = 100, 230
	wines := t.list.wines
	t.widths, t.most = nil, 1
	for _, field := range t.list.fields {
		width := paint.Bold(13, look.Light.Ink).Measure(t.list.env.Field(field)).Width + 14
		for i := range min(wines.Len(), sample) {
			wine := wines.At(i)
			width, t.most = max(width, t.typeOf(field, t.typeSize(), &look.Light).Measure(t.textOf(&wine, field)).Width), max(t.most, wine.Bottles)
		}
		t.widths = append(t.widths, min(width, widest)+2*padding+2)
	}
}

// fit gives the spare width to the name, or in a plain cellar to the bars as well.
func (t *table) fit(room float32) []float32 {
	widths := make([]float32, len(t.widths))
	for i, width := range t.widths {
		widths[i] = look.Scaled(width)
		room -= widths[i] + look.Scaled(4)
	}
	if room > 0 && t.plain() {
		widths[0], widths[1] = widths[0]+room*0.3, widths[1]+room*0.7
	} else if room > 0 && len(widths) > 0 {
		widths[0] += room
	}
	return widths
}

func (t *table) textOf(wine *cellar.Wine, field cellar.Field) string {
	if value, known := wine.Number(field); known && field.Column().Content == cellar.Amount {
		return t.list.env.Money(cellar.Money(value))
	} else if field == cellar.Bottles {
		return t.list.env.Number(int(value))
	}
	return strings.Join(strings.Fields(paint.Abridge(wine.Text(field), paint.LongestLine)), " ")
}

func (t *table) typeOf(field cellar.Field, size float32, colours *look.Palette) paint.Type {
	style := paint.Plain(size, colours.Ink).Left()
	style.Bold = field == cellar.Name || field == cellar.Bottles
	if field.Numeric() {
		return style.Right()
	}
	return style
}

func (t *table) drawHeader(p *paint.Painter, field cellar.Field) {
	style := t.typeOf(field, look.Scaled(13), p.Palette)
	style.Bold, style.Colour = true, p.Muted
	box, label := p.Bounds, t.list.env.Field(field)
	box.X, box.W = look.Scaled(padding), box.W-2*look.Scaled(padding)
	if by := t.list.order; by.on && by.field == field {
		style.Colour = p.Accent
		reach, x := look.Scaled(4), box.X+style.Measure(label).Width+look.Scaled(8)
		if field.Numeric() {
			x = box.X + box.W - (x - box.X)
		}
		tip, turn := paint.At(x, box.Centre().Y), float32(-90)
		if by.descending {
			turn = 90
		}
		p.Polygon(p.Accent, 0, paint.Polar(tip, reach*1.3, turn), paint.Polar(tip, reach*1.3, turn+120), paint.Polar(tip, reach*1.3, turn+240))
	}
	p.Clipped(label, box, style)
}

func (t *table) drawCell(p *paint.Painter, id widget.TableCellID) {
	l := t.list
	if id.Row >= len(l.rows) || id.Col >= len(l.fields) {
		return
	}
	index, field, gap := l.rows[id.Row], l.fields[id.Col], look.Scaled(2)
	wine := l.wines.At(index)
	// Each band runs under the next cell's, so that rounding leaves no seam.
	band := paint.Box{X: -gap, Y: -gap, W: p.Bounds.W + 3*gap, H: p.Bounds.H + 2*gap}
	switch {
	case index == l.selected && l.selected == l.changed:
		p.Rect(band, 0, look.Mix(p.Panel, p.Gold, 0.3))
	case index == l.selected:
		p.Rect(band, 0, look.Mix(p.Panel, p.Accent, 0.22))
	case id.Row%2 == 1:
		p.Rect(band, 0, look.Mix(p.Panel, p.Raised, 0.4))
	}
	if index == l.selected && t.focused && id.Col == 0 {
		p.Rect(paint.Box{Y: band.Y, W: 2 * gap, H: band.H}, 0, p.Accent)
	}
	box, style := p.Bounds, t.typeOf(field, look.Scaled(t.typeSize()), p.Palette)
	box.X, box.W = look.Scaled(padding), box.W-2*look.Scaled(padding)
	if field == cellar.Bottles && wine.LowStock() {
		style.Colour = p.Bad
		p.Text("!", paint.At(box.X, box.Centre().Y), style.Left())
	}
	if field == cellar.Bottles && t.plain() && wine.Bottles > 0 {
		length := (box.W - style.Measure(l.env.Number(int(t.most))).Width - 4*gap) * float32(wine.Bottles) / float32(t.most)
		p.Rect(paint.Box{X: box.X, Y: box.H * 0.3, W: max(length, gap), H: box.H * 0.4}, 2*gap, p.Accent)
	}
	p.Clipped(t.textOf(&wine, field), box, style)
}
