package judge

import (
	"slices"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
)

// SeaCase is a board and some shots.
type SeaCase struct {
	Board battleship.Board
	Cells []grid.Cell
	// Heard is the program's answers, as far as they could be read.
	Heard []battleship.Answer
	// Shown counts the shots up to the one in question.
	Shown int
	// Differing is where its saved file is wrong.
	Differing battleship.Area
}

// seaCase makes a case from its ships, the cells hit before it was saved, and its shots.
func seaCase(ships, struck, shots string) SeaCase {
	c := SeaCase{Cells: cellsOf(shots)}
	for _, cell := range cellsOf(ships) {
		c.Board.Set(cell, battleship.Intact)
	}
	for _, cell := range cellsOf(struck) {
		c.Board.Set(cell, battleship.Struck)
	}
	return c
}

// seaProbe's hits would be misses in any other notation, and the other way round.
var seaProbe = seaCase("C5-C6 F2-G2", "", "C5 E3 G2 B4")

// seaCases are simplest first. Each leaves a ship afloat, since a program may stop
// when none is, and ends in water, since it may ask again after a repeated shot.
func seaCases() (cases []SeaCase) {
	for _, c := range [][3]string{
		{"D4 B7-C7", "", "F2 D4 G6"},
		{"C3-D3 G7", "", "C3 D3 F5"},
		{"C3-C4 G7", "", "C4 C3 F5"},
		{"C3-D3 G7", "", "D3 D3 C3 C3 F5"},
		{"C3-E3 G7", "", "C3 D3 E3 F5"},
		{"C3-E3 G7", "", "D3 C3 E3 F5"},
		{"C3-E3 G7", "", "D3 E3 C3 F5"},
		{"C3-C5 G7", "", "C4 C3 C5 F5"},
		{"C3-C5 G7", "", "C4 C5 C3 F5"},
		{"C2-F2 B4-B7 G7", "", "D2 E2 F2 C2 B5 B6 B7 B4 F5"},
		{"C2-F2 B4-B7 G7", "", "E2 D2 C2 F2 B6 B5 B4 B7 F5"},
		{"C2-F2 B4-B7 G7", "", "C2 F2 D2 E2 B7 B4 B6 B5 F5"},
		// Edges and corners: a ship's last cell on each, and ships that meet only past one.
		{"A1 H1 A8 H8 D4", "", "A1 H1 A8 H8 F5"},
		{"A3-B3 G5-H5 D1-D2 E7-E8 B6", "", "B3 A3 G5 H5 D2 D1 E7 E8 F3"},
		{"A1-C1 H2-H4 F8-H8 A5-A7 D4", "", "A1-C1 H4-H2 H8-F8 A5-A7 F5"},
		{"G2-H2 A3-B3 A6 H5", "", "G2 H2 A6 F7"},
		{"G2-H2 A3-B3 D1 D8", "", "B3 A3 D8 F6"},
		// Another ship in the same line, one cell of water away.
		{"B2-C2 E2-F2 D5-D6 D8", "", "B2 C2 D6 D5 G6"},
		{"B2-C2 E2-F2 D4 D6-D7", "", "F2 E2 D6 D7 G6"},
		// A game that was saved half way.
		{"C3-E3 B6-B7 G7", "C3 D3 B6", "C3 E3 B7 F5"},
	} {
		cases = append(cases, seaCase(c[0], c[1], c[2]))
	}
	return cases
}

// wronglyAnswered is a case's answers under a faulty rule. across is for one that looks along a single axis.
func wronglyAnswered(c SeaCase, mistake Finding, rules battleship.Rules, across bool) (answers []battleship.Answer) {
	board := c.Board
	for _, cell := range c.Cells {
		shot := board.Fire(cell, rules)
		intact := slices.IndexFunc(shot.Scan, func(seen battleship.Look) bool { return seen.Found == battleship.Intact })
		beside := battleship.AreaOf(cell).WithSides()&board.Where(battleship.Intact) != 0
		switch {
		case shot.Answer == battleship.AlreadyHit && mistake == HitsAgain:
			shot.Answer = battleship.Hit
		case shot.Answer == battleship.Sunk && mistake == NeverSunk:
			shot.Answer = battleship.Hit
		case intact < 0:
		case mistake == SunkAtOnce, mistake == SunkTooEarly && !beside, mistake == SunkAlongOneAxis && (shot.Scan[intact].Cell.Row == cell.Row) != across:
			shot.Answer = battleship.Sunk
		}
		answers = append(answers, shot.Answer)
	}
	return answers
}

func seaMistake(cases []Case, rules battleship.Rules) Finding {
	for _, mistake := range []Finding{SunkTooEarly, SunkAlongOneAxis, SunkAtOnce, NeverSunk, HitsAgain} {
		for _, across := range []bool{false, true} {
			differs := func(c Case) bool {
				return c.Sea != nil && c.Sea.Heard != nil && !slices.Equal(c.Sea.Heard, wronglyAnswered(*c.Sea, mistake, rules, across))
			}
			if !slices.ContainsFunc(cases, differs) {
				return mistake
			}
		}
	}
	return Nothing
}
