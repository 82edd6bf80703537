package worksheetpdf

import (
	"strconv"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/engine/battleship/practice"
	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/engine/worksheet"
	"tavoliere/internal/persist/vector"
)

const seaPitch = 27.0

func (s *sheet) battleship(page practice.Exercise, rules battleship.Rules) {
	const rowHeight, columnWidth = 25.0, 250.0
	task := s.labels.SeaShots
	if rules == battleship.Basic {
		task = s.labels.SeaBasicShots
	}
	s.question(task)
	after, top := page.Board, s.y+14
	for i, shot := range page.Shots {
		after.Fire(shot.Cell, rules)
		s.field(strconv.Itoa(i+1)+".  "+shot.Cell.String(), s.onKey(s.words.Answer(shot.Answer)), at(margin+textWidth-columnWidth+14, top+float64(i)*rowHeight), columnWidth-14)
	}
	s.matrix(at(margin+18, top), page.Board, true)
	s.y = top + battleship.Size*seaPitch + 24
	s.questionWithin(s.labels.SeaMatrix, textWidth-columnWidth)
	s.matrix(at(margin+18, s.y+14), after, s.isKey)
}

func (s *sheet) matrix(corner vector.Point, board battleship.Board, filled bool) {
	s.squares(corner, battleship.Size, seaPitch, func(cell grid.Cell, centre vector.Point) {
		face, size := vector.Bold, 17.0
		if board.At(cell) == battleship.Water {
			face, size = vector.Regular, 10
		}
		if filled {
			s.Add(centred(strconv.Itoa(int(board.At(cell))), centre, face, size))
		}
	})
}

func (s *sheet) cellar(page worksheet.Cellar) {
	const rowHeight, spareRows = 26.0, 3
	list := func(title string, left float64, entries []worksheet.Entry, lines int) float64 {
		rows := make([][]string, lines)
		for i := range rows {
			rows[i] = []string{strconv.Itoa(i + 1)}
			if i < len(entries) {
				rows[i] = append(rows[i], entries[i].Name, strconv.Itoa(int(entries[i].Bottles)))
			}
		}
		s.Add(vector.Text{Text: title, At: at(left, s.y+12), Face: vector.Bold, Size: textSize, Colour: black})
		return s.table(at(left, s.y+24), []float64{28, 140, 66}, rowHeight, []string{"", s.labels.Wine, s.labels.Bottles}, rows)
	}
	s.question(s.labels.CellarTask)
	list(s.labels.CellarBefore, margin, page.Stock[:], len(page.Stock))
	s.y = list(s.labels.CellarDeliveries, margin+textWidth-234, page.Deliveries[:], len(page.Deliveries)) + 20
	after, _ := worksheet.Deliver(page.Stock[:], page.Deliveries[:]) // a few small deliveries are never refused
	lines := len(after) + spareRows                                  // so that the table does not give away the list's length
	if !s.isKey {
		after = nil
	}
	list(s.labels.CellarAfter, margin, after, lines)
}

func (s *sheet) schedina(page worksheet.Schedina) {
	counted := []schedina.Sign{schedina.Home, schedina.Away, schedina.Draw}
	headings := []string{"", s.labels.SlipSigns}
	for _, sign := range counted {
		headings = append(headings, s.words.SignCount(sign))
	}
	var rows [][]string
	for i, column := range page {
		row := []string{string(rune('a'+i)) + ")", strings.ReplaceAll(column.String(), " ", "    ")}
		for _, sign := range counted {
			row = append(row, s.onKey(strconv.Itoa(column.Count(sign))))
		}
		rows = append(rows, row)
	}
	s.question(s.labels.SlipTask)
	s.table(at(margin, s.y+10), []float64{34, textWidth - 34 - 3*115, 115, 115, 115}, 44, headings, rows)
}
