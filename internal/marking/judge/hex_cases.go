package judge

import (
	"cmp"
	"slices"
	"strings"

	"tavoliere/internal/engine/dice"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/hextext"
)

// HexCase is a board, a player to ask about, and the chain that the program gave.
type HexCase struct {
	Board  hex.Board
	Player hex.Player
	Chain  []grid.Cell
	// capitals writes the stones in upper case, as the exercise allows.
	capitals bool
}

// hexTraps is boards for x, simplest first: its stones, and after a slash the opponent's.
// Each is mirrored for o. "A5-I5" is a straight run.
var hexTraps = []string{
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

// File is the board as a program is given it.
func (c HexCase) File() string {
	if c.capitals {
		return strings.ToUpper(hextext.Format(c.Board))
	}
	return hextext.Format(c.Board)
}

// HexCases is what every Hex program is asked.
func HexCases() (cases []HexCase) {
	for _, trap := range hexTraps {
		mine, theirs, _ := strings.Cut(trap, "/")
		for _, player := range []hex.Player{hex.X, hex.O} {
			board, _ := hex.NewBoard(hex.ExamSize)
			place(&board, mine, player)
			place(&board, theirs, player.Opponent())
			if player == hex.O {
				board = board.Mirrored()
			}
			cases = append(cases, HexCase{Board: board, Player: player})
		}
	}
	for _, board := range hex.PracticeSet(4, dice.Seeded(15)) {
		cases = append(cases, HexCase{Board: board, Player: hex.X}, HexCase{Board: board, Player: hex.O})
	}
	return append(cases, HexCase{Board: cases[0].Board, Player: hex.X, capitals: true}, HexCase{Board: cases[1].Board, Player: hex.O, capitals: true})
}

func place(board *hex.Board, runs string, owner hex.Player) {
	for _, cell := range cellsOf(runs) {
		board.Set(cell, owner)
	}
}

// cellsOf reads cells and straight runs of them, as this package writes its cases.
func cellsOf(runs string) (cells []grid.Cell) {
	for run := range strings.FieldsSeq(runs) {
		from, to, _ := strings.Cut(run, "-")
		cell, _ := grid.Parse(from)
		last, _ := grid.Parse(cmp.Or(to, from))
		step := grid.Cell{Col: cmp.Compare(last.Col, cell.Col), Row: cmp.Compare(last.Row, cell.Row)}
		for ; cell != last; cell = cell.Plus(step) {
			cells = append(cells, cell)
		}
		cells = append(cells, last)
	}
	return cells
}

// hexRule is a way to decide who has won, with perhaps one thing wrong.
type hexRule struct {
	mistake Finding
	steps   []grid.Cell
}

func faultyHexRules() []hexRule {
	sides := []grid.Cell{{Col: 1}, {Col: -1}, {Row: 1}, {Row: -1}}
	across := []grid.Cell{{Col: 1, Row: 1}, {Col: -1, Row: -1}}
	rules := []hexRule{
		{NeverWins, nil}, {EightNeighbours, slices.Concat(hex.Steps[:], across)}, {FourNeighbours, sides}, {WrongDiagonal, slices.Concat(sides, across)},
		{SidesExchanged, hex.Steps[:]}, {NeverStepsBack, hex.Steps[:]}, {FirstStartOnly, hex.Steps[:]}, {StopsShort, hex.Steps[:]},
	}
	for i := range hex.Steps {
		rules = append(rules, hexRule{MissesNeighbour, slices.Delete(slices.Clone(hex.Steps[:]), i, i+1)})
	}
	return rules
}

func (r hexRule) wins(c HexCase) bool {
	progress, goal := c.Player.Progress, hex.ExamSize-1
	switch r.mistake {
	case SidesExchanged:
		progress = c.Player.Opponent().Progress
	case StopsShort:
		goal--
	}
	reached := slices.DeleteFunc(c.Board.Cells(c.Player), func(cell grid.Cell) bool { return progress(cell) > 0 })
	if r.mistake == FirstStartOnly {
		reached = reached[:min(len(reached), 1)]
	}
	for i := 0; i < len(reached); i++ {
		for _, step := range r.steps {
			next := reached[i].Plus(step)
			if next.Within(hex.ExamSize) && c.Board.At(next) == c.Player && !slices.Contains(reached, next) && (r.mistake != NeverStepsBack || progress(step) >= 0) {
				reached = append(reached, next)
			}
		}
	}
	return slices.ContainsFunc(reached, func(cell grid.Cell) bool { return progress(cell) == goal })
}
