package hextab

import (
	"context"
	"slices"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/course"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/engine/undo"
	"tavoliere/internal/gui/jobs"
	"tavoliere/internal/gui/workspace"
)

// shelf is one of the two lists of tasks.
type shelf uint8

const (
	lessons shelf = iota
	book
)

func (s shelf) tasks() (tasks []course.Task) {
	if s == book {
		for _, p := range puzzle.Book() {
			tasks = append(tasks, course.OfPuzzle(p))
		}
		return tasks
	}
	for _, lesson := range course.Lessons() {
		tasks = append(tasks, lesson.Tasks...)
	}
	return tasks
}

// tip is a winning move that the pupil has asked for.
type tip struct {
	move   hex.Move
	reason explain.Reason
}

// puzzles is the course and "play and win", on a board of their own: the tab's record is left as it is.
type puzzles struct {
	env             *workspace.Env
	redraw, animate func()

	shelf shelf
	// index is the task's place in tasks, which are the shelf's.
	tasks   []course.Task
	index   int
	attempt course.Attempt
	history undo.History[course.Attempt]
	tip     *tip
	working jobs.Slot
	puzzleWidgets
}

func (z *puzzles) progress() course.Progress { return z.env.Settings.HexPuzzles }

func (z *puzzles) isFinished(s shelf) bool { return z.progress().Count(s.tasks()) == len(s.tasks()) }

// changed begins with the course, unless that is done, or the user has gone straight to the puzzles.
func (z *puzzles) changed() {
	switch {
	case z.tasks != nil:
		z.reply()
	case z.isFinished(lessons), z.progress().Count(lessons.tasks()) == 0 && z.progress().Count(book.tasks()) > 0:
		z.setShelf(book)
	default:
		z.setShelf(lessons)
	}
}

func (z *puzzles) stop() { z.working.Cancel() }

func (z *puzzles) setShelf(s shelf) {
	z.shelf, z.tasks = s, s.tasks()
	z.setTask(z.progress().Next(z.tasks, 0), 0)
}

func (z *puzzles) setTask(index, round int) {
	z.index, z.history = index, undo.History[course.Attempt]{}
	z.become(z.tasks[index].Begin(round))
}

func (z *puzzles) become(attempt course.Attempt) {
	z.working.Cancel()
	z.attempt, z.tip = attempt, nil
	z.reply()
}

// goOn leads to the next round, the next task still to do, or from the end of the course to the puzzles.
func (z *puzzles) goOn() {
	switch {
	case z.attempt.IsWon() && !z.attempt.IsLastRound():
		z.setTask(z.index, z.attempt.Round+1)
	case z.shelf == lessons && z.isFinished(lessons) && z.index == len(z.tasks)-1:
		z.setShelf(book)
	case z.shelf == lessons && z.index < len(z.tasks)-1:
		z.setTask(z.index+1, 0) // a lesson can be gone through again
	default:
		z.setTask(z.progress().Next(z.tasks, z.index+1), 0)
	}
}

// step takes back one of the pupil's moves, with its reply, or makes it again.
func (z *puzzles) step(direction undo.Direction) {
	if other, moved := z.history.Step(direction, z.attempt); moved {
		z.become(other)
		z.redraw()
	}
}

func (z *puzzles) pick(cell grid.Cell) { z.play(hex.Move{Cell: cell}) }

func (z *puzzles) play(move hex.Move) {
	next, allowed := z.attempt.Play(move)
	if !allowed {
		return
	}
	z.history.Record(z.attempt)
	z.become(next)
	if next.IsWon() && next.IsLastRound() && !z.progress().Has(next.Task) {
		z.env.Settings.HexPuzzles = append(slices.Clip(z.env.Settings.HexPuzzles), next.Task.Name)
		z.env.SaveSettings()
	}
	z.redraw()
	z.animate()
}

func (z *puzzles) reply() {
	attempt := z.attempt
	if !attempt.AwaitsReply() {
		return
	}
	z.env.Jobs.After(&z.working, 300*time.Millisecond, func() {
		z.env.Jobs.Start(&z.working, func(ctx context.Context) func() {
			next := attempt.Reply(ctx)
			return func() {
				z.attempt = next
				z.redraw()
				z.animate()
			}
		})
	})
}

func (z *puzzles) askHint() {
	attempt := z.attempt
	z.env.Jobs.Start(&z.working, func(ctx context.Context) func() {
		move, found := attempt.Hint(ctx)
		if !found {
			return nil
		}
		hint := &tip{move: move}
		if move.Action == hex.Place {
			hint.reason = explain.Why(&attempt.Position, move.Cell)
		}
		return func() {
			z.tip = hint
			z.redraw()
		}
	})
}

// solution is the first move of the puzzle on show, while its board is untouched.
func (z *puzzles) solution() []hex.Stone {
	if z.shelf != book || !z.attempt.IsFresh() {
		return nil
	}
	shown := puzzle.Book()[z.index]
	return []hex.Stone{{Cell: shown.Solution, Owner: shown.Mover}}
}
