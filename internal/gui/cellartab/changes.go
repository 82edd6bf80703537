package cellartab

import (
	"strconv"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/i18n"
)

func (t *Tab) editSelected() {
	index, wines := t.list.selected, t.stock.wines
	if index == cellar.NoRow {
		return
	}
	var next stock
	before := wines.At(index)
	draft := draftWine{title: i18n.CellarEdit, wine: before, bottles: before.Text(cellar.Bottles), columns: t.list.whole, first: cellar.Name}
	draft.ask(t.env, func(wine cellar.Wine) error {
		after, change, err := wines.Edit(index, wine)
		next = stock{wines: after, changed: index, moved: []cellar.Change{change}, outcome: func() string { return t.env.T(i18n.CellarEdited, change.Wine.Label()) }}
		return err
	}, func(cellar.Wine) {
		if after := next.wines.At(index); !after.Equal(&before) {
			t.commit(next)
		}
	})
}

func (t *Tab) deleteSelected() {
	if t.list.selected != cellar.NoRow {
		wines, change := t.stock.wines.Delete(t.list.selected)
		t.commit(stock{wines: wines, changed: cellar.NoRow, moved: []cellar.Change{change}, outcome: func() string { return t.env.T(i18n.CellarDeleted, change.Wine.Label()) }})
	}
}

func (t *Tab) askCapacity() {
	settings := t.env.Settings
	t.env.Dialogs.Ask(t.env.T(i18n.CellarCapacity), t.env.T(i18n.CellarCapacityText), strconv.Itoa(settings.Capacity()), func(text string) error {
		capacity, err := cellar.ParseCount(text, 0)
		if err != nil || capacity < 1 {
			return i18n.Say(i18n.NumberFromTo, "N", 1, int(cellar.MaxBottles))
		}
		settings.MaxWines = int(capacity)
		t.env.SaveSettings()
		return nil
	})
}

// nudge moves one bottle of the selected wine, with the card's note.
func (t *Tab) nudge(by cellar.Count) {
	if row := t.list.selected; row != cellar.NoRow && t.form.nudge(row, by, t.card.note.Value()) {
		t.card.note.Display("")
	}
}

func (t *Tab) newVintage() {
	if row := t.list.selected; row != cellar.NoRow {
		t.form.newVintage(row, cellar.Wine{})
	}
}

func (t *Tab) askColumns() {
	t.showView(listView)
	(&columnsDialog{list: t.list, add: t.addColumn}).show()
}

func (t *Tab) addColumn(heading string) (cellar.Field, error) {
	layout, field, err := t.document().WithColumn(heading)
	if err == nil && len(layout.OwnHeadings()) > len(t.list.whole.Own) {
		t.layout, t.stock.outcome, t.stock.undone = layout, nil, false
		t.host.Edited()
		t.list.show(t.document().Listing(), t.list.selected)
	}
	return field, err
}
