package cellartab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarfile/mapping"
)

// columnList shows a file's columns, each with some of its cells and a choice of what it is.
type columnList struct {
	words     i18n.Language
	onChosen  func(name string, use mapping.Use)
	onResized func()

	content *container.Scroll
	box     *fyne.Container
	rows    []columnRow
}

type columnRow struct {
	name  string
	title *widgets.Caption
	use   *widgets.Select
}

func newColumnList(words i18n.Language, onChosen func(name string, use mapping.Use)) *columnList {
	box := container.NewVBox()
	return &columnList{words: words, onChosen: onChosen, box: box, content: container.NewVScroll(box)}
}

func (c *columnList) height() float32 { return c.box.MinSize().Height + look.Scaled(widgets.Gap) }

// display keeps the rows, and so the focus, while the columns stay the same.
func (c *columnList) display(headings []cellarfile.Heading) {
	const mostColumns = 100
	headings = headings[:min(len(headings), mostColumns)]
	if !slices.EqualFunc(c.rows, headings, func(row columnRow, heading cellarfile.Heading) bool { return row.name == heading.Name }) {
		c.rows, c.box.Objects = nil, nil
		for _, heading := range headings {
			c.add(heading)
		}
		c.onResized()
	}
	for i, heading := range headings {
		title, tone := widgets.Shorten(heading.Name), widgets.Neutral
		if heading.Guessed {
			title, tone = c.words.T(i18n.CellarGuessed, title), widgets.ToneX
		}
		c.rows[i].title.Say(title, tone)
		c.rows[i].use.Display(slices.Index(mapping.AllUses(), heading.Use))
	}
}

func (c *columnList) add(heading cellarfile.Heading) {
	var labels, samples []string
	for _, use := range mapping.AllUses() {
		labels = append(labels, c.label(use))
	}
	for _, cell := range heading.Samples {
		samples = append(samples, widgets.Shorten(cell))
	}
	title, sample := widgets.NewRemark(1), widgets.NewRemark(1)
	sample.Text = strings.Join(samples, " · ")
	use := widgets.NewSelect(labels, -1, func(index int) { c.onChosen(heading.Name, mapping.AllUses()[index]) })
	row := container.NewGridWithColumns(3, title, sample, use)
	use.OnFocus = func() {
		top, bottom := row.Position().Y, row.Position().Y+row.Size().Height
		c.content.ScrollToOffset(fyne.NewPos(0, min(top, max(c.content.Offset.Y, bottom-c.content.Size().Height))))
	}
	c.rows, c.box.Objects = append(c.rows, columnRow{heading.Name, title, use}), append(c.box.Objects, row)
}

func (c *columnList) label(use mapping.Use) string {
	switch use.Role {
	case mapping.Kept:
		return c.words.T(i18n.CellarKeepColumn)
	case mapping.Skipped:
		return c.words.T(i18n.CellarSkipColumn)
	}
	return c.words.Field(use.Field)
}
