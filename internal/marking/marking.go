// Package marking marks a class: it compiles each hand-in in a scratch folder, and has it judged.
package marking

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/exercise"
	"tavoliere/internal/marking/drive"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/judge"
	"tavoliere/internal/marking/sandbox"
	"tavoliere/internal/marking/toolchain"
)

// Exercises lists those that can be marked. Tris is a program with a window.
var Exercises = []exercise.ID{exercise.Hex, exercise.Schedina, exercise.Cellar, exercise.Battleship}

// Marker marks hand-ins of one exercise.
type Marker struct {
	Exercise  exercise.ID
	Rules     battleship.Rules
	Compilers toolchain.Compilers
	Wording   judge.Wording
	// Book has the recipes that the teacher has taught.
	Book Book
}

// Result is what became of one hand-in.
type Result struct {
	judge.Verdict
	// Messages is the compiler's, and Compiler the name of one that is missing.
	Messages, Compiler string
	// Err is what kept it from being read or run.
	Err error
}

// All marks a class, a hand-in on each core. It reports each result as it comes, from any goroutine.
func (m Marker) All(ctx context.Context, class []handin.HandIn, report func(index int, result Result)) {
	queue := make(chan int, len(class))
	for index := range class {
		queue <- index
	}
	close(queue)
	var workers sync.WaitGroup
	for range runtime.NumCPU() {
		workers.Go(func() {
			for index := range queue {
				if ctx.Err() != nil {
					return
				}
				if result := m.Mark(ctx, class[index]); ctx.Err() == nil {
					report(index, result)
				}
			}
		})
	}
	workers.Wait()
}

func undecided(reason judge.Finding, err error) Result {
	return Result{Verdict: judge.Verdict{Outcome: judge.ByHand, Reason: reason}, Err: err}
}

// Mark marks one hand-in.
func (m Marker) Mark(ctx context.Context, work handin.HandIn) Result {
	return m.WithProgram(ctx, work, func(bench drive.Bench) (judge.Verdict, error) {
		job := judge.Job{Bench: bench, Work: work, Wording: m.Wording, Taught: m.Book[work.Name].Recipe}
		switch m.Exercise {
		case exercise.Hex:
			return judge.Hex(ctx, job)
		case exercise.Cellar:
			return judge.Cellar(ctx, job)
		case exercise.Battleship:
			return judge.Battleship(ctx, job, m.Rules)
		}
		return judge.Schedina(ctx, job)
	})
}

// WithProgram compiles a hand-in and, if that works, lets a function use it. Nothing of it is left afterwards.
func (m Marker) WithProgram(ctx context.Context, work handin.HandIn, use func(drive.Bench) (judge.Verdict, error)) Result {
	language := handin.LanguageOf(work.Main())
	switch {
	case work.Unread != nil:
		return undecided(judge.Unreadable, work.Unread)
	case language == handin.None:
		return undecided(judge.NoSource, nil)
	case m.Exercise == exercise.Hex && language != handin.Java:
		return undecided(judge.NotJava, nil)
	case len(work.Programs()) > 1:
		return undecided(judge.SeveralPrograms, nil)
	case m.Compilers[language] == "":
		return Result{Verdict: judge.Verdict{Outcome: judge.NoCompiler}, Compiler: toolchain.Names[language]}
	}
	scratch, err := sandbox.Scratch()
	if err != nil {
		return undecided(judge.CannotRun, err)
	}
	defer func() { _ = os.RemoveAll(scratch) }() // at worst it stays among the temporary files
	build, err := toolchain.Compile(ctx, m.Compilers[language], work, filepath.Join(scratch, "build"))
	var result Result
	switch {
	case err != nil, build.Result == toolchain.Failed:
		result = undecided(judge.CompilerFailed, err)
	case build.Result == toolchain.NeedsWindows:
		result = undecided(judge.NeedsWindows, nil)
	case build.Result == toolchain.Refused:
		result.Outcome = judge.DoesNotCompile
	default:
		if result.Verdict, err = use(drive.Bench{Program: build.Program, Scratch: scratch}); err != nil {
			result = undecided(judge.CannotRun, err)
		}
		if build.Messages != "" {
			result.Notes = append(result.Notes, judge.Warnings)
		}
	}
	result.Messages = build.Messages
	return result
}

var errorLine = regexp.MustCompile(`(?im)^.*(error\b|undefined reference).*$`)

// FirstError is the compiler's.
func (r Result) FirstError() string {
	return strings.TrimPrefix(errorLine.FindString(r.Messages), "./")
}
