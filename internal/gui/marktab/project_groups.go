package marktab

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/look"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/project"
)

// askForGroups needs the roster, and asks for that first if there is none.
func askForGroups(c *class) {
	if !c.now().HasRoster() {
		askForRoster(c)
		return
	}
	env, t, roster := c.env, c.env.T, c.now().Roster()
	text := project.TeamsText(c.now().Teams(), roster)
	if text == "" {
		text = project.TeamsText(project.Divide(len(roster)), roster)
	}
	entry, summary := widgets.NewTextArea(t(i18n.GroupsHint), text, 8), widgets.NewRemark(3)
	var teams []project.Team
	read := func() (err error) {
		teams, err = project.ParseTeams(entry.Value(), roster)
		return i18n.ProjectFault(err)
	}
	entry.OnChanged = func(string) {
		if err := read(); err != nil {
			summary.Say(env.Error(err), widgets.ToneX)
		} else {
			summary.Say(summaryOf(env.Language, teams, roster), widgets.Neutral)
		}
	}
	entry.OnChanged(text)
	env.Dialogs.Show(dialogs.Dialog{
		Title: t(i18n.GroupsTitle), Width: 620, Height: 620, Focus: entry,
		Body: widgets.Border(widgets.Prose(t(i18n.GroupsText)), summary, nil, nil, entry),
		Answers: []dialogs.Answer{env.Dialogs.CancelAnswer(), {Label: t(i18n.OK), Check: read, Do: func() {
			c.change(c.now().WithTeams(teams, func(number int) string { return t(i18n.GroupNumbered, number) }))
			c.chooseDoubt()
		}}},
	})
}

func summaryOf(words i18n.Language, teams []project.Team, roster []string) string {
	parts, left := []string{words.T(i18n.GroupsCount, len(teams))}, slices.Clone(roster)
	var odd []string
	for at, team := range teams {
		if len(team.Pupils) < project.FewestMembers || len(team.Pupils) > project.MostMembers {
			odd = append(odd, strconv.Itoa(at+1))
		}
		for _, pupil := range team.Pupils {
			left[pupil] = ""
		}
	}
	if odd != nil {
		parts = append(parts, words.T(i18n.GroupsSize, strings.Join(odd, ", ")))
	}
	if left = slices.DeleteFunc(left, func(name string) bool { return name == "" }); len(left) > 0 {
		parts = append(parts, words.T(i18n.GroupsLeftOut, strings.Join(left, ", ")))
	}
	return strings.Join(parts, " · ")
}

// askAboutGroups is the way in to the project, until there are groups.
func askAboutGroups(c *class) []fyne.CanvasObject {
	if now := c.now(); !now.IsProject() || c.isLone() || len(now.Project.Groups) > 0 {
		return nil
	}
	return []fyne.CanvasObject{card(c.env.T(i18n.GroupsNone), container.NewHBox(widgets.NewButton(c.env.T(i18n.GroupsButton), nil, func() { askForGroups(c) })))}
}

// aboutTheProject names the report, and lists each warning.
func aboutTheProject(c *class, s gradebook.Student) (parts []fyne.CanvasObject) {
	t := c.env.T
	report, _ := project.Report(s.Work.HandIn())
	var lines []string
	if s.Verdict != nil {
		for _, w := range project.Warnings(s.Verdict.Messages) {
			lines = append(lines, t(i18n.GroupWarning, w.File, w.Line, w.Text, w.Code))
		}
	}
	return slices.Concat(section(t(i18n.GroupWarnings, len(lines)), strings.Join(lines, "\n"), prose), section(t(i18n.GroupReport), report, prose))
}

// titleOf is a student's name, after their group's.
func (c *class) titleOf(s gradebook.Student) string {
	if group := c.now().GroupOf(s); group.ID != 0 {
		return group.Name + " · " + s.Name
	}
	return s.Name
}

// drawMember joins the rows of a group with a bar. It reports whether a row leads, and so shows the outcome:
// a coordinator's does, and that of anybody who is in no group.
func drawMember(p *paint.Painter, class gradebook.Class, s gradebook.Student) (leads bool) {
	group := class.GroupOf(s)
	if group.ID == 0 {
		return true
	}
	leads = class.Members(group.ID)[0].Key == s.Key
	if leads {
		p.Line(paint.At(0, 0), paint.At(p.Bounds.W, 0), 1, p.Rule)
	} else {
		p.Rect(paint.Box{X: look.Scaled(11), W: look.Scaled(2), H: p.Bounds.H}, 0, p.Rule)
	}
	return leads
}
