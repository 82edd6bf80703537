package cellartab

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// searchableFrom is the number of wines from which the search field shows by itself.
const searchableFrom = 9

var maturities = []cellar.Maturity{cellar.NoMaturity, cellar.Ready, cellar.Past, cellar.NotReady}

// order is how the list is sorted. It never changes the file.
type order struct {
	field          cellar.Field
	on, descending bool
}

// listCalls is what the list asks of the tab.
type listCalls struct {
	redraw, edit, remove, export func()
	// arrange asks for the columns' dialog, and arranged is told when the user has finished with them.
	arrange, arranged func()
	nudge             func(cellar.Count)
	// chosen is told the name of the wine that was selected, and typed a character typed over the list.
	chosen func(name string)
	typed  func(rune)
}

// list is the wines on show: sorted, filtered, and with one selected.
type list struct {
	env   *workspace.Env
	calls listCalls

	// whole is every wine and column, and columns is how the user likes those.
	whole     cellar.Listing
	columns   cellar.Arrangement
	order     order
	filter    cellar.Filter
	searching bool
	// sorted is every wine in order, and rows those that pass the filter.
	sorted, rows cellar.View
	fields       []cellar.Field
	// totals is of the whole cellar, and shownTotals of the rows.
	totals, shownTotals string
	// selected and changed, the row of the last change, index the cellar and not the rows.
	selected, changed int
	// movedOn is set once another row has been selected, so that the last change is no news.
	movedOn bool
	// spared is a row that a change has taken out of the filter, so that the next key still finds it.
	spared int
	// picked is set if the user selected that row, and not a change that landed on it.
	picked  bool
	sorting jobs.Slot

	table                *table
	search               *widgets.Entry
	low                  *widgets.Check
	maturity             *widgets.Select
	bar, ripeness, tools *fyne.Container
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
		l.filter.LowStock, l.filter.Reorder = on, on
		l.refilter()
	})
	var names []string
	for _, maturity := range maturities {
		names = append(names, l.env.T(i18n.Maturities[maturity]))
	}
	l.maturity = widgets.NewSelect(names, 0, func(index int) {
		l.filter.Maturity, l.filter.Year = maturities[index], l.env.Now().Year()
		l.refilter()
	})
	l.ripeness = container.NewStack(widgets.Spacer(156), l.maturity)
	l.tools = container.NewHBox(widgets.NewButton(l.env.T(i18n.CellarColumns), nil, l.calls.arrange), widgets.NewButton(l.env.T(i18n.ExportShort), theme.DocumentPrintIcon(), l.calls.export))
	l.bar = widgets.Border(nil, nil, nil, container.NewHBox(l.low, l.ripeness, l.tools), l.search)
	return widgets.Card(widgets.Border(l.bar, nil, nil, nil, l.table))
}

func (l *list) reset(whole cellar.Listing, columns cellar.Arrangement) {
	l.order, l.filter, l.searching, l.columns = order{}, cellar.Filter{}, false, columns
	l.table.top, l.table.skipped = 0, 0
	l.show(whole, cellar.NoRow)
}

// detailed tells a real cellar from the exercise's two columns.
func (l *list) detailed() bool { return len(l.columns) > 2 }

func (l *list) hasWindows() bool {
	return slices.Contains(l.whole.Fields, cellar.DrinkFrom) || slices.Contains(l.whole.Fields, cellar.DrinkTo)
}

func (l *list) heading(field cellar.Field) string { return l.env.Heading(l.whole, field) }

// shown is what the table has: its rows, their order and its columns.
func (l *list) shown() cellar.Listing {
	return cellar.Listing{Wines: l.whole.Wines.Only(l.rows), Fields: l.fields, Own: l.whole.Own, Currency: l.whole.Currency}
}

func (l *list) arrange(columns cellar.Arrangement) {
	l.columns = columns.Of(l.whole)
	l.fields = l.filter.Columns(l.columns.Shown())
	l.calls.redraw()
}

// show follows a change of the wines. The changed row is selected, and stays in view: if it
// was on show the filter spares it for now, and otherwise a filter that would hide it is dropped.
func (l *list) show(whole cellar.Listing, changed int) {
	wasShown := whole.Wines.Len() == l.whole.Wines.Len() && slices.Contains(l.rows, changed)
	l.whole, l.changed, l.movedOn, l.picked = whole, changed, false, l.picked && changed == l.selected
	l.columns, l.totals, l.selected, l.spared = l.columns.Of(whole), l.env.CellarWorth(whole.Wines), changed, cellar.NoRow
	if changed != cellar.NoRow && len(whole.Wines.Filtered(cellar.View{changed}, l.filter)) == 0 {
		if wasShown {
			l.spared = changed
		} else {
			l.filter = cellar.Filter{}
		}
	}
	// The old order will do while a large cellar is sorted again.
	if len(l.sorted) != whole.Wines.Len() {
		l.sorted = whole.Wines.InFileOrder()
	}
	l.table.measure()
	l.sort()
}

func (l *list) sift() {
	l.rows, l.fields = l.whole.Wines.Filtered(l.sorted, l.filter, l.spared), l.filter.Columns(l.columns.Shown())
	switch l.shownTotals = ""; {
	case l.filter.LowStock:
		l.shownTotals = l.env.Order(l.shown().Wines)
	case l.filter.Active():
		l.shownTotals = l.env.CellarWorth(l.shown().Wines)
	}
}

// sort orders a small cellar on the spot, and a large one in the background.
func (l *list) sort() {
	const onTheSpot = 5000
	l.sorting.Cancel()
	wines, by := l.whole.Wines, l.order
	arrange := func() cellar.View {
		if !by.on {
			return wines.InFileOrder()
		}
		return wines.Sorted(by.field, by.descending)
	}
	if wines.Len() <= onTheSpot || !by.on {
		l.sorted = arrange()
		l.sift()
		return
	}
	l.sift()
	l.env.Jobs.Start(&l.sorting, func(context.Context) func() {
		sorted := arrange()
		return func() {
			l.sorted = sorted
			l.sift()
			l.calls.redraw()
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
		labels = append(labels, l.heading(field))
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
	l.spared = cellar.NoRow
	l.sift()
	if !slices.Contains(l.rows, l.selected) {
		l.selected = cellar.NoRow
	}
	l.table.top = 0
	l.calls.redraw()
}

func (l *list) find() {
	l.searching = true
	l.calls.redraw()
	l.env.Keyboard.Focus(l.search)
}

func (l *list) choose(row int) {
	l.selected, l.picked = l.rows[row], true
	l.movedOn = l.movedOn || l.selected != l.changed
	l.calls.chosen(l.whole.Wines.At(l.selected).Name)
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
	l.maturity.Display(slices.Index(maturities, l.filter.Maturity))
	widgets.Reveal(l.searching || !l.table.plain() || l.filter.Active(), l.bar)
	widgets.Reveal(l.hasWindows() || l.filter.Maturity != cellar.NoMaturity, l.ripeness)
	widgets.Reveal(l.filter.LowStock || slices.Contains(l.whole.Fields, cellar.MinStock), l.low)
	widgets.Reveal(l.detailed(), l.tools)
}
