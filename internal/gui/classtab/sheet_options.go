package classtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/worksheetpdf"
)

// sheetOptions is what a teacher may add to a set. It is folded away until it is asked for.
type sheetOptions struct {
	env     *workspace.Env
	changed func()

	class, day string
	// listClass is the class that the list last named.
	listClass string
	// points is what has been typed for each exercise's questions.
	points            [exercise.Count][]string
	large, compactKey bool
	unfolded          bool

	classEntry *widgets.Entry
	pointsRow  *fyne.Container
}

func (o *sheetOptions) build(id exercise.ID) fyne.CanvasObject {
	t, labels := o.env.T, o.env.SheetLabels()
	o.classEntry, o.pointsRow = o.field(labels.Class, &o.class), container.NewGridWithRows(1)
	o.askPointsOf(id)
	body := container.NewVBox(
		container.NewGridWithColumns(2, o.classEntry, o.field(labels.Date, &o.day)),
		widgets.Labelled(labels.Score, o.pointsRow),
		widgets.NewCheck(t(i18n.ClassLargePrint), o.large, func(on bool) { o.large = on }),
		widgets.NewCheck(t(i18n.ClassCompactKey), o.compactKey, func(on bool) { o.compactKey = on }),
	)
	fold := widgets.NewButton(t(i18n.ClassOptions), nil, nil).Flat()
	fold.Alignment = widget.ButtonAlignLeading
	display := func() {
		widgets.Reveal(o.unfolded, body)
		if o.unfolded {
			fold.SetIcon(theme.MenuDropDownIcon())
		} else {
			fold.SetIcon(theme.MenuExpandIcon())
		}
	}
	fold.OnTapped = func() {
		o.unfolded = !o.unfolded
		display()
		o.changed()
	}
	display()
	return container.NewVBox(fold, body)
}

func (o *sheetOptions) field(hint string, value *string) *widgets.Entry {
	entry := widgets.NewEntry(hint, *value)
	entry.OnChanged = func(text string) {
		*value = text
		o.changed()
	}
	return entry
}

// askPointsOf shows a field for each of an exercise's questions.
func (o *sheetOptions) askPointsOf(id exercise.ID) {
	if o.points[id] == nil {
		for _, usual := range worksheetpdf.UsualPoints(id) {
			o.points[id] = append(o.points[id], usual.Written(o.env.SheetLabels().DecimalMark))
		}
	}
	o.pointsRow.RemoveAll()
	for i := range o.points[id] {
		o.pointsRow.Add(o.field(o.env.T(i18n.ClassQuestion, i+1), &o.points[id][i]))
	}
}

// follow takes the class from a list that names another than the last did.
func (o *sheetOptions) follow(listClass string) {
	if listClass != o.listClass && (listClass != "" || o.class == o.listClass) {
		o.class = listClass
		o.classEntry.Display(listClass)
	}
	o.listClass = listClass
}
