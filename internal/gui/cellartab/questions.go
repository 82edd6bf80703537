package cellartab

import (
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
	parts := []string{wine.Label()}
	for _, mark := range wines.Marks(row) {
		parts = append(parts, widgets.Shorten(mark))
	}
	return strings.Join(parts, " · ")
}

// newsText says what a delivery would change in a row, a detail at a time.
func newsText(words i18n.Language, wines cellar.Cellar, way cellar.Delivery) (changes []string) {
	known := wines.At(way.Row)
	for _, field := range wines.News(way.Row, way.Wine) {
		change := way.Wine.Details[field]
		if known.Details[field] != "" {
			change = words.T(i18n.CellarInPlaceOf, change, known.Details[field])
		}
		changes = append(changes, words.Field(field)+": "+change)
	}
	return changes
}

func askWhich(env *workspace.Env, wines cellar.Cellar, rows []int, chosen func(row int)) {
	index := 0
	choices := widgets.NewList(func() int { return len(rows) }, func(i int) widgets.Item {
		return widgets.Item{Text: rowLabel(wines, rows[i]), Remark: env.N(i18n.BottleCount, int(wines.At(rows[i]).Bottles))}
	})
	choices.OnChosen = func(i int, _ bool) { index = i }
	env.Dialogs.Show(dialogs.Dialog{Title: env.T(i18n.CellarWhich), Body: choices, Width: 720, Height: 330, Focus: choices, Answers: []dialogs.Answer{
		env.Dialogs.CancelAnswer(), {Label: env.T(i18n.Choose), Do: func() { chosen(rows[index]) }},
	}})
	choices.Display(index)
}

var placementLabels = map[cellar.Placement]i18n.Message{cellar.OnRow: i18n.CellarUpdateRow, cellar.BesideRow: i18n.CellarNewRow}

// askAboutNews offers the ways to keep details that differ from one row's. Enter
// gives the last, a new row, which overwrites nothing.
func askAboutNews(env *workspace.Env, wines cellar.Cellar, ways []cellar.Delivery, chosen func(cellar.Delivery)) {
	answers := []dialogs.Answer{env.Dialogs.CancelAnswer()}
	for _, way := range ways {
		answers = append(answers, dialogs.Answer{Label: env.T(placementLabels[way.Placement]), Do: func() { chosen(way) }})
	}
	question := env.T(i18n.CellarNews, rowLabel(wines, ways[0].Row), strings.Join(newsText(env.Language, wines, ways[0]), "\n"))
	env.Dialogs.Show(dialogs.Dialog{Title: env.T(i18n.CellarNewsTitle), Body: widgets.Prose(question), Width: 600, Answers: answers})
}
