package navalfile_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/battleship/match"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text/texttest"
)

func TestMain(m *testing.M) { texttest.Main(m) }

func TestVersion1StillOpens(t *testing.T) {
	data, _ := os.ReadFile("testdata/v1.navale")
	match, err := navalfile.Decode(data)
	var answers []battleship.Answer
	for _, shot := range match.Game.Shots() {
		answers = append(answers, shot.Answer)
	}
	want := []battleship.Answer{battleship.Sunk, battleship.Miss, battleship.Miss, battleship.Hit}
	if err != nil || !match.Computer || match.Level != gunner.Expert || !slices.Equal(answers, want) {
		t.Errorf("got %v, %v", match, err)
	}
	for _, damage := range [][2]string{{`"A8"`, `"F6"`}, {`"A8"`, `"Z9"`}, {`"H8"`, `"B1"`}, {`"length": 2`, `"length": 9`}, {"expert", "admiral"}} {
		if _, err := navalfile.Decode([]byte(strings.Replace(string(data), damage[0], damage[1], 1))); !errors.Is(err, problem.Corrupt) {
			t.Errorf("with %s: %v", damage[1], err)
		}
	}
}

func readsBack(t rapid.TB, match match.Match) {
	data, _ := navalfile.Encode(match)
	if back, err := navalfile.Decode(data); err != nil || !reflect.DeepEqual(back, match) {
		t.Fatalf("%v came back as %v, %v", match, back, err)
	}
}

func TestAnyGameReadsBack(t *testing.T) {
	space, err := layouts.Of(t.Context(), battleship.DefaultFleet)
	if err != nil {
		t.Fatal(err)
	}
	cells := slices.Collect(grid.All(battleship.Size))
	rapid.Check(t, func(t *rapid.T) {
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		game, _ := battleship.NewGame([2]battleship.Layout{space.Random(dice), space.Random(dice)})
		for range dice.IntN(300) {
			_, _ = game.Fire(cells[dice.IntN(len(cells))]) // a shot that is refused is no part of the game
		}
		match := match.Match{Game: game, Computer: dice.IntN(2) == 0}
		if match.Computer {
			match.Level = gunner.Level(dice.IntN(3))
		}
		readsBack(t, match)
	})
}

func FuzzDecode(f *testing.F) {
	texttest.Seed(f, "testdata/*.navale")
	f.Fuzz(func(t *testing.T, data []byte) {
		if match, err := navalfile.Decode(data); err == nil {
			readsBack(t, match)
		}
	})
}
