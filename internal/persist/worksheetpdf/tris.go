package worksheetpdf

import (
	"fmt"
	"slices"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/tris"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/persist/lessonfile"
	"tavoliere/internal/persist/vector"
)

const halfWidth = textWidth / 2

func (s *sheet) trisPitch() float64 { return s.either(36, 60) }

func (s *sheet) tris(page worksheet.Tris) {
	boardRoom, indent := tris.Side*s.trisPitch()+s.either(38, 60), s.either(60, 36)
	s.question(s.labels.TrisPairs)
	for i, board := range page.Full {
		verdict, left := board.Judge(tris.ByPairs), margin+float64(i)*halfWidth
		s.trisBoard(at(left+indent, s.y+14), board, slices.Concat(verdict.Pairs[tris.X], verdict.Pairs[tris.O]))
		s.answer(s.labels.Answer, s.words.TrisVerdict(verdict), at(left, s.y+boardRoom), halfWidth-14)
		if s.large {
			s.field("", "", at(left, s.y+boardRoom+44), halfWidth-14)
		}
	}
	s.y += boardRoom + 20

	s.question(s.labels.TrisTactic)
	for i, turn := range page.Tactic {
		left := margin + float64(i)*halfWidth
		s.trisBoard(at(left+indent, s.y+14), turn.Board, nil)
		decision := tris.NewTactic(nil, tris.ByPairs).Move(turn.Board, turn.Mover) // it needs no dice where it can win or block
		s.answer(fmt.Sprintf(s.labels.TrisTurn, strings.ToUpper(turn.Mover.String())), decision.Cell.String(), at(left, s.y+boardRoom), halfWidth-14)
	}
	s.y += boardRoom + 20

	lesson := page.Lesson
	s.question(fmt.Sprintf(s.labels.TrisLesson, lesson.Cell))
	s.trisBoard(at(margin+indent, s.y+14), lesson.Situation.Board(tris.X), nil)
	// The fields are beside the board, or in large print below it.
	left, top := s.either(200, 0), s.y+s.either(24, boardRoom)
	for i, field := range [][2]string{
		{s.labels.TrisDigits, lesson.Situation.Digits()},
		{s.labels.TrisSituation, fmt.Sprint(int(lesson.Situation))},
		{s.labels.TrisCode, fmt.Sprintf("%d × 9 + %d = %d", lesson.Situation, lesson.Cell, lesson.Code())},
		{s.labels.TrisBytes, fmt.Sprintf("% X", lessonfile.Record(lesson))},
	} {
		s.answer(field[0], field[1], at(margin+left, top+float64(i)*s.either(29, 48)), textWidth-left-14)
	}
}

// trisBoard draws a board, and on a key the pairs that were counted.
func (s *sheet) trisBoard(corner vector.Point, board tris.Board, pairs []tris.Pair) {
	var centres [tris.CellCount]vector.Point
	s.squares(corner, tris.Side, s.trisPitch(), func(cell grid.Cell, centre vector.Point) {
		centres[tris.CellAt(cell)] = centre
		switch board.At(tris.CellAt(cell)) {
		case tris.X:
			s.cross(centre, s.trisPitch()*0.22, thick)
		case tris.O:
			s.Add(vector.Circle(centre, s.trisPitch()*0.25, thick))
		case tris.Empty:
		}
	})
	for _, pair := range pairs {
		if from, to := centres[pair[0]], centres[pair[1]]; s.isKey {
			s.Add(line(vector.Ink{Stroke: black, Width: 4}, from, to), vector.Circle(from, 3.5, vector.Ink{Fill: black}), vector.Circle(to, 3.5, vector.Ink{Fill: black}))
		}
	}
}
