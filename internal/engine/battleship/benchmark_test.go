package battleship_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/battleship/layouts"
	"tavoliere/internal/engine/grid"
)

// greedy is the baseline: it always fires at the exactly likeliest cell.
type greedy struct {
	whole, narrow *layouts.Space
	openings      map[battleship.Chart]grid.Cell
}

func (g *greedy) Aim(chart battleship.Chart) grid.Cell {
	const openingShots = 16
	if chart.Fired() == 0 {
		g.narrow = g.whole
	}
	if cell, known := g.openings[chart]; known {
		return cell
	}
	g.narrow = g.narrow.Given(chart)
	heat := g.narrow.Heat()
	cell := heat.Hottest(chart.Open())
	if chart.Fired().Len() < openingShots {
		g.openings[chart] = cell
	}
	return cell
}

// timed notes a gunner's slowest shot.
type timed struct {
	battleship.Gunner
	slowest time.Duration
}

func (g *timed) Aim(chart battleship.Chart) grid.Cell {
	defer func(began time.Time) { g.slowest = max(g.slowest, time.Since(began)) }(time.Now())
	return g.Gunner.Aim(chart)
}

// BenchmarkMeanShots sinks the same 20,000 uniform layouts with each gunner.
func BenchmarkMeanShots(b *testing.B) {
	const games = 20_000
	fleet, space := battleship.DefaultFleet, spaceOf(b, battleship.DefaultFleet)
	measure := func(name string, fresh func() battleship.Gunner) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				dice, shooter := rand.New(rand.NewPCG(1, 0)), &timed{Gunner: fresh()}
				var sum, squares float64
				for range games {
					shots := float64(len(battleship.Sink(space.Random(dice), shooter)))
					sum, squares = sum+shots, squares+shots*shots
				}
				b.ReportMetric(sum/games, "shots")
				b.ReportMetric(math.Sqrt((squares/games-sum*sum/games/games)/games), "±")
				b.ReportMetric(shooter.slowest.Seconds()*1000, "slowest-shot-ms")
			}
		})
	}
	measure("greedy", func() battleship.Gunner { return &greedy{whole: space, openings: map[battleship.Chart]grid.Cell{}} })
	for level := gunner.Easy; level <= gunner.Expert; level++ {
		measure(level.String(), func() battleship.Gunner { return gunner.New(level, fleet, space, rand.New(rand.NewPCG(2, 0))) })
	}
}

// BenchmarkColdStart counts the empty board from nothing, which is the worst position.
func BenchmarkColdStart(b *testing.B) {
	fleet, dice := battleship.DefaultFleet, rand.New(rand.NewPCG(1, 0))
	b.Run("heat-map", func(b *testing.B) {
		for b.Loop() {
			spaceOf(b, fleet).Given(battleship.Chart{}).Heat()
		}
	})
	b.Run("whole-game", func(b *testing.B) {
		for b.Loop() {
			space := spaceOf(b, fleet)
			battleship.Sink(space.Random(dice), gunner.New(gunner.Expert, fleet, space, dice))
		}
	})
}
