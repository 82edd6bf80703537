package cellartab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// chart shows the stock by one detail.
type chart struct {
	env    *workspace.Env
	redraw func()

	by     cellar.Field
	shares []cellar.Share
	fields *widgets.Choice[cellar.Field]
}

// outByMonth stands among the fields for the chart of the bottles drunk or sold.
const outByMonth = cellar.Bottles

// chartable is those of some fields that the stock can be charted by.
func chartable(fields []cellar.Field) []cellar.Field {
	return slices.DeleteFunc(slices.Clone(fields), func(field cellar.Field) bool { return !field.Column().Chartable })
}

func (c *chart) build() fyne.CanvasObject {
	var options []widgets.Option[cellar.Field]
	for _, field := range chartable(cellar.AllFields()) {
		options = append(options, widgets.Opt(field, c.env.Field(field)))
	}
	options = append(options, widgets.Opt(outByMonth, c.env.T(i18n.CellarOutByMonth)))
	c.fields = widgets.NewChoice(func(field cellar.Field) {
		c.by = field
		c.redraw()
	}, options...)
	return widgets.Card(widgets.Border(c.fields.Row, nil, nil, nil, paint.NewSurface(0, c.draw)))
}

// show charts some wines by one of the fields that they have.
func (c *chart) show(wines cellar.Cellar, told []cellar.Movement, choices []cellar.Field) {
	if !slices.Contains(choices, c.by) {
		c.by = choices[0]
	}
	for _, field := range append(chartable(cellar.AllFields()), outByMonth) {
		widgets.Reveal(slices.Contains(choices, field), c.fields.Button(field))
	}
	c.fields.Display(c.by)
	if c.by != outByMonth {
		c.shares = wines.StockBy(c.by)
		return
	}
	const months = 12
	c.shares = nil
	for _, month := range cellar.OutByMonth(told, months, c.env.Now()) {
		c.shares = append(c.shares, cellar.Share{Label: c.env.Month(month.First), Bottles: month.Bottles})
	}
}

func (c *chart) draw(p *paint.Painter) {
	const mostBars = 18
	var bars []paint.Bar
	full := 0
	for i, share := range c.shares {
		if i < mostBars {
			bars = append(bars, paint.Bar{Label: cmp.Or(widgets.Shorten(c.labelOf(share)), c.env.T(i18n.CellarUnstated)), Colour: p.Accent})
		} else {
			bars[mostBars-1].Label = c.env.T(i18n.CellarOthers)
		}
		bar := &bars[len(bars)-1]
		bar.Value += int(share.Bottles)
		bar.Figure, full = c.env.Number(bar.Value), max(full, bar.Value)
	}
	p.Bars(p.Bounds.Inset(look.Scaled(widgets.Gap)), bars, max(full, 1))
}

func (c *chart) labelOf(share cellar.Share) string {
	if c.by == outByMonth {
		return share.Label
	}
	var wine cellar.Wine
	wine.Set(c.by, share.Label)
	return c.env.Cell(&wine, c.by)
}
