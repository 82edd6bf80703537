package cellartab

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// searchableFrom is the number of wines from which the search field shows by itself.
const searchableFrom = 9

// order is how the list is sorted. It never changes the file.
type order struct {
	field          cellar.Field
	on, descending bool
}

// listCalls is what the list asks of the tab.
type listCalls struct {
	redraw, edit, remove func()
	// chosen is told the name of the wine that was selected, and typed a character typed over the list.
	chosen func(name string)
	typed  func(rune)
}

// list is the wines on show: sorted, filtered, and with one selected.
type list struct {
	env   *workspace.Env
	calls listCalls

	wines     cellar.Cellar
	order     order
	filter    cellar.Filter
	searching bool
	// sorted is every wine in order, and rows those that pass the filter.
	sorted, rows cellar.View
	fields       []cellar.Field
	totals       string
	// selected and changed, the row of the last change, index the cellar and not the rows.
	selected, changed int
	// picked is set if the user selected that row, and not a change that landed on it.
	picked  bool
	sorting jobs.Slot

	table      *table
	search     *widgets.Entry
	low, ready *widgets.Check
	bar        *fyne.Container
}

func (l *list) build() fyne.CanvasObject {
	l.table, l.search = newTable(l), widgets.NewEntry(l.env.T(i18n.CellarSearch), l.filter.Words)
	l.search.OnChanged = func(words string) {
		l.filter.Words = words
		l.refilter()
	}
	l.search.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyDown {
			l.env.Keyboard.Focus(l.table)
			l.table.TypedKey(key)
		}
		return key.Name == fyne.KeyDown
	}
	l.low = widgets.NewCheck(l.env.T(i18n.CellarLow), l.filter.LowStock, func(on bool) {
		l.filter.LowStock = on
		l.refilter()
	})
	l.ready = widgets.NewCheck(l.env.T(i18n.CellarReady), l.filter.ReadyIn != 0, func(on bool) {
		l.filter.ReadyIn = 0
		if on {
			l.filter.ReadyIn = l.env.Now().Year()
		}
		l.refilter()
	})
	l.bar = widgets.Border(nil, nil, nil, container.NewHBox(l.low, l.ready), l.search)
	return widgets.Card(widgets.Border(l.bar, nil, nil, nil, l.table.content))
}

func (l *list) reset(wines cellar.Cellar) {
	l.order, l.filter, l.searching = order{}, cellar.Filter{}, false
	l.show(wines, cellar.NoRow)
	l.table.ScrollToOffset(fyne.Position{})
}

// show follows a change of the wines. The changed row is selected, and a
// filter that would hide it is dropped.
func (l *list) show(wines cellar.Cellar, changed int) {
	l.wines, l.changed, l.picked = wines, changed, l.picked && changed == l.selected
	l.fields, l.totals, l.selected = l.wines.Fields(), l.env.CellarTotals(l.wines), l.changed
	if l.selected != cellar.NoRow && len(l.wines.Filtered(cellar.View{l.selected}, l.filter)) == 0 {
		l.filter = cellar.Filter{}
	}
	l.sorted = l.wines.InFileOrder()
	l.rows = l.wines.Filtered(l.sorted, l.filter)
	l.table.measure()
	l.sort()
}

// sort orders a small cellar on the spot, and a large one in the background.
func (l *list) sort() {
	const onTheSpot = 5000
	l.sorting.Cancel()
	wines, by := l.wines, l.order
	arrange := func() cellar.View {
		if !by.on {
			return wines.InFileOrder()
		}
		return wines.Sorted(by.field, by.descending)
	}
	if wines.Len() <= onTheSpot || !by.on {
		l.sorted = arrange()
		l.rows = wines.Filtered(l.sorted, l.filter)
		return
	}
	l.env.Jobs.Start(&l.sorting, func(context.Context) func() {
		sorted := arrange()
		return func() {
			l.sorted = sorted
			l.refilter()
			l.reveal()
		}
	})
}

func (l *list) setOrder(by order) {
	l.order = by
	l.sort()
	l.calls.redraw()
}

// cycleOrder goes from ascending to descending, and back to the file's order.
func (l *list) cycleOrder(field cellar.Field) {
	same := l.order.on && l.order.field == field
	l.setOrder(order{field: field, on: !same || !l.order.descending, descending: same})
}

// askSort is the keyboard's way to the column headers.
func (l *list) askSort() {
	fields, labels := l.fields, []string{l.env.T(i18n.CellarFileOrder)}
	for _, field := range fields {
		labels = append(labels, l.env.Field(field))
	}
	by, descending := widgets.NewSelect(labels, 1, func(int) {}), widgets.NewCheck(l.env.T(i18n.CellarDescending), false, nil)
	l.env.Dialogs.Show(dialogs.Dialog{Title: l.env.T(i18n.CellarSortMenu), Body: container.NewVBox(by, descending), Focus: by, Answers: []dialogs.Answer{
		l.env.Dialogs.CancelAnswer(), {Label: l.env.T(i18n.OK), Do: func() {
			index := by.SelectedIndex()
			l.setOrder(order{field: fields[max(index-1, 0)], on: index > 0, descending: descending.Checked})
		}},
	}})
}

func (l *list) refilter() {
	l.rows = l.wines.Filtered(l.sorted, l.filter)
	if !slices.Contains(l.rows, l.selected) {
		l.selected = cellar.NoRow
	}
	l.table.ScrollToTop()
	l.calls.redraw()
}

func (l *list) find() {
	l.searching = true
	l.calls.redraw()
	l.env.Keyboard.Focus(l.search)
}

func (l *list) choose(row int) {
	l.selected, l.picked = l.rows[row], true
	l.calls.chosen(l.wines.At(l.selected).Name)
	l.calls.redraw()
}

// pickedRow is the row that the user has selected, or cellar.NoRow.
func (l *list) pickedRow() int {
	if l.picked {
		return l.selected
	}
	return cellar.NoRow
}

// reveal scrolls to the selected wine.
func (l *list) reveal() {
	if row := slices.Index(l.rows, l.selected); row >= 0 {
		l.table.showRow(row)
	}
}

func (l *list) refresh() {
	l.search.Display(l.filter.Words)
	l.low.Display(l.filter.LowStock)
	l.ready.Display(l.filter.ReadyIn != 0)
	widgets.Reveal(l.searching || l.wines.Len() >= searchableFrom || len(l.fields) > 2 || l.filter != cellar.Filter{}, l.bar)
	widgets.Reveal(slices.Contains(l.fields, cellar.DrinkFrom) || slices.Contains(l.fields, cellar.DrinkTo), l.ready)
}
