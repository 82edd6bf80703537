package marktab

import (
	"cmp"
	"context"
	"time"

	"fyne.io/fyne/v2"

	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/persist/draft"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/save"
)

// Kind is the marked class as a document. It is large, and much of it is typed, so autosaves are further apart than a board's.
var Kind = document.Kind{
	Title:      func(words i18n.Language) string { return words.T(i18n.MarkTab) },
	Extensions: []string{gradebook.Extension}, Limit: gradebook.Limit, Draft: draft.Marking, Pause: 2 * time.Second,
}

// Begin gives the page a class, if no draft has.
func (v *View) Begin() {
	if len(v.class.now().Students) == 0 && v.class.isExample() {
		v.opener.reopen()
	}
}

// OpenHandIns reads a folder of hand-ins, an archive of them, or one source.
func (v *View) OpenHandIns(place string) { v.opener.open(place) }

// New implements document.Work.
func (v *View) New() { v.opener.openExample(v.class.now().Exercise) }

func (v *View) replace(next gradebook.Class) {
	v.runner.cancel()
	v.talk.closeApart()
	v.talk.turnTo(0)
	v.pane, v.warnings = 0, problem.List{}
	v.class.become(next)
}

// Reader implements document.Work.
func (v *View) Reader() document.Reader {
	return func(_ context.Context, file document.File) (document.Opened, error) {
		opened, err := gradebook.Decode(file.Data)
		return document.Opened{Apply: func() { v.replace(opened) }}, err
	}
}

// Snapshot implements document.Work.
func (v *View) Snapshot() document.Snapshot {
	now := v.class.now()
	return document.Snapshot{
		Suggestion: v.class.fileName("") + gradebook.Extension,
		Draft:      func(context.Context) ([]byte, error) { return now.Encode() },
		Write: func(ctx context.Context, target *save.Target) (document.Written, error) {
			return document.Written{}, now.Save(ctx, target)
		},
	}
}

// fileName is the class's title, with a word for what a file holds.
func (c *class) fileName(holds string) string {
	name := cmp.Or(c.now().Title, c.env.ExerciseOf(c.now()))
	if holds != "" {
		name += "-" + holds
	}
	return name
}

// Step implements document.Work.
func (v *View) Step(direction undo.Direction) {
	if v.class.book.Step(direction) {
		v.class.host.Edited()
		v.class.settle()
	}
}

// Focus implements document.Work.
func (v *View) Focus() fyne.Focusable { return v.students.list }

// Stop ends every student's program, and waits until they are gone.
func (v *View) Stop() {
	v.talk.closeApart()
	v.runner.cancel()
	v.runner.running.Wait()
}

// Actions implements document.Work.
func (v *View) Actions() []document.Action {
	c, t := v.class, v.class.env.T
	return append(v.ownActions(), []document.Action{
		{Label: t(i18n.MarkRosterMenu), Do: func() { askForRoster(c) }},
		{Label: t(i18n.MarkRubricMenu), Do: func() { askForRubric(c) }},
		{Label: t(i18n.MarkHandBack), Do: func() { askToHandBack(c) }},
		{Label: t(i18n.MarkGiveMenu), Do: func() { askWhose(c) }},
		{Label: t(i18n.MarkRemoveMenu), Do: func() { c.change(c.now().Without(c.holder().Key)) }},
		{Label: t(i18n.MarkForgetMenu), Do: v.forgetHelp},
		{Label: t(i18n.MarkAllAgainMenu), Do: func() { v.runner.markClass(c.now().Keys(gradebook.Student.HandedIn)) }},
		{Label: t(i18n.MarkCompilers), Do: func() { showCompilers(c.env) }},
	}...)
}

func (v *View) forgetHelp() {
	if s := v.class.student(); s.HasHelp() {
		v.class.say(func(s *gradebook.Student) { s.Help, s.Verdict = verdict.Help{}, nil })
		v.runner.mark([]gradebook.Key{s.Key})
	}
}
