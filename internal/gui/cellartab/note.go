package cellartab

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/problem"
)

// noteLine is one line of a delivery note.
type noteLine struct {
	// readings starts with the line as written, and goes on with the known wines that it may mean.
	readings []cellar.Wine
	// chosen indexes the readings; one past them leaves the line out.
	chosen int
}

func (l noteLine) skipped() bool { return l.chosen == len(l.readings) }

// wine is what the line delivers; with no bottles, it is refused.
func (l noteLine) wine() cellar.Wine {
	if l.skipped() {
		return cellar.Wine{Name: l.readings[0].Name}
	}
	return l.readings[l.chosen]
}

// note is a delivery note, tried against the cellar.
type note struct {
	*Tab
	lines    []noteLine
	warnings problem.List
	receipts []cellar.Receipt
	after    cellar.Cellar
	selected int
	trying   kit.Job

	summary *kit.Caption
	rows    *kit.List
	meaning *kit.Select
}

// openNote reads a delivery note, in any form that a cellar can have.
func (t *Tab) openNote() {
	wines, capacity := t.wines, t.Settings.Capacity()
	t.host.OpenWith(t.T(i18n.CellarNote), func(ctx context.Context, file document.File) (document.Opened, error) {
		opened, warnings, err := kind.ParseCellar(ctx, file.Data)
		warnings.Merge(opened.Report.Warnings())
		n := &note{Tab: t, warnings: warnings}
		n.after, n.receipts = wines.DeliverAll(ctx, opened.Cellar, capacity)
		for i := 0; i < len(n.receipts) && ctx.Err() == nil; i++ {
			n.lines = append(n.lines, noteLine{readings: readingsOf(opened.Cellar.At(i), n.receipts[i], wines)})
		}
		return document.Opened{Aside: true, Apply: n.show}, err
	})
}

func readingsOf(written cellar.Wine, receipt cellar.Receipt, wines cellar.Cellar) []cellar.Wine {
	readings, err := []cellar.Wine{written}, receipt.Err
	if receipt.IsNew {
		if meant, slip := wines.Resembling(written.Name); slip {
			written.Name = meant
			if _, _, err = wines.Deliver(written, wines.Len()+1); err == nil {
				readings = append(readings, written)
			}
		}
	}
	several, _ := errors.AsType[cellar.AmbiguousError](err)
	for _, candidate := range several.Candidates {
		candidate.Bottles = written.Bottles
		readings = append(readings, candidate.Exactly())
	}
	return readings
}

func (n *note) item(i int) kit.Item {
	if i >= len(n.lines) {
		return kit.Item{Icon: theme.WarningIcon(), Text: n.Error(n.warnings.Problems[i-len(n.lines)])}
	}
	line, receipt, wine := n.lines[i], n.receipts[i], n.lines[i].wine()
	item := kit.Item{Icon: theme.ConfirmIcon(), Text: fmt.Sprintf("%+d  %s", line.readings[0].Bottles, wine.Label())}
	switch _, ambiguous := errors.AsType[cellar.AmbiguousError](receipt.Err); {
	case line.skipped():
		item.Icon, item.Remark = theme.CancelIcon(), n.T(i18n.CellarSkipColumn)
	case ambiguous:
		item.Icon, item.Remark = theme.CancelIcon(), n.T(i18n.CellarNoteAmbiguous)
	case receipt.Err != nil:
		item.Icon, item.Text = theme.CancelIcon(), item.Text+": "+n.Error(receipt.Err)
	case receipt.IsNew && line.chosen == 0 && len(line.readings) > 1:
		item.Icon, item.Remark = theme.WarningIcon(), n.T(i18n.CellarNoteResembles, kit.Shorten(line.readings[1].Name))
	case receipt.IsNew:
		item.Icon, item.Remark = theme.ContentAddIcon(), n.T(i18n.CellarSlipNew)
	default:
		item.Remark = n.T(i18n.CellarNoteNow, n.Number(int(receipt.Change.Wine.Bottles)))
	}
	return item
}

func (n *note) changes() (changes []cellar.Change) {
	for _, receipt := range n.receipts {
		if receipt.Err == nil {
			changes = append(changes, receipt.Change)
		}
	}
	return changes
}

// retry works the whole note out again, after the selected line was given another meaning.
func (n *note) retry(chosen int) {
	n.lines[n.selected].chosen = chosen
	wines, capacity, delivered := n.wines, n.Settings.Capacity(), make([]cellar.Wine, len(n.lines))
	for i, line := range n.lines {
		delivered[i] = line.wine()
	}
	n.Start(&n.trying, func(ctx context.Context) func() {
		after, receipts := wines.DeliverAll(ctx, cellar.New(delivered), capacity)
		return func() {
			n.after, n.receipts = after, receipts
			n.display(n.selected)
		}
	})
}

func (n *note) display(selected int) {
	n.selected, n.meaning.Options = selected, nil
	n.summary.Say(n.T(i18n.CellarNoteSummary, len(n.changes()), len(n.lines)), kit.Neutral)
	n.rows.Display(selected)
	if kit.Enable(selected < len(n.lines), n.meaning); selected < len(n.lines) {
		for _, reading := range n.lines[selected].readings[1:] {
			n.meaning.Options = append(n.meaning.Options, reading.Label())
		}
		n.meaning.Options = append(append([]string{n.T(i18n.CellarNoteAsWritten)}, n.meaning.Options...), n.T(i18n.CellarSkipColumn))
		n.meaning.Display(n.lines[selected].chosen)
	}
}

func (n *note) show() {
	n.summary, n.meaning = kit.NewRemark(1), kit.NewSelect(nil, -1, n.retry)
	n.rows = kit.NewList(func() int { return len(n.lines) + len(n.warnings.Problems) }, n.item)
	n.rows.OnChosen = func(index int, _ bool) { n.display(index) }
	body := kit.Border(n.summary, kit.Labelled(n.T(i18n.CellarNoteMeaning), n.meaning), nil, nil, n.rows)
	n.Show(kit.Dialog{Title: n.T(i18n.CellarNoteTitle), Body: body, Width: 760, Height: 480, Focus: n.rows, Answers: []kit.Answer{
		{Label: n.T(i18n.Cancel), Do: n.trying.Cancel},
		{Label: n.T(i18n.CellarNoteApply), Do: n.deliver, Check: whileIdle(&n.trying)},
	}})
	n.display(0)
}

// whileIdle keeps a dialog open until what it shows has been worked out.
func whileIdle(job *kit.Job) func() error {
	return func() error {
		if job.Running() {
			return i18n.Say(i18n.Opening)
		}
		return nil
	}
}

func (n *note) deliver() {
	changes := n.changes()
	if len(changes) == 0 {
		return
	}
	t, added, skipped := n.Tab, int(n.after.Bottles()-n.wines.Bottles()), len(n.lines)-len(changes)
	t.commit(stock{wines: n.after, changed: changes[len(changes)-1].Index, moved: changes, outcome: func() string {
		done := t.T(i18n.CellarNoteDone, t.N(i18n.BottleCount, added))
		if skipped > 0 {
			done += "\n" + t.N(i18n.CellarNoteSkipped, skipped)
		}
		return done
	}})
}
