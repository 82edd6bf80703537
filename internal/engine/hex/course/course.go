// Package course is a short course in Hex strategy: positions that the pupil
// wins by one idea each, and plays out against a perfect opponent.
package course

import (
	"sync"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/engine/hex/puzzle"
)

// Topic is what a lesson teaches.
type Topic uint8

// The topics, in the order of the course.
const (
	Goal Topic = iota
	Bridges
	Blocking
	Templates
	Ladders
	Forks
	Swap
)

// Kind is what a task asks for.
type Kind uint8

// The kinds.
const (
	// Win is to move first, and win.
	Win Kind = iota
	// Hold is to keep some links against an intrusion in each of their cells, one a round.
	Hold
	// Choose is to swap the opponent's opening or leave it, and win.
	Choose
)

// Task is a position to win.
type Task struct {
	// Name stands for it in a user's progress, and never changes.
	Name  string
	Kind  Kind
	Pupil hex.Player
	// Rounds are where play starts, with the pupil to move. The task is done when all are won.
	Rounds []hex.Position
	// Needs is the cells of the links to Hold.
	Needs []grid.Cell
}

// Lesson is a topic and its tasks.
type Lesson struct {
	Topic Topic
	Tasks []Task
}

// Lessons is the course. Its tests prove what each lesson says of its positions.
var Lessons = sync.OnceValue(func() []Lesson {
	return []Lesson{
		{Goal, []Task{
			win(hex.O, ".o../xox./x.x./.o.."),
			win(hex.X, ".o../.oxx/x.o./..o."),
		}},
		{Bridges, []Task{
			hold("..o../..o../x..xx/.o.../.o..."),
			win(hex.O, "...o./.x.../x...x/...x./.o..."),
			win(hex.O, "...o./x..../...x./x..o./....o"),
		}},
		{Blocking, []Task{
			win(hex.O, "...../...../xx.../...../...o."),
			win(hex.O, "....../....../xxx.../....../.....o/......"),
			win(hex.O, "...o../xxx.../....../....../....../.o...."),
		}},
		{Templates, []Task{
			hold("..o../..o../..o../xxoxx/....."),
			hold("..o../..o../.xo.x/x...x/....x"),
			win(hex.O, "..oo./ox.../.x.../...../....."),
		}},
		{Ladders, []Task{
			win(hex.X, ".o..../.o..../.o..../.oxxxx/.oo.../xx...."),
			win(hex.O, ".o..../.o..../.o..../.oxxxx/.o...o/xx...."),
			win(hex.O, ".o...../.o...../.o...../.o...../.oxxxxx/.o...../xx...o."),
		}},
		{Forks, []Task{
			win(hex.O, "o..o./o..o./oxx.x/o...x/x..xx"),
			win(hex.O, ".o..../.o..../.ooo../.ox.xx/.o..../xx...."),
			win(hex.O, "...oo/ox.x./x..o./...../...x."),
		}},
		{Swap, []Task{
			choose("..../..../.o../...."),
			choose("o.../..../..../...."),
			choose("...../...../..o../...../....."),
		}},
	}
})

func win(pupil hex.Player, rows string) Task {
	return Task{Name: "win " + rows, Kind: Win, Pupil: pupil, Rounds: []hex.Position{{Board: puzzle.BoardOf(rows), ToMove: pupil}}}
}

func hold(rows string) Task {
	task, board := Task{Name: "hold " + rows, Kind: Hold, Pupil: hex.O}, puzzle.BoardOf(rows)
	task.Needs = explain.Look(&board, hex.X).Needs
	for _, cell := range task.Needs {
		task.Rounds = append(task.Rounds, after(board, hex.X, cell))
	}
	return task
}

func choose(rows string) Task {
	board := puzzle.BoardOf(rows)
	opening := board.Cells(hex.O)[0]
	board.Set(opening, hex.Nobody)
	return Task{Name: "choose " + rows, Kind: Choose, Pupil: hex.X, Rounds: []hex.Position{after(board, hex.O, opening)}}
}

func after(board hex.Board, player hex.Player, cell grid.Cell) hex.Position {
	position := hex.Position{Board: board}
	_ = position.Play(hex.Move{Player: player, Cell: cell}) // the cell is free
	return position
}

// OfPuzzle is a puzzle as a task.
func OfPuzzle(p puzzle.Puzzle) Task {
	return Task{Name: p.String(), Kind: Win, Pupil: p.Mover, Rounds: []hex.Position{{Board: p.Board, ToMove: p.Mover}}}
}
