package marktab

import (
	"cmp"
	"context"
	"os"
	"slices"

	"tavoliere"
	"tavoliere/internal/gui/dialogs"
	"tavoliere/internal/gui/picker"
	"tavoliere/internal/gui/widgets"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/persist/problem"
)

// opener brings hand-ins in: as a new class, or into the one that is open.
type opener struct {
	class *class
	// replace puts another class in the place of the open one.
	replace func(gradebook.Class)
	// warn is given what there is to say of a download.
	warn func(problem.List)
	// reopening is set until the page has its first class, and waiting is what has been asked meanwhile.
	reopening bool
	waiting   func()
}

// handInExtensions is what the file dialog offers first.
var handInExtensions = []string{".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".java", ".cpp", ".c", ".f", ".f90", ".py", ".cs"}

// arrival is a download that has been read, and the class that it would be by itself.
type arrival struct {
	download gradebook.Download
	alone    gradebook.Class
	warnings problem.List
}

func (o *opener) askForFolder() {
	picker.Folder(o.class.env, o.class.env.T(i18n.MarkPickTitle), o.open)
}

func (o *opener) askForFile() {
	picker.Open(o.class.env, o.class.env.T(i18n.MarkPickTitle), handInExtensions, o.open)
}

// open reads a place's hand-ins. If that fails, the class stays as it was.
func (o *opener) open(place string) {
	o.whenOpen(func() { o.read(place, o.class.now().Exercise, o.unlessFailed(o.offer)) })
}

// whenOpen does something once the page has its first class.
func (o *opener) whenOpen(do func()) {
	if o.reopening {
		o.waiting = do
	} else {
		do()
	}
}

func (o *opener) unlessFailed(then func(arrival)) func(arrival, error) {
	return func(arrived arrival, err error) {
		if !o.class.env.Dialogs.Fail(i18n.CannotOpen, err) {
			then(arrived)
		}
	}
}

// openExample is a few hand-ins of an exercise.
func (o *opener) openExample(exercise string) { o.read("", exercise, o.unlessFailed(o.start)) }

// reopen goes back to the class that was last marked before classes were documents, or else to the example.
func (o *opener) reopen() {
	env, book := o.class.env, o.class.book
	place, exercise := env.Settings.HandIns, cmp.Or(env.Settings.Marked, o.class.now().Exercise)
	o.reopening = true
	env.Jobs.Run(func() func() {
		if _, err := os.Stat(place); err != nil {
			place = ""
		}
		return func() {
			o.read(place, exercise, func(arrived arrival, err error) {
				o.reopening = false
				if o.class.book == book { // no file was opened meanwhile
					o.unlessFailed(o.start)(arrived, err)
				}
				if o.waiting != nil {
					o.waiting()
				}
			})
		}
	})
}

// read takes hand-ins for those of the exercise that their sources show, or else of a usual one. No place is the example.
func (o *opener) read(place, usual string, then func(arrival, error)) {
	env := o.class.env
	folder, words, own := env.Home, env.Language, o.class.now().Own
	env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		var found []handin.HandIn
		var err error
		exercise := exerciseNamed(usual)
		if place == "" {
			found, err = handin.FindIn(ctx, tavoliere.ExampleClass(gradebook.Family(exercise.Name())))
		} else {
			found, err = handin.Find(ctx, place)
			// The sources do not tell an exercise's forms apart.
			if seen, told := marking.Recognise(found); told && gradebook.Family(seen.Name()) != gradebook.Family(usual) {
				exercise = seen
			}
		}
		var arrived arrival
		// The class's own exercise goes last, so that its rulings hold.
		shelves := append(slices.DeleteFunc(slices.Clone(gradebook.OldExercises), func(name string) bool { return name == gradebook.Family(exercise.Name()) }), exercise.Name())
		arrived.download, arrived.warnings = gradebook.NewDownload(place, found, words.Error).WithOldMarks(ctx, folder, cmp.Or(place, string(folder)), shelves...)
		arrived.alone, _ = gradebook.New(arrived.download.Title, exercise.Name(), exercise.Requirements()).Adding(arrived.download)
		if err == nil {
			arrived.alone, err = withOwn(arrived.alone, own)
		}
		if list, _ := folder.ClassList(ctx); arrived.alone.Recognises(list.Names()) { // the worksheets say if it cannot be read
			arrived.alone = arrived.alone.WithRoster(list.Names())
		}
		if place == "" && arrived.alone.IsProject() {
			arrived.alone, err = gradebook.ExampleProject(ctx, tavoliere.ExampleClass(exercise.Name()))
		}
		return func() { then(arrived, cmp.Or(err, ctx.Err())) }
	})
}

// start makes the download a class of its own, once any unsaved work is dealt with.
func (o *opener) start(arrived arrival) {
	c := o.class
	c.host.Replace(func() {
		o.replace(arrived.alone)
		c.env.Settings.HandIns, c.env.Settings.Marked = "", arrived.alone.Exercise
		c.env.SaveSettings()
	})
	o.warn(arrived.warnings)
}

// offer asks whether a download belongs to the open class, unless there is nothing of the teacher's to lose either way.
func (o *opener) offer(arrived arrival) {
	if o.continues(arrived) {
		return
	}
	c, t := o.class, o.class.env.T
	now := c.now()
	_, news := now.Adding(arrived.download)
	sameExercise := gradebook.Family(now.Exercise) == gradebook.Family(arrived.alone.Exercise)
	follows := sameExercise && (news.Same+news.Changed > 0 || arrived.alone.Title == now.Title)
	add := dialogs.Answer{Label: t(i18n.MarkAddTo, widgets.Shorten(now.Title)), Do: func() { o.add(arrived) }}
	anew := dialogs.Answer{Label: t(i18n.MarkNewClass), Do: func() { o.start(arrived) }}
	answers := []dialogs.Answer{c.env.Dialogs.CancelAnswer(), add, anew}
	switch untouched := c.host.Path() == "" && !now.HasTeachersWork(); {
	case c.isExample(), untouched && (!sameExercise || c.isLone() && news.Absent > 0):
		o.start(arrived)
		return
	case untouched && news.Absent == 0:
		o.add(arrived)
		return
	case follows, sameExercise && len(arrived.alone.Keys(gradebook.Student.HandedIn)) == 1:
		answers[1], answers[2] = anew, add
	}
	question := t(i18n.MarkAddQuestion, now.Title, news.New, news.Changed, news.Same)
	c.env.Dialogs.Show(dialogs.Dialog{Title: t(i18n.MarkAddTitle), Body: widgets.Prose(question), Width: 600, Answers: answers})
}

// add selects the first hand-in that needs looking at.
func (o *opener) add(arrived arrival) {
	c := o.class
	next, _ := c.now().Adding(arrived.download)
	c.change(next)
	if fresh := slices.Concat(c.now().Keys(gradebook.Student.InDoubt), c.now().Keys(gradebook.Student.Unmarked)); len(fresh) > 0 {
		c.choose(fresh[0])
	}
	o.warn(arrived.warnings)
}

// setExercise says which exercise the hand-ins are of. The example class changes with it.
func (o *opener) setExercise(name string) {
	c := o.class
	if c.isExample() && c.host.Path() == "" && gradebook.Family(name) != gradebook.Family(c.now().Exercise) {
		c.redraw() // the choice goes back, in case the teacher cancels
		o.openExample(name)
	} else if name != c.now().Exercise {
		c.change(c.now().WithExercise(name, exerciseNamed(name).Requirements()))
	}
}
