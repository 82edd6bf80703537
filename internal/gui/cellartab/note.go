package cellartab

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/kind"
	"tavoliere/internal/persist/problem"
)

// note is a delivery note, tried against the cellar.
type note struct {
	lines    cellar.Cellar
	receipts []cellar.Receipt
	// resembles has, for a new wine's line, the name that it may be a slip for.
	resembles map[int]string
	after     cellar.Cellar
	warnings  problem.List
}

// openNote reads a delivery note, in any form that a cellar can have.
func (t *Tab) openNote() {
	wines, capacity := t.wines, t.Settings.Capacity()
	t.host.OpenWith(t.T(i18n.CellarNote), func(ctx context.Context, file document.File) (document.Opened, error) {
		opened, warnings, err := kind.ParseCellar(ctx, file.Data)
		warnings.Merge(opened.Report.Warnings())
		n := note{lines: opened.Cellar, warnings: warnings, resembles: map[int]string{}}
		n.after, n.receipts = wines.DeliverAll(ctx, n.lines, capacity)
		for i, receipt := range n.receipts {
			if receipt.IsNew && ctx.Err() == nil {
				n.resembles[i], _ = wines.Resembling(receipt.Change.Wine.Name)
			}
		}
		return document.Opened{Aside: true, Apply: func() { t.previewNote(n) }}, err
	})
}

func (t *Tab) noteItem(n note, i int) kit.Item {
	if i >= len(n.receipts) {
		return kit.Item{Icon: theme.WarningIcon(), Text: t.Error(n.warnings.Problems[i-len(n.receipts)])}
	}
	line, receipt := n.lines.At(i), n.receipts[i]
	item := kit.Item{Icon: theme.ConfirmIcon(), Text: fmt.Sprintf("%+d  %s", line.Bottles, line.Label())}
	switch _, ambiguous := errors.AsType[cellar.AmbiguousError](receipt.Err); {
	case ambiguous:
		item.Icon, item.Remark = theme.CancelIcon(), t.T(i18n.CellarNoteAmbiguous)
	case receipt.Err != nil:
		item.Icon, item.Text = theme.CancelIcon(), item.Text+": "+t.Error(receipt.Err)
	case n.resembles[i] != "":
		item.Icon, item.Remark = theme.WarningIcon(), t.T(i18n.CellarNoteResembles, kit.Shorten(n.resembles[i]))
	case receipt.IsNew:
		item.Icon, item.Remark = theme.ContentAddIcon(), t.T(i18n.CellarSlipNew)
	default:
		item.Remark = t.T(i18n.CellarNoteNow, t.Number(int(receipt.Change.Wine.Bottles)))
	}
	return item
}

func (t *Tab) previewNote(n note) {
	var changes []cellar.Change
	for _, receipt := range n.receipts {
		if receipt.Err == nil {
			changes = append(changes, receipt.Change)
		}
	}
	before, summary := t.wines.Bottles(), kit.NewRemark(1)
	summary.Text = t.T(i18n.CellarNoteSummary, len(changes), len(n.receipts))
	rows := kit.NewList(func() int { return len(n.receipts) + len(n.warnings.Problems) }, func(i int) kit.Item { return t.noteItem(n, i) })
	t.Show(kit.Dialog{Title: t.T(i18n.CellarNoteTitle), Body: container.NewBorder(summary, nil, nil, nil, rows), Width: 760, Height: 480, Answers: []kit.Answer{
		t.CancelAnswer(), {Label: t.T(i18n.CellarNoteApply), Do: func() {
			if len(changes) > 0 {
				t.commit(stock{wines: n.after, changed: changes[len(changes)-1].Index, moved: changes, outcome: func() string {
					return t.T(i18n.CellarNoteDone, t.N(i18n.BottleCount, int(n.after.Bottles()-before)))
				}})
			}
		}},
	}})
}
