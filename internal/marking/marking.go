// Package marking marks a class, in five stages with plain data between them. Package handin finds each
// student's files, build compiles them, converse runs the program, and an exercise reads and judges the transcripts.
package marking

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"sync"

	"tavoliere/internal/marking/build"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/language"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// Wording is the exercises' own phrases, and the words for what went wrong.
type Wording interface {
	trial.Wording
	Error(error) string
}

// Marker marks hand-ins of one exercise.
type Marker struct {
	Exercise Exercise
	Tools    *build.Tools
	Wording  Wording
	// Help is what the teacher has told of some programs, by their hand-ins' names.
	Help map[string]verdict.Help
	// Own is the cases that the teacher has added to a built-in exercise.
	Own []trial.OwnCase
	// OnRecord, if set, is given the trials of each program, from any goroutine.
	OnRecord func(handin.HandIn, trial.Record)
}

// Troubles tries a known good program in each language that a class needs, and lists what is wrong with this PC.
// Nobody is judged in a language that has one.
func (m Marker) Troubles(ctx context.Context, class []handin.HandIn) (troubles []build.Trouble) {
	for _, l := range language.All {
		if slices.ContainsFunc(class, func(work handin.HandIn) bool { return language.Spoken(work.Main(), work.Files[work.Main()]) == l }) {
			if trouble := m.Tools.Check(ctx, l); trouble != nil && ctx.Err() == nil {
				troubles = append(troubles, *trouble)
			}
		}
	}
	return troubles
}

// All marks a class, several hand-ins at once. It reports each verdict as it comes, from any goroutine.
func (m Marker) All(ctx context.Context, class []handin.HandIn, report func(index int, v verdict.Verdict)) {
	sandbox.ClearLeftovers()
	queue := make(chan int, len(class))
	for index := range class {
		queue <- index
	}
	close(queue)
	var workers sync.WaitGroup
	// One more than the cores fills the moments in which the others wait for their programs.
	for range runtime.NumCPU() + 1 {
		workers.Go(func() {
			for index := range queue {
				if ctx.Err() != nil {
					return
				}
				if v := m.Mark(ctx, class[index]); ctx.Err() == nil {
					report(index, v)
				}
			}
		})
	}
	workers.Wait()
}

func (m Marker) byHand(reason verdict.Finding, detail string) verdict.Verdict {
	return verdict.Untried(m.Exercise.Requirements(), verdict.ByHand, reason, detail)
}

// Mark marks one hand-in. Several programs for the exercise get a verdict only if they all come to the same.
func (m Marker) Mark(ctx context.Context, work handin.HandIn) verdict.Verdict {
	const mostPrograms, mostNamed = 3, 5
	if m.Exercise.Name() == project.Name {
		return project.Check(ctx, m.Tools, work, m.Wording.Error)
	}
	mains := programsFor(m.Exercise, work)
	switch {
	case work.Unread != nil:
		return m.byHand(verdict.Unreadable, m.Wording.Error(work.Unread))
	case len(work.Sources()) == 0:
		found := slices.Concat(work.Others, work.Files.Names())
		return m.byHand(verdict.NoSource, strings.Join(found[:min(len(found), mostNamed)], ", "))
	case len(mains) == 0:
		return m.byHand(verdict.OtherExercise, "")
	}
	several := m.byHand(verdict.SeveralPrograms, strings.Join(mains[:min(len(mains), mostNamed)], ", "))
	if len(mains) > mostPrograms {
		return several
	}
	first := m.markProgram(ctx, work, mains[0])
	for _, main := range mains[1:] {
		other := m.markProgram(ctx, work, main)
		if other.Outcome != first.Outcome || !slices.EqualFunc(first.Checks, other.Checks, func(a, b verdict.Check) bool { return a.Standing == b.Standing }) {
			return several
		}
	}
	return first
}

func (m Marker) markProgram(ctx context.Context, work handin.HandIn, main string) verdict.Verdict {
	return m.WithProgram(ctx, work, main, func(bench *trial.Bench) (verdict.Verdict, error) {
		bench.Own = m.Own
		v, record, err := trial.Mark(ctx, m.Exercise, bench, m.Wording)
		if m.OnRecord != nil {
			m.OnRecord(work, record)
		}
		return v, err
	})
}

// WithProgram builds the program that starts in a source and, if that works, lets a function use it. Nothing of it is left afterwards.
func (m Marker) WithProgram(ctx context.Context, work handin.HandIn, main string, use func(*trial.Bench) (verdict.Verdict, error)) verdict.Verdict {
	written := language.Spoken(main, work.Files[main])
	if trouble := m.Tools.Check(ctx, written); trouble != nil && trouble.Step == build.Missing {
		return verdict.Untried(m.Exercise.Requirements(), verdict.NoCompiler, verdict.CompilerMissing, written.Tool())
	} else if trouble != nil {
		return m.byHand(verdict.CompilerBroken, written.Tool())
	}
	scratch, err := sandbox.Scratch()
	if err != nil {
		return m.byHand(verdict.CannotRun, m.Wording.Error(err))
	}
	defer func() { _ = sandbox.Remove(scratch) }() // at worst the next start clears it
	built, err := m.Tools.Build(ctx, work.Files, main, scratch)
	v := m.unbuilt(built, err)
	if built.Status == build.Built {
		defer built.Program.Close()
		if v, err = use(benchFor(work, main, built, scratch, m.Help[work.Name])); err != nil {
			v = m.byHand(verdict.CannotRun, m.Wording.Error(err))
		}
		if built.HasWarnings {
			v.Notes = append(v.Notes, verdict.Warnings)
		}
	}
	if set := m.Exercise.Traits().Languages; len(set) > 0 && !slices.Contains(set, built.Language) && err == nil {
		v.Notes = append(v.Notes, verdict.OtherLanguage)
	}
	v.Messages = built.Messages
	return v
}

// unbuilt is the verdict on a hand-in that gave no program.
func (m Marker) unbuilt(built build.Result, err error) verdict.Verdict {
	switch {
	case err != nil:
		return m.byHand(verdict.CompilerFailed, m.Wording.Error(err))
	case built.Status == build.Refused:
		return verdict.Untried(m.Exercise.Requirements(), verdict.DoesNotCompile, verdict.Nothing, built.FirstError)
	case built.Status == build.NeedsOtherSystem:
		return m.byHand(verdict.NeedsOtherSystem, built.FirstError)
	case built.Status == build.HasWindow:
		return m.byHand(verdict.HasWindow, "")
	}
	return m.byHand(verdict.CompilerFailed, "")
}
