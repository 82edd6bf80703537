package cellartab

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
)

// form takes deliveries in and bottles out.
type form struct {
	*Tab
	name, bottles *kit.Entry
	suggestions   [3]*kit.Button
	content       *fyne.Container
}

func (f *form) build() fyne.CanvasObject {
	f.name, f.bottles = kit.NewEntry(f.T(i18n.CellarNameHint), ""), kit.NewEntry(f.Field(cellar.Bottles), "")
	f.name.OnChanged = f.suggest
	f.name.OnSubmitted = func(string) { f.Env.Focus(f.bottles) }
	f.name.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyDown && f.suggestions[0].Visible() {
			f.suggestions[0].Press()
		}
		return key.Name == fyne.KeyDown
	}
	deliver := func() { f.submit(f.Deliver) }
	f.bottles.OnSubmitted = func(string) { deliver() }
	f.content = container.NewVBox(
		kit.Heading(f.T(i18n.CellarMovement)), f.name, f.bottles,
		kit.Row(
			kit.NewButton(f.T(i18n.CellarDeliver), theme.ContentAddIcon(), deliver).Primary(),
			kit.NewButton(f.T(i18n.CellarTake), theme.ContentRemoveIcon(), func() { f.submit(f.take) }),
		),
		kit.NewButton(f.T(i18n.CellarWithDetails), nil, f.deliverWithDetails).Flat(),
	)
	for i := range f.suggestions {
		f.suggestions[i] = kit.NewButton("", theme.SearchIcon(), nil)
		f.suggestions[i].Alignment = widget.ButtonAlignLeading
		f.suggestions[i].Hide()
		f.content.Add(f.suggestions[i])
	}
	return f.content
}

// suggest offers the names that complete what was typed; Down takes the first.
func (f *form) suggest(typed string) {
	names := slices.DeleteFunc(f.wines.Complete(typed, len(f.suggestions)), func(name string) bool { return name == typed })
	for i, button := range f.suggestions {
		if kit.Reveal(i < len(names), button); i < len(names) {
			button.OnTapped = func() {
				f.name.Display(names[i])
				f.suggest("")
				f.Env.Focus(f.bottles)
			}
			button.SetText(kit.Shorten(names[i]))
		}
	}
	f.content.Refresh()
}

func (f *form) submit(apply func(cellar.Wine)) {
	bottles, err := cellar.ParseCount(f.bottles.Text, ',')
	if strings.TrimSpace(f.bottles.Text) == "" {
		err = cellar.ErrNoBottles
	}
	if err != nil {
		f.refuse(err)
		return
	}
	apply(cellar.Wine{Name: f.name.Text, Bottles: bottles})
}

func (t *Tab) refuse(err error) { t.page.Banner.Complain(t.Error(err)) }

// Deliver takes a delivery, asking first if the name looks like a slip for another.
func (t *Tab) Deliver(wine cellar.Wine) {
	deliver := func(wine cellar.Wine) {
		t.apply(wine, func(wine cellar.Wine) (cellar.Cellar, cellar.Change, error) {
			return t.wines.Deliver(wine, t.Settings.Capacity())
		})
	}
	meant, slip := t.wines.Resembling(wine.Name)
	if !slip {
		deliver(wine)
		return
	}
	known := wine
	known.Name = meant
	t.Show(kit.Dialog{Title: t.T(i18n.CellarSlipTitle), Body: kit.Prose(t.T(i18n.CellarSlip, wine.Name, meant)), Width: 560, Answers: []kit.Answer{
		t.CancelAnswer(),
		{Label: t.T(i18n.CellarSlipNew), Do: func() { deliver(wine) }},
		{Label: t.T(i18n.CellarSlipKnown), Do: func() { deliver(known) }},
	}})
}

func (t *Tab) take(wine cellar.Wine) { t.apply(wine, t.wines.Take) }

// apply makes a movement, asking which wine is meant if several fit.
func (t *Tab) apply(wine cellar.Wine, operation func(cellar.Wine) (cellar.Cellar, cellar.Change, error)) {
	wines, change, err := operation(wine)
	if several, ambiguous := errors.AsType[cellar.AmbiguousError](err); ambiguous {
		t.askWhich(several.Candidates, func(chosen cellar.Wine) {
			chosen.Bottles = wine.Bottles
			t.apply(chosen.Exactly(), operation)
		})
		return
	}
	if err != nil {
		t.refuse(err)
		return
	}
	isNew := wines.Len() > t.wines.Len()
	t.form.name.Display("")
	t.form.bottles.Display("")
	t.form.suggest("")
	t.commit(stock{wines: wines, changed: change.Index, moved: []cellar.Change{change}, outcome: func() string {
		if isNew {
			return t.T(i18n.CellarAdded, change.Wine.Label(), t.N(i18n.BottleCount, int(change.By)))
		}
		return t.T(i18n.CellarMoved, change.Wine.Label(), change.By, t.N(i18n.BottleCount, int(change.Wine.Bottles)))
	}})
	if t.Window.Canvas().Focused() == t.form.bottles {
		t.Env.Focus(t.form.name)
	}
}

func (t *Tab) askWhich(candidates []cellar.Wine, chosen func(cellar.Wine)) {
	index := 0
	if t.list.selected != none {
		selected := t.wines.At(t.list.selected)
		index = max(slices.IndexFunc(candidates, func(wine cellar.Wine) bool { return wine.SameWine(&selected) }), 0)
	}
	choices := kit.NewList(func() int { return len(candidates) }, func(i int) kit.Item {
		return kit.Item{Text: candidates[i].Label(), Remark: t.N(i18n.BottleCount, int(candidates[i].Bottles))}
	})
	choices.OnChosen = func(i int, _ bool) { index = i }
	t.Show(kit.Dialog{Title: t.T(i18n.CellarWhich), Body: choices, Width: 600, Height: 330, Focus: choices, Answers: []kit.Answer{
		t.CancelAnswer(), {Label: t.T(i18n.Choose), Do: func() { chosen(candidates[index]) }},
	}})
	choices.Display(index)
}

func (t *Tab) askCapacity() {
	t.Ask(t.T(i18n.CellarCapacity), t.T(i18n.CellarCapacityText), strconv.Itoa(t.Settings.Capacity()), func(text string) error {
		capacity, err := cellar.ParseCount(text, 0)
		if err != nil || capacity < 1 {
			return i18n.Say(i18n.NumberFromTo, "N", 1, int(cellar.MaxBottles))
		}
		t.Settings.MaxWines = int(capacity)
		t.SaveSettings()
		return nil
	})
}
