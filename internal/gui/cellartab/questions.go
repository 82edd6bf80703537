package cellartab

import (
	"cmp"
	"strings"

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

var placementLabels = map[cellar.Placement]i18n.Message{cellar.OnRow: i18n.CellarUpdateRow, cellar.BesideRow: i18n.CellarNewRow}

// askAboutNews offers the ways to keep details that differ from one row's. Enter
// gives the last, a new row, which overwrites nothing.
func askAboutNews(env *workspace.Env, wines cellar.Cellar, own []string, ways []cellar.Delivery, chosen func(cellar.Delivery)) {
	answers := []dialogs.Answer{env.Dialogs.CancelAnswer()}
	for _, way := range ways {
		answers = append(answers, dialogs.Answer{Label: env.T(placementLabels[way.Placement]), Do: func() { chosen(way) }})
	}
	question := env.T(i18n.CellarNews, rowLabel(wines, ways[0].Row), strings.Join(newsText(env.Language, wines, own, ways[0]), "\n"))
	env.Dialogs.Show(dialogs.Dialog{Title: env.T(i18n.CellarNewsTitle), Body: widgets.Prose(question), Width: 600, Answers: answers})
}
