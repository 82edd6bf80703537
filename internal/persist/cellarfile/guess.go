package cellarfile

import (
	"strconv"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/problem"
)

// guess takes, among the open columns, the first of words for the names, and for
// the counts the one of whole numbers that are not years or the rows' numbers.
func (p *plan) guess(rows []row, open []int) {
	// Two bare columns are the exercise's own form, where a name and a plain count are no guess.
	bare := p.header < 0 && len(p.columns) == 2
	var counts, years []int
	for _, column := range open {
		switch contentOf(rows, column) {
		case wordCells:
			p.assign(column, cellar.Name, p.header < 0 && len(p.columns) <= 2)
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
	if len(counts) == 0 && p.header < 0 && !p.oneEach {
		counts, years = years, nil
	}
	p.rivals = len(counts)
	if len(counts) == 1 && !p.oneEach {
		content := contentOf(rows, counts[0])
		p.assign(counts[0], cellar.Bottles, bare && content != yearCells && (content != rowNumberCells || counts[0] > 0))
	}
	if len(years) == 1 {
		p.assign(years[0], cellar.Vintage, false)
	}
}

func (p *plan) assign(column int, field cellar.Field, sure bool) {
	if p.has(field) {
		return
	}
	p.columns[column].Use = ReadAs(field)
	if !sure {
		p.columns[column].Basis = Guessed
	}
}

var guessCodes = map[cellar.Field]problem.Code{
	cellar.Name: problem.GuessedName, cellar.Bottles: problem.GuessedCount, cellar.Vintage: problem.GuessedVintage,
}

// guesses names each column whose use was guessed.
func (p plan) guesses() (guesses problem.List) {
	for i, name := range namesOf(p.columns) {
		if p.columns[i].Basis == Guessed {
			guesses.Add(0, guessCodes[p.columns[i].Field].With(problem.Excerpt(name)))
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
func contentOf(rows []row, column int) content {
	var filled, numbers, years, whole, inOrder int
	for _, r := range rows {
		cell := r.cell(column)
		if cell == "" {
			continue
		}
		filled++
		if !isNumeric(cell) {
			continue
		}
		numbers++
		cell, _ = cutUnit(cell)
		if isYear(cell) {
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
	case inOrder == numbers && (numbers >= shortestRun || column == 0 && numbers > 1):
		return rowNumberCells
	case whole*2 <= numbers:
		return fractionCells
	}
	return countCells
}

// shortestRun is how many numbers in order, from 1, are unlikely to be counts.
const shortestRun = 3
