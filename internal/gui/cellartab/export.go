package cellartab

import (
	"context"
	"slices"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/save"
)

// extract is one thing that can be exported.
type extract struct {
	label   string
	file    i18n.Message
	filter  cellar.Filter
	listing func() cellar.Listing
}

func (t *Tab) extracts() []extract {
	words, shown, whole, filter := t.env.T, t.list.shown(), t.list.whole, t.list.filter
	count := func(l cellar.Listing) string { return " (" + t.env.N(i18n.WineCount, l.Wines.Len()) + ")" }
	extracts := []extract{{words(i18n.CellarAsShown) + count(shown), i18n.CellarFile, filter, func() cellar.Listing { return shown }}}
	if filter.LowStock {
		extracts[0].file = i18n.CellarShoppingFile
	}
	if shopping := whole.ShoppingList(); shopping.Wines.Len() > 0 {
		extracts = append(extracts, extract{words(i18n.CellarShopping) + count(shopping), i18n.CellarShoppingFile, cellar.ToReorder, whole.ShoppingList})
	}
	offerWineList := func(by cellar.Field, label i18n.Message) {
		if slices.Contains(whole.Fields, by) {
			extracts = append(extracts, extract{words(label), i18n.CellarWineListFile, filter, func() cellar.Listing { return shown.WineList(by) }})
		}
	}
	offerWineList(cellar.Type, i18n.CellarListByType)
	offerWineList(cellar.Region, i18n.CellarListByRegion)
	return append(extracts, extract{words(i18n.CellarWhole) + count(whole), i18n.CellarFile, cellar.Filter{}, func() cellar.Listing { return whole }})
}

func (t *Tab) askExport() { t.askExportOf(t.extracts()) }

func (t *Tab) askExportOf(extracts []extract) {
	words, language, frozen, now := t.env.T, t.env.Language, t.document(), t.env.Now()
	var labels []string
	for _, e := range extracts {
		labels = append(labels, e.label)
	}
	extensions := []string{cellarfile.PDF, cellarfile.XLSX, cellarfile.CSV}
	what := widgets.NewSelect(labels, 0, func(int) {})
	format := widgets.NewSelect([]string{words(i18n.CellarAsPDF), words(i18n.CellarAsXLSX), words(i18n.CellarAsCSV)}, 0, func(int) {})
	t.env.Dialogs.Show(dialogs.Dialog{Title: words(i18n.CellarExportTitle), Body: container.NewVBox(what, format), Focus: what, Answers: []dialogs.Answer{
		t.env.Dialogs.CancelAnswer(), {Label: words(i18n.ExportShort), Do: func() {
			chosen := extracts[what.SelectedIndex()]
			t.host.Export(words(i18n.CellarExportTitle), words(chosen.file)+extensions[format.SelectedIndex()], func(ctx context.Context, target *save.Target) (document.Written, error) {
				listing := chosen.listing()
				notices, err := t.store.Export(ctx, target, frozen, listing, language.PrintedList(listing, chosen.filter, now))
				return document.Written{Notices: notices}, err
			})
		}},
	}})
}
