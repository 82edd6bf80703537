// Package exerciseform is the dialog in which a teacher sets an exercise of their own.
package exerciseform

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/gradebook"
)

// Use is something to do with the finished exercise. The form stays open until Do calls done.
type Use struct {
	Label string
	Do    func(own *gradebook.OwnExercise, done func())
}

// form is an exercise as it is being typed.
type form struct {
	env  *workspace.Env
	host document.Host
	uses []Use

	// definition has all but the cases, which are in the rows. kept is the exercise as it was last opened or saved.
	definition, kept custom.Definition
	rows             []*row
	// onShow is how many rows have widgets: a folder may hold hundreds of cases.
	onShow int

	shown            *dialogs.Shown
	title, tolerance *widgets.Entry
	exact            *widgets.Check
	solution, more   *widgets.Button
	news             *widgets.Caption
	list, body       *fyne.Container
}

// Show opens the dialog on a definition, which may be empty. The last use is the usual one.
func Show(env *workspace.Env, host document.Host, d custom.Definition, uses ...Use) {
	f := &form{env: env, host: host, uses: uses}
	f.build()
	answers := []dialogs.Answer{{Label: env.T(i18n.Cancel), StaysOpen: true, Do: func() { f.unlessTyped(f.shown.Close) }}}
	for _, use := range uses {
		answers = append(answers, dialogs.Answer{Label: use.Label, StaysOpen: true, Do: func() { f.finish(use) }})
	}
	f.shown = env.Dialogs.Show(dialogs.Dialog{Title: env.T(i18n.OwnMenu), Body: f.body, Width: 940, Height: 660, Answers: answers, Focus: f.title})
	f.load(d)
}

func (f *form) build() {
	t := f.env.T
	f.title, f.tolerance, f.news = widgets.NewEntry(t(i18n.OwnTitleHint), ""), widgets.NewEntry(t(i18n.OwnToleranceHint), ""), widgets.NewRemark(2)
	f.exact = widgets.NewCheck(t(i18n.OwnExact), false, func(on bool) {
		f.definition.Exact = on
		f.showAnswers()
	})
	f.solution = widgets.NewButton("", theme.FileTextIcon(), f.askForSolution)
	f.more = widgets.NewButton(t(i18n.OwnMoreCases), nil, func() {
		f.onShow += rowsAtOnce
		f.layOut()
	}).Flat()
	f.list = container.NewVBox()

	sources := container.NewHBox(f.solution, widgets.NewButton(t(i18n.OwnFolder), nil, f.askForFolder).Flat(), widgets.NewButton(t(i18n.OpenEllipsis), nil, f.askForFile).Flat())
	headings := columns(widgets.Spacer(0), widgets.Heading(t(i18n.OwnInput)), widgets.Heading(t(i18n.OwnAnswer)))
	comparing := container.NewHBox(widget.NewLabel(t(i18n.OwnTolerance)), container.NewStack(widgets.Spacer(90), f.tolerance), f.exact)
	saving := container.NewHBox(widgets.NewButton(t(i18n.OwnSave), nil, f.saveForColleague).Flat(), widgets.NewButton(t(i18n.OwnSaveForStudents), nil, f.saveForStudents).Flat())
	f.body = widgets.Border(
		container.NewVBox(widgets.Border(nil, nil, nil, sources, f.title), headings),
		container.NewVBox(f.news, widgets.Border(nil, nil, comparing, saving, nil)),
		nil, nil, container.NewVScroll(f.list))
}

// load puts another exercise in the form.
func (f *form) load(d custom.Definition) {
	f.definition, f.rows, f.onShow = d, nil, rowsAtOnce
	for _, c := range d.Cases {
		f.rows = append(f.rows, &row{Case: c})
	}
	f.title.Display(d.Title)
	f.tolerance.Display(f.env.Tolerance(d.Tolerance))
	f.exact.Display(d.Exact)
	f.layOut()
	f.kept, _ = f.read()
	f.showAnswers()
}

func (f *form) hasSolution() bool { return len(f.definition.Solution) > 0 }

