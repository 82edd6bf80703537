package classtab

import "tavoliere/internal/gui/marktab"

// WithMarking goes to the page that marks, and uses it once its class has been read.
func (t *Tab) WithMarking(use func(*marktab.View)) {
	t.ShowMarking()
	t.Marks().WhenReady(func() { use(t.marking.view) })
}
