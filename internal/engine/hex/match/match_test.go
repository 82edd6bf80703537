package match_test

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/match"
	"tavoliere/internal/engine/undo"
)

const second = time.Second

// table is a match whose time passes only when a test says so.
type table struct {
	*match.Match
	t   *testing.T
	now time.Time
}

func sitDown(t *testing.T, rival computer.Rival, control match.TimeControl) *table {
	board, _ := hex.NewBoard(5)
	at := &table{t: t}
	terms := match.Terms{Rival: rival, Human: hex.O, SwapRule: true, Time: control}
	at.Match = match.New(match.Opened(hex.NewRecord(board), terms), func() time.Time { return at.now })
	return at
}

func (at *table) wait(length time.Duration) { at.now = at.now.Add(length) }

func (at *table) play(cells ...string) {
	at.t.Helper()
	for _, name := range cells {
		cell, _ := grid.Parse(name)
		if err := at.Play(hex.Move{Cell: cell}); err != nil {
			at.t.Fatal(name, err)
		}
	}
}

func (at *table) expect(moves int, o, x time.Duration) {
	at.t.Helper()
	if played := len(at.Position().Played); played != moves || at.Left(hex.O) != o || at.Left(hex.X) != x {
		at.t.Fatalf("%d moves, with %v for o and %v for x", played, at.Left(hex.O), at.Left(hex.X))
	}
}

func TestUndoingALossOnTimeGivesTheTurnsTimeBack(t *testing.T) {
	at := sitDown(t, "medium", match.TimeControl{Allowance: time.Minute})
	at.play("A1", "B1")
	at.wait(10 * second)
	at.play("A2", "B2")
	at.wait(time.Hour)
	at.play("A3")
	if board := at.Position().Board; at.Ending() != (hex.Ending{Winner: hex.X, Reason: hex.OnTime}) || len(board.Cells(hex.O)) != 2 {
		t.Fatalf("a late move gives %+v", at.Ending())
	}
	at.expect(5, 0, time.Minute)
	at.Step(undo.Back)
	at.wait(time.Hour)
	at.expect(4, 50*second, time.Minute)
	at.Step(undo.Back) // the move, with its reply
	at.expect(2, time.Minute, time.Minute)
	at.Step(undo.Forward)
	at.Step(undo.Forward)
	at.expect(5, 0, time.Minute)
}

func TestUndoingARematchBringsBackTheSides(t *testing.T) {
	at := sitDown(t, "medium", match.TimeControl{Allowance: time.Minute})
	at.play("A1", "B1")
	at.wait(5 * second)
	_ = at.Play(hex.Move{Action: hex.Resign})
	at.Rematch()
	if at.Terms.Human != hex.X || !at.MachinesTurn() || at.Paused {
		t.Fatalf("the rematch is %+v", at.State)
	}
	at.play("C3")
	at.Step(undo.Back)
	at.expect(3, 55*second, time.Minute)
	if at.Terms.Human != hex.O || at.Ending() != (hex.Ending{Winner: hex.X, Reason: hex.ByResignation}) {
		t.Errorf("back to %+v, %+v", at.Terms, at.Ending())
	}
	at.Step(undo.Forward)
	if at.Terms.Human != hex.X {
		t.Error("redo loses the rematch's sides")
	}
}

func TestUndoKeepsALevelChosenSince(t *testing.T) {
	at := sitDown(t, "medium", match.TimeControl{})
	at.play("A1", "B1", "A2", "B2")
	at.SetTerms(match.Terms{Rival: "child", Human: hex.O})
	at.Step(undo.Back)
	if at.Terms.Rival != "child" {
		t.Error(at.Terms)
	}
}

