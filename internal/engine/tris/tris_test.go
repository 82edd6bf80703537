package tris_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/tris/lab"
)

// The oracle works on strings, and shares nothing with the engine.

func hasLine(cells string, symbol byte) bool {
	for _, line := range strings.Fields("012 345 678 036 147 258 048 246") {
		if cells[line[0]-'0'] == symbol && cells[line[1]-'0'] == symbol && cells[line[2]-'0'] == symbol {
			return true
		}
	}
	return false
}

func put(cells string, at int, symbol byte) string { return cells[:at] + string(symbol) + cells[at+1:] }

func pairs(cells string, symbol byte) (most int) {
	for _, pair := range strings.Fields("01 12 34 45 67 78 03 36 14 47 25 58 04 48 15 37 13 24 46 57") {
		if a, b := int(pair[0]-'0'), int(pair[1]-'0'); cells[a] == symbol && cells[b] == symbol {
			most = max(most, 1+pairs(put(put(cells, a, '.'), b, '.'), symbol))
		}
	}
	return most
}

// winner is 'x', 'o', '=' for a draw, or '.' while the game goes on.
func winner(cells string, rule tris.Rule) byte {
	switch {
	case hasLine(cells, 'x'):
		return 'x'
	case hasLine(cells, 'o'):
		return 'o'
	case strings.Contains(cells, "."):
		return '.'
	case rule == tris.Classic || pairs(cells, 'x') == pairs(cells, 'o'):
		return '='
	case pairs(cells, 'x') > pairs(cells, 'o'):
		return 'x'
	}
	return 'o'
}

type position struct {
	cells string
	mover byte
}

func (p position) after(at int) position {
	return position{put(p.cells, at, p.mover), 'x' + 'o' - p.mover}
}

// minimax fills in the value, for the mover, of every position that follows.
func minimax(p position, rule tris.Rule, values map[position]tris.Value) tris.Value {
	value, known := values[p]
	if known {
		return value
	}
	value = tris.Loss
	if winner(p.cells, rule) == p.mover {
		value = tris.Win
	} else if winner(p.cells, rule) == '=' {
		value = tris.Draw
	}
	for at := range p.cells {
		if p.cells[at] == '.' && winner(p.cells, rule) == '.' {
			value = max(value, -minimax(p.after(at), rule, values))
		}
	}
	values[p] = value
	return value
}

const empty = "........."

func everyPosition(t *testing.T, check func(position, tris.Board, tris.Symbol, tris.Rule, map[position]tris.Value)) {
	t.Helper()
	for _, rule := range []tris.Rule{tris.ByPairs, tris.Classic} {
		values := map[position]tris.Value{}
		minimax(position{empty, 'x'}, rule, values)
		if len(values) != 5478 {
			t.Fatalf("%d positions with X first", len(values))
		}
		minimax(position{empty, 'o'}, rule, values)
		for p := range values {
			board, err := tris.ParseBoard(p.cells)
			if err != nil {
				t.Fatalf("%s: %v", p.cells, err)
			}
			mover, _ := tris.ParseSymbol(string(p.mover))
			check(p, board, mover, rule, values)
		}
	}
}

func TestVerdictOfEveryPosition(t *testing.T) {
	reachable := map[string]bool{}
	everyPosition(t, func(p position, board tris.Board, _ tris.Symbol, rule tris.Rule, _ map[position]tris.Value) {
		reachable[p.cells] = true
		verdict := board.Judge(rule)
		got := verdict.Winner.String()[0]
		if verdict.Outcome == tris.Drawn {
			got = '='
		}
		if got != winner(p.cells, rule) || verdict.Pairs != nil && (len(verdict.Pairs[tris.X]) != pairs(p.cells, 'x') || len(verdict.Pairs[tris.O]) != pairs(p.cells, 'o')) {
			t.Fatalf("%s: %+v", p.cells, verdict)
		}
	})
	for code := range tris.Situation(tris.SituationCodes) {
		cells := strings.ToLower(strings.ReplaceAll(code.Board(tris.X).String(), "/", ""))
		if _, err := tris.ParseBoard(cells); (err == nil) != reachable[cells] {
			t.Fatalf("%s: reachable is %v, but parsing gives %v", cells, reachable[cells], err)
		}
	}
}

