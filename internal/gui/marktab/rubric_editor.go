package marktab

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"github.com/google/uuid"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
)

// askForRubric is how grades are asked for. The first time, it starts from the rubric last used for the exercise.
func askForRubric(c *class) {
	now, folder := c.now(), c.env.Home
	if now.Grading {
		editRubric(c, now.Rubric, nil)
		return
	}
	c.env.Jobs.Queue(func(ctx context.Context) func() {
		rubric, err := now.StartingRubric(ctx, folder)
		return func() {
			if !c.env.Dialogs.Open() {
				editRubric(c, rubric, err)
			}
		}
	})
}

// rubricEditor is a rubric as it is being typed.
type rubricEditor struct {
	class       *class
	shown       *dialogs.Shown
	kind        *widgets.Select
	floor, step *widgets.Entry
	rows        []rowEditor
	grid, body  *fyne.Container
}

// rowEditor has a title only for a row that the teacher judges.
type rowEditor struct {
	row           grade.Row
	title, points *widgets.Entry
}

func editRubric(c *class, rubric grade.Rubric, fault error) {
	env, t := c.env, c.env.T
	e := &rubricEditor{class: c, floor: widgets.NewEntry(t(i18n.MarkFloor), ""), step: widgets.NewEntry(t(i18n.MarkStep), ""), grid: container.NewGridWithColumns(2)}
	e.kind = widgets.NewSelect([]string{t(i18n.MarkOutOfTen), t(i18n.MarkOutOfThirty), t(i18n.MarkInPoints)}, 0, func(index int) {
		e.showScale(grade.Usual(grade.Kinds[index]))
	})
	titled := func(title i18n.Message, control fyne.CanvasObject) fyne.CanvasObject {
		return container.NewVBox(widgets.Heading(t(title)), control)
	}
	e.body = widgets.Border(
		container.NewVBox(container.NewGridWithColumns(3, titled(i18n.MarkScale, e.kind), titled(i18n.MarkFloor, e.floor), titled(i18n.MarkStep, e.step)), widgets.Heading(t(i18n.MarkRowsAndPoints))),
		container.NewHBox(widgets.NewButton(t(i18n.MarkAddRow), theme.ContentAddIcon(), e.addRow),
			widgets.NewButton(t(i18n.MarkOpenRubric), nil, e.open).Flat(), widgets.NewButton(t(i18n.MarkSaveRubric), nil, e.save).Flat()),
		nil, nil, container.NewVScroll(container.NewVBox(e.grid)))
	e.show(rubric)

	answers := []dialogs.Answer{env.Dialogs.CancelAnswer(), {Label: t(i18n.OK), Do: func() { useRubric(c, rubric) }, Check: func() (err error) {
		rubric, err = e.read()
		return err
	}}}
	if c.now().Grading {
		answers = slices.Insert(answers, 1, dialogs.Answer{Label: t(i18n.MarkNoGrades), Do: func() { c.change(c.now().WithoutGrades()) }})
	}
	e.shown = env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.MarkRubricMenu), Body: e.body, Width: 820, Height: 500, Answers: answers})
	e.complain(fault)
}

func useRubric(c *class, rubric grade.Rubric) {
	c.change(c.now().WithRubric(rubric))
	now, folder := c.now(), c.env.Home
	c.env.Jobs.Queue(func(ctx context.Context) func() {
		err := now.RememberRubric(ctx, folder)
		return func() { c.env.Dialogs.Fail(i18n.CannotSave, err) }
	})
}

func (e *rubricEditor) complain(err error) (failed bool) {
	if err != nil {
		e.shown.Complain(e.class.env.Error(err))
	}
	return err != nil
}

func (e *rubricEditor) showScale(scale grade.Scale) {
	e.kind.Display(slices.Index(grade.Kinds, scale.Kind))
	e.floor.Display(e.class.env.Points(scale.Floor))
	e.step.Display(e.class.env.Points(scale.Step))
}

