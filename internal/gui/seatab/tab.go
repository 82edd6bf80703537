// Package seatab is the battleship tab: the exercise, and a whole game.
package seatab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/kit"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/i18n"
)

// phase is what the tab's document is: a board to fire at, a fleet being
// placed, or a game.
type phase uint8

const (
	exercising phase = iota
	placing
	fighting
	phaseCount
)

// scene is the tab in one phase.
type scene interface {
	build() (stage, panel fyne.CanvasObject)
	refresh()
	focus() fyne.Focusable
	step(kit.Direction)
	snapshot(*state) document.Snapshot
	stop()
}

// Tab is the battleship tab.
type Tab struct {
	*kit.Env
	host document.Host

	phase    phase
	scenes   [phaseCount]scene
	exercise *exercise
	harbour  *harbour
	battle   *battle
	odds     odds

	page           *kit.Page
	choice         *kit.Choice[bool]
	stages, panels [phaseCount]fyne.CanvasObject
}

// New returns the tab, with an empty sea.
func New(env *kit.Env, host document.Host) *Tab {
	t := &Tab{Env: env, host: host}
	t.exercise, t.harbour, t.battle = newExercise(t), newHarbour(t), &battle{Tab: t}
	t.scenes = [phaseCount]scene{t.exercise, t.harbour, t.battle}
	return t
}

// Build implements document.Tab.
func (t *Tab) Build() *kit.Page {
	t.choice = kit.NewChoice(t.setGame, kit.Opt(false, t.T(i18n.SeaModeExercise)), kit.Opt(true, t.T(i18n.SeaModeGame)))
	t.page = kit.NewPage(t.choice.Row)
	t.stages, t.panels = [phaseCount]fyne.CanvasObject{}, [phaseCount]fyne.CanvasObject{}
	t.refresh()
	return t.page
}

func (t *Tab) refresh() {
	if t.stages[t.phase] == nil {
		t.stages[t.phase], t.panels[t.phase] = t.scenes[t.phase].build()
	}
	t.choice.Display(t.phase != exercising)
	t.scenes[t.phase].refresh()
	t.page.Present(t.stages[t.phase], t.panels[t.phase])
	t.stages[t.phase].Refresh()
}

func (t *Tab) enter(next phase) {
	t.Stop()
	t.phase = next
	t.refresh()
	if t.page.Content.Size().Width > 0 {
		t.Env.Focus(t.Focus())
	}
}

// setGame moves between the exercise and the game. The ships come along, which
// makes the harbour the editor for exercise files.
func (t *Tab) setGame(game bool) {
	switch {
	case game == (t.phase != exercising):
	case game:
		t.host.Replace(func() {
			layout, _ := t.exercise.board.Layout()
			t.harbour.open(layout)
		})
	case t.phase == placing && len(t.harbour.layout) > 0 && len(t.harbour.layout.Contacts()) == 0:
		t.exercise.open(t.harbour.layout.Board(), battleship.Full)
		t.host.Touched()
	default:
		t.host.Replace(func() { t.exercise.open(t.exercise.board, t.exercise.rules) })
	}
}

// New implements document.Tab.
func (t *Tab) New() { t.host.Replace(func() { t.harbour.open(nil) }) }

// Focus implements document.Tab.
func (t *Tab) Focus() fyne.Focusable { return t.scenes[t.phase].focus() }

// Step implements document.Tab.
func (t *Tab) Step(direction kit.Direction) { t.scenes[t.phase].step(direction) }

// Actions implements document.Tab.
func (t *Tab) Actions() []document.Action { return nil }

// Stop implements document.Tab.
func (t *Tab) Stop() {
	for _, s := range t.scenes {
		s.stop()
	}
}

// newBoard returns a board that shows a picture, with cross-hairs if aims says so.
func (t *Tab) newBoard(pic *picture, aims func() bool) *kit.Board {
	var board *kit.Board
	board = kit.NewBoard(t.Env, lattice, func(p *paint.Painter, l paint.Lattice) {
		pic.draw(p, l)
		if cell, pointed := board.Pointed(); pointed && aims() {
			centre, width := l.Centre(cell), max(l.Pitch*0.04, 1.5)
			p.Ring(centre, l.Pitch*0.36, width, p.Ink)
			for angle := float32(0); angle < 360; angle += 90 {
				p.Line(paint.Polar(centre, l.Pitch*0.26, angle), paint.Polar(centre, l.Pitch*0.47, angle), width, p.Ink)
			}
		}
		board.DrawFocus(p, l, l.Pitch*0.12)
	})
	return board
}

// targetField takes typed coordinates, and fires at them if they are valid.
func (t *Tab) targetField(fire func(grid.Cell)) fyne.CanvasObject {
	field := kit.NewEntry(t.T(i18n.SeaTargetHint), "")
	field.OnSubmitted = func(text string) {
		cell, err := battleship.ParseTarget(text)
		if err != nil {
			t.page.Banner.Complain(t.Error(err))
			return
		}
		field.Display("")
		fire(cell)
	}
	button := kit.NewButton(t.T(i18n.SeaFire), theme.NavigateNextIcon(), func() { field.OnSubmitted(field.Text) }).Primary()
	return kit.Border(nil, nil, nil, button, field)
}

var answerTones = [...]kit.Tone{battleship.Miss: kit.ToneO, battleship.Hit: kit.ToneX, battleship.Sunk: kit.Good, battleship.AlreadyHit: kit.Bad}
