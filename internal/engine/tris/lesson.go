package tris

import (
	"fmt"
	"strconv"
)

// Situation is a board seen by the player about to move, as a number in base 3
// with A1 as its first digit: 0 is empty, 1 mine and 2 theirs.
type Situation uint16

// SituationCodes is 3⁹, the number of codes, reachable or not.
const SituationCodes = 19683

// SituationOf encodes a board for the player about to move.
func SituationOf(board Board, mover Symbol) Situation {
	var code Situation
	for _, symbol := range board.cells {
		code *= 3
		switch symbol {
		case mover:
			code++
		case mover.Opponent():
			code += 2
		}
	}
	return code
}

// Board decodes the situation, with the given symbol as the mover's.
func (s Situation) Board(mover Symbol) Board {
	var board Board
	for cell := CellCount - 1; cell >= 0; cell-- {
		board.cells[cell] = [...]Symbol{Empty, mover, mover.Opponent()}[s%3]
		s /= 3
	}
	return board
}

// Digits writes the situation in base 3, a row at a time.
func (s Situation) Digits() string {
	digits := fmt.Sprintf("%09s", strconv.FormatInt(int64(s), 3))
	return digits[:3] + " " + digits[3:6] + " " + digits[6:]
}

// Lesson is one human move: the situation before it and the cell played.
type Lesson struct {
	Situation Situation
	Cell      Cell
}

// LessonCode is situation × 9 + cell. It is below 2¹⁸, so it fits in 3 bytes.
type LessonCode uint32

// LessonCodes is the number of codes, legal or not.
const LessonCodes = SituationCodes * CellCount

// Code packs the lesson.
func (l Lesson) Code() LessonCode { return LessonCode(l.Situation)*CellCount + LessonCode(l.Cell) }

// Lesson unpacks a code below LessonCodes.
func (c LessonCode) Lesson() Lesson { return Lesson{Situation(c / CellCount), Cell(c % CellCount)} }

// LegalMoves lists the cells that a game can contain as the next move.
func (s Situation) LegalMoves() []Cell {
	if board := s.Board(X); board.CheckTurn(X) == nil && board.reachable() == nil {
		return board.Cells(Empty)
	}
	return nil
}
