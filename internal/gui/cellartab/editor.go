package cellartab

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/i18n"
)

// askWine shows every field of a wine, until check accepts what was typed.
func (t *Tab) askWine(title i18n.Message, wine cellar.Wine, bottles string, check func(cellar.Wine) error, done func(cellar.Wine)) {
	name, count := kit.NewEntry("", wine.Name), kit.NewEntry("", bottles)
	var details [cellar.DetailCount]*kit.Entry
	labelled := func(field cellar.Field, entry *kit.Entry) fyne.CanvasObject {
		gap := look.Scaled(kit.Gap) / 2
		return container.New(layout.NewCustomPaddedLayout(0, 0, gap, gap), kit.Labelled(t.Field(field), entry))
	}
	fields := container.NewGridWithColumns(2, labelled(cellar.Name, name), labelled(cellar.Bottles, count))
	for field := range cellar.Notes {
		details[field] = kit.NewEntry(t.FieldExample(field), wine.Details[field])
		fields.Add(labelled(field, details[field]))
	}
	details[cellar.Notes] = kit.NewTextArea(t.Field(cellar.Notes), wine.Details[cellar.Notes], 2)
	read := func() (err error) {
		wine.Name = name.Text
		for field, entry := range details {
			wine.Details[field] = entry.Text
		}
		if wine.Bottles, err = cellar.ParseCount(count.Text, ','); err != nil {
			return err
		}
		return check(wine)
	}
	t.Show(kit.Dialog{Title: t.T(title), Body: container.NewVBox(fields, details[cellar.Notes]), Width: 720, Focus: name, Answers: []kit.Answer{
		t.CancelAnswer(), {Label: t.T(i18n.OK), Check: read, Do: func() { done(wine) }},
	}})
}

func (f *form) deliverWithDetails() {
	f.askWine(i18n.CellarDeliver, cellar.Wine{Name: f.name.Text}, f.bottles.Text, func(wine cellar.Wine) error {
		_, _, err := f.wines.Deliver(wine, f.Settings.Capacity())
		if _, ambiguous := errors.AsType[cellar.AmbiguousError](err); ambiguous {
			return nil // Deliver will ask which
		}
		return err
	}, f.Deliver)
}

func (t *Tab) editSelected() {
	index := t.list.selected
	if index == none {
		return
	}
	var next stock
	before := t.wines.At(index)
	t.askWine(i18n.CellarEdit, before, before.Text(cellar.Bottles), func(wine cellar.Wine) error {
		wines, change, err := t.wines.Edit(index, wine)
		next = stock{wines: wines, changed: index, moved: []cellar.Change{change}, outcome: func() string { return t.T(i18n.CellarEdited, change.Wine.Label()) }}
		return err
	}, func(cellar.Wine) {
		if after := next.wines.At(index); !after.Equal(&before) {
			t.commit(next)
		}
	})
}

func (t *Tab) deleteSelected() {
	if t.list.selected != none {
		wines, change := t.wines.Delete(t.list.selected)
		t.commit(stock{wines: wines, changed: none, moved: []cellar.Change{change}, outcome: func() string { return t.T(i18n.CellarDeleted, change.Wine.Label()) }})
	}
}
