package cellartab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
)

// columnsDialog adds, hides and reorders the list's columns. Each change shows at once.
type columnsDialog struct {
	list *list
	// add finds or makes the column of a heading.
	add func(heading string) (cellar.Field, error)

	at       int
	rows     *widgets.List
	shown    *widgets.Check
	up, down *widgets.Button
	heading  *widgets.Entry
}

func (d *columnsDialog) show() {
	l, t := d.list, d.list.env.T
	d.rows = widgets.NewList(func() int { return len(l.columns) }, func(i int) widgets.Item {
		if l.columns[i].Hidden {
			return widgets.Item{Icon: theme.VisibilityOffIcon(), Text: l.heading(l.columns[i].Field), Remark: t(i18n.CellarHidden)}
		}
		return widgets.Item{Icon: theme.VisibilityIcon(), Text: l.heading(l.columns[i].Field)}
	})
	d.rows.OnChosen = func(index int, _ bool) { d.display(index) }
	d.shown = widgets.NewCheck(t(i18n.CellarShowColumn), true, func(on bool) {
		l.arrange(l.columns.With(l.columns[d.at].Field, func(p *cellar.Placed) { p.Hidden = !on }))
		d.display(d.at)
	})
	mover := func(label i18n.Message, icon fyne.Resource, by int) *widgets.Button {
		return widgets.NewButton(t(label), icon, func() {
			l.arrange(l.columns.Moved(d.at, d.at+by))
			d.display(d.at + by)
		})
	}
	d.up, d.down = mover(i18n.CellarEarlier, theme.MoveUpIcon(), -1), mover(i18n.CellarLater, theme.MoveDownIcon(), 1)
	reset := widgets.NewButton(t(i18n.CellarResetColumns), nil, func() {
		l.arrange(nil)
		d.display(0)
	})
	var dialog *dialogs.Shown
	add := func() {
		if err := d.addTyped(); err != nil {
			dialog.Complain(l.env.Error(err))
		}
	}
	d.heading = widgets.NewEntry(t(i18n.CellarNewColumn), "")
	d.heading.OnSubmitted = func(string) { add() }
	adding := widgets.Border(nil, nil, nil, widgets.NewButton(t(i18n.CellarAddColumn), theme.ContentAddIcon(), add), d.heading)
	side := container.NewVBox(d.shown, d.up, d.down, reset)
	dialog = l.env.Dialogs.Show(dialogs.Dialog{
		Title: t(i18n.CellarColumns), Width: 600, Height: 560, Focus: d.rows,
		Body:    widgets.Border(nil, container.NewVBox(adding, widgets.Prose(t(i18n.CellarColumnsText))), nil, side, d.rows),
		Answers: []dialogs.Answer{{Label: t(i18n.Close), Do: l.calls.arranged}},
	})
	d.display(0)
}

func (d *columnsDialog) addTyped() error {
	if strings.TrimSpace(d.heading.Value()) == "" {
		return nil
	}
	field, err := d.add(d.heading.Value())
	if err != nil {
		return err
	}
	d.heading.Display("")
	d.list.arrange(d.list.columns.With(field, func(p *cellar.Placed) { p.Hidden = false }))
	d.display(d.list.columns.Index(field))
	return nil
}

func (d *columnsDialog) display(at int) {
	columns := d.list.columns
	d.at = at
	d.rows.Display(at)
	d.shown.Display(!columns[at].Hidden)
	widgets.Enable(columns[at].Field != cellar.Name && columns[at].Field != cellar.Bottles, d.shown)
	widgets.Enable(at > 1, d.up)
	widgets.Enable(at > 0 && at < len(columns)-1, d.down)
}
