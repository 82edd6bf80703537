// Package cellartab is the cellar tab: the exercise's list and delivery, and
// all that a real cellar needs, shown only once there is a use for it.
package cellartab

import (
	"maps"
	"slices"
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
	"tavoliere/internal/persist/cellarfile/forms"
	"tavoliere/internal/persist/cellarfile/sheet"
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
	// entries is what moved has put in the ledger.
	entries cellar.Ledger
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
	layout  forms.Layout
	source  sheet.Source
	history undo.History[stock]
	// base is the cellar as its file has it, if that is known, and counted a stock-take that is under way.
	base    *cellarfile.Document
	counted cellar.StockTake

	view      view
	list      *list
	chart     *chart
	movements *movements
	form      *form
	card      *card
	why       *widgets.Stepper
	// searched is the list at the step explained.
	searched winelist.Picture

	page            *widgets.Page
	choice          *widgets.Choice[view]
	stages          [viewCount]fyne.CanvasObject
	panel, whyStage fyne.CanvasObject
	// The exercise has a few buttons where a cellar with details has the card.
	plainTools, cardView, pickOne, legend fyne.CanvasObject
	edit, remove, showWhy                 *widgets.Button
}

// New returns the tab, with an empty cellar.
func New(env *workspace.Env, host document.Host) *Tab {
	t := &Tab{env: env, host: host, store: cellarstore.Store{Home: env.Home, Now: env.Now}, layout: forms.NewLayout(), stock: stock{changed: cellar.NoRow}, counted: cellar.StockTake{}}
	t.form = &form{env: env, wines: func() cellar.Cellar { return t.stock.wines }, columns: func() cellar.Listing { return t.list.whole }, onMoved: t.commit, onMended: t.showTotals}
	t.card = &card{env: env, calls: cardCalls{edit: t.editSelected, remove: t.deleteSelected, nudge: t.nudge, newVintage: t.newVintage}}
	t.list = &list{env: env, selected: cellar.NoRow, calls: listCalls{
		redraw: t.refresh, edit: t.editSelected, remove: t.deleteSelected, chosen: t.form.follow, typed: t.form.takeStray,
		nudge: t.nudge, export: t.askExport, arrange: t.askColumns, arranged: t.rememberColumns,
	}}
	t.form.picked = t.list.pickedRow
	t.chart = &chart{env: env, by: cellar.Type, redraw: t.refresh}
	t.movements = &movements{env: env, redraw: t.refresh, edited: host.Edited, export: host.Export, selected: -1}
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
	t.plainTools = container.NewVBox(
		widgets.Heading(words(i18n.CellarSelected)), widgets.Row(t.edit, t.remove),
		widgets.Heading(words(i18n.MenuFile)),
		widgets.NewButton(words(i18n.ExportShort), theme.DocumentPrintIcon(), t.askExport),
	)
	t.legend = newLegend(t.env.Language)
	t.cardView, t.pickOne = t.card.build(), container.NewVBox(widgets.Prose(words(i18n.CellarPickOne)), widgets.Row(
		widgets.NewButton(words(i18n.CellarStockTake), nil, t.takeStock), widgets.NewButton(words(i18n.CellarReorder), nil, t.showReorder),
	), t.legend)
	t.panel = widgets.Border(t.form.build(t.page.Banner), container.NewVBox(t.showWhy, t.plainTools), nil, nil, container.NewStack(t.cardView, t.pickOne))
	t.list.show(t.document().Listing(), t.stock.changed)
	t.refresh()
	return t.page
}

func (t *Tab) showView(v view) {
	t.why.Stop()
	t.view = v
	if v == movementsView {
		t.env.Dialogs.Fail(i18n.CannotOpen, t.movements.past.Err)
	}
	t.refresh()
}

// explain is Show why from the menu.
func (t *Tab) explain() {
	if t.stock.search.Steps() == 0 {
		t.page.Banner.Complain(t.env.T(i18n.CellarNoDelivery))
		return
	}
	t.showWhy.Press()
}

func (t *Tab) refresh() {
	charted := chartable(t.list.whole.Fields)
	if t.list.detailed() {
		charted = append(charted, outByMonth)
	}
	if t.view == chartView && len(charted) == 0 {
		t.view = listView
	}
	widgets.Reveal(len(charted) > 0, t.choice.Button(chartView))
	t.choice.Row.Refresh()
	t.choice.Display(t.view)
	t.showTotals()
	t.showSelected()
	t.list.refresh()
	if t.view == movementsView {
		t.movements.refresh()
	}
	if t.view == chartView {
		t.chart.show(t.stock.wines, t.movements.all(), charted)
	}
	stage := t.stages[t.view]
	if step, explaining := t.why.Step(); explaining {
		shown, frame := t.stock.search.At(t.env.Language, step)
		stage, t.searched, t.why.Trace = t.whyStage, shown, frame.DrawIn
		t.page.Banner.Say(frame.Headline, widgets.Neutral)
	}
	t.why.Refresh()
	widgets.Reveal(t.stock.search.Steps() > 0 && !t.list.detailed(), t.showWhy)
	t.page.Explain(stage, t.panel, t.why)
	stage.Refresh()
}

