package marktab

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/project"
)

// oral is the pane for the day of the talks: one student's five indicators, and the teacher's notes.
type oral struct {
	class   *class
	talk    *talkClock
	content fyne.CanvasObject

	labels, values [project.IndicatorCount]*widgets.Caption
	// marks has the indicators that are typed.
	marks     map[project.Indicator]*widgets.Entry
	notes     *widgets.Entry
	reveal    *widgets.Button
	outsider  *widgets.Caption
	form      fyne.CanvasObject
	forGroups []fyne.Disableable
}

func newOral(c *class, talk *talkClock) *oral {
	t := c.env.T
	o := &oral{class: c, talk: talk, outsider: widgets.NewRemark(3)}
	field := func(entry *widgets.Entry, name string, set func(*project.Member, string)) *widgets.Entry {
		entry.OnChanged = func(text string) {
			c.typeIn(fmt.Sprint(name, c.selected), c.now().With(c.selected, func(s *gradebook.Student) { set(&s.Member, text) }))
		}
		return entry
	}
	own := field(widgets.NewEntry(t(i18n.OralMarkHint), ""), "own", func(m *project.Member, text string) { m.OwnPart = text })
	replies := field(widgets.NewEntry(t(i18n.OralMarkHint), ""), "answers", func(m *project.Member, text string) { m.Answers = text })
	speech := widgets.NewEntry(t(i18n.OralMarkHint), "")
	speech.OnChanged = func(text string) {
		next := c.now()
		next.Project = next.Project.WithTalk(c.student().Member.Group, text)
		c.typeIn(fmt.Sprint("talk", c.selected), next)
	}
	o.marks = map[project.Indicator]*widgets.Entry{project.OwnPart: own, project.Talk: speech, project.Answers: replies}
	for indicator, entry := range o.marks {
		entry.OnSubmitted = func(string) { o.goOnFrom(indicator) }
	}
	o.notes = field(widgets.NewTextArea(t(i18n.OralNotes), "", 2), "notes", func(m *project.Member, text string) { m.Notes = text })
	o.reveal = widgets.NewButton(t(i18n.OralShowNotes), nil, func() {
		talk.hidesNotes = false
		c.redraw()
	})
	rows := container.NewVBox()
	for indicator := range project.IndicatorCount {
		o.labels[indicator], o.values[indicator] = widgets.NewRemark(1), widgets.NewRemark(1)
		row := container.NewGridWithColumns(3, o.labels[indicator])
		if entry, isTyped := o.marks[indicator]; isTyped {
			row.Add(entry)
		}
		row.Add(o.values[indicator])
		rows.Add(row)
	}
	o.form = widgets.Border(rows, nil, nil, nil, container.NewStack(o.notes, container.NewCenter(o.reveal)))
	show, vote := widgets.NewButton(t(i18n.OralProject), nil, talk.project), widgets.NewButton(t(i18n.VoteButton), nil, func() { askForVotes(c) })
	o.forGroups = []fyne.Disableable{show, vote}
	buttons := widgets.Row(widgets.NewButton(t(i18n.GroupsButton), nil, func() { askForGroups(c) }), show, vote, widgets.NewButton(t(i18n.WeightsButton), nil, func() { askForWeights(c) }))
	o.content = widgets.Card(widgets.Border(nil, buttons, nil, nil, container.NewStack(o.form, o.outsider)))
	return o
}

// goOnFrom moves to the next mark to type, unless this one is no mark. A group's talk is asked for only once.
func (o *oral) goOnFrom(indicator project.Indicator) {
	c := o.class
	marks, next := c.now().Marks(c.student()), project.Answers
	switch {
	case marks[indicator].Fault != nil:
		return
	case indicator == project.OwnPart && !marks[project.Talk].Known:
		next = project.Talk
	case indicator == project.Answers:
		c.step(1)
		next = project.OwnPart
	}
	c.env.Keyboard.Focus(o.marks[next])
	o.marks[next].TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (o *oral) refresh() {
	env, now, s := o.class.env, o.class.now(), o.class.student()
	group := now.GroupOf(s)
	widgets.Enable(len(now.Project.Groups) > 0, o.forGroups...)
	widgets.Reveal(group.ID != 0, o.form)
	widgets.Reveal(group.ID == 0, o.outsider)
	widgets.Reveal(!o.talk.hidesNotes, o.notes)
	widgets.Reveal(o.talk.hidesNotes, o.reveal)
	if len(now.Project.Groups) == 0 {
		o.outsider.Say(env.T(i18n.GroupsNone), widgets.Neutral)
	} else {
		o.outsider.Say(env.T(i18n.GroupsNotIn), widgets.Neutral)
	}
	for index, mark := range now.Marks(s) {
		indicator := project.Indicator(index)
		o.labels[index].Say(env.T(i18n.OralWeight, env.Indicator(indicator), now.Project.InForce()[index]), widgets.Neutral)
		switch _, isTyped := o.marks[indicator]; {
		case mark.Fault != nil:
			o.values[index].Say(env.GradeFault(mark.Fault), widgets.Bad)
		case isTyped && indicator == project.Talk:
			o.values[index].Say(group.Name, widgets.Quiet)
		case isTyped:
			o.values[index].Say("", widgets.Quiet)
		case mark.Known:
			o.values[index].Say(env.Mark(indicator, mark), widgets.Neutral)
		default:
			o.values[index].Say(env.Mark(indicator, mark), widgets.ToneX)
		}
	}
	o.marks[project.OwnPart].Display(s.Member.OwnPart)
	o.marks[project.Talk].Display(group.Talk)
	o.marks[project.Answers].Display(s.Member.Answers)
	o.notes.Display(s.Member.Notes)
}

func askForWeights(c *class) {
	env, t, weights := c.env, c.env.T, c.now().Project.InForce()
	body := container.NewVBox(widgets.Prose(t(i18n.WeightsText)))
	var entries []*widgets.Entry
	for indicator, weight := range weights {
		name := env.Indicator(project.Indicator(indicator))
		entries = append(entries, widgets.NewEntry(name, strconv.Itoa(weight)))
		body.Add(widgets.Labelled(name, entries[indicator]))
	}
	read := func() (err error) {
		for indicator, entry := range entries {
			if weights[indicator], err = strconv.Atoi(strings.Trim(entry.Value(), " %")); err != nil {
				return i18n.ProjectFault(project.ErrWeights)
			}
		}
		return i18n.ProjectFault(weights.Check())
	}
	env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.WeightsTitle), Body: body, Width: 480, Focus: entries[0], Answers: []dialogs.Answer{
		env.Dialogs.CancelAnswer(), {Label: t(i18n.OK), Check: read, Do: func() {
			next := c.now()
			next.Project.Weights = &weights
			c.change(next)
		}},
	}})
}
