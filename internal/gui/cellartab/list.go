package cellartab

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
)

const (
	// none is no row.
	none = -1
	// searchableFrom is the number of wines from which the search field shows by itself.
	searchableFrom = 9
)

// order is how the list is sorted. It never changes the file.
type order struct {
	field          cellar.Field
	on, descending bool
}

// list is the wines on show: sorted, filtered, and with one selected.
type list struct {
	*Tab
	order     order
	filter    cellar.Filter
	searching bool
	// sorted is every wine in order, and rows those that pass the filter.
	sorted, rows cellar.View
	fields       []cellar.Field
	totals       string
	// selected indexes the cellar, not the rows.
	selected int
	sorting  kit.Job

	table      *table
	search     *kit.Entry
	low, ready *kit.Check
	bar        *fyne.Container
}

func newList(t *Tab) *list { return &list{Tab: t, selected: none} }

func (l *list) build() fyne.CanvasObject {
	l.table, l.search = newTable(l), kit.NewEntry(l.T(i18n.CellarSearch), l.filter.Words)
	l.search.OnChanged = func(words string) {
		l.filter.Words = words
		l.refilter()
	}
	l.search.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyDown {
			l.Env.Focus(l.table)
			l.table.TypedKey(key)
		}
		return key.Name == fyne.KeyDown
	}
	l.low = kit.NewCheck(l.T(i18n.CellarLow), l.filter.LowStock, func(on bool) {
		l.filter.LowStock = on
		l.refilter()
	})
	l.ready = kit.NewCheck(l.T(i18n.CellarReady), l.filter.ReadyIn != 0, func(on bool) {
		if l.filter.ReadyIn = 0; on {
			l.filter.ReadyIn = l.Now().Year()
		}
		l.refilter()
	})
	l.bar = kit.Border(nil, nil, nil, container.NewHBox(l.low, l.ready), l.search)
	return kit.Card(kit.Border(l.bar, nil, nil, nil, l.table.content))
}

func (l *list) reset() {
	l.order, l.filter, l.searching = order{}, cellar.Filter{}, false
	l.rebuild()
	l.table.ScrollToOffset(fyne.Position{})
}

// rebuild follows a change of the wines. The changed row is selected, and a
// filter that would hide it is dropped.
func (l *list) rebuild() {
	l.fields, l.totals, l.selected = l.wines.Fields(), l.CellarTotals(l.wines), l.changed
	if l.selected != none && len(l.wines.Filtered(cellar.View{l.selected}, l.filter)) == 0 {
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
	l.Start(&l.sorting, func(context.Context) func() {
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
	l.Tab.refresh()
}

// cycleOrder goes from ascending to descending, and back to the file's order.
func (l *list) cycleOrder(field cellar.Field) {
	same := l.order.on && l.order.field == field
	l.setOrder(order{field: field, on: !same || !l.order.descending, descending: same})
}

// askSort is the keyboard's way to the column headers.
func (l *list) askSort() {
	labels := []string{l.T(i18n.CellarFileOrder)}
	for _, field := range l.fields {
		labels = append(labels, l.Field(field))
	}
	by, descending := kit.NewSelect(labels, 1, func(int) {}), kit.NewCheck(l.T(i18n.CellarDescending), false, nil)
	l.Show(kit.Dialog{Title: l.T(i18n.CellarSortMenu), Body: container.NewVBox(by, descending), Focus: by, Answers: []kit.Answer{
		l.CancelAnswer(), {Label: l.T(i18n.OK), Do: func() {
			index := by.SelectedIndex()
			l.setOrder(order{field: l.fields[max(index-1, 0)], on: index > 0, descending: descending.Checked})
		}},
	}})
}

func (l *list) refilter() {
	l.rows = l.wines.Filtered(l.sorted, l.filter)
	if !slices.Contains(l.rows, l.selected) {
		l.selected = none
	}
	l.table.ScrollToTop()
	l.Tab.refresh()
}

func (l *list) find() {
	l.searching = true
	l.showView(listView)
	l.Env.Focus(l.search)
}

func (l *list) choose(row int) {
	l.selected = l.rows[row]
	l.form.name.Display(l.wines.At(l.selected).Name)
	l.form.suggest("")
	l.Tab.refresh()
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
	kit.Reveal(l.searching || l.wines.Len() >= searchableFrom || len(l.fields) > 2 || l.filter != cellar.Filter{}, l.bar)
	kit.Reveal(slices.Contains(l.fields, cellar.DrinkFrom) || slices.Contains(l.fields, cellar.DrinkTo), l.ready)
}
