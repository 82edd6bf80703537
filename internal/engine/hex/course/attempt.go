package course

import (
	"context"
	"slices"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/explain"
)

// Attempt is a round of a task being played out. It is a value: a copy is a moment to come back to.
type Attempt struct {
	Task     Task
	Round    int
	Position hex.Position
	// Slip is the move that threw the win away, once it has been refuted. Play goes on, to show why.
	Slip *Slip
}

// Slip is a losing move, and the reply that is proved to beat it.
type Slip struct{ Move, Refutation hex.Move }

// Begin starts a round.
func (t Task) Begin(round int) Attempt {
	return Attempt{Task: t, Round: round, Position: t.Rounds[round]}
}

// IsFresh reports whether the pupil has not moved yet.
func (a Attempt) IsFresh() bool { return len(a.Position.Played) == len(a.Task.Rounds[a.Round].Played) }

// IsWon reports whether the pupil has won the round.
func (a Attempt) IsWon() bool { return a.Position.Winner() == a.Task.Pupil }

// IsLastRound reports whether winning it finishes the task.
func (a Attempt) IsLastRound() bool { return a.Round == len(a.Task.Rounds)-1 }

// PupilsTurn reports whether the game waits for the pupil.
func (a Attempt) PupilsTurn() bool {
	return a.Position.ToMove == a.Task.Pupil && a.Position.Winner() == hex.Nobody
}

// AwaitsReply reports whether it waits for the opponent.
func (a Attempt) AwaitsReply() bool { return !a.PupilsTurn() && a.Position.Winner() == hex.Nobody }

// MaySwap reports whether the pupil may take the opening over.
func (a Attempt) MaySwap() bool { return a.Task.Kind == Choose && a.IsFresh() }

// Play is the attempt after a move of the pupil's, if that is allowed.
func (a Attempt) Play(move hex.Move) (next Attempt, allowed bool) {
	move.Player = a.Task.Pupil
	if !a.PupilsTurn() || move.Action != hex.Place && (move.Action != hex.SwapPieces || !a.MaySwap()) {
		return a, false
	}
	err := a.Position.Play(move)
	return a, err == nil
}

// Reply is the attempt after the opponent's move: one that is proved to win if there is any, and otherwise the most testing intrusion.
func (a Attempt) Reply(ctx context.Context) Attempt {
	reply := hex.Move{Player: a.Position.ToMove}
	var wins bool
	if reply.Cell, wins = explain.Press(ctx, a.Position.Board, reply.Player); !wins {
		reply.Cell = explain.Resist(ctx, a.Position.Board, reply.Player)
	} else if a.Slip == nil {
		a.Slip = &Slip{a.Position.Played[len(a.Position.Played)-1], reply}
	}
	_ = a.Position.Play(reply) // both choose a free cell
	return a
}

// Hint is a winning move on the pupil's turn, unless the win has been thrown away.
func (a Attempt) Hint(ctx context.Context) (move hex.Move, found bool) {
	move.Player = a.Task.Pupil
	move.Cell, found = explain.Press(ctx, a.Position.Board, move.Player)
	if !found && a.MaySwap() {
		return hex.Move{Player: move.Player, Action: hex.SwapPieces}, true
	}
	return move, found
}

// Progress names the tasks that have been done.
type Progress []string

// Has reports whether a task is done.
func (p Progress) Has(task Task) bool { return slices.Contains(p, task.Name) }

// Count is how many of some tasks are done.
func (p Progress) Count(tasks []Task) (done int) {
	for _, task := range tasks {
		if p.Has(task) {
			done++
		}
	}
	return done
}

// Next is the first task still to do, from one on and then round again. If all are done it is that one.
func (p Progress) Next(tasks []Task, first int) int {
	for i := range tasks {
		if index := (first + i) % len(tasks); !p.Has(tasks[index]) {
			return index
		}
	}
	return first % len(tasks)
}
