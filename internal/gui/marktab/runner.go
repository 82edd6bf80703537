package marktab

import (
	"context"
	"slices"
	"sync"

	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/i18n"
	"tavoliere/internal/marking"
	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/marking/verdict"
)

// runner has a class's hand-ins marked, in the background.
type runner struct {
	class     *class
	consented bool
	tools     *build.Tools

	marking, console jobs.Slot
	// waiting is those to mark once the present run is over. That has marked done hand-ins of count.
	waiting     []gradebook.Key
	done, count int
	// running counts the jobs that may have a student's program alive.
	running sync.WaitGroup
}

// start runs work that is given a marker for some students, and their hand-ins.
func (r *runner) start(slot *jobs.Slot, students []gradebook.Student, work func(context.Context, marking.Marker, []handin.HandIn) func()) {
	env := r.class.env
	if r.tools == nil {
		r.lookForTools()
	}
	marker, handIns := r.class.now().Marker(students, r.tools, env.Language)
	r.running.Add(1)
	env.Jobs.Start(slot, func(ctx context.Context) func() {
		defer r.running.Done()
		return work(ctx, marker, handIns)
	})
}

// lookForTools forgets what was known of this PC, since a compiler may have been installed meanwhile.
func (r *runner) lookForTools() { r.tools = build.FindTools(r.class.env.Settings.Compilers) }

func (r *runner) studentsOf(keys []gradebook.Key) []gradebook.Student {
	return slices.DeleteFunc(slices.Clone(r.class.now().Students), func(s gradebook.Student) bool {
		return !s.HandedIn() || !slices.Contains(keys, s.Key)
	})
}

// markClass first says what is wrong with this PC, if anything is.
func (r *runner) markClass(keys []gradebook.Key) {
	env, book := r.class.env, r.class.book
	r.lookForTools()
	marker, handIns := r.class.now().Marker(r.studentsOf(keys), r.tools, env.Language)
	env.Dialogs.Busy(i18n.MarkCheckingPC, func(ctx context.Context) func() {
		troubles := marker.Troubles(ctx, handIns)
		return func() {
			switch {
			case ctx.Err() != nil, r.class.book != book, env.Dialogs.Open():
			case len(troubles) == 0:
				r.mark(keys)
			default:
				warn(env, troubles, func() { r.mark(keys) })
			}
		}
	})
}

// withConsent says what protection there is, and asks, before the first program is run.
func (r *runner) withConsent(proceed func()) {
	if r.consented {
		proceed()
		return
	}
	env := r.class.env
	env.Jobs.Run(func() func() {
		protection := sandbox.InForce()
		return func() {
			if env.Dialogs.Open() {
				return // the second half of a double click
			}
			env.Dialogs.Confirm(env.T(i18n.MarkConsentTitle), env.Protection(protection), env.T(i18n.MarkConsent), func() {
				r.consented = true
				proceed()
			})
		}
	})
}

// mark marks some hand-ins afresh, after any that are being marked, and shows each verdict as it comes.
func (r *runner) mark(keys []gradebook.Key) {
	r.withConsent(func() {
		r.waiting = append(r.waiting, keys...)
		if !r.marking.Running() {
			r.markWaiting()
		}
	})
}

func (r *runner) markWaiting() {
	c, students := r.class, r.studentsOf(r.waiting)
	r.waiting, r.done, r.count = nil, 0, len(students)
	if now := c.now(); len(students) > 0 {
		r.start(&r.marking, students, func(ctx context.Context, marker marking.Marker, handIns []handin.HandIn) func() {
			marker.All(ctx, handIns, func(i int, found verdict.Verdict) {
				trial := now.TrialOf(students[i])
				c.env.Jobs.Report(ctx, func() {
					r.done++
					c.book.Record(trial, found)
					c.changed()
				})
			})
			return r.markWaiting
		})
	}
	c.redraw()
}

// markAgain reads a hand-in afresh, since its student may have mended it, and marks it.
func (r *runner) markAgain() {
	c, s, book := r.class, r.class.holder(), r.class.book
	if !s.HandedIn() {
		return
	}
	words := c.env.Language
	c.env.Dialogs.Busy(i18n.Opening, func(ctx context.Context) func() {
		fresh := s.Work.Reread(ctx, words.Error)
		return func() {
			if c.book != book || ctx.Err() != nil {
				return
			}
			if fresh != nil && c.now().Student(s.Key).Work == s.Work {
				c.change(c.now().Replacing(s.Key, fresh))
			}
			r.lookForTools()
			r.mark([]gradebook.Key{s.Key})
		}
	})
}

// answer files the teacher's answer to the marker's question, and goes on with that hand-in.
func (r *runner) answer(answer verdict.Answer) {
	if found := r.class.student().Verdict; answer.Topic == verdict.IsItRight && found != nil && found.Question != nil {
		r.changeAndMark(r.class.now().Deciding(*found.Question, answer.Meaning))
		return
	}
	key := r.class.selected
	r.class.say(func(s *gradebook.Student) { s.Answer(answer) })
	r.mark([]gradebook.Key{key})
}

func (r *runner) cancel() {
	r.waiting = nil
	r.marking.Cancel()
	r.console.Cancel()
}
