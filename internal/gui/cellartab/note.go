package cellartab

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/cellarfile"
	"tavoliere/internal/persist/problem"
)

// noteDialog shows a delivery note tried against the cellar, and lets each line be given another meaning.
type noteDialog struct {
	env       *workspace.Env
	wines     cellar.Cellar
	warnings  problem.List
	onApplied func(stock)

	// note is as the user has corrected it, and tried is what outcome is of.
	note, tried cellar.Note
	outcome     cellar.Outcome
	selected    int
	trying      jobs.Slot

	summary *widgets.Caption
	rows    *widgets.List
	meaning *widgets.Select
}

func showNote(env *workspace.Env, into cellarfile.Document, read reading, onApplied func(stock)) {
	n := &noteDialog{env: env, wines: into.Cellar, warnings: read.allWarnings(), onApplied: onApplied}
	if headings := read.document.Layout.OwnHeadings(); len(headings) > 0 {
		n.warnings.Add(0, problem.ColumnsLeftOut.With(problem.Excerpt(strings.Join(headings, ", "))))
	}
	t := env.T
	n.summary, n.meaning = widgets.NewRemark(1), widgets.NewSelect(nil, -1, n.choose)
	n.summary.Text = t(i18n.Opening)
	n.rows = widgets.NewList(func() int { return len(n.tried) + len(n.warnings.Problems) }, n.item)
	n.rows.OnChosen = func(index int, _ bool) { n.display(index) }
	body := widgets.Border(n.summary, container.NewVBox(widgets.Heading(t(i18n.CellarNoteMeaning)), n.meaning), nil, nil, n.rows)
	env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.CellarNoteTitle), Body: body, Width: 860, Height: 520, Focus: n.rows, Answers: []dialogs.Answer{
		{Label: t(i18n.Cancel), Do: n.trying.Cancel},
		{Label: t(i18n.CellarNoteApply), Do: n.apply, Check: n.check},
	}})
	n.try(func(ctx context.Context) (cellar.Note, error) {
		return n.wines.Match(ctx, read.document.WinesFor(into.Layout))
	})
}

// try works a whole note out in the background.
func (n *noteDialog) try(noteToTry func(context.Context) (cellar.Note, error)) {
	capacity := n.env.Settings.Capacity()
	n.env.Jobs.Start(&n.trying, func(ctx context.Context) func() {
		note, _ := noteToTry(ctx) // both fail only when cancelled, and then the result is dropped
		outcome, _ := n.wines.Apply(ctx, note, capacity)
		return func() {
			n.note, n.tried, n.outcome = note, note, outcome
			n.display(n.selected)
		}
	})
}

// choose gives the selected line one of its ways; the last option leaves it out.
func (n *noteDialog) choose(index int) {
	if n.selected >= len(n.note) {
		return
	}
	if index == len(n.meaning.Options)-1 {
		index = cellar.LeftOut
	}
	note := n.note.With(n.selected, index)
	n.note = note
	n.try(func(context.Context) (cellar.Note, error) { return note, nil })
}

func (n *noteDialog) item(i int) widgets.Item {
	t := n.env.T
	if i >= len(n.tried) {
		return widgets.Item{Icon: theme.WarningIcon(), Text: n.env.Error(n.warnings.Problems[i-len(n.tried)])}
	}
	line, receipt := n.tried[i], n.outcome.Receipts[i]
	item := widgets.Item{Icon: theme.CancelIcon(), Text: fmt.Sprintf("%+d  %s", line.Written.Bottles, line.Written.Label())}
	switch {
	case errors.Is(receipt.Err, cellar.ErrLeftOut):
		item.Remark = t(i18n.CellarSkipColumn)
	case errors.Is(receipt.Err, cellar.ErrUndecided):
		item.Remark = t(i18n.CellarNoteAmbiguous)
	case receipt.Err != nil:
		item.Text += ": " + n.env.Error(receipt.Err)
	default:
		item.Text = fmt.Sprintf("%+d  %s", line.Written.Bottles, n.wayText(line.Ways[line.Chosen]))
		item.Icon, item.Remark = n.remarkOn(line, receipt.Change)
	}
	return item
}

func (n *noteDialog) remarkOn(line cellar.NoteLine, change cellar.Change) (fyne.Resource, string) {
	switch way := line.Ways[line.Chosen]; {
	case way.Placement == cellar.AsNewWine && len(line.Ways) > 1:
		return theme.WarningIcon(), n.env.T(i18n.CellarNoteResembles, cellar.Apart(line.Ways[1].Wine.Name, []string{line.Written.Name}))
	case way.Placement == cellar.AsNewWine:
		return theme.ContentAddIcon(), n.env.T(i18n.CellarNewWine)
	}
	return theme.ConfirmIcon(), n.env.T(i18n.CellarNoteNow, n.env.Number(int(change.Wine.Bottles)))
}

// wayText names the row that a way leads to, and what it does with any new details.
func (n *noteDialog) wayText(way cellar.Delivery) string {
	if way.Placement == cellar.AsNewWine {
		return way.Wine.Label()
	}
	text := rowLabel(n.wines, way.Row)
	if news := newsText(n.env.Language, n.wines, nil, way); len(news) > 0 {
		text += " – " + n.env.T(placementLabels[way.Placement]) + " (" + strings.Join(news, "; ") + ")"
	}
	return paint.Abridge(text, paint.LongestLine)
}

func (n *noteDialog) display(selected int) {
	const mostWays = 200
	n.selected = selected
	n.summary.Say(n.env.T(i18n.CellarNoteSummary, len(n.outcome.Changes), len(n.tried)), widgets.Neutral)
	n.rows.Display(selected)
	widgets.Enable(selected < len(n.note), n.meaning)
	var options []string
	chosen := -1
	if selected < len(n.note) {
		line := n.note[selected]
		for _, way := range line.Ways[:min(len(line.Ways), mostWays)] {
			options = append(options, n.wayText(way))
		}
		options, chosen = append(options, n.env.T(i18n.CellarSkipColumn)), line.Chosen
		if chosen == cellar.LeftOut {
			chosen = len(options) - 1
		}
	}
	n.meaning.Offer(options, chosen)
}

func (n *noteDialog) check() error {
	if !n.trying.Running() && len(n.outcome.Changes) == 0 {
		return i18n.Say(i18n.CellarNoteEmpty)
	}
	return dialogs.WhileIdle(&n.trying)()
}

func (n *noteDialog) apply() {
	changes := n.outcome.Changes
	env, added, skipped := n.env, int(n.outcome.Cellar.Bottles()-n.wines.Bottles()), len(n.tried)-len(changes)
	n.onApplied(stock{wines: n.outcome.Cellar, changed: changes[len(changes)-1].Index, moved: changes, outcome: func() string {
		done := env.T(i18n.CellarNoteDone, env.N(i18n.BottleCount, added))
		if skipped > 0 {
			done += "\n" + env.N(i18n.CellarNoteSkipped, skipped)
		}
		return done
	}})
}
