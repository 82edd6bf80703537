package seamark

import (
	"slices"
	"sync"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// shots is a board, and the cells to fire at.
type shots struct {
	board battleship.Board
	cells []grid.Cell
}

// shotsAt makes a case from its ships, the cells hit before it was saved, and its shots.
func shotsAt(ships, struck, cells string) shots {
	c := shots{cells: trial.Cells(cells)}
	for _, cell := range trial.Cells(ships) {
		c.board.Set(cell, battleship.Intact)
	}
	for _, cell := range trial.Cells(struck) {
		c.board.Set(cell, battleship.Struck)
	}
	return c
}

// after is the board once the shots are fired.
func (c shots) after() battleship.Board {
	for _, cell := range c.cells {
		c.board.Fire(cell, battleship.Full)
	}
	return c.board
}

// probe's hits would be misses in any other notation, and it sinks nothing.
func probe() shots { return shotsAt("C5-C6 F2-G2 E7-G7 A1", "", "C5 E3 G2 F7 B4 D2") }

// outside is cells just off each side.
var outside = []grid.Cell{{Col: 2, Row: battleship.Size}, {Col: battleship.Size, Row: 2}, {Col: 2, Row: -1}, {Col: -1, Row: 2}}

// simpleCases counts the first ones, from which a program's phrases are learnt.
const simpleCases = 4

// cases are simplest first. Each leaves a ship afloat, since a program may stop
// when none is, and ends in water, since it may ask again after a repeated shot.
var cases = sync.OnceValue(func() (all []shots) {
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
		all = append(all, shotsAt(c[0], c[1], c[2]))
	}
	return all
})

// Takes is true of a lawful board on which some shot leaves a ship afloat.
func (e Exercise) Takes(own trial.OwnCase) bool {
	if own.Sea == nil || own.Sea.Board().Allows(e.Rules) != nil {
		return false
	}
	ships, _ := own.Sea.Board().Ships()
	return (e.Rules == battleship.Basic || len(ships.Contacts()) == 0) && len(ownShots(*own.Sea).cells) > 1
}

// ownShots keeps to what the exercise settles: no shot into the same water twice, a ship left afloat, and water at the end.
func ownShots(own verdict.SeaPicture) shots {
	const mostShots = 24
	c, wanted := shots{board: own.Board()}, own.Shots
	if len(wanted) == 0 {
		wanted = own.Intact
	}
	for _, cell := range wanted {
		longer := shots{c.board, append(slices.Clone(c.cells), cell)}
		isAllowed := cell.Within(battleship.Size) && (c.board.At(cell) != battleship.Water || !slices.Contains(c.cells, cell))
		if isAllowed && len(c.cells) < mostShots && !longer.after().Defeated() {
			c = longer
		}
	}
	if water := c.board.Where(battleship.Water) &^ battleship.AreaOf(c.cells...); water != 0 {
		c.cells = append(c.cells, water.First())
	}
	return c
}

// casesOf is ours, and then the teacher's.
func casesOf(record trial.Record, rules battleship.Rules) []shots {
	all := slices.Clip(cases())
	for _, own := range record.Own {
		if (Exercise{rules}).Takes(own) {
			all = append(all, ownShots(*own.Sea))
		}
	}
	return all
}

// reloading fires at what the first case has left.
func reloading() shots { return shots{cases()[0].after(), trial.Cells("D4 B7 H2")} }
