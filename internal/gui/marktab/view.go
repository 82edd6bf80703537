// Package marktab is the Class tab's page for marking: a table of hand-ins, and the why of each.
package marktab

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/verdict"
)

// View is the page.
type View struct {
	env      *workspace.Env
	redraw   func()
	class    *class
	selected int

	page         *widgets.Page
	table        *widgets.List
	detail       *detail
	progress     *widget.ProgressBar
	start, again *widgets.Button
	outcome      *widgets.Select
	remark       *widgets.Entry
}

// New returns the page, with no class until Open gives it one.
func New(env *workspace.Env, redraw func()) *View {
	v := &View{env: env, redraw: redraw, class: &class{env: env, onChanged: redraw}}
	return v
}

// Choose says which exercise the hand-ins are of.
func (v *View) Choose(id exercise.ID, rules battleship.Rules) {
	v.class.choose(id, rules, v.selectFirst)
}

// Open reads a folder of an exercise's hand-ins, a ZIP of them, or one source. No place is the example class.
func (v *View) Open(place string, id exercise.ID, rules battleship.Rules) {
	v.class.open(place, id, rules, v.selectFirst)
}

func (v *View) open(place string) { v.Open(place, v.class.exercise, v.class.rules) }

func (v *View) selectFirst() { v.selected = 0 }

// Stop ends every student's program, and waits until they are gone.
func (v *View) Stop() {
	v.class.marking.Cancel()
	v.class.running.Wait()
}

// Build makes the widgets, under a choice of exercise.
func (v *View) Build(page *widgets.Page, exercises fyne.CanvasObject) (stage, panel fyne.CanvasObject) {
	t := v.env.T
	v.page, v.detail = page, newDetail(v.env.Language)
	v.table = widgets.NewList(func() int { return len(v.class.handIns) }, v.item)
	v.table.OnChosen = func(index int, _ bool) {
		v.selected = index
		v.redraw()
	}
	card := widgets.Card(v.table)
	stage = widgets.Arrange(nil, func(box paint.Box) {
		left, right := box.CutLeft(box.W * 0.34)
		_, right = right.CutLeft(look.Scaled(widgets.Gap))
		left.Place(card)
		right.Place(v.detail.content)
	}, card, v.detail.content)

	v.progress = widget.NewProgressBar()
	v.progress.TextFormatter = func() string { return "" } // the status line has the figures
	v.start = widgets.NewButton("", nil, v.startOrCancel).Primary().Once()
	return stage, widgets.Border(container.NewVBox(exercises, widgets.Row(
		widgets.NewButton(t(i18n.MarkFolder), theme.FolderOpenIcon(), func() { picker.Folder(v.env, t(i18n.MarkPickTitle), v.open) }),
		widgets.NewButton(t(i18n.MarkArchive), nil, func() {
			picker.Open(v.env, t(i18n.MarkPickTitle), []string{".zip", ".java", ".cpp", ".c", ".f", ".f90"}, v.open)
		}),
	), v.start, v.progress, v.buildEntry()), widgets.Row(
		widgets.NewButton(t(i18n.MarkExport), theme.DocumentPrintIcon(), func() { askToExport(v.env, v.class) }),
		widgets.NewButton(t(i18n.MarkCompilers), nil, func() { showCompilers(v.env) }),
	), nil, nil, widgets.Spacer(0))
}

// buildEntry makes the controls for what the teacher says of the selected hand-in.
func (v *View) buildEntry() fyne.CanvasObject {
	t, options := v.env.T, []string{v.env.T(i18n.MarkOurs)}
	for _, outcome := range verdict.Outcomes {
		options = append(options, v.env.Outcome(outcome))
	}
	v.outcome = widgets.NewSelect(options, 0, func(index int) {
		v.class.note(v.selected, func(entry *marking.Entry) {
			entry.Outcome, entry.Fingerprint = append([]verdict.Outcome{""}, verdict.Outcomes...)[index], v.class.handIns[v.selected].Fingerprint()
		})
		v.redraw()
	})
	v.remark = widgets.NewTextArea(t(i18n.MarkRemarkHint), "", 3)
	v.remark.OnChanged = func(text string) { v.class.note(v.selected, func(entry *marking.Entry) { entry.Remark = text }) }
	v.again = widgets.NewButton(t(i18n.MarkAgain), theme.ViewRefreshIcon(), func() { v.class.markAgain(v.selected) })
	return container.NewVBox(widgets.Heading(t(i18n.MarkSelected)), v.outcome, v.remark, widgets.Row(v.again))
}

