package marktab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/verdict"
)

// asksAbout is what only the teacher can settle about the student on show, each on a card.
func asksAbout(c *class, runner *runner) (cards []fyne.CanvasObject) {
	s, now, t := c.student(), c.now(), c.env.T
	cards = askAboutGroups(c)
	if s.InDoubt() {
		cards = append(cards, askAuthor(c, s))
	} else if s.HandedIn() && !s.Listed && cards == nil && now.HasRoster() && len(now.Owners(s.Key)) > 0 {
		cards = append(cards, card(t(i18n.MarkNotListed), answers(widgets.NewButton(t(i18n.MarkGiveShort), nil, func() { askWhose(c) }))))
	}
	if s.Changed && now.Grading {
		news := t(i18n.MarkChanged)
		if s.Before > 0 {
			news += " " + t(i18n.MarkGradeWas, c.env.Points(s.Before))
		}
		cards = append(cards, card(news, answers(widgets.NewButton(t(i18n.MarkStillHolds), nil, func() { c.say((*gradebook.Student).Confirm) }))))
	}
	if s.Verdict != nil && s.Verdict.Question != nil && s.Overruled() == "" {
		cards = append(cards, askForMarker(c, *s.Verdict.Question, runner.answer))
	}
	return cards
}

func card(question string, parts ...fyne.CanvasObject) fyne.CanvasObject {
	back := paint.NewSurface(0, func(p *paint.Painter) {
		p.Rect(p.Bounds, look.Scaled(widgets.Gap), p.Paper)
		p.Outline(p.Bounds, look.Scaled(widgets.Gap), 1, p.Gold)
	})
	title, gap := widgets.Prose(question), look.Scaled(8)
	title.TextStyle.Bold = true
	return container.NewStack(back, container.New(layout.NewCustomPaddedLayout(gap/2, gap, gap, gap), container.NewVBox(append([]fyne.CanvasObject{title}, parts...)...)))
}

func answers(buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewGridWithColumns(2, buttons...)
}

// answerButton ignores a double click, whose second half would answer the next question.
func answerButton(label string, tapped func()) fyne.CanvasObject {
	return widgets.NewButton(widgets.Shorten(label), nil, tapped).Once()
}

func askAuthor(c *class, s gradebook.Student) fyne.CanvasObject {
	const mostOffered = 4
	var buttons []fyne.CanvasObject
	for _, key := range s.Maybe[:min(len(s.Maybe), mostOffered)] {
		buttons = append(buttons, answerButton(c.now().Signed(c.now().Student(key)), func() { c.give(s.Key, key) }))
	}
	if len(c.now().Owners(s.Key)) > len(buttons) {
		buttons = append(buttons, answerButton(c.env.T(i18n.MarkSomebodyElse), func() { askWhose(c) }))
	}
	return card(c.env.T(i18n.MarkWhose, s.Work.Student), answers(append(buttons, answerButton(c.env.T(i18n.MarkNoneOfThem), func() {
		c.change(c.now().KeepingApart(s.Key))
		c.chooseDoubt()
	}))...))
}

// askForMarker is the marker's one question, answered by a click, or by a line if it is about what to type.
func askForMarker(c *class, question verdict.Question, answer func(verdict.Answer)) fyne.CanvasObject {
	const longestItem = 48
	reply := func(meaning verdict.Meaning, text string) {
		answer(verdict.Answer{Topic: question.Topic, About: question.About, Meaning: meaning, Text: text})
	}
	var parts, buttons []fyne.CanvasObject
	if question.Topic == verdict.IsItRight {
		parts = append(parts, answers(
			container.NewVBox(section(c.env.T(i18n.MarkExpected), question.Expected, code)...), container.NewVBox(section(c.env.T(i18n.MarkGot), question.Quote, code)...)))
	} else if question.Quote != "" {
		parts = append(parts, code(question.Quote))
	}
	for _, item := range question.Items {
		button := widgets.NewButton(paint.Abridge(item, longestItem), nil, func() { reply("", item) }).Once()
		button.Alignment = widget.ButtonAlignLeading
		parts = append(parts, button)
	}
	for _, meaning := range question.Meanings {
		buttons = append(buttons, widgets.NewButton(c.env.Meaning(meaning), nil, func() { reply(meaning, "") }).Once())
	}
	parts = append(parts, answers(buttons...))
	if question.Topic == verdict.WhatToType {
		line := widgets.NewEntry(c.env.T(i18n.MarkLineHint), "")
		line.OnSubmitted = func(text string) { reply("", text) }
		parts = append(parts, widgets.Border(nil, nil, nil, answerButton(c.env.T(i18n.MarkTypeIt), func() { reply("", line.Value()) }), line))
	}
	return card(c.env.Question(question), parts...)
}
