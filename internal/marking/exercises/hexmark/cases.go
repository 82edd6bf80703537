package hexmark

import (
	"slices"
	"strings"
	"sync"

	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/marking/trial"
)

// Case is a board, and a player to ask about.
type Case struct {
	Board  hex.Board
	Player hex.Player
}

func (c Case) hasWon() bool { return c.Board.Check(c.Player).Won() }

// simpleCases counts the first ones: a straight chain and a broken one, for each player.
const simpleCases = 4

// traps is boards for x, simplest first: its stones, and after a slash the opponent's.
// Each is mirrored for o. "A5-I5" is a straight run.
var traps = []string{
	"A5-I5",
	"A5-D5 F5-I5 / E5",
	"A1-I1",
	"A9-I9",
	"A5-H5",
	"B5-I5",
	"E1-E9",                        // the other player's sides
	"A9-I1",                        // the diagonal that connects
	"A1-I9",                        // the one that does not
	"A3-D3 D4-D6 E6-I6",            // a step down
	"A7-D7 D6-D3 E3-I3",            // a step up
	"A2-C2 A7-I7 / A1",             // the first start is a dead end
	"A2-I2 A7-C7 / A9",             // and the last
	"A5-I5 C4-C2 D6-D8 G4 H3",      // branches to leave out of the chain
	"A5-C5 D4-E4 C6-D6 E5 / F5-I5", // a ring that leads nowhere
	"A2-E2 E3 D4 C5 C6-I6",         // back, down the diagonal
	"A1-F1 F2 F3-B3 B4 B5-I5",      // straight back
	"A9-F9 G8 G7-C7 C6 C5 D4-I4",   // back, going up
	"A4-D4 E5-I5 / D5 E4",          // a gap that only the wrong diagonal crosses
	"F2-I2 A3-E3 / F3 E2",          // a link that only the right one makes
	"E1-I1 A2-B2 A9 I9",            // nothing joins one edge to the next row
	"/ A5-I5",                      // the opponent's stones
	"A1-H1 H2 H3-B3 B4 B5-H5 H6 H7-B7 B8 B9-I9", // longer than any fixed guess
}

// Cases is what every program is asked.
var Cases = sync.OnceValue(func() (cases []Case) {
	for _, trap := range traps {
		mine, theirs, _ := strings.Cut(trap, "/")
		for _, player := range []hex.Player{hex.X, hex.O} {
			board, _ := hex.NewBoard(hex.ExamSize)
			place(&board, mine, player)
			place(&board, theirs, player.Opponent())
			if player == hex.O {
				board = board.Mirrored()
			}
			cases = append(cases, Case{board, player})
		}
	}
	for _, board := range hex.PracticeSet(5, dice.Seeded(15)) {
		cases = append(cases, Case{board, hex.X}, Case{board, hex.O})
	}
	return cases
})

// Takes is true of any board.
func (Exercise) Takes(own trial.OwnCase) bool { return own.Hex != nil }

// casesOf is ours, and then the teacher's.
func casesOf(record trial.Record) []Case {
	cases := slices.Clip(Cases())
	for _, own := range record.Own {
		if (Exercise{}).Takes(own) {
			cases = append(cases, Case{own.Hex.Board(), hex.X}, Case{own.Hex.Board(), hex.O})
		}
	}
	return cases
}

func place(board *hex.Board, runs string, owner hex.Player) {
	for _, cell := range trial.Cells(runs) {
		board.Set(cell, owner)
	}
}
