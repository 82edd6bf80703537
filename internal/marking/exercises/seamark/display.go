package seamark

import (
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/marking/converse"
)

// look is what a cell may be drawn as. Any symbols will do, and a ship that is not hit may be hidden.
type look uint8

const (
	openWater look = iota
	missed
	afloat
	struck
	lookCount
)

type picture [battleship.Size][battleship.Size]look

func pictureOf(c shots, mirrored bool) (p picture) {
	board := c.after()
	for cell := range grid.All(battleship.Size) {
		seen := map[battleship.Square]look{battleship.Intact: afloat, battleship.Struck: struck}[board.At(cell)]
		if seen == openWater && slices.Contains(c.cells, cell) {
			seen = missed
		}
		if mirrored {
			cell = cell.Mirror()
		}
		p[cell.Row][cell.Col] = seen
	}
	return p
}

// part is the rows, and the columns, that a display has: from the first up to the second.
type part struct{ rows, cols [2]int }

var (
	wholeBoard = part{[2]int{0, 8}, [2]int{0, 8}}
	// shortBoards are what a loop's wrong bound leaves.
	shortBoards = []part{
		{[2]int{0, 7}, [2]int{0, 8}}, {[2]int{1, 8}, [2]int{0, 8}}, {[2]int{0, 8}, [2]int{0, 7}}, {[2]int{0, 8}, [2]int{1, 8}},
		{[2]int{0, 7}, [2]int{0, 7}}, {[2]int{1, 8}, [2]int{1, 8}},
	}
)

// spacing is where a board lies among some lines.
type spacing struct{ top, down, left, across int }

// isDrawnIn looks for the picture at every even spacing, with the output's blanks and without them.
func (p picture) isDrawnIn(output string, within part) bool {
	const mostLines, mostDown, mostLeft, mostAcross = 150, 3, 48, 6
	var spaced, packed [][]rune
	for line := range strings.Lines(output) {
		if len(spaced) < mostLines {
			spaced, packed = append(spaced, []rune(line)), append(packed, slices.DeleteFunc([]rune(line), unicode.IsSpace))
		}
	}
	for _, lines := range [][][]rune{spaced, packed} {
		for top := range lines {
			for down := 1; down <= mostDown; down++ {
				for left := range min(mostLeft, len(lines[top])) {
					for across := 1; across <= mostAcross; across++ {
						if p.fits(lines, within, spacing{top, down, left, across}) {
							return true
						}
					}
				}
			}
		}
	}
	return false
}

// fits reports whether each look has one symbol there, and a hit's is not that of water.
func (p picture) fits(lines [][]rune, within part, at spacing) bool {
	var symbols [lookCount]rune
	for row := within.rows[0]; row < within.rows[1]; row++ {
		for col := within.cols[0]; col < within.cols[1]; col++ {
			y, x := at.top+(row-within.rows[0])*at.down, at.left+(col-within.cols[0])*at.across
			if y >= len(lines) || x >= len(lines[y]) {
				return false
			}
			if symbol := &symbols[p[row][col]]; *symbol == 0 {
				*symbol = lines[y][x]
			} else if *symbol != lines[y][x] {
				return false
			}
		}
	}
	return symbols[struck] != symbols[openWater]
}

// displayed is what a run shows when asked to, or else all that it writes after the probe's shots.
func displayed(run converse.Transcript) string {
	asked := run.Did(converse.Show)
	return run.OutputOf(func(turn converse.Turn) bool {
		return turn.Moves == len(probe().cells) && (turn.Doing == converse.Show || !asked)
	})
}
