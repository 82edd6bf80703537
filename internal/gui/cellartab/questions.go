package cellartab

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// rowLabel names a wine, with whatever tells this row of it from its others.
func rowLabel(wines cellar.Cellar, row int) string {
	wine := wines.At(row)
	return strings.Join(append([]string{wine.Label()}, wines.Marks(row)...), " · ")
}

// newsText says what a delivery would change in a row, a detail at a time.
func newsText(words i18n.Language, wines cellar.Cellar, own []string, way cellar.Delivery) (changes []string) {
	known, columns := wines.At(way.Row), cellar.Listing{Fields: cellar.AllFields(), Own: own}
	for _, field := range wines.News(way.Row, way.Wine) {
		change := way.Wine.Text(field)
		if known.Text(field) != "" {
			change = words.T(i18n.CellarInPlaceOf, change, known.Text(field))
		}
		changes = append(changes, words.Heading(columns, field)+": "+change)
	}
	return changes
}

// askWhich says the name once, so that each line has room for what is its own.
func askWhich(env *workspace.Env, wines cellar.Cellar, rows []int, chosen func(row int)) {
	index, name, inFull := 0, wines.At(rows[0]).Name, widgets.NewRemark(3)
	choices := widgets.NewList(func() int { return len(rows) }, func(i int) widgets.Item {
		wine := wines.At(rows[i])
		own := strings.TrimPrefix(strings.TrimPrefix(rowLabel(wines, rows[i]), wine.Name), " · ")
		return widgets.Item{Text: cmp.Or(strings.TrimSpace(own), wine.Name), Remark: env.N(i18n.BottleCount, int(wine.Bottles))}
	})
	choices.OnChosen = func(i int, _ bool) {
		index = i
		inFull.Say(rowLabel(wines, rows[i]), widgets.Neutral)
	}
	dialog := env.Dialogs.Show(dialogs.Dialog{
		Title: env.T(i18n.CellarWhich), Body: widgets.Border(widgets.Heading(name), inFull, nil, nil, choices), Width: 860, Height: 440, Focus: choices,
		Answers: []dialogs.Answer{env.Dialogs.CancelAnswer(), {Label: env.T(i18n.Choose), Do: func() { chosen(rows[index]) }}},
	})
	choices.OnChosenAgain = func(int) { dialog.Confirm() }
	choices.Display(index)
	choices.OnChosen(index, false)
}

// placementLabel says what a way does with details that differ from its row's.
func placementLabel(wines cellar.Cellar, way cellar.Delivery) i18n.Message {
	isAmount := func(field cellar.Field) bool { return field.Column().Content == cellar.Amount }
	switch {
	case way.Placement == cellar.OnRow:
		return i18n.CellarUpdateRow
	case way.Placement == cellar.BesideRow:
		return i18n.CellarNewRow
	case slices.ContainsFunc(wines.Clashes(way.Row, way.Wine), isAmount):
		return i18n.CellarKeepPrices
	}
	return i18n.CellarKeepDetails
}

// askAnyRow offers every row of the cellar, with a search.
func askAnyRow(env *workspace.Env, wines cellar.Cellar, written string, chosen func(row int)) {
	rows, index := wines.InFileOrder(), 0
	choices := widgets.NewList(func() int { return len(rows) }, func(i int) widgets.Item {
		return widgets.Item{Text: rowLabel(wines, rows[i]), Remark: env.N(i18n.BottleCount, int(wines.At(rows[i]).Bottles))}
	})
	choices.OnChosen = func(i int, _ bool) { index = i }
	search := widgets.NewEntry(env.T(i18n.CellarSearch), "")
	search.OnChanged = func(words string) {
		rows, index = wines.Filtered(wines.InFileOrder(), cellar.Filter{Words: words}), 0
		choices.Display(min(index, len(rows)-1))
	}
	search.OnKey = func(key *fyne.KeyEvent) bool {
		if widgets.ArrowStep(key).Row != 0 {
			choices.TypedKey(key)
		}
		return widgets.ArrowStep(key).Row != 0
	}
	check := func() error {
		if len(rows) == 0 {
			return i18n.Say(i18n.CellarNoMatch)
		}
		return nil
	}
	body := widgets.Border(container.NewVBox(widgets.Heading(env.T(i18n.CellarNoteWritten, written)), search), nil, nil, nil, choices)
	dialog := env.Dialogs.Show(dialogs.Dialog{Title: env.T(i18n.CellarWhich), Body: body, Width: 760, Height: 480, Focus: search, Answers: []dialogs.Answer{
		env.Dialogs.CancelAnswer(), {Label: env.T(i18n.Choose), Check: check, Do: func() { chosen(rows[index]) }},
	}})
	choices.OnChosenAgain = func(int) { dialog.Confirm() }
	search.OnChanged("")
}

// askAboutNews offers the ways to keep details that differ from one row's. Enter
// gives the last, which overwrites nothing.
func askAboutNews(env *workspace.Env, wines cellar.Cellar, own []string, ways []cellar.Delivery, chosen func(cellar.Delivery)) {
	answers := []dialogs.Answer{env.Dialogs.CancelAnswer()}
	for _, way := range ways {
		answers = append(answers, dialogs.Answer{Label: env.T(placementLabel(wines, way)), Do: func() { chosen(way) }})
	}
	question := env.T(i18n.CellarNews, rowLabel(wines, ways[0].Row), strings.Join(newsText(env.Language, wines, own, ways[0]), "\n"))
	env.Dialogs.Show(dialogs.Dialog{Title: env.T(i18n.CellarNewsTitle), Body: widgets.Prose(question), Width: 760, Answers: answers})
}
