package cellartab

import (
	"slices"
	"strings"
	"time"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
)

// table draws the rows in view as one picture, so that their number does not
// matter. It scrolls by whole rows and columns, and the name stays in place.
type table struct {
	paint.Surface
	list *list
	// needs is the width of each column's text, before the theme's scale.
	needs map[cellar.Field]float32
	// most is the largest stock, which fills the bar of a plain cellar.
	most cellar.Count
	// top is the first row in view, and skipped counts the columns scrolled out after the name.
	top, skipped int
	// wanted is a row to scroll to once the table has its size, or cellar.NoRow.
	wanted int

	focused  bool
	tappedAt time.Time
	pointer  paint.Point
	wheel    paint.Point
	drag     func(paint.Point)
}

// Lengths before the theme's scale.
const (
	padding      = 7
	headerHeight = 26
	barWidth     = 12
	narrowest    = 36
)

func newTable(l *list) *table {
	t := &table{list: l, wanted: cellar.NoRow}
	t.Draw = t.draw
	t.Extend(t)
	return t
}

// plain reports whether this is the exercise's short list, which is set large for a projector.
func (t *table) plain() bool { return !t.list.detailed() && t.list.whole.Wines.Len() < searchableFrom }

func (t *table) typeSize() float32 {
	if t.plain() {
		return 23
	}
	return 13
}

// measure forgets the widths, after a change of the wines.
func (t *table) measure() {
	wines := t.list.whole.Wines
	t.needs, t.most = map[cellar.Field]float32{}, 1
	for i := range min(wines.Len(), searchableFrom) {
		t.most = max(t.most, wines.At(i).Bottles)
	}
}

// slot is a column's place.
type slot struct {
	field cellar.Field
	x, w  float32
}

// frame is where everything is, at one size.
type frame struct {
	header, body, rowBar, columnBar paint.Box
	slots                           []slot
	rowHeight                       float32
	// rows fit in the body, and mostSkipped brings the last column into view.
	rows, mostSkipped int
}

func (t *table) frame() (f frame) {
	l, box, bar := t.list, paint.BoxOf(t.Size()), look.Scaled(barWidth)
	f.header, f.body = box.CutTop(look.Scaled(headerHeight))
	f.rowHeight = look.Scaled(t.typeSize() * 1.65)
	if t.plain() {
		f.header, f.body = box.CutTop(look.Scaled(38))
		f.rowHeight = look.Scaled(t.typeSize() * 2.38)
	}
	if float32(len(l.rows))*f.rowHeight > f.body.H-bar {
		f.body, f.rowBar = f.body.CutLeft(f.body.W - bar)
	}
	name, room := t.nameWidth(f.body.W), f.body.W
	for f.mostSkipped = len(l.fields) - 1; f.mostSkipped > 0; f.mostSkipped-- {
		if room -= t.width(l.fields[f.mostSkipped]); room < name {
			break
		}
	}
	if f.mostSkipped = min(f.mostSkipped, len(l.fields)-2); f.mostSkipped > 0 {
		f.body, f.columnBar = f.body.CutTop(f.body.H - bar)
	}
	f.rows = max(int(f.body.H/f.rowHeight), 1)
	if t.wanted != cellar.NoRow && f.body.H > 0 {
		t.top, t.wanted = min(max(t.top, t.wanted-f.rows+1), t.wanted), cellar.NoRow
	}
	t.top, t.skipped = max(min(t.top, len(l.rows)-f.rows), 0), max(min(t.skipped, f.mostSkipped), 0)
	f.slots = t.slots(name, f.body.W, f.mostSkipped == 0)
	return f
}

// slots places the columns that fit whole. If all do, the spare width goes to the name, or in a plain cellar to the bars as well.
func (t *table) slots(name, room float32, allFit bool) []slot {
	slots, x := []slot{{cellar.Name, 0, name}}, name
	for _, field := range t.list.fields[1+t.skipped:] {
		width := min(t.width(field), room-name)
		if x+width > room+0.5 {
			break
		}
		slots, x = append(slots, slot{field, x, width}), x+width
	}
	if !allFit || t.chosenWidth(cellar.Name) > 0 {
		return slots
	}
	spare := room - x
	if t.plain() {
		slots[len(slots)-1].w += spare * 0.7
		spare *= 0.3
	}
	slots[0].w += spare
	for i := range slots[1:] {
		slots[1+i].x += spare
	}
	return slots
}

func (t *table) chosenWidth(field cellar.Field) float32 {
	if at := t.list.columns.Index(field); at >= 0 {
		return t.list.columns[at].Width
	}
	return 0
}

func (t *table) nameWidth(room float32) float32 { return min(t.width(cellar.Name), room*0.6) }

func (t *table) width(field cellar.Field) float32 {
	if chosen := t.chosenWidth(field); chosen > 0 {
		return look.Scaled(max(chosen, narrowest))
	}
	if t.needs[field] == 0 {
		t.needs[field] = t.need(field)
	}
	return look.Scaled(t.needs[field])
}

// need measures a column's heading, and its longest texts among the first rows.
func (t *table) need(field cellar.Field) float32 {
	const sample, measured, widest, widestName, mark = 1000, 8, 190, 320, 14
	l := t.list
	texts := make([]string, min(l.whole.Wines.Len(), sample))
	for i := range texts {
		wine := l.whole.Wines.At(i)
		texts[i] = t.textOf(&wine, field)
	}
	slices.SortFunc(texts, func(a, b string) int { return len(b) - len(a) })
	var width float32
	for _, text := range texts[:min(len(texts), measured)] {
		width = max(width, t.typeOf(field, t.typeSize(), &look.Light).Measure(text).Width*1.03)
	}
	switch field {
	case cellar.Name:
		width = min(width, widestName) + mark
	case cellar.Bottles:
		width += mark
	default:
		width = min(width, widest)
	}
	return max(width, min(paint.Bold(12, look.Light.Ink).Measure(l.heading(field)).Width+mark*0.75, widest)) + 2*padding
}

func (t *table) textOf(wine *cellar.Wine, field cellar.Field) string {
	return strings.Join(strings.Fields(paint.Abridge(t.list.env.Cell(wine, field), paint.LongestLine)), " ")
}

func (t *table) showRow(row int) {
	t.wanted = row
	t.Refresh()
}

// thumb is the part of a scroll bar that stands for what is in view.
func thumb(start, length float32, first, shown, all int) (from, size float32) {
	size = min(max(length*float32(shown)/float32(all), look.Scaled(28)), length)
	return start + (length-size)*float32(first)/float32(max(all-shown, 1)), size
}
