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

const (
	trisPitch = 36.0
	halfWidth = textWidth / 2
)

func (s *sheet) tris(page worksheet.Tris) {
	const boardRoom = tris.Side*trisPitch + 38
	s.question(s.labels.TrisPairs)
	for i, board := range page.Full {
		verdict, left := board.Judge(tris.ByPairs), margin+float64(i)*halfWidth
		s.trisBoard(at(left+60, s.y+14), board, slices.Concat(verdict.Pairs[tris.X], verdict.Pairs[tris.O]))
		s.field(s.labels.Answer, s.onKey(s.words.TrisVerdict(verdict)), at(left, s.y+boardRoom), halfWidth-14)
	}
	s.y += boardRoom + 20

	s.question(s.labels.TrisTactic)
	for i, turn := range page.Tactic {
		left := margin + float64(i)*halfWidth
		s.trisBoard(at(left+60, s.y+14), turn.Board, nil)
		decision := tris.NewTactic(nil, tris.ByPairs).Move(turn.Board, turn.Mover) // it needs no dice where it can win or block
		s.field(fmt.Sprintf(s.labels.TrisTurn, strings.ToUpper(turn.Mover.String())), s.onKey(decision.Cell.String()), at(left, s.y+boardRoom), halfWidth-14)
	}
	s.y += boardRoom + 20

	lesson := page.Lesson
	s.question(fmt.Sprintf(s.labels.TrisLesson, lesson.Cell))
	s.trisBoard(at(margin+60, s.y+14), lesson.Situation.Board(tris.X), nil)
	for i, field := range [][2]string{
		{s.labels.TrisDigits, lesson.Situation.Digits()},
		{s.labels.TrisSituation, fmt.Sprint(int(lesson.Situation))},
		{s.labels.TrisCode, fmt.Sprintf("%d × 9 + %d = %d", lesson.Situation, lesson.Cell, lesson.Code())},
		{s.labels.TrisBytes, fmt.Sprintf("% X", lessonfile.Record(lesson))},
	} {
		s.field(field[0], s.onKey(field[1]), at(margin+200, s.y+24+float64(i)*29), textWidth-214)
	}
}

// trisBoard draws a board, and on a key the pairs that were counted.
func (s *sheet) trisBoard(corner vector.Point, board tris.Board, pairs []tris.Pair) {
	var centres [tris.CellCount]vector.Point
	s.squares(corner, tris.Side, trisPitch, func(cell grid.Cell, centre vector.Point) {
		centres[tris.CellAt(cell)] = centre
		switch board.At(tris.CellAt(cell)) {
		case tris.X:
			s.cross(centre, trisPitch*0.22, thick)
		case tris.O:
			s.Add(vector.Circle(centre, trisPitch*0.25, thick))
		case tris.Empty:
		}
	})
	for _, pair := range pairs {
		if from, to := centres[pair[0]], centres[pair[1]]; s.isKey {
			s.Add(line(vector.Ink{Stroke: black, Width: 4}, from, to), vector.Circle(from, 3.5, vector.Ink{Fill: black}), vector.Circle(to, 3.5, vector.Ink{Fill: black}))
		}
	}
}
