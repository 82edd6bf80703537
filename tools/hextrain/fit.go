package main

import (
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"tavoliere/internal/engine/hex/policy"
)

// choice is one position: each candidate's features, and its share of the visits.
type choice struct {
	features [][]policy.Feature
	shares   []float32
}

func (c *choice) add(features []policy.Feature, visits int) {
	c.features, c.shares = append(c.features, features), append(c.shares, float32(visits))
}

// normalised reports whether the position teaches anything.
func (c *choice) normalised() bool {
	var total float32
	for _, share := range c.shares {
		total += share
	}
	for i := range c.shares {
		c.shares[i] /= total
	}
	return total > 0 && len(c.shares) > 1
}

type lessons [policy.TierCount][]choice

// fit learns the priors by imitating the search's visits.
func fit(args []string) error {
	flags := flag.NewFlagSet("fit", flag.ExitOnError)
	refine := flags.Bool("refine", false, "stay near the priors that there are, which takes fewer games than starting from nothing")
	weights, games, err := load(flags, args)
	if err != nil {
		return err
	}
	var all lessons
	model, examiner := policy.NewModel(weights), &policy.Examiner{}
	for _, played := range games {
		for turn, position := range played.positions() {
			all.learnFrom(played.Turns[turn], policy.NewBoard(position), model, examiner)
		}
	}
	for tier := policy.PatternTier; tier < policy.TierCount; tier++ {
		if !*refine {
			weights[tier] = tierWeights{}
		}
		descend(&weights[tier], all[tier])
	}
	_, err = os.Stdout.Write(weights.Bytes())
	return err
}

func (l *lessons) learnFrom(t turn, board *policy.Board, model *policy.Model, examiner *policy.Examiner) {
	var choices [policy.TierCount]choice
	for _, point := range board.Free() {
		choices[policy.PatternTier].add(model.PatternFeatures(make([]policy.Feature, 0, 13), board, point), t.Visits[point.Cell()])
	}
	for _, move := range examiner.Examine(board).Moves {
		choices[policy.DeepTier].add(model.DeepFeatures(nil, board, move), t.Visits[move.Point.Cell()])
	}
	for tier := range choices {
		if choices[tier].normalised() {
			l[tier] = append(l[tier], choices[tier])
		}
	}
}

type tierWeights = [policy.FeatureCount]float32

// descend fits a softmax to the visits with AdaGrad, and reports its loss on the last twentieth, held out.
func descend(weights *tierWeights, choices []choice) {
	const epochs, rate, decay, floor = 6, 0.12, 0.5, 0.15
	training, heldOut := choices[:len(choices)*19/20], choices[len(choices)*19/20:]
	var squares, gradient tierWeights
	dice, start := rand.New(rand.NewPCG(1, 1)), *weights
	for range epochs {
		for _, index := range dice.Perm(len(training)) {
			c := training[index]
			for move, chance := range predict(weights, c) {
				for _, feature := range c.features[move] {
					gradient[feature] += chance - c.shares[move]
				}
			}
			for _, features := range c.features {
				for _, feature := range features {
					squares[feature] += gradient[feature] * gradient[feature]
					weights[feature] -= rate * gradient[feature] / float32(math.Sqrt(float64(squares[feature]+floor*floor)))
					gradient[feature] = 0
				}
			}
		}
		for feature := range weights {
			weights[feature] -= (weights[feature] - start[feature]) * rate * decay / float32(math.Sqrt(float64(squares[feature]+1)))
		}
	}
	log.Printf("%d positions; held-out cross-entropy %.3f, from %.3f", len(choices), crossEntropy(weights, heldOut), crossEntropy(&start, heldOut))
}

func crossEntropy(weights *tierWeights, choices []choice) (mean float64) {
	for _, c := range choices {
		for move, chance := range predict(weights, c) {
			mean -= float64(c.shares[move]) * math.Log(float64(chance)) / float64(len(choices))
		}
	}
	return mean
}

func predict(weights *tierWeights, c choice) []float32 {
	chances := make([]float32, len(c.features))
	var total float32
	for move, features := range c.features {
		var sum float32
		for _, feature := range features {
			sum += weights[feature]
		}
		chances[move] = float32(math.Exp(float64(sum)))
		total += chances[move]
	}
	for move := range chances {
		chances[move] /= total
	}
	return chances
}
