package classtab

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/marktab"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/marking"
)

// markingPage puts the choice of exercise over the page that marks.
type markingPage struct {
	env  *workspace.Env
	kind *kindChoice
	view *marktab.View
	// begun is set once the page has been given a class.
	begun bool
}

func newMarkingPage(env *workspace.Env, redraw func()) *markingPage {
	return &markingPage{env: env, kind: newKindChoice(marking.Exercises...), view: marktab.New(env, redraw)}
}

func (m *markingPage) choose() {
	m.begun = true
	m.view.Choose(m.kind.exercise, m.kind.rules)
}

func (m *markingPage) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	if !m.begun {
		m.choose()
	}
	return m.view.Build(page, m.kind.build(m.env.Language, m.choose))
}

func (m *markingPage) open(place string) {
	m.begun = true
	m.view.Open(place)
}

func (m *markingPage) refresh() { m.view.Refresh() }
