package mapping

import (
	"strconv"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
)

// guess takes, among the open columns, the first of words for the names, and for
// the counts the one of whole numbers that are not years or the rows' numbers.
func (p *Plan) guess(rows []sheet.Row, open []int) {
	// Two bare columns are the exercise's own form, where a name and a plain count are no guess.
	bare := p.Header < 0 && len(p.Columns) == 2
	var counts, years []int
	for _, column := range open {
		switch contentOf(rows, column) {
		case wordCells:
			p.assign(column, cellar.Name, p.Header < 0 && len(p.Columns) <= 2)
		case yearCells:
			years = append(years, column)
		case countCells:
			counts = append(counts, column)
		case rowNumberCells, fractionCells:
			if bare {
				counts = append(counts, column)
			}
		}
	}
	if len(counts) == 0 && p.Header < 0 && !p.OneEach {
		counts, years = years, nil
	}
	p.Rivals = len(counts)
	if len(counts) == 1 && !p.OneEach {
		content := contentOf(rows, counts[0])
		p.assign(counts[0], cellar.Bottles, bare && content != yearCells && (content != rowNumberCells || counts[0] > 0))
	}
	if len(years) == 1 {
		p.assign(years[0], cellar.Vintage, false)
	}
}

func (p *Plan) assign(column int, field cellar.Field, sure bool) {
	if p.Has(field) {
		return
	}
	p.Columns[column].Use = ReadAs(field)
	if !sure {
		p.Columns[column].Basis = Guessed
	}
}

var guessCodes = map[cellar.Field]problem.Code{
	cellar.Name: problem.GuessedName, cellar.Bottles: problem.GuessedCount, cellar.Vintage: problem.GuessedVintage,
}

// Guesses names each column whose use was guessed.
func (p Plan) Guesses() (guesses problem.List) {
	for i, name := range NamesOf(p.Columns) {
		if p.Columns[i].Basis == Guessed {
			guesses.Add(0, guessCodes[p.Columns[i].Field].With(problem.Excerpt(name)))
		}
	}
	return guesses
}

type content uint8

const (
	blankCells content = iota
	wordCells
	yearCells
	rowNumberCells
	fractionCells
	countCells
)

// contentOf is what most of a column's cells are. Half words and half numbers
// are names in the first column, and mistyped counts in any other.
func contentOf(rows []sheet.Row, column int) content {
	var filled, numbers, years, whole, inOrder int
	for _, r := range rows {
		cell := r.Cell(column)
		if cell == "" {
			continue
		}
		filled++
		if !sheet.IsNumeric(cell) {
			continue
		}
		numbers++
		cell, _ = sheet.CutUnit(cell)
		if sheet.IsYear(cell) {
			years++
		}
		if _, err := cellar.ParseCount(cell, 0); err == nil {
			whole++
		}
		if cell == strconv.Itoa(numbers) {
			inOrder++
		}
	}
	switch {
	case filled == 0:
		return blankCells
	case numbers*2 < filled || numbers*2 == filled && column == 0:
		return wordCells
	case years*2 > numbers:
		return yearCells
	case inOrder == numbers && (numbers >= ShortestRun || column == 0 && numbers > 1):
		return rowNumberCells
	case whole*2 <= numbers:
		return fractionCells
	}
	return countCells
}

// ShortestRun is how many numbers in order, from 1, are unlikely to be counts.
const ShortestRun = 3
