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

func (s *sheet) seaPitch() float64 { return s.either(27, 34) }

func (s *sheet) battleship(page practice.Exercise) {
	task := s.labels.SeaShots
	if s.set.Rules == battleship.Basic {
		task = s.labels.SeaBasicShots
	}
	s.question(task)
	after, top, columnWidth := page.Board, s.y+14, s.either(250, 208)
	rowHeight := min(s.either(25, 32), (s.Height-margin-top)/float64(len(page.Shots)-1))
	for i, shot := range page.Shots {
		after.Fire(shot.Cell, s.set.Rules)
		answer := s.words.Answer(shot.Answer)
		firstWord, _, _ := strings.Cut(answer, ":")
		s.note(shot.Cell.String() + " " + firstWord)
		s.field(strconv.Itoa(i+1)+".  "+shot.Cell.String(), s.onKey(answer), at(margin+textWidth-columnWidth+14, top+float64(i)*rowHeight), columnWidth-14)
	}
	s.matrix(at(margin+18, top), page.Board, true)
	s.y = top + battleship.Size*s.seaPitch() + 24
	s.questionWithin(s.labels.SeaMatrix, s.either(textWidth-columnWidth, textWidth))
	s.matrix(at(margin+18, s.y+14), after, s.isKey)
	var rows [battleship.Size]string
	for cell := range grid.All(battleship.Size) {
		rows[cell.Row] += strconv.Itoa(int(after.At(cell)))
	}
	s.note(strings.Join(rows[:], " "))
}

func (s *sheet) matrix(corner vector.Point, board battleship.Board, filled bool) {
	s.squares(corner, battleship.Size, s.seaPitch(), func(cell grid.Cell, centre vector.Point) {
		face, size := vector.Bold, s.either(17, 23)
		if board.At(cell) == battleship.Water {
			face, size = vector.Regular, s.labelSize()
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
		s.Add(vector.Text{Text: title, At: at(left, s.y+s.either(12, 0)), Face: vector.Bold, Size: s.textSize(), Colour: black})
		return s.table(at(left, s.y+s.either(24, 14)), []float64{28, s.either(140, 128), s.either(66, 78)}, rowHeight, []string{"", s.labels.Wine, s.labels.Bottles}, rows)
	}
	s.question(s.labels.CellarTask)
	list(s.labels.CellarBefore, margin, page.Stock[:], len(page.Stock))
	s.y = list(s.labels.CellarDeliveries, margin+textWidth-234, page.Deliveries[:], len(page.Deliveries)) + s.either(20, 14)
	after, _ := worksheet.Deliver(page.Stock[:], page.Deliveries[:]) // a few small deliveries are never refused
	lines := len(after) + spareRows                                  // so that the table does not give away the list's length
	for _, wine := range after {
		s.note(wine.Name + " " + strconv.Itoa(int(wine.Bottles)))
	}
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
	s.question(s.labels.SlipTask)
	var rows [][]string
	for i, column := range page {
		row := []string{string(rune('a'+i)) + ")", unbroken(strings.ReplaceAll(column.String(), " ", "    "))}
		counts := row[0]
		for _, sign := range counted {
			row = append(row, s.onKey(strconv.Itoa(column.Count(sign))))
			counts += " " + strconv.Itoa(column.Count(sign))
		}
		s.note(counts)
		rows = append(rows, row)
	}
	width := s.either(115, 102)
	s.table(at(margin, s.y+10), []float64{34, textWidth - 34 - 3*width, width, width, width}, s.either(44, 60), headings, rows)
}
