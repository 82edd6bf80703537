package why_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/gui/why"
	"tavoliere/internal/i18n"
)

// These tests do what a student would: they run each piece of pseudocode, line by line, and compare it with the engine.

func TestBothLanguagesHaveTheSameShape(t *testing.T) {
	shape := func(code string) (shape []string) {
		for line := range strings.SplitSeq(code, "\n") {
			shape = append(shape, fmt.Sprint(depthOf(line), strings.Count(line, ":"), strings.Count(line, "←"), strings.Contains(line, "return") || strings.Contains(line, "restituisci")))
		}
		return shape
	}
	for _, code := range []i18n.Message{i18n.CodeHex, i18n.CodeTactic, i18n.CodeShot, i18n.CodeBasicShot, i18n.CodeDelivery, i18n.CodeTally} {
		if italian := i18n.Italian.T(code); !slices.Equal(shape(italian), shape(i18n.English.T(code))) {
			t.Errorf("the English differs from:\n%s", italian)
		}
	}
}

func TestTheHexCodeFindsTheChainWithTheQueueShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board, _ := hex.NewBoard(rapid.IntRange(2, 7).Draw(t, "size"))
		for cell := range grid.All(board.Size()) {
			board.Set(cell, rapid.SampledFrom([]hex.Player{hex.X, hex.X, hex.O}).Draw(t, "stone"))
		}
		var queue, visited, chain []grid.Cell
		var c, v grid.Cell
		var queues []string
		parent := map[grid.Cell]grid.Cell{}
		answer := run(t, i18n.CodeHex, meanings{
			"queue ← my first-side stones": do(func() {
				queue = slices.DeleteFunc(board.Cells(hex.X), func(cell grid.Cell) bool { return cell.Col > 0 })
			}),
			"visited ← the cells in the queue": do(func() { visited = slices.Clone(queue) }),
			"while the queue is not empty": while(func() bool {
				queues = append(queues, grid.Join(queue))
				return len(queue) > 0
			}),
			"c ← take the queue's first": do(func() { c, queue = queue[0], queue[1:] }),
			"if c is on the far side":    when(func() bool { return c.Col == board.Size()-1 }),
			"follow the parents from c": do(func() {
				for cell, more := c, true; more; cell, more = parent[cell] {
					chain = slices.Insert(chain, 0, cell)
				}
			}),
			"for each neighbour v of c":    each(&v, func() []grid.Cell { return slices.Collect(board.Neighbours(c)) }),
			"if v is mine and not visited": when(func() bool { return board.At(v) == hex.X && !slices.Contains(visited, v) }),
			"add v to visited":             do(func() { visited = append(visited, v) }),
			"parent[v] ← c":                do(func() { parent[v] = c }),
			"put v at the queue's end":     do(func() { queue = append(queue, v) }),
		})
		walk := why.Hex{Words: i18n.English, Board: board, Verdict: board.Check(hex.X)}
		if (answer == "“has won”") != walk.Verdict.Won() || !slices.Equal(chain, walk.Verdict.Chain) {
			t.Fatalf("%s with %v, and the engine has %v", answer, chain, walk.Verdict.Chain)
		}
		for step := range walk.Steps() {
			if _, frame := walk.At(step); step < len(queues) && strings.Trim(frame.Data[1].Value, "–") != queues[step] {
				t.Fatalf("step %d shows %v, and the queue is %s", step, frame.Data, queues[step])
			}
		}
		_, last := walk.At(walk.Steps() - 1)
		expectLit(t, last, "return "+answer)
	})
}

