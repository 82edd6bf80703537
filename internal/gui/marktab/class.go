package marktab

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"sync"

	"tavoliere"
	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/workspace"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/report"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/marking/verdict"
)

// class is some hand-ins, and the marking of them. It has no widgets.
type class struct {
	env *workspace.Env
	// onChanged is told whenever there is something new to show.
	onChanged func()

	exercise exercise.ID
	rules    battleship.Rules
	// place is where the hand-ins are; it is empty for the example.
	place   string
	handIns []handin.HandIn
	results map[int]verdict.Verdict
	book    marking.Book
	shelf   marking.Shelf

	// earlier keeps the results of this place's other exercises, so that a slip of the mouse loses none.
	earlier map[run]map[int]verdict.Verdict

	consented bool
	marking   jobs.Slot
	// running counts the jobs that may have a student's program alive.
	running sync.WaitGroup
}

type run struct {
	exercise exercise.ID
	rules    battleship.Rules
}

// choose says which exercise the hand-ins are of. The example class changes with it.
func (c *class) choose(id exercise.ID, rules battleship.Rules, chosen func()) {
	before, earlier := c.handIns, c.earlier
	c.open(c.place, id, rules, func() {
		if c.place == "" || reflect.DeepEqual(before, c.handIns) {
			maps.Copy(c.earlier, earlier)
			c.results = c.earlier[run{id, rules}]
		}
		chosen()
	})
}

// open reads a place's hand-ins. If that fails, the class stays as it was.
func (c *class) open(place string, id exercise.ID, rules battleship.Rules, opened func()) {
	c.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		var handIns []handin.HandIn
		var err error
		if place == "" {
			handIns, err = handin.FindIn(ctx, tavoliere.ExampleClass(id.String()))
		} else {
			handIns, err = handin.Find(ctx, place)
		}
		shelf := marking.ShelfFor(c.env.Home, id, cmp.Or(place, string(c.env.Home)))
		book, bookErr := shelf.Read(ctx)
		return func() {
			if !c.env.Dialogs.Fail(i18n.CannotOpen, cmp.Or(err, bookErr)) {
				c.marking.Cancel()
				c.place, c.exercise, c.rules, c.handIns, c.shelf = place, id, rules, handIns, shelf
				c.results, c.book = map[int]verdict.Verdict{}, marking.Book{}
				maps.Copy(c.book, book)
				c.earlier = map[run]map[int]verdict.Verdict{{id, rules}: c.results}
				c.env.Settings.HandIns, c.env.Settings.Marked = place, id.String()
				c.env.SaveSettings()
				opened()
			}
			c.onChanged()
		}
	})
}

func (c *class) row(index int) (row report.Row, marked bool) {
	result, marked := c.results[index]
	return report.RowOf(c.handIns[index], result, c.book), marked
}

// withConsent says what protection there is, and asks, before the first program is run.
func (c *class) withConsent(proceed func()) {
	if c.consented {
		proceed()
		return
	}
	c.env.Jobs.Run(func() func() {
		protection := sandbox.InForce()
		return func() {
			if c.env.Dialogs.Open() {
				return // the second half of a double click
			}
			c.env.Dialogs.Confirm(c.env.T(i18n.MarkConsentTitle), c.env.Protection(protection), c.env.T(i18n.MarkConsent), func() {
				c.consented = true
				proceed()
			})
		}
	})
}

// start runs work that is given a marker, in the background.
func (c *class) start(slot *jobs.Slot, work func(context.Context, marking.Marker) func()) {
	marker, folder := marking.Marker{Exercise: marking.ExerciseOf(c.exercise, c.rules), Wording: c.env.Language, Help: c.book.Help()}, c.env.Settings.Compilers
	c.running.Add(1)
	c.env.Jobs.Start(slot, func(ctx context.Context) func() {
		defer c.running.Done()
		marker.Tools = build.FindTools(folder)
		return work(ctx, marker)
	})
}

// mark marks some hand-ins afresh, and shows each result as it comes.
func (c *class) mark(indexes []int) {
	c.withConsent(func() {
		var batch []handin.HandIn
		for _, index := range indexes {
			delete(c.results, index)
			batch = append(batch, c.handIns[index])
		}
		c.start(&c.marking, func(ctx context.Context, marker marking.Marker) func() {
			marker.All(ctx, batch, func(i int, result verdict.Verdict) {
				c.env.Jobs.Report(ctx, func() {
					c.results[indexes[i]] = result
					c.onChanged()
				})
			})
			return c.onChanged
		})
		c.onChanged()
	})
}

// markAgain reads a hand-in afresh, since a student may have mended it, and marks it.
func (c *class) markAgain(index int) {
	place, name := c.place, c.handIns[index].Name
	c.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		var fresh []handin.HandIn
		if place != "" {
			fresh, _ = handin.Find(ctx, place) // what can no longer be read is marked as it was
		}
		return func() {
			if c.place != place || index >= len(c.handIns) {
				return
			}
			if at := slices.IndexFunc(fresh, func(work handin.HandIn) bool { return work.Name == name }); at >= 0 {
				c.handIns[index] = fresh[at]
			}
			c.mark([]int{index})
		}
	})
}

// unmarked is what a cancelled run has left, or else the whole class.
func (c *class) unmarked() (indexes []int) {
	for index := range c.handIns {
		if _, marked := c.results[index]; !marked || len(c.results) == len(c.handIns) {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// note changes what the teacher has said of a hand-in, and saves it.
func (c *class) note(index int, change func(*marking.Entry)) {
	name, shelf := c.handIns[index].Name, c.shelf
	entry := c.book[name]
	change(&entry)
	c.book[name] = entry
	c.env.Jobs.Queue(func(ctx context.Context) func() {
		err := shelf.Write(ctx, name, entry)
		return func() {
			if !c.env.Dialogs.Open() { // one message will do for a run of keys
				c.env.Dialogs.Fail(i18n.CannotSave, err)
			}
		}
	})
}
