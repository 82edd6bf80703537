package marktab

import (
	"strings"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
)

// pick shows some lines to choose from, with one click, or with the arrows and Enter.
func pick(env *workspace.Env, title string, lines []string, chosen func(index int)) {
	var shown *dialogs.Shown
	current := 0
	list := widgets.NewList(func() int { return len(lines) }, func(i int) widgets.Item { return widgets.Item{Text: lines[i]} })
	list.OnChosen = func(index int, byKey bool) {
		current = index
		if !byKey {
			shown.Confirm()
		}
	}
	list.OnChosenAgain = func(int) { shown.Confirm() }
	shown = env.Dialogs.Show(dialogs.Dialog{Title: title, Body: list, Width: 640, Height: 420, Focus: list, Answers: []dialogs.Answer{
		env.Dialogs.CancelAnswer(), {Label: env.T(i18n.Choose), Do: func() { chosen(current) }},
	}})
	list.Display(current)
}

// askToReuse adds a remark that was made to somebody else.
func askToReuse(c *class) {
	if remarks, key := c.now().Remarks(), c.selected; len(remarks) > 0 {
		pick(c.env, c.env.T(i18n.MarkReuseTitle), remarks, func(index int) {
			c.change(c.now().With(key, func(s *gradebook.Student) { s.AddRemark(remarks[index]) }))
		})
	}
}

// askToShare gives the last line of a remark to all who made the same mistake.
func askToShare(c *class) {
	t, now := c.env.T, c.now()
	alike, lines := now.Alike(c.selected), strings.Split(strings.TrimSpace(c.student().Remark), "\n")
	mistake, _ := c.student().Mistake()
	text := widgets.NewTextArea(t(i18n.MarkRemark), lines[len(lines)-1], 3)
	about := c.env.Mistake(now, mistake) + "\n" + strings.Join(namesOf(now, alike), ", ")
	c.env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.MarkShareTitle), Body: container.NewVBox(widgets.Prose(about), text), Width: 600, Answers: []dialogs.Answer{
		c.env.Dialogs.CancelAnswer(),
		{Label: t(i18n.MarkShareVerb), Do: func() {
			c.change(c.now().WithEach(alike, func(s *gradebook.Student) { s.AddRemark(strings.TrimSpace(text.Value())) }))
		}},
	}})
}

func namesOf(now gradebook.Class, keys []gradebook.Key) (names []string) {
	for _, key := range keys {
		names = append(names, now.Student(key).Name)
	}
	return names
}
