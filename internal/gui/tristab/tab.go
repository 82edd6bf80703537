// Package tristab is the Tris tab: the game, and three views into the machine
// that learns.
package tristab

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
)

// View is one of the tab's pages.
type View uint8

// The views.
const (
	GameView View = iota
	MemoryView
	LabView
	HistoryView
	// ModesView takes the game's place until one is started.
	ModesView
	viewCount
)

// view is one page.
type view interface {
	// build makes the view's widgets; the view speaks through the page.
	build(*widgets.Page) (stage, panel fyne.CanvasObject)
	// open is told that the view has come on show.
	open()
	refresh()
	stop()
}

// Tab is the Tris tab.
type Tab struct {
	env  *workspace.Env
	host document.Host

	view     View
	views    [viewCount]view
	game     *game
	modes    *modeChoice
	memories *memories
	// playing is false while the choice of modes stands in for the game.
	playing bool

	page           *widgets.Page
	choice         *widgets.Choice[View]
	stages, panels [viewCount]fyne.CanvasObject
}

// New returns the tab, at the choice of modes.
func New(env *workspace.Env, host document.Host) *Tab {
	t := &Tab{env: env, host: host, view: ModesView}
	t.memories = newMemories(env, t.memoryChosen, func() { t.ShowView(MemoryView) })
	t.game = newGame(env, t.memories, t.refresh, host.Touched, t.New)
	t.modes = &modeChoice{env: env, redraw: t.refresh, canResume: func() bool { return len(t.game.series.Game().Moves()) > 0 }, onResume: t.showGame, onStart: t.start}
	t.modes.offer(t.game.series.Setup(), t.game.names)
	t.views = [viewCount]view{
		GameView:    t.game,
		MemoryView:  &gallery{env: env, memories: t.memories, rule: t.game.rule, redraw: t.refresh, onImport: host.Open, onExport: host.Save},
		LabView:     newLaboratory(env, t.game.rule, t.refresh),
		ModesView:   t.modes,
		HistoryView: newHistory(env, t.refresh),
	}
	return t
}

// Build implements document.Tab.
func (t *Tab) Build() *widgets.Page {
	t.choice = widgets.NewChoice(t.ShowView, widgets.Opt(GameView, t.env.T(i18n.TrisViewGame)), widgets.Opt(MemoryView, t.env.T(i18n.TrisViewMemory)),
		widgets.Opt(LabView, t.env.T(i18n.TrisViewLab)), widgets.Opt(HistoryView, t.env.T(i18n.TrisViewHistory)))
	t.choice.InTwoRows()
	t.page = widgets.NewPage(t.choice.Row)
	t.stages, t.panels = [viewCount]fyne.CanvasObject{}, [viewCount]fyne.CanvasObject{}
	t.stages[GameView], t.panels[GameView] = t.game.build(t.page)
	t.refresh()
	return t.page
}

// ShowView changes page.
func (t *Tab) ShowView(view View) {
	if t.view != GameView {
		t.views[t.view].stop()
	}
	if view == GameView && !t.playing {
		view = ModesView
	}
	t.game.why.Stop()
	t.view = view
	t.views[view].open()
	t.refresh()
}

func (t *Tab) refresh() {
	if t.stages[t.view] == nil {
		t.stages[t.view], t.panels[t.view] = t.views[t.view].build(t.page)
	}
	if t.view == ModesView {
		t.choice.Display(GameView)
	} else {
		t.choice.Display(t.view)
	}
	t.views[t.view].refresh()
	t.page.Explain(t.stages[t.view], t.panels[t.view], t.game.why)
	t.stages[t.view].Refresh()
}

// memoryChosen ends a game with the learner: the moves already taught stay with
// the old memory, so they can no longer be taken back.
func (t *Tab) memoryChosen() {
	if t.game.series.Setup().Opponent.Learns() {
		t.game.restart()
	}
	if !t.playing {
		t.game.stop()
	}
	t.ShowView(t.view)
}

func (t *Tab) start(setup tris.Setup, names [tris.SeatCount]string) {
	t.game.names = names
	t.game.begin(setup)
	t.showGame()
}

func (t *Tab) showGame() {
	t.playing = true
	t.ShowView(GameView)
	t.env.Keyboard.Focus(t.Focus())
}

// restore goes on with a game that was under way. Otherwise a start is a choice of mode.
func (t *Tab) restore(saved *draft.Tris) {
	t.game.restore(saved)
	if t.game.underWay() {
		t.showGame()
	} else {
		t.New()
	}
}

// Focus implements document.Tab.
func (t *Tab) Focus() fyne.Focusable {
	switch t.view {
	case GameView:
		return t.game.focus()
	case ModesView:
		return t.modes.focus()
	}
	return t.choice.Button(t.view)
}

// New implements document.Tab.
func (t *Tab) New() {
	t.game.stop()
	t.playing = false
	t.modes.offer(t.game.series.Setup(), t.game.names)
	t.ShowView(ModesView)
	t.env.Keyboard.Focus(t.Focus())
}

// TypedRune implements document.RuneListener.
func (t *Tab) TypedRune(typed rune) {
	if t.view == ModesView {
		t.modes.typedRune(typed)
	}
}

// Step implements document.Tab.
func (t *Tab) Step(direction undo.Direction) {
	if t.view == GameView {
		t.game.step(direction)
	}
}

// Stop implements document.Tab.
func (t *Tab) Stop() {
	for _, v := range t.views {
		v.stop()
	}
}
