package likeness

import (
	"context"
	"math"
)

// measures is all that is known of each pair of one language.
type measures struct {
	identities        []hash
	distinct          int
	ingredients, runs overlap
	// unusual weighs only the runs that most do not have, and wording weighs the rare phrases.
	unusual, wording overlap
	// phraseRarity has the phrases that two or more have.
	phraseRarity map[hash]float64
	// commonPassages is those that most have.
	commonPassages map[hash]bool
}

// telling is how much one phrase in common adds to a pair's likeness.
var telling = [...]float64{WrongAnswer: 0.9, Comment: 0.75, Message: 0.3, Name: 0.15}

// rare is the rarity of what about a fifth of the class has, besides a pair; common that of what half has.
const (
	rare   = 0.8
	common = 0.5
)

func measure(ctx context.Context, programs []program) measures {
	c := censusOf(programs)
	m := measures{
		ingredients: c.newOverlap(), runs: c.newOverlap(), unusual: c.newOverlap(), wording: c.newOverlap(),
		identities: c.identities, distinct: c.distinct, phraseRarity: map[hash]float64{}, commonPassages: map[hash]bool{},
	}
	for holders := range c.holders(ctx, program.ingredients) {
		m.ingredients.add(holders, c.rarity(holders))
	}
	for holders := range c.holders(ctx, program.runs) {
		rarity := c.rarity(holders)
		m.runs.add(holders, rarity)
		if rarity > common {
			m.unusual.add(holders, (rarity-common)/(1-common))
		}
	}
	for holders := range c.holders(ctx, program.phrases) {
		if rarity, key := c.rarity(holders), holders[0].feature(); len(holders) > 1 {
			m.phraseRarity[key] = rarity
			m.wording.add(holders, rarity*rarity*telling[programs[holders[0].program()].wording[key].kind])
		}
	}
	for holders := range c.holders(ctx, program.passages) {
		if c.rarity(holders) < common {
			m.commonPassages[holders[0].feature()] = true
		}
	}
	return m
}

// score is the likeness of the code. Rare wording raises it, but cannot make unlike code alike.
func (m measures) score(a, b int) float64 {
	code := (2*m.ingredients.ofSmaller(a, b) + m.runs.ofBoth(a, b)) / 3
	return code + (1-code)*code*(1-math.Exp(-m.wording.both(a, b)))
}

// standsApart says whether two programs share more than chance explains. Short programs are alike
// by nature, so the less unusual code they have in common, the nearer to all of it that must be.
func (m measures) standsApart(a, b int) bool {
	const (
		// leastPart is enough of a very long program. To it is added byChance over the evidence.
		leastPart = 0.55
		byChance  = 120
		// Some wording is shared by chance too. Beyond that, each unit counts as so many runs.
		wordingByChance = 0.5
		runsForWording  = 250
		// leastOfSame is about five lines.
		leastOfSame = 100
	)
	shared := m.unusual.both(a, b)
	if m.identities[a] == m.identities[b] {
		return shared >= leastOfSame
	}
	// In a small class, much that is usual happens to be in no other hand-in.
	trust := float64(m.distinct) / float64(m.distinct+2)
	evidence := trust*shared + runsForWording*max(trust*m.wording.both(a, b)-wordingByChance, 0)
	return evidence > 0 && m.unusual.ofSmaller(a, b) >= leastPart+byChance/evidence
}