func TestTheGameGoesOnWhileSomebodyLooksBack(t *testing.T) {
	at := sitDown(t, "medium", match.TimeControl{Allowance: time.Minute})
	at.play("A1")
	first := at.Head
	at.wait(2 * second)
	at.play("B1", "A2")
	at.Show(first)
	at.wait(3 * second)
	at.play("B2")
	at.expect(4, time.Minute, 55*second)
	if at.Shown != first || at.Running() != hex.O {
		t.Error("the computer's move took the board away, or stopped the clock")
	}
	at.PlayFromShown()
	at.expect(1, time.Minute, time.Minute)
}

func TestAnotherTimeControlStartsBothClocksAfresh(t *testing.T) {
	at := sitDown(t, computer.Person, match.TimeControl{Allowance: time.Minute})
	at.play("A1")
	at.wait(9 * second)
	at.play("B1")
	terms := at.Terms
	terms.Time.Allowance = time.Hour
	at.SetTerms(terms)
	at.wait(second)
	at.play("A2")
	at.expect(3, time.Hour-second, time.Hour)
	at.Step(undo.Back)
	at.expect(2, time.Hour, time.Hour)
}

func TestWhatIsRefusedChangesNothing(t *testing.T) {
	at, full := sitDown(t, computer.Person, match.TimeControl{}), errors.New("full")
	at.play("A1", "B1")
	for _, move := range []hex.Move{{}, {Action: hex.SwapPieces}, {Cell: grid.Cell{Col: 9}}} {
		if err := at.Play(move); !errors.Is(err, match.ErrNotAllowed) {
			t.Errorf("%+v: %v", move, err)
		}
	}
	at.Accept = func(hex.Record) error { return full }
	if err := at.Play(hex.Move{Cell: grid.Cell{Col: 3}}); !errors.Is(err, full) || at.Head != at.Record.Root.End() {
		t.Error(err)
	}
	at.expect(2, 0, 0)
}

// The oracle is a chess clock that is moved on one second at a time.
func TestClocksAgreeWithOneThatTicks(t *testing.T) {
	for seed := range uint64(200) {
		dice := rand.New(rand.NewPCG(seed, 0))
		at := sitDown(t, computer.Person, match.TimeControl{Allowance: 20 * second, Increment: 2 * second})
		left, mover, moves, paused := map[hex.Player]time.Duration{hex.O: 20 * second, hex.X: 20 * second}, hex.O, 0, false
		for !at.IsOver() && left[mover] > 0 {
			switch roll := dice.IntN(12); roll {
			case 0, 1:
				at.Pause()
				paused = moves > 0
			case 2:
				at.Resume()
				paused = false
			case 3:
				at.Show(at.Record.Root)
			case 4, 5:
				board := at.Position().Board
				free := board.Cells(hex.Nobody)
				at.play(free[dice.IntN(len(free))].String())
				left[mover] += 2 * second
				mover, moves, paused = mover.Opponent(), moves+1, false
			default:
				at.wait(second)
				if moves > 0 && !paused {
					left[mover] -= second
				}
			}
			at.expect(moves, left[hex.O], left[hex.X])
			if at.IsOutOfTime() != (left[mover] == 0) || at.Budget() > left[mover]/2 {
				t.Fatalf("seed %d: with %v left, the budget is %v", seed, left[mover], at.Budget())
			}
		}
	}
}

func TestATimeControlOfAnyLength(t *testing.T) {
	for typed, want := range map[[2]string]match.TimeControl{
		{"10", ""}: {Allowance: 600 * second}, {" 7,5", "3"}: {Allowance: 450 * second, Increment: 3 * second},
		{"0:20", "0.5"}: {Allowance: 20 * second, Increment: second / 2}, {"1440", "1:00"}: {Allowance: 24 * time.Hour, Increment: time.Minute},
		{"", "5"}: {}, {"0", ""}: {}, {"-1", ""}: {}, {"1:75", ""}: {}, {"5", "x"}: {}, {"99999999999999", ""}: {}, {"1e3", ""}: {},
	} {
		if got, err := match.ParseTimeControl(typed[0], typed[1]); got != want || (err != nil) != (want.Allowance == 0) {
			t.Errorf("%q: %v, %v", typed, got, err)
		}
	}
}
