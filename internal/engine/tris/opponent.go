package tris

import (
	"math/rand/v2"
	"slices"
)

// Opponent is who plays against the first person. Its values are the names used
// on the command line and in stored files, and never change.
type Opponent string

// The first three are the exercise's modes.
const (
	Person          Opponent = "person"
	FixedTactic     Opponent = "tactic"
	LearningMachine Opponent = "learner"
	PerfectPlayer   Opponent = "perfect"
)

// Opponents lists them all.
var Opponents = []Opponent{Person, FixedTactic, LearningMachine, PerfectPlayer}

// IsMachine reports whether the opponent is one of the machines.
func (o Opponent) IsMachine() bool { return o != Person && slices.Contains(Opponents, o) }

// Learns reports whether the opponent needs a memory, and is taught a person's moves.
func (o Opponent) Learns() bool { return o == LearningMachine }

// Machine returns the player of an opponent that IsMachine. Only one that Learns uses the memory.
func (o Opponent) Machine(dice *rand.Rand, rule Rule, memory *Memory) Player {
	switch o {
	case LearningMachine:
		return NewLearner(dice, memory)
	case PerfectPlayer:
		return NewPerfect(dice, rule)
	}
	return NewTactic(dice, rule)
}