// showTotals gives the banner to the last change, or else to the totals of what is on show.
func (t *Tab) showTotals() {
	l, whole := t.list, t.env.T(i18n.CLITotal, t.list.totals)
	headline, tone, status := l.totals, widgets.Neutral, ""
	if l.filter.Active() && t.view == listView {
		headline, status = l.shownTotals, t.env.T(i18n.CellarShown, t.env.N(i18n.WineCount, len(l.rows)), t.env.Number(t.stock.wines.Len()))+" · "+whole
		whole = t.env.T(i18n.CellarOnShow, l.shownTotals)
	}
	switch {
	case l.movedOn, l.selected != t.stock.changed:
	case t.stock.undone:
		headline = t.env.T(i18n.CellarUndone) + "\n" + headline
	case t.stock.outcome != nil:
		headline, tone, status = t.stock.outcome(), widgets.Good, whole
	}
	t.page.Banner.Say(headline, tone)
	t.page.Status.Say(status, widgets.Neutral)
}

func (t *Tab) showSelected() {
	row, detailed := t.list.selected, t.list.detailed()
	widgets.Enable(row != cellar.NoRow, t.edit, t.remove)
	widgets.Reveal(!detailed, t.plainTools)
	widgets.Reveal(detailed && row == cellar.NoRow, t.pickOne)
	widgets.Reveal(detailed && row != cellar.NoRow, t.cardView)
	widgets.Reveal(t.list.hasWindows(), t.legend)
	t.form.setCompact(detailed)
	if t.cardView.Visible() {
		t.card.show(t.list.whole, row, t.movements.of(t.stock.wines.At(row)))
	}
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
	next.entries = t.movements.record(next.moved)
	t.show(next)
}

func (t *Tab) show(next stock) {
	t.why.Stop()
	t.stock = next
	t.list.show(t.document().Listing(), next.changed)
	t.host.Edited()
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
		t.movements.revoke(t.stock.entries, other.wines)
		other.undone = true
	default:
		other.entries = t.movements.record(other.moved)
		other.undone = false
	}
	t.show(other)
}

func (t *Tab) start(opened cellarfile.Document, k known) {
	t.stock, t.layout, t.source = stock{wines: opened.Cellar, changed: cellar.NoRow}, opened.Layout, opened.Source
	t.history, t.view = undo.History[stock]{}, listView
	t.why.Stop()
	t.list.reset(opened.Listing(), k.columns)
	t.base, t.movements.words = k.base, ""
	if k.past.Path == "" || k.past.Path != t.movements.past.Path { // reloading a file keeps its stock-take
		t.counted = cellar.StockTake{}
	}
	maps.Copy(t.counted, k.counted)
	t.movements.set(k.past, k.pending)
	t.refresh()
	if k.orphan != "" {
		t.offerOrphan(k)
	}
}

// New implements document.Tab.
func (t *Tab) New() {
	t.host.Replace(func() { t.start(cellarfile.Document{Layout: forms.NewLayout()}, known{}) })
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

// InEverydayUse implements document.Everyday.
func (t *Tab) InEverydayUse() bool { return t.list.detailed() }

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	find := &desktop.CustomShortcut{KeyName: fyne.KeyF, Modifier: fyne.KeyModifierShortcutDefault}
	actions := []document.Action{
		{Label: t.env.T(i18n.CellarFind), Shortcut: find, Do: func() {
			if t.view == movementsView {
				t.env.Keyboard.Focus(t.movements.search)
				return
			}
			t.showView(listView)
			t.list.find()
		}},
		{Label: t.env.T(i18n.CellarColumns), Do: t.askColumns},
		{Label: t.env.T(i18n.CellarSortMenu), Do: t.list.askSort},
		{Label: t.env.T(i18n.CellarNote), Do: t.openNote},
		{Label: t.env.T(i18n.CellarImport), Do: t.importWithPreview},
		{Label: t.env.T(i18n.ExportShort), Do: t.askExport},
		{Label: t.env.T(i18n.CellarExportMovements), Do: t.movements.exportAll},
	}
	capacity := document.Action{Label: t.env.T(i18n.CellarCapacity), Do: t.askCapacity}
	if !t.InEverydayUse() {
		return append(actions, document.Action{Label: t.env.T(i18n.CellarWhyMenu), Do: t.explain}, capacity)
	}
	actions = slices.Insert(actions, 3, document.Action{Label: t.env.T(i18n.CellarStockTake), Do: t.takeStock}, document.Action{Label: t.env.T(i18n.CellarReorder), Do: t.showReorder})
	// N belongs to the exercise, but a limit that is in the way must stay within reach.
	if limit := t.env.Settings.Capacity(); limit != cellar.DefaultCapacity || t.stock.wines.Len() >= limit {
		return append(actions, capacity)
	}
	return actions
}
