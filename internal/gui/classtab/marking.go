package classtab

import (
	"os"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/marktab"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
)

var markable = []exercise.ID{exercise.Hex, exercise.Schedina, exercise.Cellar, exercise.Battleship}

// markingPage puts the choice of exercise over the page that marks.
type markingPage struct {
	env  *workspace.Env
	kind *kindChoice
	view *marktab.View
	// begun is set once the page has been given a class.
	begun bool
}

func newMarkingPage(env *workspace.Env, redraw func()) *markingPage {
	m := &markingPage{env: env, kind: newKindChoice(markable...), view: marktab.New(env, redraw)}
	for _, id := range markable {
		if id.String() == env.Settings.Marked {
			m.kind.prefer(id)
		}
	}
	return m
}

// reopen goes back to the last class, or to the example if that has gone.
func (m *markingPage) reopen() {
	place := m.env.Settings.HandIns
	m.env.Jobs.Run(func() func() {
		if _, err := os.Stat(place); err != nil {
			place = ""
		}
		return func() {
			if !m.begun {
				m.open(place)
			}
		}
	})
}

func (m *markingPage) choose() {
	m.begun = true
	m.view.Choose(m.kind.exercise, m.kind.rules)
}

func (m *markingPage) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	if !m.begun {
		m.reopen()
	}
	return m.view.Build(page, m.kind.build(m.env.Language, m.choose))
}

func (m *markingPage) open(place string) {
	m.begun = true
	m.view.Open(place, m.kind.exercise, m.kind.rules)
}

func (m *markingPage) refresh() { m.view.Refresh() }
