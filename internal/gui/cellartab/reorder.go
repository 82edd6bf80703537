package cellartab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// showReorder lists what to buy from each supplier, and offers to export that.
func (t *Tab) showReorder() {
	words, order := t.env.T, t.list.whole.ShoppingList()
	if order.Wines.Len() == 0 {
		t.env.Dialogs.Inform(words(i18n.CellarReorder), widgets.Prose(words(i18n.CellarNoReorder)))
		return
	}
	items, summary := orderItems(t.env.Language, order), widgets.NewRemark(1)
	summary.Say(t.env.Order(order.Wines), widgets.Neutral)
	rows := widgets.NewList(func() int { return len(items) }, func(i int) widgets.Item { return items[i] })
	export := extract{words(i18n.CellarShopping), i18n.CellarShoppingFile, cellar.ToReorder, func() cellar.Listing { return order }}
	t.env.Dialogs.Show(dialogs.Dialog{Title: words(i18n.CellarReorder), Body: widgets.Border(summary, nil, nil, nil, rows), Width: 860, Height: 560, Focus: rows, Answers: []dialogs.Answer{
		{Label: words(i18n.Close)}, {Label: words(i18n.ExportShort), Do: func() { t.askExportOf([]extract{export}) }},
	}})
}

func orderItems(words i18n.Language, order cellar.Listing) (items []widgets.Item) {
	for i, wine := range order.Wines.All() {
		if _, startsGroup := slices.BinarySearch(order.Groups, i); startsGroup {
			supplier := cmp.Or(wine.Text(order.GroupBy), words.T(i18n.CellarNoSupplier))
			items = append(items, widgets.Item{Icon: theme.AccountIcon(), Text: supplier + " – " + words.Order(order.Group(i))})
		}
		item := widgets.Item{Text: "            " + words.Cell(&wine, cellar.ToBuy) + " × " + wine.Label()}
		if cost := words.Cell(&wine, cellar.Cost); cost != "" {
			item.Remark = words.T(i18n.CellarEachAt, cost)
		}
		items = append(items, item)
	}
	return items
}
