package course_test

import (
	"slices"
	"testing"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/course"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/engine/hex/solver"
)

func tasksOf(topic course.Topic) []course.Task { return course.Lessons()[topic].Tasks }

func winningMoves(t *testing.T, position hex.Position) []grid.Cell {
	t.Helper()
	moves, proved := solver.WinningMoves(t.Context(), &position.Board, position.ToMove)
	if !proved {
		t.Fatal("no proof")
	}
	return moves
}

// onlyMove is a task's one winning move, and the board after it.
func onlyMove(t *testing.T, task course.Task) (hex.Move, hex.Board) {
	t.Helper()
	moves, board := winningMoves(t, task.Rounds[0]), task.Rounds[0].Board
	if len(moves) != 1 {
		t.Fatalf("%s is won by %v", task.Name, moves)
	}
	board.Set(moves[0], task.Pupil)
	return hex.Move{Player: task.Pupil, Cell: moves[0]}, board
}

// playOut follows the hints to the end.
func playOut(t *testing.T, attempt course.Attempt) course.Attempt {
	t.Helper()
	for attempt.Position.Winner() == hex.Nobody {
		move, found := attempt.Hint(t.Context())
		if !found {
			t.Fatalf("%s: no winning move after %v", attempt.Task.Name, attempt.Position.Played)
		}
		if attempt, _ = attempt.Play(move); attempt.AwaitsReply() {
			attempt = attempt.Reply(t.Context())
		}
	}
	return attempt
}

func cellsOf(moves []hex.Move) (cells []grid.Cell) {
	for _, move := range moves {
		cells = append(cells, move.Cell)
	}
	return cells
}

func TestEveryRoundIsWonByItsHints(t *testing.T) {
	names := map[string]bool{}
	for topic, lesson := range course.Lessons() {
		for _, task := range lesson.Tasks {
			if int(lesson.Topic) != topic || names[task.Name] || len(task.Rounds) == 0 {
				t.Errorf("%s is out of place, repeated or empty", task.Name)
			}
			names[task.Name] = true
			for round := range task.Rounds {
				end := playOut(t, task.Begin(round))
				if !end.IsWon() || end.Slip != nil {
					t.Errorf("%s is lost in round %d", task.Name, round)
				}
			}
		}
	}
}

func TestTheGoalIsOneStoneAway(t *testing.T) {
	for _, task := range tasksOf(course.Goal) {
		if _, board := onlyMove(t, task); board.Winner() != task.Pupil {
			t.Errorf("%s makes no chain", task.Name)
		}
	}
}

// Bridges and templates hold against every move, need each of their cells, and are tried in each.
func TestLinksHoldAndEachIntrusionIsTried(t *testing.T) {
	var sizes []int
	for _, task := range slices.Concat(tasksOf(course.Bridges), tasksOf(course.Templates)) {
		if task.Kind != course.Hold {
			continue
		}
		board := task.Rounds[0].Board
		board.Set(task.Rounds[0].Played[0].Cell, hex.Nobody)
		if solver.Solve(t.Context(), &board, hex.X).Winner != hex.O {
			t.Errorf("%s does not hold", task.Name)
		}
		var tried, threats []grid.Cell
		for _, round := range task.Rounds {
			tried = append(tried, round.Played[0].Cell)
		}
		for _, cell := range board.Cells(hex.Nobody) {
			intruded := board
			intruded.Set(cell, hex.X)
			if solver.Solve(t.Context(), &intruded, hex.X).Winner == hex.X {
				threats = append(threats, cell)
			}
		}
		if !slices.Equal(tried, threats) {
			t.Errorf("%s tries %v, and the threats are %v", task.Name, tried, threats)
		}
		sizes = append(sizes, len(tried))
	}
	if !slices.Equal(sizes, []int{2, 2, 8}) {
		t.Errorf("the lessons speak of two, two and eight cells, and the links have %v", sizes)
	}
}

func TestTheWinningMoveMakesTheLessonsLink(t *testing.T) {
	for topic, cells := range map[course.Topic]int{course.Bridges: 2, course.Templates: 8} {
		for _, task := range tasksOf(topic) {
			if task.Kind != course.Win {
				continue
			}
			move, board := onlyMove(t, task)
			if !slices.ContainsFunc(explain.Look(&board, hex.X).Links, func(link explain.Link) bool {
				return (link.From == move.Cell || link.To == move.Cell) && len(link.Needs) == cells
			}) {
				t.Errorf("%s: %v makes no link of %d cells", task.Name, move.Cell, cells)
			}
		}
	}
}

func TestEveryBlockThatTouchesLoses(t *testing.T) {
	for _, task := range tasksOf(course.Blocking) {
		move, board := onlyMove(t, task)
		for _, stone := range board.Cells(hex.X) {
			if hex.Touch(stone, move.Cell) || stone.Col >= move.Cell.Col {
				t.Errorf("%s: %v is not ahead of %v, at a distance", task.Name, move.Cell, stone)
			}
		}
	}
}

func TestALadderWinsOnlyWithItsEscape(t *testing.T) {
	for _, task := range tasksOf(course.Ladders) {
		board := task.Rounds[0].Board
		line, stones := cellsOf(playOut(t, task.Begin(0)).Position.Played), board.Cells(hex.O)
		if task.Pupil == hex.X {
			line = slices.Insert(line, 0, stones[len(stones)-1]) // the ladder has begun
		}
		if !explain.HasLadder(line) {
			t.Errorf("%s is played %v", task.Name, line)
		}
		if task.Pupil == hex.X {
			continue // the pupil defends, and wins
		}
		board.Set(stones[len(stones)-1], hex.Nobody)
		if solver.Solve(t.Context(), &board, hex.O).Winner != hex.X {
			t.Errorf("%s is won without its escape", task.Name)
		}
	}
}

func TestOnlyAForkWins(t *testing.T) {
	for _, task := range tasksOf(course.Forks) {
		if move, _ := onlyMove(t, task); !explain.Forks(task.Rounds[0].Board, move) {
			t.Errorf("%s: %v is no fork", task.Name, move.Cell)
		}
	}
}

func TestTheCentreMustBeSwappedAndTheAcuteCornerLeft(t *testing.T) {
	for _, task := range tasksOf(course.Swap) {
		inCorner := task.Rounds[0].Played[0].Cell == grid.Cell{}
		swapped, allowed := task.Begin(0).Play(hex.Move{Action: hex.SwapPieces})
		swapWins, replyWins := swapped.Reply(t.Context()).Slip == nil, len(winningMoves(t, task.Rounds[0])) > 0
		if !allowed || swapWins == inCorner || replyWins != inCorner {
			t.Errorf("%s: a swap wins: %v; a reply wins: %v", task.Name, swapWins, replyWins)
		}
	}
}

func TestASlipIsRefutedAndPlayedOutToTheLoss(t *testing.T) {
	task := tasksOf(course.Bridges)[1]
	attempt := task.Begin(0)
	if _, allowed := attempt.Play(hex.Move{Action: hex.SwapPieces}); allowed {
		t.Error("a swap is allowed")
	}
	for attempt.PupilsTurn() {
		attempt, _ = attempt.Play(hex.Move{Cell: attempt.Position.Board.Cells(hex.Nobody)[0]})
		attempt = attempt.Reply(t.Context())
	}
	if attempt.Position.Winner() != hex.X || attempt.Slip.Move.Cell != (grid.Cell{}) || !task.Begin(0).IsFresh() {
		t.Errorf("it ends %v, with the slip %v", attempt.Position.Played, attempt.Slip)
	}
}
