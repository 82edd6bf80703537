package marktab

import (
	"strings"

	"fyne.io/fyne/v2"

	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/grade"
)

// projectPanes is those that only a class that does the Tris project has.
func (v *View) projectPanes() []pane {
	c := v.class
	v.authors, v.card = newAuthors(c), newGameCard(c)
	oral := newOral(c, v.talk)
	isProject := func() bool { return c.now().IsProject() }
	return []pane{
		{title: i18n.AuthorsPane, hint: i18n.AuthorsHint, content: v.authors.content, refresh: v.authors.refresh, offered: isProject},
		{title: i18n.CardPane, hint: i18n.CardHint, content: v.card.content, refresh: v.card.refresh, offered: isProject},
		{title: i18n.OralPane, content: oral.content, refresh: oral.refresh, offered: func() bool { return isProject() && !c.isLone() }},
	}
}

// projectKey reports whether a key was for one of those panes.
func (v *View) projectKey(key *fyne.KeyEvent) bool {
	focused := v.class.env.Keyboard.Canvas.Focused()
	opens := widgets.IsEnter(key) && (focused == v.authors.legend || focused == v.authors.tree)
	if opens {
		v.authors.open()
	}
	return opens
}

// projectRune answers a game of the card, in either language.
func (v *View) projectRune(typed rune) {
	switch {
	case v.panes[v.pane].content != v.card.content:
	case strings.ContainsRune("sSyY", typed):
		v.card.answer(grade.Full)
	case strings.ContainsRune("nN", typed):
		v.card.answer(grade.None)
	}
}
