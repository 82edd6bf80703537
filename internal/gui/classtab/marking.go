package classtab

import (
	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/marktab"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
)

// markingPage ties the page that marks to its document, which is read only when the page is first shown.
type markingPage struct {
	view     *marktab.View
	document *document.Document
	begun    bool
}

func newMarkingPage(env *workspace.Env, shell document.Shell, redraw func()) *markingPage {
	m := &markingPage{}
	m.document = document.New(env, shell, marktab.Kind, func(host document.Host) document.Work {
		m.view = marktab.New(env, host, redraw)
		return m.view
	})
	return m
}

// begin must follow the first build, since a document that is ready may be drawn at once.
func (m *markingPage) begin() {
	if !m.begun {
		m.begun = true
		m.document.WhenReady(m.view.Begin)
		m.document.Begin("")
	}
}

func (m *markingPage) build(page *widgets.Page) (stage, panel fyne.CanvasObject) {
	return m.view.Build(page)
}

func (m *markingPage) refresh() { m.view.Refresh(m.document.Warnings) }