// filled is the rows that are cases.
func (f *form) filled() []*row { return slices.DeleteFunc(slices.Clone(f.rows), (*row).isBlank) }

// needsSolving reports whether the solution has yet to be run on some case as it stands.
func (f *form) needsSolving() bool {
	return f.hasSolution() && slices.ContainsFunc(f.filled(), func(r *row) bool { return r.isStale || !r.hasAnswer() })
}

func (f *form) definitionOf(rows []*row) custom.Definition {
	d := f.definition
	d.Title, d.Cases = strings.TrimSpace(f.title.Value()), nil
	for _, r := range rows {
		d.Cases = append(d.Cases, r.Case)
	}
	return d
}

// read is the exercise that the fields hold.
func (f *form) read() (d custom.Definition, err error) {
	d = f.definitionOf(f.filled())
	d.Tolerance, err = marking.ParseTolerance(f.tolerance.Value())
	return d, err
}

// refresh says what is to be done next.
func (f *form) refresh() {
	t, label, advice := f.env.T, f.uses[len(f.uses)-1].Label, i18n.OwnAdviceParts
	switch {
	case f.needsSolving():
		label, advice = t(i18n.OwnSolve), i18n.OwnAdviceSolve
	case f.hasSolution() && len(f.filled()) == 0:
		advice = i18n.OwnAdviceSolve
	case !slices.ContainsFunc(f.rows, (*row).hasAnswer):
		advice = i18n.OwnAdviceStart
	case f.definition.Exact:
		advice = i18n.OwnAdviceExact
	}
	f.shown.Relabel(label)
	f.news.Say(t(advice), widgets.Quiet)
	f.solution.SetText(f.solutionLabel())
	widgets.Enable(!f.definition.Exact, f.tolerance)
	f.body.Refresh()
}

func (f *form) complain(err error) (failed bool) {
	if err != nil && !errors.Is(err, context.Canceled) {
		f.news.Complain(f.env.Error(err))
	}
	return err != nil
}

// unlessTyped asks before what has been typed is let go.
func (f *form) unlessTyped(proceed func()) {
	if now, _ := f.read(); reflect.DeepEqual(now, f.kept) {
		proceed()
		return
	}
	f.env.Dialogs.Confirm(f.env.T(i18n.OwnDiscardTitle), f.env.T(i18n.OwnDiscardText), f.env.T(i18n.OwnDiscard), proceed)
}

// finish stops at the answers if they are new, so that the teacher sees them before anybody is marked by them.
func (f *form) finish(use Use) {
	if f.needsSolving() {
		f.solve(func() {})
	} else if own, ready := f.checked(); ready {
		use.Do(own, f.shown.Close)
	}
}

func (f *form) checked() (*gradebook.OwnExercise, bool) {
	d, err := f.read()
	if f.complain(err) {
		return nil, false
	}
	own, err := gradebook.NewOwnExercise(d)
	return own, !f.complain(err)
}

// solve runs the solution on every case, and goes on if the answers make an exercise.
func (f *form) solve(then func()) {
	rows, compilers, words := f.filled(), f.env.Settings.Compilers, f.env.Language
	d := f.definitionOf(rows)
	f.env.Dialogs.Busy(i18n.OwnSolving, func(ctx context.Context) func() {
		solved, err := marking.Marker{Tools: build.FindTools(compilers), Wording: words}.Solve(ctx, d)
		return func() {
			if !reflect.DeepEqual(d, f.definitionOf(f.filled())) {
				return // something was typed meanwhile
			}
			if hasRunAll(err) {
				for i, r := range rows {
					r.Case, r.isStale = solved.Cases[i], false
				}
				f.showAnswers()
			}
			if !f.complain(err) {
				then()
			}
		}
	})
}

// hasRunAll reports whether there are answers to show, even if they are what is wrong.
func hasRunAll(err error) bool {
	if fault, is := errors.AsType[custom.CaseError](err); is {
		return fault.Defect == custom.NoAnswer || fault.Defect == custom.AnswerTooLong
	}
	return err == nil || errors.Is(err, custom.ErrSameAnswers)
}
