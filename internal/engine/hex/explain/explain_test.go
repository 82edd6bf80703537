package explain_test

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/computer"
	"tavoliere/internal/engine/hex/explain"
	"tavoliere/internal/engine/hex/mcts"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/engine/hex/solver"
)

// positions yields the open positions of some random games.
func positions(size, games, from int) iter.Seq[hex.Position] {
	return func(yield func(hex.Position) bool) {
		dice := rand.New(rand.NewPCG(uint64(size), 29))
		for range games {
			board, _ := hex.NewBoard(size)
			for position := hex.NewRecord(board).Start(); position.Winner() == hex.Nobody; {
				if len(position.Played) >= from && !yield(position) {
					return
				}
				free := position.Board.Cells(hex.Nobody)
				_ = position.Play(hex.Move{Player: position.ToMove, Cell: free[dice.IntN(len(free))]})
			}
		}
	}
}

// joined is the oracle's own flood fill, in which the ring of cells around the board is the sides.
func joined(board *hex.Board, p hex.Player, from, to grid.Cell) bool {
	size := board.Size()
	seen, queue := map[grid.Cell]bool{from: true}, []grid.Cell{from}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, step := range hex.Steps {
			next := queue[0].Plus(step)
			progress, along := p.Progress(next), p.Opponent().Progress(next)
			onSide := (progress == -1 || progress == size) && along >= -1 && along <= size
			if !seen[next] && (onSide || next.Within(size) && board.At(next) == p) {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen[to]
}

// holds tries every order of play in a link's cells, with the opponent first.
func holds(board hex.Board, link explain.Link, known map[hex.Board]bool) bool {
	if result, seen := known[board]; seen {
		return result
	}
	if joined(&board, link.Owner, link.From, link.To) {
		return true
	}
	free := slices.DeleteFunc(slices.Clone(link.Needs), func(cell grid.Cell) bool { return board.At(cell) != hex.Nobody })
	breaks := func(intrusion grid.Cell) bool {
		return !slices.ContainsFunc(free, func(answer grid.Cell) bool {
			after := board
			after.Set(answer, link.Owner)
			after.Set(intrusion, link.Owner.Opponent())
			return answer != intrusion && holds(after, link, known)
		})
	}
	known[board] = len(free) > 0 && !slices.ContainsFunc(free, breaks)
	return known[board]
}

func TestEveryLinkHoldsByBruteForceAndSharesNoCell(t *testing.T) {
	checked := 0
	for position := range positions(6, 12, 1) {
		taken := map[hex.Stone]bool{}
		for _, link := range explain.Look(&position.Board, position.ToMove).Links {
			for _, cell := range link.Needs {
				need := hex.Stone{Cell: cell, Owner: link.Owner}
				if taken[need] || position.Board.At(cell) != hex.Nobody {
					t.Fatalf("after %v, %v is not free for %v", position.Played, cell, link)
				}
				taken[need] = true
			}
			if len(link.Needs) <= 8 {
				checked++
				if !holds(position.Board, link, map[hex.Board]bool{}) {
					t.Fatalf("after %v, %v breaks", position.Played, link)
				}
			}
		}
	}
	if checked < 300 {
		t.Errorf("only %d links were checked", checked)
	}
}

func TestTheSolverAgreesWithEveryZoneAndConnection(t *testing.T) {
	zones, connections := 0, 0
	for position := range positions(5, 20, 3) {
		board, mover := position.Board, position.ToMove
		survey := explain.Look(&board, mover)
		if winner := survey.Connected; winner != hex.Nobody {
			connections++
			// It must hold with nothing but the cells that it says it needs.
			for _, cell := range board.Cells(hex.Nobody) {
				if !slices.Contains(survey.Needs, cell) {
					board.Set(cell, winner.Opponent())
				}
			}
			if solver.Solve(t.Context(), &board, winner.Opponent()).Winner != winner {
				t.Fatalf("after %v, %v is not connected by %v", position.Played, winner, survey.Needs)
			}
		} else if len(survey.Zone) > 0 {
			zones++
			if moves, _ := solver.WinningMoves(t.Context(), &board, mover); slices.ContainsFunc(moves, survey.Misses) {
				t.Fatalf("after %v, %v win and the zone is %v", position.Played, moves, survey.Zone)
			}
		}
	}
	if zones < 100 || connections < 100 {
		t.Errorf("only %d zones and %d connections were checked", zones, connections)
	}
}

func TestAProvedLineNeverLetsTheWinGo(t *testing.T) {
	for position := range positions(5, 4, 3) {
		board, mover := position.Board, position.ToMove
		winner := solver.Solve(t.Context(), &board, mover).Winner
		for _, cell := range explain.ProvedLine(t.Context(), board, mover, winner) {
			wasFree := board.At(cell) == hex.Nobody
			board.Set(cell, mover)
			mover = mover.Opponent()
			if !wasFree || solver.Solve(t.Context(), &board, mover).Winner != winner {
				t.Fatalf("after %v the line goes wrong at %v", position.Played, cell)
			}
		}
		if board.Winner() != winner {
			t.Fatalf("after %v the line stops short", position.Played)
		}
	}
}

func TestReasons(t *testing.T) {
	const open = "......./......./......./...o.../......./......./......."
	for _, test := range []struct {
		rows, last, move string
		purpose          explain.Purpose
		stones           string
		side             explain.Side
	}{
		{".o../xox./x.x./.o..", "D1", "B3", explain.Completes, "", explain.NoSide},
		{"...../..o../...../.o.../.....", "C3", "B3", explain.SavesBridge, "B4, C2", explain.NoSide},
		{"...../...../...../..o../.....", "B5", "C5", explain.SavesBridge, "C4", explain.Bottom},
		{"...o./.x.../x...x/...../.o...", "D4", "C3", explain.Connects, "", explain.NoSide},
		{"........./........./........./........./........./........./........./........./.........", "E5", "E2", explain.JoinsEdge, "", explain.Top},
		{"........./........./........./...o...../........./........./........./........./.........", "E6", "E5", explain.MakesBridge, "D4", explain.NoSide},
		{"...../...../xxx../...../.....", "D3", "E3", explain.Unexplained, "", explain.NoSide},
		{open, "A1", "A4", explain.Unexplained, "", explain.NoSide},
	} {
		position := hex.Position{Board: puzzle.BoardOf(test.rows)}
		last, _ := grid.Parse(test.last)
		move, _ := grid.Parse(test.move)
		_ = position.Play(hex.Move{Player: hex.X, Cell: last})
		if got := explain.Why(&position, move); got.Purpose != test.purpose || grid.Join(got.Stones) != test.stones || got.Side != test.side {
			t.Errorf("%s, %s then %s: %+v", test.rows, test.last, test.move, got)
		}
	}
}

// BenchmarkLinks surveys every position of a game between two engines, and compares the slowest with a hint, which takes a second.
func BenchmarkLinks(b *testing.B) {
	for _, size := range []int{9, 13, 19} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			board, _ := hex.NewBoard(size)
			position, engine := hex.NewRecord(board).Start(), computer.New(mcts.Config{Threads: 1}, rand.New(rand.NewPCG(1, 2)))
			var total, slowest, hint time.Duration
			for position.Winner() == hex.Nobody && len(position.Played) < 120 {
				began := time.Now()
				explain.Look(&position.Board, position.ToMove)
				total, slowest = total+time.Since(began), max(slowest, time.Since(began))
				if len(position.Played) == 6 {
					began = time.Now()
					engine.Assess(b.Context(), position, mcts.Limits{Time: time.Second}, false)
					hint = time.Since(began)
				}
				advice := engine.Advise(b.Context(), position, mcts.Limits{Time: 20 * time.Millisecond})
				_ = position.Play(hex.Move{Player: position.ToMove, Cell: advice.Best})
			}
			b.ReportMetric(total.Seconds()*1000/float64(len(position.Played)), "mean-ms")
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			b.ReportMetric(slowest.Seconds()/hint.Seconds(), "slowest/hint")
		})
	}
}
