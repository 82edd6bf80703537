package marktab

import (
	"context"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/persist/classlist"
	"tavoliere/internal/persist/problem"
)

// askForRoster starts from the class's own list, or else from the one that the worksheets use.
func askForRoster(c *class) {
	if c.now().HasRoster() {
		editRoster(c, strings.Join(c.now().Roster(), "\n"))
		return
	}
	folder := c.env.Home
	c.env.Jobs.Queue(func(ctx context.Context) func() {
		list, _ := folder.ClassList(ctx) // the worksheets say if it cannot be read
		return func() {
			if !c.env.Dialogs.Open() {
				editRoster(c, list.Text())
			}
		}
	})
}

func editRoster(c *class, text string) {
	env, t := c.env, c.env.T
	entry, summary := widgets.NewTextArea(t(i18n.MarkRosterHint), text, 8), widgets.NewRemark(2)
	var list classlist.List
	var warnings problem.List
	read := func() (err error) {
		list, warnings = classlist.List{}, problem.List{}
		if strings.TrimSpace(entry.Value()) != "" {
			list, warnings, err = classlist.Parse(context.Background(), []byte(entry.Value()))
		}
		return err
	}
	summarise := func(earlier problem.List) {
		_ = read() // a fault is shown on OK, and not at every key
		earlier.Append(warnings)
		summary.Say(strings.Join(append([]string{env.N(i18n.MarkPupils, len(list.Pupils))}, env.Lines(earlier)...), " · "), widgets.Neutral)
	}
	entry.OnChanged = func(string) { summarise(problem.List{}) }
	summarise(problem.List{})
	open := widgets.NewButton(t(i18n.OpenEllipsis), theme.FolderOpenIcon(), func() {
		picker.Open(env, t(i18n.MarkRosterMenu), classlist.Extensions, func(path string) {
			env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
				opened, warnings, err := classlist.Open(ctx, path)
				return func() {
					if !env.Dialogs.Fail(i18n.CannotOpen, err) {
						entry.Display(opened.Text())
						summarise(warnings)
					}
				}
			})
		})
	})
	env.Dialogs.Show(dialogs.Dialog{
		Title: t(i18n.MarkRosterMenu), Width: 560, Height: 520, Focus: entry,
		Body:    widgets.Border(widgets.Prose(t(i18n.MarkRosterText)), widgets.Border(nil, nil, nil, container.NewCenter(open), summary), nil, nil, entry),
		Answers: []dialogs.Answer{env.Dialogs.CancelAnswer(), {Label: t(i18n.OK), Check: read, Do: func() { useRoster(c, list) }}},
	})
}

// useRoster goes to the first hand-in whose author is in doubt. The list becomes the worksheets' too.
func useRoster(c *class, list classlist.List) {
	c.change(c.now().WithRoster(list.Names()))
	c.chooseDoubt()
	if folder := c.env.Home; len(list.Pupils) > 0 {
		c.env.Jobs.Queue(func(ctx context.Context) func() {
			err := folder.RememberClassList(ctx, list)
			return func() { c.env.Dialogs.Fail(i18n.CannotSave, err) }
		})
	}
}

func (c *class) chooseDoubt() {
	if doubts := c.now().Keys(gradebook.Student.InDoubt); len(doubts) > 0 {
		c.choose(doubts[0])
	}
}

// give makes a hand-in another student's, and goes on to the next doubt.
func (c *class) give(from, to gradebook.Key) {
	c.change(c.now().Giving(from, to))
	c.choose(to)
	c.chooseDoubt()
}

// askWhose lets the teacher say who the hand-in on show is from.
func askWhose(c *class) {
	s, owners := c.holder(), c.now().Owners(c.holder().Key)
	if !s.HandedIn() || len(owners) == 0 {
		c.env.Dialogs.Inform(c.env.T(i18n.MarkGiveMenu), widgets.Prose(c.env.T(i18n.MarkNobodyToGive)))
		return
	}
	pick(c.env, c.env.T(i18n.MarkWhose, s.Work.Student), namesOf(c.now(), owners), func(index int) { c.give(s.Key, owners[index]) })
}
