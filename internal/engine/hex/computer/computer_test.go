package computer_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/engine/hex/policy"
)

func engine(threads int) *computer.Engine {
	return computer.New(mcts.Config{Threads: threads}, rand.New(rand.NewPCG(1, 1)))
}

func start(size int) hex.Position {
	board, _ := hex.NewBoard(size)
	return hex.NewRecord(board).Start()
}

func playOut(t *testing.T, position hex.Position, players map[hex.Player]computer.Opponent) hex.Position {
	t.Helper()
	for position.Winner() == hex.Nobody {
		move, err := players[position.ToMove].Choose(t.Context(), position, false)
		if err != nil || position.Play(move) != nil {
			t.Fatalf("%+v is not a legal move: %v", move, err)
		}
	}
	return position
}

var brief = computer.Level{Limits: mcts.Limits{Playouts: 600}}

func TestBeatsTheLowestLevelOnEverySize(t *testing.T) {
	for unguided, playouts := range map[bool]int{false: 100, true: 600} {
		// Two threads would race, and their moves differ from run to run.
		shared := computer.New(mcts.Config{Threads: 1, Unguided: unguided}, rand.New(rand.NewPCG(1, 1)))
		strong := shared.At(computer.Level{Limits: mcts.Limits{Playouts: playouts}})
		for _, size := range []int{2, 3, 4, 5, 9, 13, 19} {
			end := playOut(t, start(size), map[hex.Player]computer.Opponent{hex.O: strong, hex.X: shared.At(computer.Levels[0])})
			if end.Winner() != hex.O || len(end.Played) > 5*size {
				t.Errorf("size %d, %d steps: %v won after %d moves", size, playouts, end.Winner(), len(end.Played))
			}
		}
	}
}

func TestTwoThreadsPlayLegalGamesToTheEnd(t *testing.T) {
	both := engine(2).At(computer.Level{Limits: mcts.Limits{Playouts: 200}})
	for _, size := range []int{2, 5, 9} {
		end := playOut(t, start(size), map[hex.Player]computer.Opponent{hex.O: both, hex.X: both})
		if stones := size*size - len(end.Board.Cells(hex.Nobody)); stones != len(end.Played) {
			t.Errorf("size %d: %d stones after %d moves", size, stones, len(end.Played))
		}
	}
}

func TestFinishesAWonGameAndResistsInALostOne(t *testing.T) {
	position := start(7)
	bridged, _ := hex.ParseClaim("E2 D4 C6")
	for _, cell := range bridged.Sequence {
		position.Board.Set(cell, hex.O)
	}
	missing, _ := position.Board.Missing(hex.O)
	end := playOut(t, position, map[hex.Player]computer.Opponent{hex.O: engine(1).At(brief), hex.X: engine(1).At(brief)})
	if end.Winner() != hex.O || len(end.Played) != 2*len(missing)-1 {
		t.Errorf("%v won after %d moves, with %d stones to place", end.Winner(), len(end.Played), len(missing))
	}
	position.ToMove = hex.X
	move, _ := engine(1).At(brief).Choose(t.Context(), position, false)
	if !hex.Touch(move.Cell, bridged.Sequence[0]) && !hex.Touch(move.Cell, bridged.Sequence[1]) && !hex.Touch(move.Cell, bridged.Sequence[2]) {
		t.Errorf("%v does not even test the connection", move.Cell)
	}
}

func TestSwapsOnlyAGoodOpeningOnEverySize(t *testing.T) {
	for _, size := range []int{4, 5, 7, 9, 11, 13, 15, 19} {
		centre, acuteCorner, ownSide := grid.Cell{Col: size / 2, Row: (size - 1) / 2}, grid.Cell{}, grid.Cell{Col: size/2 - 1}
		for cell, want := range map[grid.Cell]hex.Action{centre: hex.SwapPieces, acuteCorner: hex.Place, ownSide: hex.Place} {
			position := start(size)
			_ = position.Play(hex.Move{Player: hex.O, Cell: cell})
			if move, _ := engine(1).At(computer.Level{Limits: mcts.Limits{Playouts: 2000 / max(1, size-8)}}).Choose(t.Context(), position, true); move.Action != want {
				t.Errorf("size %d, after %v: %+v", size, cell, move)
			}
		}
	}
}

