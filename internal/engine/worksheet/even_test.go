package worksheet_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/practice"
	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/worksheet"
)

const pages = 100

// work is what a page asks for, by kinds.
type work map[string]int

// spread is the least and the most of each kind of work in a set.
func spread(page func(*rand.Rand) work) map[string][2]int {
	throws, ranges := dice.Seeded(1), map[string][2]int{}
	for range pages {
		for kind, amount := range page(throws) {
			known, seen := ranges[kind]
			if !seen {
				known = [2]int{amount, amount}
			}
			ranges[kind] = [2]int{min(known[0], amount), max(known[1], amount)}
		}
	}
	return ranges
}

// compare wants no spread in an even set, and some in a plain one, or the measure would be blind.
func compare[Page any](t *testing.T, measure func(Page) work, plain, even func(*rand.Rand) Page) {
	t.Helper()
	before := spread(func(throws *rand.Rand) work { return measure(plain(throws)) })
	after := spread(func(throws *rand.Rand) work { return measure(even(throws)) })
	for _, kind := range slices.Sorted(maps.Keys(before)) {
		t.Logf("%s: %v in a plain set, %v in an even one", kind, before[kind], after[kind])
		if after[kind][0] != after[kind][1] || before[kind][0] == before[kind][1] {
			t.Error(kind)
		}
	}
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

// forces tries every move and every reply.
func forces(board hex.Board, mover hex.Player, moves int) bool {
	for _, cell := range board.Cells(hex.Nobody) {
		after := board
		after.Set(cell, mover)
		wins := after.Check(mover).Won()
		if !wins && moves > 1 {
			wins = true
			for _, reply := range after.Cells(hex.Nobody) {
				next := after
				next.Set(reply, mover.Opponent())
				wins = wins && forces(next, mover, moves-1)
			}
		}
		if wins {
			return true
		}
	}
	return false
}

func TestEvenHex(t *testing.T) {
	compare(t, func(page worksheet.Hex) work {
		winner := page.Won.Winner()
		chain, back, moves := page.Won.Check(winner).Chain, 0, 1
		for i := range chain[1:] {
			back += one(winner == hex.X && chain[i+1].Col < chain[i].Col || winner == hex.O && chain[i+1].Row < chain[i].Row)
		}
		for moves < 4 && !forces(page.Puzzle.Board, page.Puzzle.Mover, moves) {
			moves++
		}
		return work{"cells in the chain": len(chain), "steps back": back, "moves to win the puzzle, up to 4": moves}
	}, func(throws *rand.Rand) worksheet.Hex {
		page, _ := worksheet.DrawHex(t.Context(), throws)
		return page
	}, func(throws *rand.Rand) worksheet.Hex {
		page, _ := worksheet.DrawEvenHex(t.Context(), throws)
		return page
	})
}

func TestEvenTris(t *testing.T) {
	compare(t, func(page worksheet.Tris) work {
		amounts := work{"symbols in the lesson": 9 - len(page.Lesson.Situation.Board(tris.X).Cells(tris.Empty)), "hexadecimal digits": len(fmt.Sprintf("%x", page.Lesson.Code()))}
		for i, full := range page.Full {
			pairs := full.Judge(tris.ByPairs).Pairs
			amounts["pairs"] += len(pairs[tris.X]) + len(pairs[tris.O])
			amounts["free cells for the tactic"] += len(page.Tactic[i].Board.Cells(tris.Empty))
		}
		return amounts
	}, worksheet.DrawTris, worksheet.DrawEvenTris)
}

func TestEvenBattleship(t *testing.T) {
	for _, rules := range []battleship.Rules{battleship.Full, battleship.Basic} {
		inTurn := func(set []practice.Exercise, err error) func(*rand.Rand) practice.Exercise {
			if err != nil {
				t.Fatal(err)
			}
			return func(*rand.Rand) (page practice.Exercise) {
				page, set = set[0], set[1:]
				return page
			}
		}
		compare(t, func(page practice.Exercise) work {
			amounts := work{"shots": len(page.Shots)}
			for _, shot := range page.Shots {
				amounts["repeated shots"] += one(shot.Answer == battleship.AlreadyHit)
				if rules == battleship.Full {
					amounts["sinkings"] += one(shot.Answer == battleship.Sunk)
				}
			}
			return amounts
		}, inTurn(practice.Set(t.Context(), pages, rules, dice.Seeded(1))), inTurn(worksheet.EvenBattleship(t.Context(), pages, rules, dice.Seeded(1))))
	}
}

func TestEvenCellar(t *testing.T) {
	compare(t, func(page worksheet.Cellar) work {
		amounts, list := work{}, page.Stock[:]
		for _, delivery := range page.Deliveries {
			amounts["deliveries of one digit"] += one(delivery.Bottles < 10)
			after, _ := worksheet.Deliver(list, []worksheet.Entry{delivery})
			for i, wine := range list {
				amounts["carries"] += one(after[i].Bottles%10 < wine.Bottles%10)
			}
			list = after
		}
		return amounts
	}, worksheet.DrawCellar, worksheet.DrawEvenCellar)
}

func TestEvenSchedina(t *testing.T) {
	compare(t, func(page worksheet.Schedina) work {
		amounts := work{}
		for _, column := range page {
			amounts["counts of zero"] += 3 - len(slices.Compact(slices.Sorted(slices.Values(column[:]))))
		}
		return amounts
	}, worksheet.DrawSchedina, worksheet.DrawEvenSchedina)
}

func TestNumbers(t *testing.T) {
	spaced := " e 4821 "
	for text, want := range map[string]string{"7": "7", spaced: "E4821", "E-3": "E-3", "007": "7", "E": "", "4821E": "", "": ""} {
		if number, err := worksheet.ParseNumber(text); (err != nil) != (want == "") || err == nil && number.String() != want {
			t.Errorf("%q gives %v, %v", text, number, err)
		}
	}
}
