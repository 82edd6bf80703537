package cellartab

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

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
	own       []string
	warnings  problem.List
	onApplied func(stock)

	// note is as the user has corrected it, and tried is what outcome is of.
	note, tried cellar.Note
	outcome     cellar.Outcome
	selected    int
	trying      jobs.Slot
	// warned is set once Apply has been refused for an undecided line.
	warned bool
	date   time.Time

	summary *widgets.Caption
	rows    *widgets.List
	meaning *widgets.Select
	written *widgets.Caption
	other   *widgets.Button
	day     *widgets.Entry
}

func showNote(env *workspace.Env, into cellarfile.Document, read reading, onApplied func(stock)) {
	n := &noteDialog{env: env, wines: into.Cellar, warnings: read.allWarnings(), own: into.Layout.OwnHeadings(), onApplied: onApplied, selected: -1}
	delivered, headings := read.document.DeliveredTo(into.Layout)
	if len(headings) > 0 {
		n.warnings.Add(0, problem.ColumnsLeftOut.With(problem.Excerpt(strings.Join(headings, ", "))))
	}
	t := env.T
	n.summary, n.meaning = widgets.NewRemark(1), widgets.NewSelect(nil, -1, n.choose)
	n.summary.Text = t(i18n.Opening)
	n.rows = widgets.NewList(func() int { return len(n.tried) + len(n.warnings.Problems) }, n.item)
	n.rows.OnChosen = func(index int, _ bool) { n.display(index) }
	n.written, n.other, n.day = widgets.Heading(""), widgets.NewButton(t(i18n.CellarOtherWine), theme.SearchIcon(), n.askRow), widgets.NewEntry(t(i18n.CellarNoteDate), "")
	body := widgets.Border(
		widgets.Border(nil, nil, nil, container.NewStack(widgets.Spacer(190), n.day), n.summary),
		container.NewVBox(n.written, widgets.Border(nil, nil, nil, n.other, n.meaning)), nil, nil, n.rows)
	env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.CellarNoteTitle), Body: body, Width: 980, Height: 560, Focus: n.rows, Answers: []dialogs.Answer{
		{Label: t(i18n.Cancel), Do: n.trying.Cancel},
		{Label: t(i18n.CellarNoteApply), Do: n.apply, Check: n.check},
	}})
	n.try(func(ctx context.Context) (cellar.Note, error) {
		return n.wines.Match(ctx, delivered)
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
			if n.selected < 0 {
				n.selected = max(n.firstUndecided(), 0)
			}
			n.display(n.selected)
		}
	})
}

func (n *noteDialog) firstUndecided() int {
	return slices.IndexFunc(n.note, func(line cellar.NoteLine) bool { return line.Chosen == cellar.Undecided })
}

// askRow points the selected line at any row of the cellar.
func (n *noteDialog) askRow() {
	if line := n.selected; line >= 0 && line < len(n.note) {
		askAnyRow(n.env, n.wines, n.note[line].Written.Label(), func(row int) { n.correct(n.wines.PointedAt(n.note, line, row)) })
	}
}

func (n *noteDialog) correct(note cellar.Note) {
	n.note, n.warned = note, false
	n.try(func(context.Context) (cellar.Note, error) { return note, nil })
}

// choose gives the selected line one of its ways; the last option leaves it out.
func (n *noteDialog) choose(index int) {
	if n.selected < 0 || n.selected >= len(n.note) {
		return
	}
	if index == len(n.meaning.Options)-1 {
		index = cellar.LeftOut
	}
	n.correct(n.note.With(n.selected, index))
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
	case way.Placement == cellar.AsNewWine && n.wines.IsNewVintage(way.Wine):
		return theme.ContentAddIcon(), n.env.T(i18n.CellarNoteVintage)
	case way.Placement == cellar.AsNewWine && line.Chosen == 0 && len(line.Ways) > 1:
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
	if news := newsText(n.env.Language, n.wines, n.own, way); len(news) > 0 {
		details := strings.Join(news, "; ")
		if way.Placement == cellar.KeepingRow {
			details = n.env.T(i18n.CellarNoteOffers, details)
		}
		text += " – " + n.env.T(placementLabel(n.wines, way)) + " (" + details + ")"
	}
	return paint.Abridge(text, paint.LongestLine)
}

func (n *noteDialog) display(selected int) {
	const mostWays = 200
	n.selected = selected
	n.summary.Say(n.env.T(i18n.CellarNoteSummary, len(n.outcome.Changes), len(n.tried)), widgets.Neutral)
	n.rows.Display(selected)
	widgets.Enable(selected < len(n.note), n.meaning, n.other)
	n.written.Text = ""
	var options []string
	chosen := -1
	if selected < len(n.note) {
		line := n.note[selected]
		n.written.Text = n.env.T(i18n.CellarNoteWritten, line.Written.Label())
		for _, way := range line.Ways[:min(len(line.Ways), mostWays)] {
			options = append(options, n.wayText(way))
		}
		options, chosen = append(options, n.env.T(i18n.CellarSkipColumn)), line.Chosen
		if chosen == cellar.LeftOut {
			chosen = len(options) - 1
		}
	}
	n.written.Refresh()
	n.meaning.Offer(options, chosen)
}

// check brings an undecided line into view, once.
func (n *noteDialog) check() (err error) {
	if line := n.firstUndecided(); line >= 0 && !n.warned {
		n.warned = true
		n.display(line)
		return i18n.Say(i18n.CellarNoteOpen, n.note[line].Written.Label())
	}
	n.date = time.Time{}
	if strings.TrimSpace(n.day.Value()) != "" {
		n.date, err = cellar.ParseDate(n.day.Value(), n.env.Now())
		if err != nil {
			return err
		}
	}
	if !n.trying.Running() && len(n.outcome.Changes) == 0 {
		return i18n.Say(i18n.CellarNoteEmpty)
	}
	return dialogs.WhileIdle(&n.trying)()
}

func (n *noteDialog) apply() {
	changes := n.outcome.Changes
	for i := range changes {
		changes[i].Date = n.date
	}
	var skipped []string
	for i, receipt := range n.outcome.Receipts {
		if receipt.Err != nil {
			skipped = append(skipped, n.tried[i].Written.Label())
		}
	}
	env, added := n.env, int(n.outcome.Cellar.Bottles()-n.wines.Bottles())
	n.onApplied(stock{wines: n.outcome.Cellar, changed: changes[len(changes)-1].Index, moved: changes, outcome: func() string {
		done := env.T(i18n.CellarNoteDone, env.N(i18n.BottleCount, added))
		if len(skipped) > 0 {
			done += "\n" + env.N(i18n.CellarNoteSkipped, len(skipped)) + ": " + strings.Join(skipped, ", ")
		}
		return done
	}})
}
