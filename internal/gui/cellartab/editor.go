package cellartab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// draftWine is a wine to be typed or corrected.
type draftWine struct {
	title   i18n.Message
	wine    cellar.Wine
	bottles string
	// columns is the cellar's, and first the field that gets the keyboard.
	columns cellar.Listing
	first   cellar.Field
}

// ask shows every field of the wine, until check accepts what was typed.
func (d draftWine) ask(env *workspace.Env, check func(cellar.Wine) error, done func(cellar.Wine)) {
	// A file with more columns of its own keeps the rest as they are.
	const mostOwn = 60
	wine, entries := d.wine, map[cellar.Field]*widgets.Entry{}
	first, pairs := container.NewVBox(), container.NewGridWithColumns(2)
	body, gap := container.NewVBox(first, pairs), look.Scaled(widgets.Gap)/2
	add := func(field cellar.Field, label string) {
		if text := wine.Text(field); field.Column().Content == cellar.Prose || strings.Contains(text, "\n") {
			entries[field] = widgets.NewTextArea(label, text, 2)
			body.Add(entries[field])
			return
		}
		entries[field] = widgets.NewEntry(env.FieldExample(field), wine.Text(field))
		holder, across := pairs, 1
		if field == cellar.Name {
			holder, across = first, 2
		}
		holder.Add(container.New(layout.NewCustomPaddedLayout(0, 0, gap, gap), widgets.LabelledAcross(across, label, entries[field])))
	}
	for _, field := range cellar.AllFields() {
		switch inOneColumn := slices.Contains(d.columns.Fields, cellar.DrinkFrom) && !slices.Contains(d.columns.Fields, cellar.DrinkTo); {
		case !inOneColumn:
			add(field, env.Field(field))
		case field != cellar.DrinkTo:
			add(field, env.Heading(d.columns, field))
		}
	}
	for index, heading := range d.columns.Own[:min(len(d.columns.Own), mostOwn)] {
		add(cellar.Own(index), heading)
	}
	entries[cellar.Bottles].Display(d.bottles)
	read := func() (err error) {
		for field, entry := range entries {
			if field != cellar.Bottles {
				wine.Set(field, entry.Value())
			}
		}
		wine.Bottles, err = typedCount(entries[cellar.Bottles].Value())
		if err != nil {
			return err
		}
		return check(wine)
	}
	env.Dialogs.Show(dialogs.Dialog{Title: env.T(d.title), Body: body, Width: 900, Focus: entries[d.first], Answers: []dialogs.Answer{
		env.Dialogs.CancelAnswer(), {Label: env.T(i18n.OK), Check: read, Do: func() { done(wine) }},
	}})
}

func typedCount(text string) (cellar.Count, error) {
	if strings.TrimSpace(text) == "" {
		return 0, i18n.Say(i18n.CellarHowMany)
	}
	return cellar.ParseCount(text, ',')
}
