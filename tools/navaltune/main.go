// Command navaltune searches for the battleship expert's weights with an
// evolution strategy, starting from the current ones, and prints each generation.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"sync"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/gunner"
	"tavoliere/internal/engine/battleship/layouts"
)

const population = 24

type candidate struct {
	weights gunner.Weights
	shots   float64
}

// knob is a weight, with the size of a useful step in it.
type knob struct {
	value *float64
	step  float64
}

// knobs leaves out the hit on a long ship, which sets the scale.
func knobs(w *gunner.Weights) []knob {
	return []knob{
		{&w.Hit[0], 0.5}, {&w.Hit[1], 0.35}, {&w.Hit[3], 0.4}, {&w.Clears, 0.04},
		{&w.Beside[0], 0.15}, {&w.Beside[1], 0.12}, {&w.Beside[2], 0.12}, {&w.Beside[3], 0.15},
	}
}

func main() {
	generations := flag.Int("generations", 20, "generations to run")
	games := flag.Int("games", 500, "games for each candidate")
	seed := flag.Uint64("seed", 1000, "seed; the benchmark's layouts come from another")
	flag.Parse()
	space, err := layouts.Of(context.Background(), battleship.DefaultFleet)
	if err != nil {
		log.Fatal(err)
	}
	dice := rand.New(rand.NewPCG(*seed, 0))
	centre := gunner.Tuned
	for generation := range *generations {
		fleets := make([]battleship.Layout, *games)
		for i := range fleets {
			fleets[i] = space.Random(dice)
		}
		candidates := make([]candidate, population)
		for i := 0; i < population; i += 2 {
			candidates[i].weights, candidates[i+1].weights = mirroredPair(centre, dice)
			var pair sync.WaitGroup
			for _, c := range []*candidate{&candidates[i], &candidates[i+1]} {
				pair.Go(func() { c.shots = meanShots(space, c.weights, fleets) })
			}
			pair.Wait()
		}
		slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.shots, b.shots) })
		centre = meanOf(candidates[:population/3])
		fmt.Printf("%d: median %.2f shots, centre %.3f\n", generation, candidates[population/2].shots, centre)
	}
}

func mirroredPair(centre gunner.Weights, dice *rand.Rand) (up, down gunner.Weights) {
	up, down = centre, centre
	for i, k := range knobs(&up) {
		step := dice.NormFloat64() * k.step
		*k.value += step
		*knobs(&down)[i].value -= step
	}
	return up, down
}

func meanOf(best []candidate) gunner.Weights {
	mean := best[0].weights
	for i, k := range knobs(&mean) {
		*k.value = 0
		for _, c := range best {
			*k.value += *knobs(&c.weights)[i].value / float64(len(best))
		}
	}
	return mean
}

func meanShots(space *layouts.Space, weights gunner.Weights, fleets []battleship.Layout) float64 {
	expert := gunner.NewCounter(battleship.DefaultFleet, space, weights)
	total := 0.0
	for _, layout := range fleets {
		var chart battleship.Chart
		for board := layout.Board(); chart.Hits != layout.Area(); total++ {
			if singles := expert.Endgame(chart); singles > 0 {
				total += gunner.ShotsLeft(chart.Open(), singles)
				break
			}
			cell := expert.Aim(chart)
			chart.Note(cell, board.Fire(cell, battleship.Full).Answer)
		}
	}
	return total / float64(len(fleets))
}
