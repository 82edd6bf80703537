// Package cellartab is the cellar tab: the exercise's list and delivery, and
// all that a real cellar needs, shown only once there is a use for it.
package cellartab

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/boards/winelist"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/cellarstore"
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
	// search is how a delivery found its row, if the last change was one.
	search why.Delivery
	// undone is set if the wines were reached by undoing, so that outcome is no news.
	undone bool
}

// Tab is the cellar tab.
type Tab struct {
	env   *workspace.Env
	host  document.Host
	store cellarstore.Store

	stock   stock
	layout  cellarfile.Layout
	source  cellarfile.Source
	history undo.History[stock]

	view      view
	list      *list
	chart     *chart
	movements *movements
	form      *form
	why       *widgets.Stepper
	// searched is the list at the step explained.
	searched winelist.Picture

	page                  *widgets.Page
	choice                *widgets.Choice[view]
	stages                [viewCount]fyne.CanvasObject
	panel, whyStage       fyne.CanvasObject
	edit, remove, showWhy *widgets.Button
}

// New returns the tab, with an empty cellar.
func New(env *workspace.Env, host document.Host) *Tab {
	t := &Tab{env: env, host: host, store: cellarstore.Store{Home: env.Home, Now: env.Now}, layout: cellarfile.NewLayout(), stock: stock{changed: cellar.NoRow}}
	t.form = &form{env: env, wines: func() cellar.Cellar { return t.stock.wines }, onMoved: t.commit}
	t.list = &list{env: env, selected: cellar.NoRow, calls: listCalls{
		redraw: t.refresh, edit: t.editSelected, remove: t.deleteSelected, chosen: t.form.fillIn, typed: t.form.startName,
	}}
	t.form.picked = t.list.pickedRow
	t.chart = &chart{env: env, by: cellar.Type, redraw: t.refresh}
	t.movements = &movements{env: env, store: t.store, redraw: t.refresh, export: host.Export}
	t.why = env.NewStepper(900*time.Millisecond, func() int { return t.stock.search.Steps() }, t.refresh)
	return t
}

// Build implements document.Tab.
func (t *Tab) Build() *widgets.Page {
	words := t.env.T
	t.choice = widgets.NewChoice(t.showView, widgets.Opt(listView, words(i18n.CellarViewList)),
		widgets.Opt(chartView, words(i18n.CellarViewChart)), widgets.Opt(movementsView, words(i18n.CellarViewMovements)))
	t.page = widgets.NewPage(t.choice.Row)
	t.stages = [viewCount]fyne.CanvasObject{t.list.build(), t.chart.build(), t.movements.build()}
	t.edit = widgets.NewButton(words(i18n.CellarEdit), theme.DocumentCreateIcon(), t.editSelected)
	t.remove = widgets.NewButton(words(i18n.CellarDelete), theme.DeleteIcon(), t.deleteSelected).Once()
	t.whyStage = paint.NewSurface(0, func(p *paint.Painter) { t.searched.DrawIn(p, p.Bounds) })
	t.showWhy = t.why.StartButton(words(i18n.ShowWhy))
	t.panel = widgets.Border(nil, container.NewVBox(
		t.showWhy,
		widgets.Heading(words(i18n.CellarSelected)), widgets.Row(t.edit, t.remove),
		widgets.Heading(words(i18n.MenuFile)),
		widgets.NewButton(words(i18n.ExportShort), theme.DocumentPrintIcon(), t.askExport),
	), nil, nil, t.form.build(t.page.Banner))
	t.list.show(t.stock.wines, t.stock.changed)
	t.refresh()
	return t.page
}

func (t *Tab) showView(v view) {
	t.why.Stop()
	t.view = v
	if v == movementsView {
		t.movements.load(t.refresh)
	}
	t.refresh()
}

