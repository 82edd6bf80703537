package marktab

import (
	"context"
	"reflect"
	"slices"

	"tavoliere"
	"tavoliere/internal/gui/document"
	"tavoliere/internal/gui/exerciseform"
	"tavoliere/internal/gui/paint"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/gradebook"
)

// OpenExercise shows an exercise's file, to be looked at before it is used.
func (v *View) OpenExercise(path string) {
	env := v.class.env
	env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		d, err := custom.Open(ctx, path)
		return func() {
			if !env.Dialogs.Fail(i18n.CannotOpen, err) {
				v.opener.whenOpen(func() { v.opener.askForOwn(d) })
			}
		}
	})
}

// OpenOwnExample is the bundled exercise, with its hand-ins.
func (v *View) OpenOwnExample() { v.opener.whenOpen(func() { v.opener.openExample(custom.Name) }) }

// ownActions has the list that suits the class's exercise.
func (v *View) ownActions() []document.Action {
	t := v.class.env.T
	list := document.Action{Label: t(i18n.OwnCasesMenu), Do: func() { showOwnCases(v.class) }}
	if v.class.now().IsOwn() {
		list = document.Action{Label: t(i18n.OwnDecisionsMenu), Do: func() { showDecisions(v.class, v.runner) }}
	}
	return []document.Action{{Label: v.class.ownLabel(), Do: v.opener.editOwn}, list}
}

func (c *class) ownLabel() string {
	if c.now().Own != nil {
		return c.env.T(i18n.OwnEdit)
	}
	return c.env.T(i18n.OwnMenu)
}

// awaitsHandIns reports whether an exercise has been set, and that is all so far.
func (c *class) awaitsHandIns() bool {
	return c.now().Own != nil && len(c.now().Keys(gradebook.Student.HandedIn)) == 0
}

// offerExercises lists the built-in ones, the teacher's if there is one, and the way to set it.
func (c *class) offerExercises(choice *widgets.Select) {
	const longest = 24
	now := c.now()
	var titles []string
	for _, exercise := range marking.Exercises {
		titles = append(titles, c.env.ExerciseOf(gradebook.Class{Exercise: exercise.Name()}))
	}
	chosen := slices.IndexFunc(marking.Exercises, func(e marking.Exercise) bool { return e.Name() == now.Exercise })
	if now.IsOwn() {
		chosen = len(titles)
	}
	if now.Own != nil {
		titles = append(titles, paint.Abridge(c.env.OwnTitle(now.Own.Definition), longest))
	}
	choice.Offer(append(titles, c.ownLabel()), chosen)
}

// chooseExercise takes an index of offerExercises.
func (o *opener) chooseExercise(index int) {
	switch now := o.class.now(); {
	case index < len(marking.Exercises):
		o.setExercise(marking.Exercises[index].Name())
	case index == len(marking.Exercises) && now.Own != nil:
		if !now.IsOwn() {
			o.class.change(now.WithOwn(now.Own))
		}
	default:
		o.class.redraw() // the choice goes back, in case the teacher cancels
		o.editOwn()
	}
}

func (o *opener) editOwn() {
	var d custom.Definition
	if own := o.class.now().Own; own != nil {
		d = own.Definition
	}
	o.askForOwn(d)
}

// askForOwn offers the exercise to the open class, unless that is the example of another.
func (o *opener) askForOwn(d custom.Definition) {
	c, t, now := o.class, o.class.env.T, o.class.now()
	forThis := exerciseform.Use{Label: t(i18n.OwnUseFor, widgets.Shorten(now.Title)), Do: func(own *gradebook.OwnExercise, done func()) {
		done()
		c.change(c.now().WithOwn(own))
	}}
	forNew := exerciseform.Use{Label: t(i18n.OwnUseForNew), Do: o.startOwn}
	uses := []exerciseform.Use{forNew, forThis}
	switch isEdit := now.IsOwn() && reflect.DeepEqual(d, now.Own.Definition); {
	case c.awaitsHandIns(), c.isExample() && isEdit:
		uses = []exerciseform.Use{{Label: t(i18n.OwnUse), Do: forThis.Do}}
	case c.isExample():
		uses = []exerciseform.Use{{Label: t(i18n.OwnUse), Do: forNew.Do}}
	case !isEdit && (now.Grading || c.host.Path() != ""):
		uses = []exerciseform.Use{forThis, forNew} // a class that has been graded has had its exercise
	}
	exerciseform.Show(c.env, c.host, d, uses...)
}

// startOwn begins a class with nobody in it. If the teacher will not let the open one go, the exercise is not lost.
func (o *opener) startOwn(own *gradebook.OwnExercise, done func()) {
	c := o.class
	c.host.Replace(func() {
		done()
		o.replace(gradebook.Class{Title: c.env.OwnTitle(own.Definition)}.WithOwn(own))
		c.changed()
	})
}

// withOwn gives a new class of a teacher's own exercise its definition: the example's, or that of the class before.
func withOwn(class gradebook.Class, before *gradebook.OwnExercise) (gradebook.Class, error) {
	switch {
	case class.Exercise != custom.Name:
		return class, nil
	case class.Title != "" && before != nil && !before.IsExample:
		return class.WithOwn(before), nil
	case class.Title != "":
		return class.WithExercise(marking.Exercises[0].Name(), marking.Exercises[0].Requirements()), nil
	}
	d, err := custom.Format.Decode(tavoliere.ExerciseExample.Data())
	if err != nil {
		return class, err
	}
	example, err := gradebook.NewOwnExercise(d)
	if err != nil {
		return class, err
	}
	example.IsExample = true
	return class.WithOwn(example), nil
}

// continues takes hand-ins for what the teacher has prepared before them, and reports whether there was any such thing.
func (o *opener) continues(arrived arrival) bool {
	c, now, next := o.class, o.class.now(), arrived.alone
	switch {
	case c.awaitsHandIns():
		next, _ = now.Adding(arrived.download)
		if next.Title = arrived.alone.Title; !next.HasRoster() && arrived.alone.HasRoster() {
			next = next.WithRoster(arrived.alone.Roster())
		}
	case c.isExample() && len(now.OwnCases) > 0 && c.host.Path() == "":
		next.OwnCases = now.OwnCases
	default:
		return false
	}
	c.selected = 0
	c.change(next)
	o.warn(arrived.warnings)
	return true
}

// changeAndMark marks whoever a change leaves unmarked. That takes in those who are being marked on the old terms.
func (r *runner) changeAndMark(next gradebook.Class) {
	r.class.change(next)
	if unmarked := r.class.now().Keys(func(s gradebook.Student) bool { return s.HandedIn() && s.Verdict == nil }); len(unmarked) > 0 {
		r.mark(unmarked)
	}
}
