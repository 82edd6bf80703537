package forms

import (
	"context"
	"slices"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// isStacked reports whether counts stand on lines of their own.
func isStacked(lines []text.Line) bool {
	numbers := 0
	for _, line := range lines {
		if isNumberLine(line) {
			numbers++
		}
	}
	if numbers != 1 {
		// Every other line should be a number. A third is enough, after a few titles, so
		// that a file with some bad counts is still known for what it is.
		const titles = 3
		return numbers > 1 && numbers*3 >= len(lines)-titles
	}
	// A lone number is a count if it ends the file, under a name that has none.
	last := len(lines) - 1
	if last == 0 || !isNumberLine(lines[last]) {
		return false
	}
	before := splitNameFirst(lines[last-1].Text)
	return before.count == "" || sheet.IsYear(before.count) || last == 1
}

// stackedRows pairs the names with the last numbers, in order, which suits both stacked forms.
func stackedRows(lines []text.Line) []sheet.Row {
	numbers := slices.DeleteFunc(slices.Clone(lines), func(l text.Line) bool { return !isNumberLine(l) })
	names := slices.DeleteFunc(slices.Clone(lines), func(l text.Line) bool { return isNumberLine(l) || mapping.IsHeading(l.Text) })
	rows := make([]sheet.Row, len(names))
	for i, name := range names {
		rows[i] = sheet.Row{Line: name.Number, Cells: []string{name.Text, ""}}
		if at := i + len(numbers) - len(names); at >= 0 {
			rows[i].Cells[1] = numbers[at].Text
		}
	}
	return rows
}

func isNumberLine(line text.Line) bool { return sheet.IsNumeric(line.Text) }

// isBadCountLine reports whether a line is a try at a count, like "due" or "2O".
func isBadCountLine(line text.Line) bool {
	return !isNumberLine(line) && len(sheet.Words(line.Text)) == 1 && sheet.IsMistypedCount(line.Text)
}

// hasTwoLists reports whether the file ends in a run of counts.
func hasTwoLists(lines []text.Line) bool {
	last := len(lines) - 1
	isName := func(line text.Line) bool { return !isNumberLine(line) }
	// The second half is all numbers, give or take a few lines, and so are at least the last two.
	const slack = 3
	secondHalf := lines[max(min(last-1, last/2+slack), 0):]
	endsInRun := last > 2 && !slices.ContainsFunc(secondHalf, isName)
	return endsInRun || countsHeading(lines) > 0
}

// countsHeading finds "Bottiglie" between a name and the first count.
func countsHeading(lines []text.Line) int {
	for i := 1; i+1 < len(lines); i++ {
		if isNumberLine(lines[i+1]) && !isNumberLine(lines[i-1]) && !mapping.IsHeading(lines[i-1].Text) && mapping.Names(lines[i].Text, cellar.Bottles) {
			return i
		}
	}
	return 0
}

func (c *collector) readTwoLists(lines []text.Line) {
	c.layout.Form = TwoLists
	var wines, counts []text.Line
	if at := countsHeading(lines); at > 0 {
		wines, counts, c.layout.CountsHeading = lines[:at], lines[at+1:], lines[at].Text
	} else {
		at = len(lines)
		for at > 0 && isNumberLine(lines[at-1]) {
			at--
		}
		wines, counts = lines[:at], lines[at:]
	}
	for len(wines) > len(counts) {
		first := wines[0]
		headed := slices.ContainsFunc(wines[:len(wines)-len(counts)], func(l text.Line) bool { return mapping.IsHeading(l.Text) })
		if !isNumberLine(first) && !headed && !sheet.IsTitleLike(first.Text) {
			break
		}
		if isNumberLine(first) {
			c.keepWineCount(first.Number, first.Text)
		} else {
			c.keepTitle(first, false)
		}
		wines = wines[1:]
	}
	if len(wines) != len(counts) || mapping.IsHeading(wines[0].Text) && c.layout.CountsHeading != "" && len(c.layout.Above) == 0 {
		named := slices.DeleteFunc(slices.Clone(wines), func(l text.Line) bool { return mapping.IsHeading(l.Text) })
		c.errors.Add(counts[0].Number, problem.UnevenLists.With(len(named), len(counts)))
		return
	}
	for i, wine := range wines {
		c.addPair(counts[i].Number, wine.Text, counts[i].Text)
	}
}

func (c *collector) readAlternating(ctx context.Context, lines []text.Line) {
	c.layout.Form = Alternating
	lines = c.skipAlternatingTitles(lines)
	for len(lines) > 0 && ctx.Err() == nil {
		name := lines[0]
		switch {
		case isNumberLine(name):
			c.errors.Add(name.Number, problem.NoName)
		case len(lines) > 1 && (isNumberLine(lines[1]) || isBadCountLine(lines[1])):
			c.addPair(lines[1].Number, name.Text, lines[1].Text)
			lines = lines[1:]
		default:
			c.errors.Add(name.Number, problem.NoCount.With(problem.Excerpt(name.Text)))
		}
		lines = lines[1:]
	}
}

// skipAlternatingTitles keeps what stands above the first wine. A title followed
// by the number of wines looks just like a wine, so that case gets a warning.
func (c *collector) skipAlternatingTitles(lines []text.Line) []text.Line {
	for len(lines) > 1 {
		first, second := lines[0], lines[1]
		switch {
		case isNumberLine(first) && c.layout.WineCountRow == 0:
			c.keepWineCount(first.Number, first.Text)
		case isNumberLine(first), isBadCountLine(second):
			return lines
		case !isNumberLine(second):
			c.keepTitle(first, false)
		default:
			// To be the number of wines, it must count the pairs of lines after these two.
			count, err := cellar.ParseCount(second.Text, 0)
			if err != nil || int(count)*2 != len(lines)-2 || c.layout.WineCountRow > 0 {
				return lines
			}
			spaced := second.Number > first.Number+1 && len(lines) > 3 && lines[3].Number == lines[2].Number+1
			if !spaced && !sheet.IsTitleLike(first.Text) {
				if count > 1 {
					c.warnings.Add(first.Number, problem.LikeWineCount.With(problem.Excerpt(first.Text), int(count)))
				}
				return lines
			}
			c.keepTitle(first, !spaced)
		}
		lines = lines[1:]
	}
	return lines
}
