package worksheetpdf

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/persist/vector"
)

func (s *sheet) hex(page worksheet.Hex) {
	verdict := page.Won.Check(page.Won.Winner())
	s.question(s.labels.HexWon)
	s.y = s.hexBoard(at(margin+s.either(52, 36), s.y+s.either(52, 62)), s.either(33, 37), page.Won, verdict.Chain) + s.either(26, 50)
	answer := s.words.HexVerdict(verdict)
	start := s.plain(answer, vector.Point{}).Wrap(textWidth * 0.72)[0].Text
	s.note(answer)
	s.field(s.labels.Answer, s.onKey(start), at(margin, s.y), textWidth)
	s.y += s.either(26, 44)
	s.field("", s.onKey(strings.TrimPrefix(answer, start)), at(margin, s.y), textWidth)
	s.y += 14

	small := page.Puzzle
	s.question(fmt.Sprintf(s.labels.HexPuzzle, strings.ToUpper(small.Mover.String())))
	if s.isKey {
		small.Board.Set(small.Solution, small.Mover)
	}
	bottom := s.hexBoard(at(margin+s.either(52, 90), s.y+s.either(54, 84)), s.either(36, 66), small.Board, []grid.Cell{small.Solution})
	s.answer(s.labels.Answer, small.Solution.String(), at(margin+s.either(310, 0), s.either(s.y+96, bottom+50)), s.either(textWidth-310, halfWidth))
}

// hexBoard draws a board from the centre of A1, and returns where it ends. A key shows some cells in black.
func (s *sheet) hexBoard(origin vector.Point, pitch float64, board hex.Board, answer []grid.Cell) float64 {
	rowHeight := pitch * math.Sqrt(3) / 2
	place := func(col, row float64) vector.Point { return origin.Plus((col+row/2)*pitch, row*rowHeight) }
	for cell := range grid.All(board.Size()) {
		centre, tile, pen := place(float64(cell.Col), float64(cell.Row)), thin, thick
		if s.isKey && slices.Contains(answer, cell) {
			tile, pen.Stroke = vector.Ink{Fill: black, Stroke: white, Width: 1}, white
		}
		s.Add(hexagon(centre, pitch, tile))
		switch board.At(cell) {
		case hex.X:
			s.cross(centre, pitch*0.19, pen)
		case hex.O:
			s.Add(vector.Circle(centre, pitch*0.22, pen))
		case hex.Nobody:
		}
	}
	last := float64(board.Size() - 1)
	for i := range board.Size() {
		s.Add(centred(grid.Letter(i), place(float64(i), 0).Plus(0, -pitch*0.58-s.either(8, 10)), vector.Regular, s.labelSize()),
			centred(strconv.Itoa(i+1), place(0, float64(i)).Plus(-pitch*0.5-9, 0), vector.Regular, s.labelSize()))
	}
	// Each side is marked with its owner.
	for _, side := range []vector.Point{place(s.either(-1.35, -1.45), last/2), place(last+1.1, last/2)} {
		s.cross(side, s.either(4, 6), thick)
	}
	for _, side := range []vector.Point{place(last/2, 0).Plus(0, -pitch*0.58-s.either(23, 31)), place(last/2, last).Plus(0, pitch*0.58+s.either(10, 13))} {
		s.Add(vector.Circle(side, s.either(4.5, 6.5), thick))
	}
	return place(0, last).Y + pitch*0.58 + 14
}

func hexagon(centre vector.Point, pitch float64, ink vector.Ink) vector.Path {
	path := vector.Path{Closed: true, Ink: ink}
	for corner := range 6 {
		sin, cos := math.Sincos(float64(corner) * math.Pi / 3)
		path.Points = append(path.Points, centre.Plus(pitch/math.Sqrt(3)*sin, -pitch/math.Sqrt(3)*cos))
	}
	return path
}
