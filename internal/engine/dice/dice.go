// Package dice makes the random sources that the engines are given.
package dice

import "math/rand/v2"

// Seeded gives the same throws for the same seed, in every release: teachers
// make a lost answer key again from its seed.
func Seeded(seed int64) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Fresh gives other throws each time.
func Fresh() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// ShortSeed draws a seed that is short enough to note down.
func ShortSeed(dice *rand.Rand) int64 { return 1 + dice.Int64N(99_999) }
