package hex

import (
	"math/rand/v2"
	"slices"

	"tavoliere/internal/engine/grid"
)

// Exercise is a kind of practice board.
type Exercise uint8

// The kinds, which a set takes in turn.
const (
	PlainWin Exercise = iota
	// NearMiss would be a win if both diagonals joined cells.
	NearMiss
	// DoublesBack has a chain that steps back towards its first side.
	DoublesBack
	NoWinner
	exerciseCount
)

// PracticeSet draws boards of the exam's size, of every kind and for both
// players. A board with a winner has exactly one winning chain.
func PracticeSet(count int, dice *rand.Rand) []Board {
	boards := make([]Board, count)
	for i := range boards {
		round := i / int(exerciseCount)
		player := []Player{X, O}[(i/2+round)%2]
		for drawn := false; !drawn; {
			boards[i], drawn = drawExercise(Exercise(i%int(exerciseCount)), player, dice)
		}
	}
	// The place of a file in the set must not give its answer away.
	dice.Shuffle(count, func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
	return boards
}

func drawExercise(kind Exercise, p Player, dice *rand.Rand) (Board, bool) {
	board := Board{size: ExamSize}
	chain := board.layChain(p, dice)
	if chain == nil || kind == DoublesBack && !doublesBack(chain, p) {
		return board, false
	}
	board.scatter(p, chain, dice)
	if kind == PlainWin || kind == DoublesBack {
		return board, true
	}
	cut := 1 + dice.IntN(len(chain)-2)
	before, after := chain[cut-1], chain[cut+1]
	across := grid.Cell{Col: 1, Row: 1}
	board.Set(chain[cut], []Player{Nobody, p.Opponent()}[dice.IntN(2)])
	return board, (before.Plus(across) == after || after.Plus(across) == before) == (kind == NearMiss) && board.Winner() == Nobody
}

// layChain walks at random from side to side without touching its own track,
// and returns nil if it gets stuck.
func (b *Board) layChain(p Player, dice *rand.Rand) []grid.Cell {
	cell := grid.Cell{Row: dice.IntN(b.size)}
	if p == O {
		cell = cell.Mirror()
	}
	chain := []grid.Cell{cell}
	for b.Set(cell, p); !b.onLastSide(cell, p); b.Set(cell, p) {
		var options []grid.Cell
		for next := range b.Neighbours(cell) {
			touches := func(earlier grid.Cell) bool { return earlier == next || Touch(earlier, next) }
			if !b.onFirstSide(next, p) && !slices.ContainsFunc(chain[:len(chain)-1], touches) {
				options = append(options, next)
			}
		}
		if len(options) == 0 {
			return nil
		}
		cell = options[dice.IntN(len(options))]
		chain = append(chain, cell)
	}
	return chain
}

func doublesBack(chain []grid.Cell, p Player) bool {
	return !slices.IsSortedFunc(chain, func(a, b grid.Cell) int { return p.Progress(a) - p.Progress(b) })
}

// scatter adds stones of both players, but none that opens a second way across.
func (b *Board) scatter(p Player, chain []grid.Cell, dice *rand.Rand) {
	free := b.Cells(Nobody)
	dice.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	for _, cell := range free[:len(free)*2/3] {
		b.Set(cell, []Player{X, O}[dice.IntN(2)])
		if b.At(cell) == p && b.makesDetour(cell, chain) {
			b.Set(cell, Nobody)
		}
	}
}

// makesDetour reports whether the stones joined to a cell, off the chain, touch
// more than one thing among the chain's cells and the two sides.
func (b *Board) makesDetour(cell grid.Cell, chain []grid.Cell) bool {
	const firstSide, lastSide = -1, -2
	p := b.At(cell)
	touched := map[int]bool{}
	group := []grid.Cell{cell}
	for i := 0; i < len(group); i++ {
		if b.onFirstSide(group[i], p) {
			touched[firstSide] = true
		}
		if b.onLastSide(group[i], p) {
			touched[lastSide] = true
		}
		for next := range b.Neighbours(group[i]) {
			if at := slices.Index(chain, next); at >= 0 {
				touched[at] = true
			} else if b.At(next) == p && !slices.Contains(group, next) {
				group = append(group, next)
			}
		}
	}
	return len(touched) > 1
}

// WonBoard draws a board of the exam's size on which somebody has won, by exactly one chain.
func WonBoard(dice *rand.Rand) Board {
	kind, player := []Exercise{PlainWin, DoublesBack}[dice.IntN(2)], []Player{X, O}[dice.IntN(2)]
	for {
		if board, drawn := drawExercise(kind, player, dice); drawn {
			return board
		}
	}
}
