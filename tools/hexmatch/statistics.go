package main

import "math"

// wilson is the 95% score interval of a proportion.
func wilson(wins, games int) (low, high float64) {
	const z = 1.96
	n, p := float64(games), float64(wins)/float64(games)
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return (centre - spread) / (1 + z*z/n), (centre + spread) / (1 + z*z/n)
}

type verdict string

const (
	undecided  verdict = "undecided"
	stronger   verdict = "a is stronger"
	noStronger verdict = "a is no stronger"
)

// sequentialTest is Wald's, between equal strength and a gain in Elo points, with a 10% risk of either error.
func sequentialTest(wins, losses int, gain float64) verdict {
	const risk = 0.1
	expected, bound := 1/(1+math.Pow(10, -gain/400)), math.Log((1-risk)/risk)
	switch evidence := float64(wins)*math.Log(2*expected) + float64(losses)*math.Log(2*(1-expected)); {
	case evidence >= bound:
		return stronger
	case evidence <= -bound:
		return noStronger
	}
	return undecided
}
