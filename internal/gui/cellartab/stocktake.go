package cellartab

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

// stockTake walks down the list in shelf order, and takes a count for each row.
type stockTake struct {
	env   *workspace.Env
	wines cellar.Cellar
	// counts is the tab's, so that closing the dialog loses none.
	counts             cellar.StockTake
	onCounted, onApply func()

	// order is every row, and shown those in the list; at is the one being counted.
	order, shown cellar.View
	at           int

	dialog         *dialogs.Shown
	summary, title *widgets.Caption
	rows           *widgets.List
	count          *widgets.Entry
}

func (t *Tab) takeStock() {
	s := &stockTake{env: t.env, wines: t.stock.wines, counts: t.counted, onCounted: t.host.Touched, onApply: t.applyStockTake}
	t.env.Dialogs.Busy(i18n.Opening, func(context.Context) func() {
		s.order = s.wines.InShelfOrder()
		return s.show
	})
}

func (t *Tab) applyStockTake() {
	wines, changes := t.stock.wines.Recount(t.counted)
	clear(t.counted)
	t.host.Touched()
	if len(changes) == 0 {
		t.page.Banner.Say(t.env.T(i18n.CellarCountAgrees), widgets.Good)
		return
	}
	t.commit(stock{wines: wines, changed: cellar.NoRow, moved: changes, outcome: func() string { return t.env.T(i18n.CellarCountDone, t.env.Number(len(changes))) }})
}

func (s *stockTake) show() {
	t := s.env.T
	s.shown, s.summary, s.title = s.order, widgets.NewRemark(1), widgets.NewRemark(1)
	s.rows = widgets.NewList(func() int { return len(s.shown) }, s.item)
	s.rows.OnChosen = func(row int, byKey bool) {
		s.step(row)
		if !byKey {
			s.env.Keyboard.Canvas.Focus(s.count)
		}
	}
	s.count = widgets.NewEntry(t(i18n.CellarCountHint), "")
	s.count.OnSubmitted = func(string) { s.step(s.at + 1) }
	s.count.OnKey = func(key *fyne.KeyEvent) bool {
		by := widgets.ArrowStep(key).Row
		if by != 0 {
			s.step(s.at + by)
		}
		return by != 0
	}
	differences := widgets.NewCheck(t(i18n.CellarOnlyDifferences), false, s.narrow)
	discard := widgets.NewButton(t(i18n.CellarCountDiscard), nil, func() {
		s.env.Dialogs.Confirm(t(i18n.CellarStockTake), s.summary.Text, t(i18n.CellarCountDiscard), func() {
			clear(s.counts)
			s.onCounted()
			s.display(0)
		})
	}).Flat()
	entering := container.NewVBox(widgets.Border(nil, nil, nil, container.NewStack(widgets.Spacer(170), s.count), s.title), widgets.Prose(t(i18n.CellarCountKeys)))
	body := widgets.Border(widgets.Border(nil, nil, nil, container.NewHBox(differences, discard), s.summary), entering, nil, nil, s.rows)
	s.dialog = s.env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.CellarStockTake), Body: body, Width: 940, Height: 680, Focus: s.count, Answers: []dialogs.Answer{
		{Label: t(i18n.CellarCountLater), Check: s.take}, {Label: t(i18n.CellarNoteApply), Check: s.take, Do: s.onApply},
	}})
	s.display(max(slices.IndexFunc(s.shown, func(row int) bool { return !s.isCounted(row) }), 0))
}

func (s *stockTake) isCounted(row int) bool {
	_, counted := s.counts.Difference(s.wines.At(row))
	return counted
}

// take notes the count that is in the field. An empty field leaves the row as it was.
func (s *stockTake) take() error {
	if strings.TrimSpace(s.count.Value()) == "" || s.at >= len(s.shown) {
		return nil
	}
	found, err := typedCount(s.count.Value())
	if err == nil {
		s.counts.Count(s.wines.At(s.shown[s.at]), found)
		s.onCounted()
	}
	return err
}

// step goes to another row, unless what was typed for this one is no count.
func (s *stockTake) step(to int) {
	if err := s.take(); err != nil {
		s.dialog.Complain(s.env.Error(err))
		s.rows.Display(s.at)
		return
	}
	s.display(to)
}

func (s *stockTake) narrow(onlyDifferences bool) {
	s.step(s.at)
	s.shown = slices.DeleteFunc(slices.Clone(s.order), func(row int) bool {
		difference, _ := s.counts.Difference(s.wines.At(row))
		return onlyDifferences && difference == 0
	})
	s.display(0)
}

func (s *stockTake) display(at int) {
	s.at = max(min(at, len(s.shown)-1), 0)
	s.count.Display("")
	s.dialog.Complain("")
	s.rows.Display(min(s.at, len(s.shown)-1))
	s.title.Say("", widgets.Neutral)
	if len(s.shown) > 0 {
		s.title.Say(s.item(s.at).Text, widgets.Neutral)
	}
	var differing int
	var more, fewer cellar.Count
	for _, difference := range s.counts {
		if difference != 0 {
			differing, more, fewer = differing+1, more+max(difference, 0), fewer+min(difference, 0)
		}
	}
	number := s.env.Number
	s.summary.Say(s.env.T(i18n.CellarCountSummary, number(len(s.counts)), number(len(s.order)), number(differing), more, fewer), widgets.Neutral)
}

func (s *stockTake) item(i int) widgets.Item {
	wine := s.wines.At(s.shown[i])
	listed := s.env.Number(int(wine.Bottles))
	item := widgets.Item{Icon: theme.RadioButtonIcon(), Text: wine.Label(), Remark: s.env.T(i18n.CellarCountListed, listed)}
	if shelf := wine.Text(cellar.Shelf); shelf != "" {
		item.Text = shelf + " · " + item.Text
	}
	if difference, counted := s.counts.Difference(wine); counted {
		item.Icon, item.Remark = theme.ConfirmIcon(), s.env.T(i18n.CellarCountFound, listed, s.env.Number(int(wine.Bottles+difference)), difference)
		if difference != 0 {
			item.Icon = theme.NewErrorThemedResource(theme.WarningIcon())
		}
	}
	return item
}