func (v *View) startOrCancel() {
	if v.class.marking.Running() {
		v.class.marking.Cancel()
		v.redraw()
	} else {
		v.class.mark(v.class.unmarked())
	}
}

func (v *View) item(index int) widgets.Item {
	row, _ := v.class.row(index)
	item := widgets.Item{Icon: theme.FileTextIcon(), Text: row.Student, Remark: v.env.Outcome(row.Final())}
	if row.Overruled != "" || row.Remark != "" {
		item.Remark += " *"
	}
	switch row.Final() {
	case verdict.Correct:
		item.Icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
	case verdict.Wrong, verdict.DoesNotCompile:
		item.Icon = theme.NewErrorThemedResource(theme.CancelIcon())
	case verdict.ByHand, verdict.NoCompiler:
		item.Icon = theme.NewWarningThemedResource(theme.QuestionIcon())
	}
	return item
}

// Refresh brings the page up to date.
func (v *View) Refresh() {
	t, c, busy := v.env.T, v.class, v.class.marking.Running()
	v.start.Text, v.start.Icon = t(i18n.MarkStart), theme.MediaPlayIcon()
	if busy {
		v.start.Text, v.start.Icon = t(i18n.Cancel), theme.MediaStopIcon()
	}
	widgets.Reveal(busy, v.progress)
	widgets.Enable(len(c.handIns) > 0, v.start, v.outcome, v.remark)
	if len(c.handIns) == 0 {
		widgets.Enable(false, v.again)
		return
	}
	row, marked := c.row(v.selected)
	v.progress.SetValue(float64(len(c.results)) / float64(len(c.handIns)))
	v.table.Display(v.selected)
	v.outcome.Display(slices.Index(verdict.Outcomes, row.Overruled) + 1)
	v.remark.Display(row.Remark)
	widgets.Enable(!busy, v.again)
	v.detail.show(c.handIns[v.selected], row, marked)

	headline, tone := t(i18n.MarkReady, len(c.handIns)-len(c.results)), widgets.Neutral
	if marked {
		why := v.env.Summary(row.Verdict)
		if row.Overruled != "" {
			why = "(" + t(i18n.MarkOverruled) + ")"
		}
		headline = widgets.Shorten(row.Student) + ": " + v.env.Outcome(row.Final()) + "\n" + why
		tone = map[verdict.Outcome]widgets.Tone{verdict.Correct: widgets.Good, verdict.Wrong: widgets.Bad, verdict.DoesNotCompile: widgets.Bad}[row.Final()]
	}
	v.page.Banner.Say(headline, tone)
	v.page.Status.Say(v.status(), widgets.Neutral)
}

func (v *View) status() string {
	c := v.class
	switch {
	case c.marking.Running():
		return v.env.T(i18n.MarkProgress, len(c.results), len(c.handIns))
	case c.place == "":
		return v.env.T(i18n.MarkExample)
	}
	counts, parts := map[verdict.Outcome]int{}, []string{filepath.Base(c.place)}
	for index := range c.results {
		row, _ := c.row(index)
		counts[row.Final()]++
	}
	for _, outcome := range verdict.Outcomes {
		if counts[outcome] > 0 {
			parts = append(parts, v.env.Outcome(outcome)+": "+v.env.Number(counts[outcome]))
		}
	}
	if left := len(c.handIns) - len(c.results); left > 0 {
		parts = append(parts, v.env.T(i18n.MarkReady, left))
	}
	return strings.Join(parts, " · ")
}
