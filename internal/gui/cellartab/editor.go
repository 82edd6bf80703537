package cellartab

import (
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

// askWine shows every field of a wine, until check accepts what was typed.
func askWine(env *workspace.Env, title i18n.Message, wine cellar.Wine, bottles string, check func(cellar.Wine) error, done func(cellar.Wine)) {
	var entries [cellar.FieldCount]*widgets.Entry
	pairs := container.NewGridWithColumns(2)
	body, gap := container.NewVBox(pairs), look.Scaled(widgets.Gap)/2
	for _, field := range cellar.AllFields() {
		if field.Column().Content == cellar.Prose {
			entries[field] = widgets.NewTextArea(env.Field(field), wine.Text(field), 2)
			body.Add(entries[field])
			continue
		}
		entries[field] = widgets.NewEntry(env.FieldExample(field), wine.Text(field))
		pairs.Add(container.New(layout.NewCustomPaddedLayout(0, 0, gap, gap), widgets.Labelled(env.Field(field), entries[field])))
	}
	entries[cellar.Bottles].Display(bottles)
	read := func() (err error) {
		wine.Name = entries[cellar.Name].Value()
		for field := range cellar.DetailCount {
			wine.Details[field] = entries[field].Value()
		}
		wine.Bottles, err = typedCount(entries[cellar.Bottles].Value())
		if err != nil {
			return err
		}
		return check(wine)
	}
	env.Dialogs.Show(dialogs.Dialog{Title: env.T(title), Body: body, Width: 720, Focus: entries[cellar.Name], Answers: []dialogs.Answer{
		env.Dialogs.CancelAnswer(), {Label: env.T(i18n.OK), Check: read, Do: func() { done(wine) }},
	}})
}

func typedCount(text string) (cellar.Count, error) {
	if strings.TrimSpace(text) == "" {
		return 0, i18n.Say(i18n.CellarHowMany)
	}
	return cellar.ParseCount(text, ',')
}