func TestTacticAndPerfectPlayerInEveryPosition(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	everyPosition(t, func(p position, board tris.Board, mover tris.Symbol, rule tris.Rule, values map[position]tris.Value) {
		if winner(p.cells, rule) != '.' {
			return
		}
		allowed := map[tris.Reason][]tris.Cell{}
		for _, cell := range board.Cells(tris.Empty) {
			allowed[tris.AtRandom] = append(allowed[tris.AtRandom], cell)
			for reason, symbol := range map[tris.Reason]byte{tris.ToWin: p.mover, tris.ToBlock: 'x' + 'o' - p.mover} {
				if winner(put(p.cells, int(cell), symbol), rule) == symbol {
					allowed[reason] = append(allowed[reason], cell)
				}
			}
			if got := board.MoveValue(cell, mover, rule); got != -values[p.after(int(cell))] {
				t.Fatalf("%v: the coach values %v at %d", p, cell, got)
			}
		}
		reasons := []tris.Reason{tris.ToWin, tris.ToBlock, tris.AtRandom}
		want := reasons[slices.IndexFunc(reasons, func(r tris.Reason) bool { return allowed[r] != nil })]
		for range 8 {
			if d := tris.NewTactic(dice, rule).Move(board, mover); d.Reason != want || !slices.Contains(allowed[want], d.Cell) {
				t.Fatalf("%v: the tactic decides %+v", p, d)
			}
			if cell := tris.NewPerfect(dice, rule).Move(board, mover).Cell; -values[p.after(int(cell))] != values[p] {
				t.Fatalf("%v: the perfect player's %v gives up value", p, cell)
			}
		}
	})
}

func TestOpeningsUnderThePairsRule(t *testing.T) {
	for cell, want := range map[tris.Cell]tris.Value{0: tris.Draw, 1: tris.Win, 4: tris.Win} {
		if got := (tris.Board{}).MoveValue(cell, tris.X, tris.ByPairs); got != want {
			t.Errorf("%v is worth %d, want %d", cell, got, want)
		}
	}
}

func TestRandomMovesAreUniform(t *testing.T) {
	var counts [tris.CellCount]int
	tactic := tris.NewTactic(rand.New(rand.NewPCG(2, 2)), tris.ByPairs)
	for range 9000 {
		counts[tactic.Move(tris.Board{}, tris.X).Cell]++
	}
	if slices.Min(counts[:]) < 900 || slices.Max(counts[:]) > 1100 {
		t.Errorf("counts %v", counts)
	}
}

func TestLearnerCopiesTheLatestLessonWithEitherSymbol(t *testing.T) {
	asX, _ := tris.ParseBoard("XX./OO./...")
	asO, _ := tris.ParseBoard("OO./XX./...")
	var memory tris.Memory
	learner := tris.NewLearner(rand.New(rand.NewPCG(1, 1)), &memory)
	if d := learner.Move(asX, tris.X); d.Reason != tris.AtRandom {
		t.Errorf("with no lesson: %+v", d)
	}
	for _, cell := range []tris.Cell{2, 2, 8} {
		memory.Learn(tris.Lesson{Situation: tris.SituationOf(asX, tris.X), Cell: cell})
	}
	if d := learner.Move(asO, tris.O); d.Reason != tris.Imitating || d.Cell != 8 {
		t.Errorf("it should copy the bad move, with no instinct to win: %+v", d)
	}
	if d := learner.Move(asX, tris.O); d.Reason != tris.AtRandom {
		t.Errorf("the other side's situation is another: %+v", d)
	}
}

func TestLaboratoryLearnsAndSymmetryLearnsFaster(t *testing.T) {
	losses := map[bool][]int{}
	for _, symmetric := range []bool{false, true} {
		dice := rand.New(rand.NewPCG(1, 1))
		curve, err := lab.Experiment{Teacher: tris.NewPerfect(dice, tris.Classic), Rule: tris.Classic, Games: 400, Symmetric: symmetric}.Run(t.Context(), dice)
		if err != nil {
			t.Fatal(err)
		}
		for _, point := range curve {
			losses[symmetric] = append(losses[symmetric], point.Losses)
			if point.Wins != 0 {
				t.Fatalf("the pupil beat a perfect teacher: %+v", point)
			}
		}
	}
	if plain, quick := losses[false], losses[true]; plain[len(plain)-1] >= plain[0] || quick[len(quick)-1] >= plain[len(plain)-1] {
		t.Errorf("losses: %v", losses)
	}
}

func TestAnExamsPercentagesAddUp(t *testing.T) {
	for wins := range lab.ExamGames + 1 {
		for draws := range lab.ExamGames - wins + 1 {
			w, d, l := lab.Point{Wins: wins, Draws: draws, Losses: lab.ExamGames - wins - draws}.Percentages()
			if off := w*lab.ExamGames - 100*wins; w+d+l != 100 || max(off, -off) >= lab.ExamGames || draws == 0 && d != 0 {
				t.Fatalf("%d wins and %d draws give %d, %d, %d", wins, draws, w, d, l)
			}
		}
	}
}
