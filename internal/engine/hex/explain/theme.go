package explain

import (
	"context"
	"slices"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// Theme is the idea that a winning move shows. The values stand in the book of puzzles.
type Theme string

// The themes.
const (
	Ladder   Theme = "ladder"
	Fork     Theme = "fork"
	Template Theme = "template"
	Bridge   Theme = "bridge"
	Block    Theme = "block"
)

// ThemeOf names the idea of the only winning move, by the first of these that holds: the proved
// line has a ladder; the stone forks; it makes an edge template of more than two cells; it makes
// a bridge, to a stone or an edge. Otherwise it blocks, since the opponent wins if it is not played.
func ThemeOf(ctx context.Context, board hex.Board, move hex.Move) Theme {
	if HasLadder(LineFrom(ctx, board, move, move.Player)) {
		return Ladder
	}
	if Forks(board, move) {
		return Fork
	}
	board.Set(move.Cell, move.Player)
	theme := Block
	for _, link := range Look(&board, move.Player.Opponent()).Links {
		switch far, mine := link.otherEnd(move.Cell); {
		case mine && link.IsBridge():
			theme = Bridge
		case mine && !far.Within(board.Size()):
			return Template
		}
	}
	return theme
}

// HasLadder reports whether, somewhere in a line, both players put three stones in a row, side by side.
func HasLadder(line []grid.Cell) bool {
	const stones = 6
	for ; len(line) >= stones; line = line[1:] {
		step := grid.Cell{Col: line[2].Col - line[0].Col, Row: line[2].Row - line[0].Row}
		runs := hex.Touch(line[0], line[1]) && hex.Touch(line[0], line[2])
		for i := 2; i < stones; i++ {
			runs = runs && line[i] == line[i-2].Plus(step)
		}
		if runs {
			return true
		}
	}
	return false
}

// Forks reports whether a move makes two threats at once: it intrudes into two of the
// opponent's bridges, or it is linked to something by two different ways.
func Forks(board hex.Board, move hex.Move) bool {
	intrusions := 0
	for _, step := range hex.Steps {
		if other := move.Cell.Plus(step); other.Within(board.Size()) && board.At(other) == hex.Nobody {
			// The opponent would answer there, if that saved a bridge.
			after := hex.Position{Board: board, ToMove: move.Player.Opponent(), Played: []hex.Move{move}}
			if _, saves := savedBridge(&after, other); saves {
				intrusions++
			}
		}
	}
	board.Set(move.Cell, move.Player)
	return intrusions > 1 || slices.ContainsFunc(Look(&board, move.Player.Opponent()).Links, func(link Link) bool {
		_, mine := link.otherEnd(move.Cell)
		return mine && link.isForked()
	})
}
