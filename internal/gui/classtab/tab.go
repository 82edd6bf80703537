// Package classtab is the home of teaching: talks, worksheets, practice sets and marking. Only the last has a document.
package classtab

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
)

type job uint8

const (
	presenting job = iota
	printing
	practising
	correcting
	jobCount
)

// view is the page of one job.
type view interface {
	// build makes the view's widgets; the view speaks through the page.
	build(*widgets.Page) (stage, panel fyne.CanvasObject)
	refresh()
}

// Tab is the Class tab.
type Tab struct {
	env      *workspace.Env
	job      job
	views    [jobCount]view
	sheets   *worksheets
	practice *practiceSets
	marking  *markingPage
	// onJob is told when another page is shown.
	onJob func()

	page           *widgets.Page
	choice         *widgets.Choice[job]
	stages, panels [jobCount]fyne.CanvasObject
}

// New returns the tab. present starts the chosen talk.
func New(env *workspace.Env, shell document.Shell, present func()) *Tab {
	t := &Tab{env: env, onJob: shell.Changed}
	t.practice, t.marking = newPracticeSets(env, t.Refresh), newMarkingPage(env, shell, t.Refresh)
	t.sheets = newWorksheets(env, t.Refresh)
	t.views = [jobCount]view{
		presenting: &talks{env: env, redraw: t.Refresh, present: present}, printing: t.sheets,
		practising: t.practice, correcting: t.marking,
	}
	return t
}

// Build makes the page from the tab's state, again whenever the language changes.
func (t *Tab) Build() *widgets.Page {
	t.choice = widgets.NewChoice(t.show, widgets.Opt(presenting, t.env.T(i18n.ClassTalks)), widgets.Opt(printing, t.env.T(i18n.ClassSheets)),
		widgets.Opt(practising, t.env.T(i18n.ClassPractice)), widgets.Opt(correcting, t.env.T(i18n.MarkTab)))
	t.choice.InTwoRows()
	t.page = widgets.NewPage(t.choice.Row)
	t.stages, t.panels = [jobCount]fyne.CanvasObject{}, [jobCount]fyne.CanvasObject{}
	t.Refresh()
	return t.page
}

// ShowPractice goes to the practice sets, for an exercise if it has any.
func (t *Tab) ShowPractice(id exercise.ID) {
	t.practice.kind.prefer(id)
	t.show(practising)
}

// OpenHandIns goes to marking, with a folder or a ZIP.
func (t *Tab) OpenHandIns(place string) {
	t.ShowMarking()
	t.Marks().WhenReady(func() { t.marking.view.OpenHandIns(place) })
}

// ShowMarking goes to the page that marks.
func (t *Tab) ShowMarking() { t.show(correcting) }

// ShowsMarking reports whether that page is the one on show.
func (t *Tab) ShowsMarking() bool { return t.job == correcting }

// Marks is the marked class.
func (t *Tab) Marks() *document.Document { return t.marking.document }

// OpenClassList takes a table as the class if the worksheets are on show, and reports whether it has.
func (t *Tab) OpenClassList(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	if t.job != printing || extension != ".csv" && extension != ".xlsx" {
		return false
	}
	t.sheets.who.open(path)
	return true
}

func (t *Tab) show(next job) {
	t.job = next
	t.page.Notify("", "", nil) // the views share the page
	t.Refresh()
	if next == correcting {
		t.marking.begin()
	}
	t.onJob()
}

// Refresh brings the page up to date.
func (t *Tab) Refresh() {
	if t.stages[t.job] == nil {
		t.stages[t.job], t.panels[t.job] = t.views[t.job].build(t.page)
	}
	t.choice.Display(t.job)
	t.views[t.job].refresh()
	t.page.Present(t.stages[t.job], t.panels[t.job])
	t.stages[t.job].Refresh()
}
