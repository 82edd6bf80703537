package battleship_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/battleship/practice"
	"tavoliere/internal/engine/grid"
)

func spaceOf(tb testing.TB, fleet battleship.Fleet) *layouts.Space {
	tb.Helper()
	space, err := layouts.Of(tb.Context(), fleet)
	if err != nil {
		tb.Fatal(err)
	}
	return space
}

func TestAnswersOnRandomFleets(t *testing.T) {
	dice, space := rand.New(rand.NewPCG(1, 1)), spaceOf(t, battleship.DefaultFleet)
	for trial := range 300 {
		layout, rules := space.Random(dice), battleship.RulesOf(trial%3 == 0)
		board, hit := layout.Board(), map[grid.Cell]bool{}
		if found, err := board.Layout(); err != nil || found.Fleet() != battleship.DefaultFleet {
			t.Fatalf("%v is not a legal layout: %v", layout, err)
		}
		for range 200 {
			cell, want := grid.Cell{Col: dice.IntN(8), Row: dice.IntN(8)}, battleship.Miss
			for _, ship := range layout {
				if cells := ship.Cells(); hit[cell] && slices.Contains(cells, cell) {
					want = battleship.AlreadyHit
				} else if slices.Contains(cells, cell) {
					hit[cell], want = true, battleship.Sunk
					if rules == battleship.Basic || slices.ContainsFunc(cells, func(c grid.Cell) bool { return !hit[c] }) {
						want = battleship.Hit
					}
				}
			}
			if got := board.Fire(cell, rules).Answer; got != want {
				t.Fatalf("trial %d, %v: answer %d, want %d", trial, cell, got, want)
			}
		}
	}
}

func TestPublishedCounts(t *testing.T) {
	heat := spaceOf(t, battleship.DefaultFleet).Heat()
	got := [...]uint64{heat.Layouts, heat.Covering(grid.Cell{}), heat.Covering(grid.Cell{Col: 3, Row: 3}), spaceOf(t, battleship.Fleet{0, 1, 1, 1, 1}).Count()}
	if got != [...]uint64{1_134_200_400, 245_574_470, 211_048_124, 7_971_568} {
		t.Errorf("counts %v", got)
	}
	for _, fleet := range []battleship.Fleet{{1: 17}, {4: 9}, {1: 400}} {
		if _, err := layouts.Of(t.Context(), fleet); !errors.Is(err, battleship.ErrNoRoom) {
			t.Errorf("fleet %v: %v", fleet, err)
		}
	}
}

// everyLayout lists the layouts of a 3 and a 2 by trying them all.
func everyLayout() []battleship.Layout {
	var all []battleship.Layout
	for first := range grid.All(8) {
		for second := range grid.All(8) {
			for turns := range 4 {
				layout := battleship.Layout{{Bow: first, Length: 3, Vertical: turns&1 != 0}, {Bow: second, Length: 2, Vertical: turns&2 != 0}}
				if layout[0].OnBoard() && layout[1].OnBoard() && len(layout.Contacts()) == 0 {
					all = append(all, layout)
				}
			}
		}
	}
	return all
}

// The oracle keeps the layouts that would have given the same answers.
func TestHeatAgreesWithEnumerationThroughWholeGames(t *testing.T) {
	fleet, dice := battleship.Fleet{2: 1, 3: 1}, rand.New(rand.NewPCG(2, 2))
	space := spaceOf(t, fleet)
	for range 5 {
		truth := space.Random(dice)
		var boards []battleship.Board
		for _, layout := range everyLayout() {
			boards = append(boards, layout.Board())
		}
		board, chart := truth.Board(), battleship.Chart{}
		for _, cell := range battleship.Sink(truth, gunner.New(gunner.Medium, fleet, space, dice)) {
			answer, kept := board.Fire(cell, battleship.Full).Answer, boards[:0]
			chart.Note(cell, answer)
			covering := map[grid.Cell]uint64{}
			for _, other := range boards {
				if other.Fire(cell, battleship.Full).Answer == answer {
					kept = append(kept, other)
					for _, covered := range (^other.Where(battleship.Water)).Cells() {
						covering[covered]++
					}
				}
			}
			boards = kept
			heat := space.Given(chart).Heat()
			for c := range grid.All(8) {
				if heat.Layouts != uint64(len(boards)) || heat.Covering(c) != covering[c] {
					t.Fatalf("after %v: %d of %d cover %v, want %d of %d", cell, heat.Covering(c), heat.Layouts, c, covering[c], len(boards))
				}
			}
		}
	}
}

func TestRandomFleetsAreUniform(t *testing.T) {
	const draws = 40_000
	dice, space := rand.New(rand.NewPCG(3, 3)), spaceOf(t, battleship.DefaultFleet)
	covered, heat := map[grid.Cell]float64{}, space.Heat()
	for range draws {
		for _, cell := range space.Random(dice).Area().Cells() {
			covered[cell] += 1.0 / draws
		}
	}
	for cell := range grid.All(8) {
		if math.Abs(covered[cell]-heat.Chance(cell)) > 0.008 {
			t.Errorf("%v: drawn %.3f, exact %.3f", cell, covered[cell], heat.Chance(cell))
		}
	}
}

func TestGunnersNeverRepeatAndImproveByLevel(t *testing.T) {
	for _, fleet := range []battleship.Fleet{battleship.DefaultFleet, {1: 4, 2: 1}} {
		space, previous := spaceOf(t, fleet), math.MaxInt
		for level := gunner.Easy; level <= gunner.Expert; level++ {
			dice, total := rand.New(rand.NewPCG(4, 4)), 0
			shooter := gunner.New(level, fleet, space, rand.New(rand.NewPCG(5, 5)))
			for range 80 {
				shots := battleship.Sink(space.Random(dice), shooter)
				total += len(shots)
				if battleship.AreaOf(shots...).Len() != len(shots) {
					t.Fatalf("%v repeats a shot: %v", level, shots)
				}
			}
			if total >= previous && fleet == battleship.DefaultFleet {
				t.Errorf("%v needs %d shots, and the level below %d", level, total, previous)
			}
			previous = total
		}
	}
}

func TestARefusedShotCostsNoTurn(t *testing.T) {
	layout := battleship.Layout{{Length: 1}, {Bow: grid.Cell{Col: 4}, Length: 1}}
	game, _ := battleship.NewGame([2]battleship.Layout{layout, layout})
	for i, turn := range []struct {
		cell grid.Cell
		err  error
	}{
		{grid.Cell{}, nil}, {grid.Cell{Row: 7}, nil}, {grid.Cell{}, battleship.ErrAlreadyFired}, {grid.Cell{Col: 1}, battleship.ErrKnownWater},
		{grid.Cell{Col: 4}, nil}, {grid.Cell{}, battleship.ErrGameOver},
	} {
		if _, err := game.Fire(turn.cell); !errors.Is(err, turn.err) {
			t.Fatalf("shot %d: %v, want %v", i, err, turn.err)
		}
	}
	if winner, over := game.Winner(); !over || winner != battleship.First {
		t.Errorf("winner %v, over %v", winner, over)
	}
}

func TestPracticeShotsDrawEveryAnswer(t *testing.T) {
	exercises, _ := practice.Set(t.Context(), 200, battleship.Full, rand.New(rand.NewPCG(6, 6)))
	for i, exercise := range exercises {
		answers := map[battleship.Answer]bool{}
		for _, shot := range exercise.Shots {
			answers[shot.Answer] = true
		}
		if len(answers) != 4 {
			t.Fatalf("exercise %d draws only %v", i, answers)
		}
	}
}
