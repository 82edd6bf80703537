package main

import (
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/policy"
)

// example is a position, with the chance that its playouts should give the mover.
type example struct {
	position hex.Position
	chance   float64
}

// examples judges each position by the searches that followed it and by the game's end.
func examples(games []game, caution float64) (all []example) {
	const later = 0.8 // the share of a position's chance that comes from later moves
	for _, played := range games {
		chances, chanceOfO := make([]float64, len(played.Turns)), 0.0
		if played.Winner == hex.O {
			chanceOfO = 1
		}
		for i := len(played.Turns) - 1; i >= 0; i-- {
			forMover := func(chance float64) float64 { return math.Abs(float64(i%2) - chance) } // o has the even turns
			chanceOfO = later*chanceOfO + (1-later)*forMover(played.Turns[i].Chance)
			chances[i] = 0.5 + (forMover(chanceOfO)-0.5)*(1-caution)
		}
		for i, position := range played.positions() {
			all = append(all, example{*position, chances[i]})
		}
	}
	return all
}

// balancer does simulation balancing: it moves the playouts' weights until their
// mean result agrees with the examples, whether or not their moves look good.
type balancer struct {
	model        *policy.Model
	dice         policy.Dice
	start, board policy.Board
	traces       []policy.Trace
}

func balance(args []string) error {
	const batch, playouts, floor, reports = 32, 32, 1e-4, 5
	flags := flag.NewFlagSet("balance", flag.ExitOnError)
	steps, rate := flags.Int("steps", 4000, "batches to learn from"), flags.Float64("rate", 0.15, "learning rate")
	caution := flags.Float64("caution", 0.3, "how far the examples' chances are drawn towards a half")
	weights, games, err := load(flags, args)
	if err != nil {
		return err
	}
	training, heldOut := examples(games[len(games)/12:], *caution), examples(games[:len(games)/12], *caution)
	b, dice := &balancer{model: policy.NewModel(weights), traces: make([]policy.Trace, playouts)}, rand.New(rand.NewPCG(1, 1))
	var squares tierWeights
	for step := 0; ; step++ {
		if step%max(*steps/reports, 1) == 0 {
			log.Printf("step %d on %d positions: held-out correlation %.3f", step, len(training), b.correlation(heldOut))
		}
		if step == *steps {
			break
		}
		var gradient tierWeights
		for range batch {
			b.addGradient(&gradient, &training[dice.IntN(len(training))])
		}
		for feature, slope := range gradient {
			squares[feature] += slope * slope
			weights[policy.PlayoutTier][feature] -= float32(*rate) * slope / float32(math.Sqrt(float64(squares[feature]+floor)))
		}
		b.model = policy.NewModel(weights)
	}
	_, err = os.Stdout.Write(weights.Bytes())
	return err
}

// result is 1 if the mover wins a playout from the start, and else 0.
func (b *balancer) result(trace *policy.Trace) float64 {
	b.board.CopyFrom(&b.start)
	if b.model.PlayOut(&b.board, &b.dice, trace) == b.start.Mover {
		return 1
	}
	return 0
}

// addGradient estimates the slope of the squared error of the playouts' mean.
func (b *balancer) addGradient(gradient *tierWeights, e *example) {
	b.start = *policy.NewBoard(&e.position)
	results, wins, count := make([]float64, len(b.traces)), 0.0, float64(len(b.traces))
	for i := range b.traces {
		b.traces[i] = b.traces[i][:0]
		results[i] = b.result(&b.traces[i])
		wins += results[i]
	}
	for i, trace := range b.traces {
		others := (wins - results[i]) / (count - 1) // a mean that included this playout would bias the product
		factor := float32((others - e.chance) * (results[i] - others) / count)
		for _, slope := range trace {
			gradient[slope.Feature] += factor * slope.Value
		}
	}
}

func (b *balancer) correlation(all []example) float64 {
	const playouts = 150
	var product, ours, theirs float64
	for _, e := range all {
		b.start = *policy.NewBoard(&e.position)
		lead := -0.5
		for range playouts {
			lead += b.result(nil) / playouts
		}
		product, ours, theirs = product+lead*(e.chance-0.5), ours+lead*lead, theirs+(e.chance-0.5)*(e.chance-0.5)
	}
	return product / math.Sqrt(ours*theirs)
}
