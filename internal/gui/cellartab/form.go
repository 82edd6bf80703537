package cellartab

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// form takes deliveries in and bottles out.
type form struct {
	env     *workspace.Env
	wines   func() cellar.Cellar
	columns func() cellar.Listing
	// picked is the row that the user has selected, or cellar.NoRow.
	picked  func() int
	onMoved func(stock)
	// onMended is told that the complaint in the banner may no longer hold.
	onMended func()

	// followed is the name that selecting a wine last put in the field.
	followed string

	banner        *widgets.Caption
	name, bottles *widgets.Entry
	suggestions   [3]*widgets.Button
	content       *fyne.Container
	compact       bool
	heading       *widgets.Caption
}

func (f *form) build(banner *widgets.Caption) fyne.CanvasObject {
	t := f.env.T
	f.banner = banner
	f.name, f.bottles = widgets.NewEntry(t(i18n.CellarNameHint), ""), widgets.NewEntry(f.env.Field(cellar.Bottles), "")
	f.name.OnChanged = func(typed string) {
		f.withdrawComplaint()
		f.suggest(typed)
	}
	f.bottles.OnChanged = func(string) { f.withdrawComplaint() }
	f.name.OnSubmitted = func(string) { f.env.Keyboard.Focus(f.bottles) }
	f.name.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyDown && f.suggestions[0].Visible() {
			f.suggestions[0].Press()
		}
		return key.Name == fyne.KeyDown
	}
	deliver := func() { f.submit(f.deliver, true) }
	f.bottles.OnSubmitted = func(string) { deliver() }
	f.heading = widgets.Heading(t(i18n.CellarMovement))
	f.content = container.NewVBox(
		f.heading, widgets.Arrange(f.fieldsSize, f.placeFields, f.name, f.bottles),
		widgets.Row(
			widgets.NewButton(t(i18n.CellarDeliver), theme.ContentAddIcon(), deliver).Primary().Once(),
			widgets.NewButton(t(i18n.CellarTake), theme.ContentRemoveIcon(), func() { f.submit(f.take, false) }).Once(),
		),
		widgets.NewButton(t(i18n.CellarWithDetails), nil, f.deliverWithDetails).Flat(),
	)
	for i := range f.suggestions {
		f.suggestions[i] = widgets.NewButton("", theme.SearchIcon(), nil)
		f.suggestions[i].Alignment = widget.ButtonAlignLeading
		f.suggestions[i].Hide()
		f.content.Add(f.suggestions[i])
	}
	return f.content
}

// setCompact puts the two fields on one line, which leaves the panel to a wine's card.
func (f *form) setCompact(compact bool) {
	f.compact = compact
	widgets.Reveal(!compact, f.heading)
}

func (f *form) fieldsSize() fyne.Size {
	if size := f.name.MinSize(); !f.compact {
		return size.AddWidthHeight(0, size.Height+theme.Padding())
	}
	return f.name.MinSize()
}

func (f *form) placeFields(box paint.Box) {
	gap := theme.Padding()
	name, bottles := box.CutTop((box.H + gap) / 2)
	name.H -= gap
	if f.compact {
		name, bottles = box.CutLeft(box.W * 0.7)
		name.W -= gap
	}
	name.Place(f.name)
	bottles.Place(f.bottles)
}

// follow is told of the wine selected. Beside its card the field stays empty, which means that wine, and is ready for another name.
func (f *form) follow(name string) {
	if f.compact {
		name = ""
	}
	f.fillIn(name)
	f.followed = name
}

func (f *form) fillIn(name string) {
	f.followed = ""
	f.name.Display(name)
	f.suggest("")
}

// takeStray puts a character that was typed elsewhere where it fits: a digit counts the
// bottles of a wine already named, and a letter replaces only a name that nobody typed.
func (f *form) takeStray(typed rune) {
	field := f.name
	switch name := f.name.Value(); {
	case name != "" && unicode.IsDigit(typed):
		field = f.bottles
	case name == f.followed:
		f.fillIn("")
	}
	f.env.Keyboard.Focus(field)
	field.TypedRune(typed)
}

func (f *form) withdrawComplaint() {
	if f.banner.Tone == widgets.Bad {
		f.onMended()
	}
}

// suggest offers the names that complete what was typed; Down takes the first.
func (f *form) suggest(typed string) {
	names := slices.DeleteFunc(f.wines().Complete(typed, len(f.suggestions)), func(name string) bool { return name == typed })
	for i, button := range f.suggestions {
		widgets.Reveal(i < len(names), button)
		if i < len(names) {
			button.OnTapped = func() {
				f.fillIn(names[i])
				f.env.Keyboard.Focus(f.bottles)
			}
			button.SetText(cellar.Apart(names[i], names))
		}
	}
	f.content.Refresh()
}

// submit asks first if the name seems to end in a vintage.
func (f *form) submit(apply func(cellar.Wine), delivering bool) {
	bottles, err := typedCount(f.bottles.Value())
	if err != nil {
		f.banner.Complain(f.env.Error(err))
		return
	}
	f.withdrawComplaint()
	wine := cellar.Wine{Name: f.typedName(), Bottles: bottles}
	meant, likest, stocked := f.wines().AsVintage(wine)
	if len(likest) == 0 || !stocked && !delivering {
		apply(wine)
		return
	}
	t, answers := f.env.T, []dialogs.Answer{f.env.Dialogs.CancelAnswer()}
	if delivering {
		answers = append(answers, dialogs.Answer{Label: t(i18n.CellarNewWine), Do: func() { f.place(wine, cellar.NoRow) }})
	}
	answers = append(answers, dialogs.Answer{Label: t(i18n.CellarThatVintage), Do: func() {
		switch {
		case stocked:
			apply(meant)
		case len(likest) == 1:
			f.newVintage(likest[0], meant)
		default:
			askWhich(f.env, f.wines(), likest, func(row int) { f.newVintage(row, meant) })
		}
	}})
	question := t(i18n.CellarIsVintage, wine.Name, meant.Name, meant.Details[cellar.Vintage])
	f.env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.CellarVintageTitle), Body: widgets.Prose(question), Width: 560, Answers: answers})
}