func (e *rubricEditor) show(rubric grade.Rubric) {
	e.showScale(rubric.Scale)
	e.rows = nil
	for _, row := range rubric.Rows {
		e.rows = append(e.rows, e.editorOf(row))
	}
	e.layOut()
}

func (e *rubricEditor) editorOf(row grade.Row) rowEditor {
	env := e.class.env
	editor := rowEditor{row: row, points: widgets.NewEntry("", env.Points(row.Points))}
	if row.Judged {
		editor.title = widgets.NewEntry(env.T(i18n.MarkRowHint), env.RowTitle(e.class.now(), row))
	}
	return editor
}

func (e *rubricEditor) layOut() {
	e.grid.Objects = nil
	for _, editor := range e.rows {
		label := widgets.NewRemark(1)
		label.Text = e.class.env.RowTitle(e.class.now(), editor.row)
		var title fyne.CanvasObject = label
		if editor.title != nil {
			title = widgets.Border(nil, nil, nil, widgets.NewButton("", theme.DeleteIcon(), func() { e.remove(editor.row.ID) }).Flat().Once(), editor.title)
		}
		e.grid.Objects = append(e.grid.Objects, widgets.Border(nil, nil, container.NewStack(widgets.Spacer(58), editor.points), widgets.Spacer(6), title))
	}
	e.body.Refresh()
}

func (e *rubricEditor) addRow() {
	added := e.editorOf(grade.Row{ID: grade.RowID(uuid.NewString()), Points: grade.One, Judged: true})
	e.rows = append(e.rows, added)
	e.layOut()
	e.class.env.Keyboard.Canvas.Focus(added.title)
}

func (e *rubricEditor) remove(id grade.RowID) {
	e.class.env.Keyboard.Canvas.Unfocus()
	e.rows = slices.DeleteFunc(e.rows, func(editor rowEditor) bool { return editor.row.ID == id })
	e.layOut()
}

// read is the rubric that the fields hold, or the first thing wrong with them.
func (e *rubricEditor) read() (rubric grade.Rubric, err error) {
	env := e.class.env
	number := func(field *widgets.Entry, title string) grade.Value {
		value, fault := grade.ParseValue(field.Value())
		if fault != nil && err == nil {
			err = i18n.Say(i18n.MarkNotANumber, title, field.Value())
		}
		return value
	}
	rubric.Scale = grade.Scale{Kind: grade.Kinds[e.kind.SelectedIndex()], Floor: number(e.floor, env.T(i18n.MarkFloor)), Step: number(e.step, env.T(i18n.MarkStep))}
	for _, editor := range e.rows {
		row, title := editor.row, env.RowTitle(e.class.now(), editor.row)
		if editor.title != nil && strings.TrimSpace(editor.title.Value()) != title {
			title = strings.TrimSpace(editor.title.Value())
			row.Title = title
		}
		if title == "" {
			return rubric, i18n.Say(i18n.MarkRowUnnamed)
		}
		row.Points = number(editor.points, title)
		rubric.Rows = append(rubric.Rows, row)
	}
	if fault := rubric.Check(); err == nil && fault != nil {
		err = env.RubricFault(fault)
	}
	return rubric, err
}

func (e *rubricEditor) open() {
	env := e.class.env
	picker.Open(env, env.T(i18n.MarkOpenRubric), []string{gradebook.RubricExtension, gradebook.Extension}, func(path string) {
		env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
			rubric, err := gradebook.ReadRubric(ctx, path)
			return func() {
				if !e.complain(err) {
					e.show(rubric.Fitted(e.class.now().Requirements()))
				}
			}
		})
	})
}

func (e *rubricEditor) save() {
	c := e.class
	if rubric, err := e.read(); !e.complain(err) {
		c.host.Export(c.env.T(i18n.MarkSaveRubric), c.now().Exercise+gradebook.RubricExtension, document.ExportOf(document.Bytes(gradebook.EncodeRubric(rubric))))
	}
}
