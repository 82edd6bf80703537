// Package winelist draws a cellar as the exercise has it: numbered names, each with its bottles.
package winelist

import (
	"strconv"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

// MostRows is how many rows can be read from the back of a room.
const MostRows = 12

// Picture is a list, or the part of a long one that leads to its cursor.
type Picture struct {
	Words i18n.Language
	Wines cellar.Cellar
	// Capacity is the exercise's N. If the whole cellar fits in the picture, its free places are drawn too.
	Capacity int
	// Cursor is the row pointed at, or cellar.NoRow; Lit makes that row golden.
	Cursor int
	Lit    bool
}

// DrawIn draws the list as large as a box allows.
func (pic Picture) DrawIn(p *paint.Painter, box paint.Box) {
	const leastRows, wide = 5, 8
	first := max(pic.Cursor-MostRows+1, 0)
	rows := min(pic.Wines.Len()-first, MostRows)
	places := rows
	if pic.Capacity <= MostRows {
		places = max(rows, pic.Capacity)
	}
	height := min(box.H/float32(max(places, leastRows)+2), box.W/wide)
	width := min(box.W, height*wide*1.5)
	row := paint.Box{X: box.Centre().X - width/2, Y: box.Y + height/4, W: width, H: height}
	write := func(number, name, bottles string, style paint.Type) {
		p.Text(number, paint.At(row.X+height*0.7, row.Centre().Y), paint.Plain(height*0.34, style.Colour))
		p.Clipped(name, paint.Box{X: row.X + height*1.5, Y: row.Y, W: row.W - height*3.6, H: height}, style.Left())
		p.Text(bottles, paint.At(row.X+row.W-height*0.4, row.Centre().Y), style.Right())
		row.Y += height
	}
	write("", pic.Words.Field(cellar.Name), pic.Words.Field(cellar.Bottles), paint.Bold(height*0.32, p.Muted))
	for index := first; index < first+rows; index++ {
		fill, ink, card := p.Panel, p.Ink, row.Inset(height*0.05)
		if index == pic.Cursor && pic.Lit {
			fill, ink = look.Mix(look.Light.Panel, p.Gold, 0.6), look.Light.Ink
		}
		p.Rect(card, height*0.16, fill)
		p.Outline(card, height*0.16, 1, p.Rule)
		if index == pic.Cursor {
			p.Outline(card, height*0.16, height*0.06, p.Accent)
		}
		wine := pic.Wines.At(index)
		write(strconv.Itoa(index+1), wine.Label(), pic.Words.Number(int(wine.Bottles)), paint.Bold(height*0.42, ink))
	}
	for index := rows; index < places; index++ {
		edge, thickness := p.Rule, float32(1)
		if index == pic.Cursor {
			edge, thickness = p.Accent, height*0.06
		}
		p.Outline(row.Inset(height*0.05), height*0.16, thickness, edge)
		write(strconv.Itoa(index+1), pic.Words.T(i18n.CellarWhyFree), "", paint.Plain(height*0.36, p.Muted))
	}
	if more := pic.Wines.Len() - first - rows; more > 0 {
		write("", "… + "+pic.Words.N(i18n.WineCount, more), "", paint.Plain(height*0.36, p.Muted))
	}
}