// newVintage delivers a wine that starts from a row's details.
func (f *form) newVintage(row int, typed cellar.Wine) {
	f.askDelivery(draftWine{title: i18n.CellarNewVintage, wine: f.wines().NextVintage(row, typed), first: cellar.Vintage})
}

// nudge moves one bottle in or out of a row.
func (f *form) nudge(row int, by cellar.Count, note string) (moved bool) {
	wines, change, err := f.wines().AddBottles(row, by)
	change.Note = note
	if err != nil {
		f.banner.Complain(f.env.Error(err))
	} else {
		f.onMoved(f.stockAfter(wines, change, why.Delivery{}))
	}
	return err == nil
}

// typedName is the name in the field, or else that of the selected row.
func (f *form) typedName() string {
	if strings.TrimSpace(f.name.Value()) == "" && f.picked() != cellar.NoRow {
		return f.wines().At(f.picked()).Name
	}
	return f.name.Value()
}

func (f *form) deliverWithDetails() {
	start := cellar.Wine{Name: f.typedName()}
	if slices.Contains(f.wines().Fitting(start), f.picked()) {
		picked := f.wines().At(f.picked())
		start.Details, start.Other = picked.Details, picked.Other
	}
	f.askDelivery(draftWine{title: i18n.CellarDeliver, wine: start, first: cellar.Name})
}

func (f *form) askDelivery(draft draftWine) {
	draft.bottles, draft.columns = f.bottles.Value(), f.columns()
	draft.ask(f.env, func(wine cellar.Wine) error {
		_, _, err := f.wines().Receive(f.wines().Ways(wine, f.picked())[0], f.env.Settings.Capacity())
		return err
	}, f.deliver)
}

// deliver asks first if the name looks like a typo for another.
func (f *form) deliver(wine cellar.Wine) {
	meant, isTypo := f.wines().Resembling(wine.Name)
	if !isTypo {
		f.place(wine, f.picked())
		return
	}
	t, known := f.env.T, wine
	known.Name = meant
	f.env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.CellarTypoTitle), Body: widgets.Prose(t(i18n.CellarTypo, wine.Name, meant)), Width: 560, Answers: []dialogs.Answer{
		f.env.Dialogs.CancelAnswer(),
		{Label: t(i18n.CellarNewWine), Do: func() { f.place(wine, cellar.NoRow) }},
		{Label: t(i18n.CellarTypoKnown), Do: func() { f.place(known, f.picked()) }},
	}})
}

// place asks whatever is needed to know where a delivery goes: which row, and then what of its details.
func (f *form) place(wine cellar.Wine, selected int) {
	wines := f.wines()
	ways := wines.Ways(wine, selected)
	receive := func(way cellar.Delivery) {
		capacity := f.env.Settings.Capacity()
		after, change, err := wines.Receive(way, capacity)
		f.moved(after, change, why.NewDelivery(wines, after, wine, change, capacity), err)
	}
	switch rows := cellar.RowsOf(ways); {
	case len(rows) > 1:
		askWhich(f.env, wines, rows, func(row int) { f.place(wine, row) })
	case len(ways) > 1:
		askAboutNews(f.env, wines, f.columns().Own, ways, receive)
	default:
		receive(ways[0])
	}
}

func (f *form) take(wine cellar.Wine) {
	wines := f.wines()
	taken := func(after cellar.Cellar, change cellar.Change, err error) {
		f.moved(after, change, why.Delivery{}, err)
	}
	takeFrom := func(row int) { taken(wines.TakeFrom([]int{row}, wine.Bottles)) }
	switch rows := wines.Meant(wine, f.picked()); len(rows) {
	case 0:
		taken(wines.Take(wine))
	case 1:
		takeFrom(rows[0])
	default:
		askWhich(f.env, wines, rows, takeFrom)
	}
}

// moved shows what became of a movement. A refused one leaves the form as it was typed.
func (f *form) moved(wines cellar.Cellar, change cellar.Change, search why.Delivery, err error) {
	if err != nil {
		f.banner.Complain(f.env.Error(err))
		return
	}
	f.fillIn("")
	f.bottles.Display("")
	f.onMoved(f.stockAfter(wines, change, search))
	if f.env.Keyboard.Canvas.Focused() == f.bottles {
		f.env.Keyboard.Focus(f.name)
	}
}

func (f *form) stockAfter(wines cellar.Cellar, change cellar.Change, search why.Delivery) stock {
	isNew, label := len(f.wines().Fitting(change.Wine)) == 0, rowLabel(wines, change.Index)
	return stock{wines: wines, search: search, changed: change.Index, moved: []cellar.Change{change}, outcome: func() string {
		if isNew {
			return f.env.T(i18n.CellarAdded, label, f.env.N(i18n.BottleCount, int(change.By)))
		}
		return f.env.T(i18n.CellarMoved, label, change.By, f.env.N(i18n.BottleCount, int(change.Wine.Bottles)))
	}}
}