func (t *Tab) refresh() {
	charted := chartable(t.list.fields)
	if t.view == chartView && len(charted) == 0 {
		t.view = listView
	}
	widgets.Reveal(len(charted) > 0, t.choice.Button(chartView))
	t.choice.Row.Refresh()
	t.choice.Display(t.view)
	widgets.Enable(t.list.selected != cellar.NoRow, t.edit, t.remove)
	var status []string
	switch {
	case t.stock.undone:
		t.page.Banner.Say(t.env.T(i18n.CellarUndone)+"\n"+t.list.totals, widgets.Neutral)
	case t.stock.outcome != nil:
		t.page.Banner.Say(t.stock.outcome(), widgets.Good)
		status = append(status, t.env.T(i18n.CLITotal, t.list.totals))
	default:
		t.page.Banner.Say(t.list.totals, widgets.Neutral)
	}
	if shown := len(t.list.rows); shown != t.stock.wines.Len() {
		status = append(status, t.env.T(i18n.CellarShown, t.env.N(i18n.WineCount, shown), t.env.Number(t.stock.wines.Len())))
	}
	t.page.Status.Say(strings.Join(status, " · "), widgets.Neutral)
	t.list.refresh()
	if t.view == chartView {
		t.chart.show(t.stock.wines, charted)
	}
	stage := t.stages[t.view]
	if step, explaining := t.why.Step(); explaining {
		shown, frame := t.stock.search.At(t.env.Language, step)
		stage, t.searched, t.why.Trace = t.whyStage, shown, frame.DrawIn
		t.page.Banner.Say(frame.Headline, widgets.Neutral)
	}
	t.why.Refresh()
	widgets.Reveal(t.stock.search.Steps() > 0, t.showWhy)
	t.page.Explain(stage, t.panel, t.why)
	stage.Refresh()
}

// Illustration implements document.Tab. The question is the list before the last delivery.
func (t *Tab) Illustration(solved bool) document.Illustration {
	pic := winelist.Picture{Words: t.env.Language, Wines: t.stock.wines, Cursor: cellar.NoRow}
	if search := t.stock.search; search.Steps() > 0 && solved {
		pic.Cursor, pic.Lit = search.Change.Index, true
	} else if search.Steps() > 0 {
		pic.Wines = search.Before
	}
	return document.Illustration{Aspect: 1.2, Draw: pic.DrawIn}
}

// commit makes an undoable change.
func (t *Tab) commit(next stock) {
	t.history.Record(t.stock)
	t.movements.record(next.moved)
	t.show(next)
}

func (t *Tab) show(next stock) {
	t.why.Stop()
	t.stock = next
	t.host.Edited()
	t.list.show(next.wines, next.changed)
	t.refresh()
	t.list.reveal()
}

// Step implements document.Tab.
func (t *Tab) Step(direction undo.Direction) {
	other, moved := t.history.Step(direction, t.stock)
	switch {
	case !moved:
		return
	case direction == undo.Back:
		t.movements.revoke(t.stock.moved)
		other.undone = true
	default:
		t.movements.record(other.moved)
		other.undone = false
	}
	t.show(other)
}

func (t *Tab) start(opened cellarfile.Document, past cellarstore.Past, pending cellar.Ledger) {
	t.stock, t.layout, t.source = stock{wines: opened.Cellar, changed: cellar.NoRow}, opened.Layout, opened.Source
	t.history, t.view = undo.History[stock]{}, listView
	t.why.Stop()
	t.movements.open(past, pending)
	t.list.reset(opened.Cellar)
	t.refresh()
}

// New implements document.Tab.
func (t *Tab) New() {
	t.host.Replace(func() { t.start(cellarfile.Document{Layout: cellarfile.NewLayout()}, cellarstore.Past{}, nil) })
}

func (t *Tab) editSelected() {
	index, wines := t.list.selected, t.stock.wines
	if index == cellar.NoRow {
		return
	}
	var next stock
	before := wines.At(index)
	askWine(t.env, i18n.CellarEdit, before, before.Text(cellar.Bottles), func(wine cellar.Wine) error {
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

// Focus implements document.Tab.
func (t *Tab) Focus() fyne.Focusable {
	if t.view == listView {
		return t.list.table
	}
	return t.choice.Button(t.view)
}

// Stop implements document.Tab.
func (t *Tab) Stop() {
	t.list.sorting.Cancel()
	t.why.Stop()
}

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	find := &desktop.CustomShortcut{KeyName: fyne.KeyF, Modifier: fyne.KeyModifierShortcutDefault}
	return []document.Action{
		{Label: t.env.T(i18n.CellarFind), Shortcut: find, Do: func() {
			t.showView(listView)
			t.list.find()
		}},
		{Label: t.env.T(i18n.CellarSortMenu), Do: t.list.askSort},
		{Label: t.env.T(i18n.CellarNote), Do: t.openNote},
		{Label: t.env.T(i18n.CellarImport), Do: t.importWithPreview},
		{Label: t.env.T(i18n.ExportShort), Do: t.askExport},
		{Label: t.env.T(i18n.CellarExportMovements), Do: t.movements.exportAll},
		{Label: t.env.T(i18n.CellarCapacity), Do: t.askCapacity},
	}
}