func TestPonderingYieldsToAMoveAndLeavesItItsTree(t *testing.T) {
	e, position := engine(1), start(9)
	if e.Ponder(t.Context(), position, computer.Levels[2]) != 0 {
		t.Error("an easy level pondered")
	}
	pondered := e.Ponder(t.Context(), position, computer.Level{Pondering: time.Nanosecond})
	visits := 0
	for _, move := range e.Advise(t.Context(), position, mcts.Limits{Playouts: 1}).Moves {
		visits += move.Visits
	}
	if pondered == 0 || visits <= pondered {
		t.Errorf("%d visits after pondering for %d playouts", visits, pondered)
	}
	ended := make(chan int, 1)
	go func() { ended <- e.Ponder(t.Context(), position, computer.Level{Pondering: time.Hour}) }()
	for len(ended) == 0 {
		time.Sleep(time.Millisecond)
		e.Advise(t.Context(), position, mcts.Limits{Playouts: 1})
	}
}

func TestMovesWhenCancelledOrOutOfMemory(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if move, err := engine(2).At(computer.Thinking(time.Hour)).Choose(ctx, start(19), false); err != nil || !move.Cell.Within(19) {
		t.Errorf("cancelled: %+v, %v", move, err)
	}
	for unguided, playouts := range map[bool]int{false: 3000, true: 12_000} {
		cramped := computer.New(mcts.Config{Threads: 1, Memory: 1, Unguided: unguided}, rand.New(rand.NewPCG(1, 1)))
		if advice := cramped.Advise(t.Context(), start(11), mcts.Limits{Playouts: playouts}); advice.Playouts != playouts {
			t.Errorf("a full tree stopped the search at %d steps of %d", advice.Playouts, playouts)
		}
	}
}

func TestPlayoutsNameTheTrueWinnerAndAllocateNothing(t *testing.T) {
	model, dice := policy.Trained(hex.MaxSize), policy.Dice(1)
	var board policy.Board
	for trial := range 1800 {
		position := start(hex.MinSize + trial%18)
		board.CopyFrom(policy.NewBoard(&position))
		winner := model.PlayOut(&board, &dice, nil)
		if plain := board.Plain(); winner != plain.Winner() {
			t.Fatalf("trial %d: the playout says %v", trial, winner)
		}
	}
	position := start(9)
	empty := policy.NewBoard(&position)
	if allocations := testing.AllocsPerRun(50, func() {
		board.CopyFrom(empty)
		model.PlayOut(&board, &dice, nil)
	}); allocations != 0 {
		t.Errorf("%v allocations in a playout", allocations)
	}
}

func TestReviewMarksTheCostliestMoves(t *testing.T) {
	review := computer.Review{{Mover: hex.O, ChanceOfX: 0.4}, {Mover: hex.X, ChanceOfX: 0.7}, {Mover: hex.O, ChanceOfX: 0.1}, {Mover: hex.X, ChanceOfX: 0.12}}
	if worst := review.Worst(); len(worst) != 2 || worst[0] != 2 || worst[1] != 1 {
		t.Errorf("the worst moves are %v", worst)
	}
}

// BenchmarkThreads reports steps of search a second on the empty 9×9 board, and two threads against
// one. Two unrelated searches at once, "apart", show the most that the machine can give.
func BenchmarkThreads(b *testing.B) {
	const rounds = 10
	playouts := func(threads int) float64 {
		return float64(engine(threads).Advise(b.Context(), start(9), mcts.Limits{Time: time.Second}).Playouts)
	}
	var one, two, apart float64
	for b.Loop() {
		for range rounds {
			one, two = one+playouts(1), two+playouts(2)
			other := make(chan float64)
			go func() { other <- playouts(1) }()
			apart += playouts(1) + <-other
		}
	}
	b.ReportMetric(one/float64(rounds*b.N), "steps/s")
	b.ReportMetric(two/one, "two:one")
	b.ReportMetric(apart/one, "apart:one")
}

// BenchmarkCancel reports the longest wait for a move after a search is cancelled, over whole games.
func BenchmarkCancel(b *testing.B) {
	var worst time.Duration
	for b.Loop() {
		for _, size := range []int{9, 13, 19} {
			for e, position := engine(0), start(size); position.Winner() == hex.Nobody; {
				ctx, cancel := context.WithTimeout(b.Context(), 60*time.Millisecond)
				deadline, _ := ctx.Deadline()
				_ = position.Play(hex.Move{Player: position.ToMove, Cell: e.Advise(ctx, position, mcts.Limits{}).Best}) // the cell is free
				worst = max(worst, time.Since(deadline))
				cancel()
			}
		}
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkCancelAfterPondering reports that wait when the move starts by taking over a large tree.
func BenchmarkCancelAfterPondering(b *testing.B) {
	cancelled, cancel := context.WithCancel(b.Context())
	cancel()
	for b.Loop() {
		e, position := engine(0), start(11)
		e.Ponder(b.Context(), position, computer.Levels[4])
		began := time.Now()
		e.Advise(cancelled, position, mcts.Limits{})
		b.ReportMetric(time.Since(began).Seconds()*1000, "wait-ms")
	}
}
