package cellartab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

var chartable = []cellar.Field{cellar.Type, cellar.Region, cellar.Vintage}

// chart shows the stock by one detail.
type chart struct {
	*Tab
	by     cellar.Field
	shares []cellar.Share
	fields *kit.Choice[cellar.Field]
}

// choices is the details that this cellar can be charted by.
func (c *chart) choices() []cellar.Field {
	return slices.DeleteFunc(slices.Clone(chartable), func(field cellar.Field) bool { return !slices.Contains(c.list.fields, field) })
}

func (c *chart) build() fyne.CanvasObject {
	var options []kit.Option[cellar.Field]
	for _, field := range chartable {
		options = append(options, kit.Opt(field, c.Field(field)))
	}
	c.fields = kit.NewChoice(func(field cellar.Field) {
		c.by = field
		c.Tab.refresh()
	}, options...)
	return kit.Card(kit.Border(c.fields.Row, nil, nil, nil, paint.NewSurface(0, c.draw)))
}

func (c *chart) refresh() {
	choices := c.choices()
	if !slices.Contains(choices, c.by) {
		c.by = choices[0]
	}
	for _, field := range chartable {
		kit.Reveal(slices.Contains(choices, field), c.fields.Button(field))
	}
	c.fields.Display(c.by)
	c.shares = c.wines.StockBy(c.by)
}

func (c *chart) draw(p *paint.Painter) {
	const mostBars = 18
	var bars []paint.Bar
	full := 0
	for i, share := range c.shares {
		if i < mostBars {
			bars = append(bars, paint.Bar{Label: cmp.Or(kit.Shorten(share.Label), c.T(i18n.CellarUnstated)), Colour: p.Accent})
		} else {
			bars[mostBars-1].Label = c.T(i18n.CellarOthers)
		}
		bar := &bars[len(bars)-1]
		bar.Value += int(share.Bottles)
		bar.Figure, full = c.Number(bar.Value), max(full, bar.Value)
	}
	p.Bars(p.Bounds.Inset(look.Scaled(kit.Gap)), bars, full)
}
