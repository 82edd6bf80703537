// Package seatab is the battleship tab: the exercise, and a whole game.
package seatab

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/boards/seaboard"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/persist/draft"
)

// scene is the tab in one phase.
type scene interface {
	// build makes the scene's widgets; the scene speaks through the page.
	build(*widgets.Page) (stage, panel fyne.CanvasObject)
	refresh()
	focus() fyne.Focusable
	step(undo.Direction)
	// snapshot freezes the document, and fills in the scene's part of a draft.
	snapshot(*draft.Battleship) document.Snapshot
	stop()
}

// Tab is the battleship tab.
type Tab struct {
	env  *workspace.Env
	host document.Host

	phase      draft.SeaPhase
	scenes     map[draft.SeaPhase]scene
	assignment *assignment
	harbour    *harbour
	battle     *battle
	// lastGame is the one that something else took the place of, with no question asked.
	lastGame *match.Match

	page           *widgets.Page
	choice         *widgets.Choice[bool]
	stages, panels map[draft.SeaPhase]fyne.CanvasObject
}

// New returns the tab, with an empty sea.
func New(env *workspace.Env, host document.Host) *Tab {
	t, counted := &Tab{env: env, host: host, phase: draft.Exercising}, &odds{}
	t.assignment = newAssignment(env, host, counted, t.refresh)
	t.harbour = newHarbour(env, host, counted, t.refresh, func(begun match.Match) { host.Restart(func() { t.openBattle(begun) }) })
	t.battle = newBattle(env, host, counted, battleCalls{redraw: t.refresh, newGame: t.New, rematch: t.rematch})
	t.scenes = map[draft.SeaPhase]scene{draft.Exercising: t.assignment, draft.Placing: t.harbour, draft.Fighting: t.battle}
	return t
}

// Build implements document.Tab.
func (t *Tab) Build() *widgets.Page {
	t.choice = widgets.NewChoice(t.setGame, widgets.Opt(false, t.env.T(i18n.SeaModeExercise)), widgets.Opt(true, t.env.T(i18n.SeaModeGame)))
	t.page = widgets.NewPage(t.choice.Row)
	t.stages, t.panels = map[draft.SeaPhase]fyne.CanvasObject{}, map[draft.SeaPhase]fyne.CanvasObject{}
	t.refresh()
	return t.page
}

func (t *Tab) refresh() {
	if t.stages[t.phase] == nil {
		t.stages[t.phase], t.panels[t.phase] = t.scenes[t.phase].build(t.page)
	}
	t.choice.Display(t.phase != draft.Exercising)
	t.scenes[t.phase].refresh()
	t.page.Explain(t.stages[t.phase], t.panels[t.phase], t.assignment.why)
	t.stages[t.phase].Refresh()
}

func (t *Tab) enter(next draft.SeaPhase) {
	t.Stop()
	t.phase = next
	t.refresh()
	t.env.Keyboard.Focus(t.Focus())
}

func (t *Tab) openBoard(board battleship.Board, rules battleship.Rules) {
	t.putGameAside()
	t.assignment.open(board, rules)
	t.enter(draft.Exercising)
}

func (t *Tab) openHarbour(layout battleship.Layout) {
	t.putGameAside()
	t.harbour.open(layout)
	// Two people are both watching, until one is told to look away.
	t.harbour.covered = t.harbour.terms.Opponent == match.Person
	t.enter(draft.Placing)
	t.harbour.begin()
}

func (t *Tab) openBattle(opened match.Match) {
	t.putGameAside()
	t.battle.open(opened)
	t.enter(draft.Fighting)
	t.battle.resume()
}

// setGame moves between the exercise and the game. The ships come along, which
// makes the harbour the editor for exercise files.
func (t *Tab) setGame(game bool) {
	switch {
	case game == (t.phase != draft.Exercising):
	case game:
		t.host.Replace(func() {
			layout, _ := t.assignment.board.Layout() // a board with no legal fleet gives none, and one is drawn
			t.newHarbour(layout)
		})
	case t.phase == draft.Placing && t.harbour.layout.Legal() && !t.harbour.covered:
		t.openBoard(t.harbour.layout.Board(), battleship.Full)
		t.host.Touched()
	default:
		t.host.Replace(func() { t.openBoard(t.assignment.board, t.assignment.rules) })
	}
}

// New implements document.Tab.
func (t *Tab) New() { t.host.Replace(func() { t.newHarbour(nil) }) }

// newHarbour begins a game with no score. It offers the players of the one on show.
func (t *Tab) newHarbour(layout battleship.Layout) {
	if t.phase == draft.Fighting {
		t.harbour.terms = t.battle.Rematch()
	}
	t.harbour.terms.Earlier = match.Score{}
	t.openHarbour(layout)
}

// rematch places the same fleet afresh, for the same players.
func (t *Tab) rematch() {
	terms, fleet := t.battle.Rematch(), t.battle.Game.Layout(battleship.First).Fleet()
	t.host.Replace(func() {
		t.putGameAside()
		t.harbour.terms = terms
		t.harbour.draw(fleet, t.openHarbour)
	})
}

// putGameAside keeps the game on show within reach, since nobody is asked to save a casual one.
func (t *Tab) putGameAside() {
	if t.phase == draft.Fighting {
		t.lastGame = new(t.battle.Match)
	}
}

func (t *Tab) resumeLastGame() {
	t.host.Replace(func() {
		last := *t.lastGame
		t.lastGame = nil
		t.openBattle(last)
	})
}

// Focus implements document.Tab.
func (t *Tab) Focus() fyne.Focusable { return t.scenes[t.phase].focus() }

// Step implements document.Tab.
func (t *Tab) Step(direction undo.Direction) { t.scenes[t.phase].step(direction) }

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action {
	actions := []document.Action{{Label: t.env.T(i18n.SeaOpenShots), Do: t.openShots}, {Label: t.env.T(i18n.SeaSaveBoard), Do: t.exportBoard}}
	if t.lastGame != nil {
		actions = append(actions, document.Action{Label: t.env.T(i18n.ResumeLastGame), Do: t.resumeLastGame})
	}
	return actions
}

// Stop implements document.Tab.
func (t *Tab) Stop() {
	for _, s := range t.scenes {
		s.stop()
	}
}

// Illustration implements document.Tab. The solution is the ships; a game under way does not give them away.
func (t *Tab) Illustration(solved bool) document.Illustration {
	pic := seaboard.Of(t.assignment.board, t.assignment.shots, t.assignment.rules, solved)
	switch t.phase {
	case draft.Placing:
		pic = seaboard.Picture{}
		if solved {
			pic.Ships = t.harbour.picture.Ships
		}
	case draft.Fighting:
		pic = t.battle.pictures[battleship.First]
		if !solved {
			pic.Ships, pic.Heat = nil, nil
		}
	}
	return document.Illustration{Aspect: 1, Draw: pic.DrawIn}
}
