// Package tristab is the Tris tab: the game, and three views into the machine
// that learns.
package tristab

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/i18n"
)

// View is one of the tab's four pages.
type View uint8

// The views.
const (
	GameView View = iota
	MemoryView
	LabView
	HistoryView
	viewCount
)

// view is one page.
type view interface {
	build() (stage, panel fyne.CanvasObject)
	// open is told that the view has come on show.
	open()
	refresh()
	stop()
}

// Tab is the Tris tab.
type Tab struct {
	*kit.Env
	host document.Host

	view  View
	views [viewCount]view
	table *table
	mind  *mind

	page           *kit.Page
	choice         *kit.Choice[View]
	stages, panels [viewCount]fyne.CanvasObject
}

// New returns the tab, with a game against the fixed tactic ready to play.
func New(env *kit.Env, host document.Host) *Tab {
	t := &Tab{Env: env, host: host}
	t.mind = newMind(t)
	t.table = newTable(t)
	t.views = [viewCount]view{t.table, &gallery{Tab: t, selected: -1}, newLaboratory(t), newHistory(t)}
	return t
}

// Build implements document.Tab.
func (t *Tab) Build() *kit.Page {
	t.choice = kit.NewChoice(t.ShowView, kit.Opt(GameView, t.T(i18n.TrisViewGame)), kit.Opt(MemoryView, t.T(i18n.TrisViewMemory)),
		kit.Opt(LabView, t.T(i18n.TrisViewLab)), kit.Opt(HistoryView, t.T(i18n.TrisViewHistory)))
	t.choice.InTwoRows()
	t.page = kit.NewPage(t.choice.Row)
	t.stages, t.panels = [viewCount]fyne.CanvasObject{}, [viewCount]fyne.CanvasObject{}
	t.stages[GameView], t.panels[GameView] = t.table.build()
	t.refresh()
	return t.page
}

// ShowView changes page.
func (t *Tab) ShowView(view View) {
	if t.view != GameView {
		t.views[t.view].stop()
	}
	t.view = view
	t.views[view].open()
	t.refresh()
}

func (t *Tab) refresh() {
	if t.stages[t.view] == nil {
		t.stages[t.view], t.panels[t.view] = t.views[t.view].build()
	}
	t.choice.Display(t.view)
	t.views[t.view].refresh()
	t.page.Present(t.stages[t.view], t.panels[t.view])
	t.stages[t.view].Refresh()
}

// Focus implements document.Tab.
func (t *Tab) Focus() fyne.Focusable {
	if t.view == GameView {
		return t.table.board
	}
	return t.choice.Button(t.view)
}

// New implements document.Tab.
func (t *Tab) New() {
	t.view = GameView
	t.table.restart()
}

// Step implements document.Tab.
func (t *Tab) Step(direction kit.Direction) {
	if t.view == GameView {
		t.table.step(direction)
	}
}

// Stop implements document.Tab.
func (t *Tab) Stop() {
	for _, v := range t.views {
		v.stop()
	}
}
