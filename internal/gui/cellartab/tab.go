// Package cellartab is the cellar tab: the exercise's list and delivery, and
// all that a real cellar needs, shown only once there is a use for it.
package cellartab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
)

// view is what the stage shows.
type view uint8

const (
	listView view = iota
	chartView
	movementsView
	viewCount
)

// stock is the wines, with the change that last led to them.
type stock struct {
	wines cellar.Cellar
	// outcome says what the last change did, and changed is the row that it touched.
	outcome func() string
	changed int
	moved   []cellar.Change
}

// Tab is the cellar tab.
type Tab struct {
	*kit.Env
	host document.Host

	stock
	layout  cellarfile.Layout
	source  cellarfile.Source
	history kit.History[stock]
	ledger  ledger

	view   view
	list   *list
	chart  *chart
	form   *form
	page   *kit.Page
	choice *kit.Choice[view]
	stages [viewCount]fyne.CanvasObject
	panel  fyne.CanvasObject

	edit, remove *kit.Button
}

// New returns the tab, with an empty cellar.
func New(env *kit.Env, host document.Host) *Tab {
	t := &Tab{Env: env, host: host, layout: cellarfile.NewLayout(), stock: stock{changed: none}}
	t.list, t.chart, t.form, t.ledger.Tab = newList(t), &chart{Tab: t, by: cellar.Type}, &form{Tab: t}, t
	return t
}

// Build implements document.Tab.
func (t *Tab) Build() *kit.Page {
	t.choice = kit.NewChoice(t.showView,
		kit.Opt(listView, t.T(i18n.CellarViewList)), kit.Opt(chartView, t.T(i18n.CellarViewChart)), kit.Opt(movementsView, t.T(i18n.CellarViewMovements)))
	t.page = kit.NewPage(t.choice.Row)
	t.stages = [viewCount]fyne.CanvasObject{t.list.build(), t.chart.build(), t.ledger.build()}
	t.edit = kit.NewButton(t.T(i18n.CellarEdit), theme.DocumentCreateIcon(), t.editSelected)
	t.remove = kit.NewButton(t.T(i18n.CellarDelete), theme.DeleteIcon(), t.deleteSelected)
	t.panel = kit.Border(nil, container.NewVBox(
		kit.Heading(t.T(i18n.CellarSelected)), kit.Row(t.edit, t.remove),
		kit.Heading(t.T(i18n.MenuFile)),
		kit.Row(
			kit.NewButton(t.T(i18n.OpenEllipsis), theme.FolderOpenIcon(), t.host.Open),
			kit.NewButton(t.T(i18n.Save), theme.DocumentSaveIcon(), t.host.Save),
		),
		kit.NewButton(t.T(i18n.ExportShort), theme.DocumentPrintIcon(), t.askExport),
	), nil, nil, t.form.build())
	t.list.rebuild()
	t.refresh()
	return t.page
}

func (t *Tab) showView(v view) {
	t.view = v
	if v == movementsView {
		t.ledger.load()
	}
	t.refresh()
}

func (t *Tab) refresh() {
	hasChart := len(t.chart.choices()) > 0
	if t.view == chartView && !hasChart {
		t.view = listView
	}
	kit.Reveal(hasChart, t.choice.Button(chartView))
	t.choice.Row.Refresh()
	t.choice.Display(t.view)
	kit.Enable(t.list.selected != none, t.edit, t.remove)
	if t.outcome != nil {
		t.page.Banner.Say(t.outcome(), kit.Good)
	} else {
		t.page.Banner.Say(t.list.totals, kit.Neutral)
	}
	status := t.T(i18n.CLITotal, t.list.totals)
	if shown := len(t.list.rows); shown != t.wines.Len() {
		status += " · " + t.T(i18n.CellarShown, t.Number(shown))
	}
	t.page.Status.Say(status, kit.Neutral)
	t.list.refresh()
	if t.view == chartView {
		t.chart.refresh()
	}
	t.page.Present(t.stages[t.view], t.panel)
	t.stages[t.view].Refresh()
}

// commit makes an undoable change.
func (t *Tab) commit(next stock) {
	t.history.Record(t.stock)
	t.ledger.add(next.moved, 1)
	t.show(next)
}

func (t *Tab) show(next stock) {
	t.stock = next
	t.host.Edited()
	t.list.rebuild()
	t.refresh()
	t.list.reveal()
}

// Step implements document.Tab.
func (t *Tab) Step(direction kit.Direction) {
	other, moved := t.history.Step(direction, t.stock)
	switch {
	case !moved:
		return
	case direction == kit.Back:
		t.ledger.add(t.moved, -1)
	default:
		t.ledger.add(other.moved, 1)
	}
	t.show(other)
}

func (t *Tab) start(opened cellarfile.Document, origin string, pending []cellar.Movement) {
	t.stock, t.layout, t.source = stock{wines: opened.Cellar, changed: none}, opened.Layout, opened.Source
	t.history, t.view = kit.History[stock]{}, listView
	t.ledger.origin, t.ledger.pending, t.ledger.stored = origin, slices.Clip(pending), nil
	t.list.reset()
	t.refresh()
}

// New implements document.Tab.
func (t *Tab) New() {
	t.host.Replace(func() { t.start(cellarfile.Document{Layout: cellarfile.NewLayout()}, "", nil) })
}

// Focus implements document.Tab.
func (t *Tab) Focus() fyne.Focusable {
	if t.view == listView {
		return t.list.table
	}
	return t.choice.Button(t.view)
}

// Stop implements document.Tab.
func (t *Tab) Stop() { t.list.sorting.Cancel() }

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	find := &desktop.CustomShortcut{KeyName: fyne.KeyF, Modifier: fyne.KeyModifierShortcutDefault}
	return []document.Action{
		{Label: t.T(i18n.CellarFind), Shortcut: find, Do: t.list.find},
		{Label: t.T(i18n.CellarSortMenu), Do: t.list.askSort},
		{Label: t.T(i18n.CellarNote), Do: t.openNote},
		{Label: t.T(i18n.CellarImport), Do: t.importWithPreview},
		{Label: t.T(i18n.ExportShort), Do: t.askExport},
		{Label: t.T(i18n.CellarExportMovements), Do: t.ledger.export},
		{Label: t.T(i18n.CellarCapacity), Do: t.askCapacity},
	}
}
