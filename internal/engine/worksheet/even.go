package worksheet

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/practice"
	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/hex/puzzle"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/engine/tris"
)

// An even page is drawn again until it asks for just as much work as every other.

// until draws until something is wanted.
func until[T any](draw func() T, wanted func(T) bool) T {
	for {
		if drawn := draw(); wanted(drawn) {
			return drawn
		}
	}
}

// DrawEvenHex draws a chain as long as the exam's, which turns back once, and a puzzle that is won in three moves.
func DrawEvenHex(ctx context.Context, dice *rand.Rand) (page Hex, err error) {
	const chainCells, movesToWin = 14, 3
	page.Won = until(func() hex.Board { return hex.WonBoard(dice) }, func(board hex.Board) bool {
		verdict := board.Check(board.Winner())
		return len(verdict.Chain) == chainCells && stepsBack(verdict) == 1
	})
	for {
		page.Puzzle, err = puzzle.Draw(ctx, puzzleSize, puzzleStones, dice)
		board, mover := page.Puzzle.Board, page.Puzzle.Mover
		if err != nil || !winsWithin(board, mover, movesToWin-1) && winsWithin(board, mover, movesToWin) {
			return page, err
		}
	}
}

// stepsBack counts the chain's steps towards the side that it started from.
func stepsBack(verdict hex.Verdict) (count int) {
	for i, cell := range verdict.Chain[1:] {
		if verdict.Player.Progress(cell) < verdict.Player.Progress(verdict.Chain[i]) {
			count++
		}
	}
	return count
}

// winsWithin reports whether the mover can force a chain with so many more stones.
func winsWithin(board hex.Board, mover hex.Player, stones int) bool {
	missing, possible := board.Missing(mover)
	if !possible || len(missing) > stones {
		return false
	}
	if len(missing) <= 1 {
		return true
	}
	for _, cell := range board.Cells(hex.Nobody) {
		after := board
		after.Set(cell, mover)
		if !canHoldOut(after, mover.Opponent(), stones-1) {
			return true
		}
	}
	return false
}

// canHoldOut reports whether the defender has a reply that outlasts so many of the opponent's stones.
func canHoldOut(board hex.Board, defender hex.Player, stones int) bool {
	for _, cell := range board.Cells(hex.Nobody) {
		after := board
		after.Set(cell, defender)
		if !winsWithin(after, defender.Opponent(), stones) {
			return true
		}
	}
	return false
}

// DrawEvenTris draws a won board and a drawn one, tactics with four free cells, and a lesson of four symbols that fills all three bytes.
func DrawEvenTris(dice *rand.Rand) (page Tris) {
	const freeInTactic, freeInLesson, leastCode = 4, 5, 1 << 16
	for i, place := range dice.Perm(len(page.Full)) {
		page.Full[place] = playUntil(dice, func(turn Turn) bool {
			verdict := turn.Board.Judge(tris.ByPairs)
			return verdict.Pairs != nil && (verdict.Winner == tris.Empty) == (i == 0)
		}).Board
	}
	for i, wins := range dice.Perm(len(page.Tactic)) {
		page.Tactic[i] = playUntil(dice, func(turn Turn) bool {
			return len(turn.Board.Cells(tris.Empty)) == freeInTactic && turn.isTactic(wins)
		})
	}
	page.Lesson = until(func() tris.Lesson { return drawLesson(dice, freeInLesson) }, func(lesson tris.Lesson) bool { return lesson.Code() >= leastCode })
	return page
}

// EvenBattleship draws pages whose shots get each answer equally often, in whatever order.
func EvenBattleship(ctx context.Context, count int, rules battleship.Rules, dice *rand.Rand) (pages []practice.Exercise, err error) {
	const drawsForOne = 8
	wanted := map[battleship.Answer]int{battleship.Miss: 4, battleship.Hit: 6, battleship.Sunk: 4, battleship.AlreadyHit: 3}
	if rules == battleship.Basic {
		wanted = map[battleship.Answer]int{battleship.Miss: 4, battleship.Hit: 10, battleship.AlreadyHit: 3}
	}
	for len(pages) < count {
		drawn, err := practice.Set(ctx, drawsForOne*(count+1), rules, dice)
		if err != nil {
			return nil, err
		}
		for _, page := range drawn {
			answers := map[battleship.Answer]int{}
			for _, shot := range page.Shots {
				answers[shot.Answer]++
			}
			if maps.Equal(answers, wanted) {
				pages = append(pages, page)
			}
		}
	}
	return pages[:count], nil
}

// DrawEvenCellar draws numbers of two digits, and four sums of which two need a carry.
func DrawEvenCellar(dice *rand.Rand) Cellar {
	return until(func() Cellar { return DrawCellar(dice) }, func(page Cellar) bool {
		bottles, carries := map[string]cellar.Count{}, 0
		for _, entry := range slices.Concat(page.Stock[:], page.Deliveries[:]) {
			if entry.Bottles < 10 {
				return false
			}
			if bottles[entry.Name]%10+entry.Bottles%10 >= 10 {
				carries++
			}
			bottles[entry.Name] += entry.Bottles
		}
		return carries == 2
	})
}

// DrawEvenSchedina draws five columns that have all three signs, and one that lacks a sign. None has a sign four times.
func DrawEvenSchedina(dice *rand.Rand) Schedina {
	return until(func() Schedina { return DrawSchedina(dice) }, func(page Schedina) bool {
		zeros := 0
		for _, column := range page {
			for _, sign := range schedina.Signs {
				switch count := column.Count(sign); {
				case count > 3:
					return false
				case count == 0:
					zeros++
				}
			}
		}
		return zeros == 1
	})
}