func TestTheTacticsCodeAndItsTrialsInEveryPosition(t *testing.T) {
	seen := map[tris.Board]bool{}
	var visit func(tris.Board, tris.Symbol)
	visit = func(board tris.Board, me tris.Symbol) {
		if seen[board] || board.Finished() {
			return
		}
		seen[board] = true
		walk := why.Tactic{Words: i18n.English, Before: board, Machine: me, Decision: tris.NewTactic(dice.Seeded(1), tris.ByPairs).Move(board, me)}
		expectTheTacticsMove(t, walk)
		for step := range walk.Steps() {
			pic, _ := walk.At(step)
			if isMove := step == walk.Steps()-1; isMove && (pic.Board != board.With(walk.Decision.Cell, me) || pic.Tried != nil) {
				t.Fatalf("%v ends on %+v", board, pic)
			} else if !isMove && (pic.Board != board || pic.Tried == nil || pic.Verdict.Outcome != tris.InProgress) {
				t.Fatalf("%v shows a trial as %+v", board, pic)
			}
		}
		for _, cell := range board.Cells(tris.Empty) {
			visit(board.With(cell, me), me.Opponent())
		}
	}
	visit(tris.Board{}, tris.X)
}

func expectTheTacticsMove(t *testing.T, walk why.Tactic) {
	var c tris.Cell
	reason := tris.AtRandom
	wins := func(symbol tris.Symbol, purpose tris.Reason) meaning {
		return when(func() bool {
			if walk.Before.With(c, symbol).Judge(tris.ByPairs).Winner == symbol {
				reason = purpose
			}
			return reason == purpose
		})
	}
	run(t, i18n.CodeTactic, meanings{
		"for each free cell c":      each(&c, func() []tris.Cell { return walk.Before.Cells(tris.Empty) }),
		"if I win by playing c":     wins(walk.Machine, tris.ToWin),
		"if you win by playing c":   wins(walk.Machine.Opponent(), tris.ToBlock),
		"c ← a free cell at random": do(func() { c = walk.Decision.Cell }),
	})
	if c != walk.Decision.Cell || reason != walk.Decision.Reason {
		t.Fatalf("%v: the code plays %v, and the engine %+v", walk.Before, c, walk.Decision)
	}
}

func TestTheShotCodeGivesTheAnswerAndStaysInTheMatrix(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var m [battleship.Size][battleship.Size]battleship.Square // an index outside it panics
		var board battleship.Board
		for cell := range grid.All(battleship.Size) {
			m[cell.Row][cell.Col] = rapid.SampledFrom([]battleship.Square{0, 1, 2, 2}).Draw(t, "square")
			board.Set(cell, m[cell.Row][cell.Col])
		}
		c := rapid.SampledFrom(slices.Collect(grid.All(battleship.Size))).Draw(t, "shot")
		rules, code := battleship.Full, i18n.CodeShot
		if rapid.Bool().Draw(t, "basic") {
			rules, code = battleship.Basic, i18n.CodeBasicShot
		}
		var p, direction grid.Cell
		answer := run(t, code, meanings{
			"if m[c] = 0":                    when(func() bool { return m[c.Row][c.Col] == 0 }),
			"if m[c] = 2":                    when(func() bool { return m[c.Row][c.Col] == 2 }),
			"m[c] ← 2":                       do(func() { m[c.Row][c.Col] = 2 }),
			"for each of the 4 directions":   each(&direction, func() []grid.Cell { return []grid.Cell{{Col: 1}, {Row: 1}, {Col: -1}, {Row: -1}} }),
			"p ← the cell after c":           do(func() { p = c.Plus(direction) }),
			"while p is inside and m[p] = 2": while(func() bool { return p.Within(battleship.Size) && m[p.Row][p.Col] == 2 }),
			"p ← the cell after p":           do(func() { p = p.Plus(direction) }),
			"if p is inside and m[p] = 1":    when(func() bool { return p.Within(battleship.Size) && m[p.Row][p.Col] == 1 }),
		})
		shot := board.Fire(c, rules)
		if !strings.HasPrefix(i18n.English.Answer(shot.Answer), answer) || board.At(c) != m[c.Row][c.Col] {
			t.Fatalf("%q, and the engine has %v", answer, shot)
		}
		if shot.Answer != battleship.Sunk { // a wreck is drawn only on a real fleet
			walk := why.Shot{Words: i18n.English, Board: board, Rules: rules, Shots: []battleship.Shot{shot}}
			_, last := walk.At(walk.Steps() - 1)
			expectLit(t, last, "return "+answer)
		}
	})
}

func TestTheDeliveryCodeKeepsToTheLimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.Permutation([]string{"Barolo", "Chianti", "Soave", "Etna"}).Draw(t, "names")
		limit := rapid.IntRange(1, len(names)).Draw(t, "N")
		n, wines := rapid.IntRange(0, limit).Draw(t, "n"), make([]cellar.Wine, limit+1) // from 1; an index past N panics
		for i := 1; i <= n; i++ {
			wines[i] = cellar.Wine{Name: names[i-1], Bottles: cellar.Count(i)}
		}
		before, delivery := cellar.New(slices.Clone(wines[1:n+1])), cellar.Wine{Name: rapid.SampledFrom(names).Draw(t, "name"), Bottles: 7}
		var i int
		answer := run(t, i18n.CodeDelivery, meanings{
			"for i from 1 to n":           each(&i, func() []int { return []int{1, 2, 3, 4}[:n] }),
			"if wines[i] has that name":   when(func() bool { return wines[i].Name == delivery.Name }),
			"add the bottles to wines[i]": do(func() { wines[i].Bottles += delivery.Bottles }),
			"if n ≥ N":                    when(func() bool { return n >= limit }),
			"n ← n + 1":                   do(func() { n++ }),
			"wines[n] ← delivery":         do(func() { wines[n] = delivery }),
		})
		after, change, err := before.Deliver(delivery, limit)
		if after.Len() != n || (err != nil) != (answer == "“cellar full”") {
			t.Fatalf("%s with %d wines, and the engine has %d: %v", answer, n, after.Len(), err)
		}
		for row, wine := range wines[1 : n+1] {
			if after.At(row).Name != wine.Name || after.At(row).Bottles != wine.Bottles {
				t.Fatalf("%v, and the engine has %v", wine, after.At(row))
			}
		}
		walk := why.NewDelivery(before, after, delivery, change, limit)
		_, last := walk.At(i18n.English, walk.Steps()-1)
		expectLit(t, last, map[string]string{"“added up”": "add the bottles", "“cellar full”": "cellar full", "“new wine”": "wines[n] ←"}[answer])
	})
}

func TestTheTallyCodeCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		signs := rapid.StringMatching("[1X2]{5}").Draw(t, "signs")
		home, away, draws, sign, printed := 9, 9, 9, ' ', ""
		run(t, i18n.CodeTally, meanings{
			"home ← 0; away ← 0; draws ← 0": do(func() { home, away, draws = 0, 0, 0 }),
			"for each sign":                 each(&sign, func() []rune { return []rune(signs) }),
			"if 1":                          when(func() bool { return sign == '1' }),
			"if 2":                          when(func() bool { return sign == '2' }),
			"if X":                          when(func() bool { return sign == 'X' }),
			"home ← home + 1":               do(func() { home++ }),
			"away ← away + 1":               do(func() { away++ }),
			"draws ← draws + 1":             do(func() { draws++ }),
			"print home, away, draws":       do(func() { printed = fmt.Sprint(home, away, draws) }),
		})
		if column, _ := schedina.Parse(signs); printed != fmt.Sprint(column.Count(schedina.Home), column.Count(schedina.Away), column.Count(schedina.Draw)) {
			t.Fatalf("%s gives %s", signs, printed)
		}
	})
}

func expectLit(t rapid.TB, frame why.Frame, words string) {
	if lit := strings.Split(frame.Code, "\n")[frame.Line]; !strings.Contains(lit, words) {
		t.Fatalf("%q is lit, and not %q", lit, words)
	}
}
