package marktab

import (
	"strings"

	"fyne.io/fyne/v2/container"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/trial"
)

// AddCase gives the class a case of the teacher's. The example class gives way to that of the case's exercise.
func (v *View) AddCase(exercise string, own trial.OwnCase) {
	c, o := v.class, v.opener
	add := func() {
		if next, err := c.now().WithCase(own); !c.env.Dialogs.Fail(i18n.OwnCannotAdd, err) {
			c.change(next)
			showOwnCases(c)
		}
	}
	o.whenOpen(func() {
		if !c.isExample() || c.host.Path() != "" || gradebook.Family(exercise) == gradebook.Family(c.now().Exercise) {
			add()
			return
		}
		o.read("", exercise, o.unlessFailed(func(arrived arrival) {
			arrived.alone.Setting = c.now().Setting
			c.change(arrived.alone)
			add()
		}))
	})
}

// removable is a list of things that the teacher has added, each with a button that takes it away.
type removable struct {
	title, text, ifEmpty, verb i18n.Message
	lines                      []string
	remove                     func(index int)
}

func (r removable) show(c *class) {
	const longestLine = 220
	t := c.env.T
	body := container.NewVBox(widgets.Prose(t(r.text)))
	if len(r.lines) == 0 {
		body = container.NewVBox(widgets.Prose(t(r.ifEmpty)))
	}
	var shown *dialogs.Shown
	for i, line := range r.lines {
		button := widgets.NewButton(t(r.verb), nil, func() {
			shown.Close()
			r.remove(i)
		}).Once()
		line = paint.Abridge(strings.Join(strings.Fields(line), " "), longestLine)
		body.Add(widgets.Border(nil, nil, nil, container.NewCenter(button), widgets.Prose(line)))
	}
	shown = c.env.Dialogs.Show(dialogs.Dialog{Title: t(r.title), Body: container.NewVScroll(body), Width: 720, Height: 400, Answers: []dialogs.Answer{{Label: t(i18n.Close)}}})
}

func showOwnCases(c *class) {
	cases := c.now().CasesInUse()
	list := removable{title: i18n.OwnCasesMenu, text: i18n.OwnCasesText, ifEmpty: i18n.OwnNoOwnCases, verb: i18n.OwnRemove, remove: func(index int) {
		c.change(c.now().WithoutCase(cases[index]))
		showOwnCases(c)
	}}
	for _, own := range cases {
		list.lines = append(list.lines, c.env.OwnCase(own))
	}
	list.show(c)
}

func showDecisions(c *class, runner *runner) {
	const longestQuote = 90
	list := removable{title: i18n.OwnDecisionsMenu, text: i18n.OwnDecisionsText, ifEmpty: i18n.OwnNoDecisions, verb: i18n.OwnTakeBack, remove: func(index int) {
		runner.changeAndMark(c.now().WithoutDecision(index))
	}}
	// An answer's end is shown, since its start is prompts.
	end := func(text string) string {
		if letters := []rune(text); len(letters) > longestQuote {
			return "…" + string(letters[len(letters)-longestQuote:])
		}
		return text
	}
	for _, d := range c.now().Decisions {
		list.lines = append(list.lines, c.env.T(i18n.OwnDecision, c.env.Meaning(d.Meaning), end(d.Question.Quote), end(d.Question.Expected)))
	}
	list.show(c)
}
