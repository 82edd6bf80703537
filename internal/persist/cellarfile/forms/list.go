package forms

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// listLines is the lines of a list, without blank ones and rules.
func listLines(decoded text.Text) (lines []text.Line) {
	for line := range decoded.Lines() {
		line.Text = strings.TrimSpace(line.Text)
		if strings.Trim(line.Text, "-=_*;,| \t") != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// ReadList reads the forms that have no separator. Any choices confirm that its numbers are counts.
func ReadList(ctx context.Context, decoded text.Text, choices mapping.Choices) (Reading, problem.List, error) {
	lines := listLines(decoded)
	if len(lines) == 0 {
		return Reading{Layout: NewLayout()}, problem.List{}, nil
	}
	c := newCollector(Layout{Style: decoded.Style, Gap: " ", Choices: choices}, decoded.Warnings, len(lines))
	switch {
	case !isStacked(lines):
		c.readLines(ctx, lines)
	case hasTwoLists(lines):
		c.readTwoLists(lines)
	default:
		c.readAlternating(ctx, lines)
	}
	if err := ctx.Err(); err != nil {
		return Reading{}, problem.List{}, err
	}
	unsure := choices.Empty() && c.countsAreDoubtful()
	if unsure {
		c.warnings.Add(0, problem.DoubtfulCounts)
	}
	if c.lacksCounts() {
		c.errors.Add(0, problem.NoCounts)
	}
	document, warnings, err := c.document()
	document.Unsure = unsure
	return document, warnings, err
}

// countsAreDoubtful reports whether most counts are years, or they number the lines.
func (c *collector) countsAreDoubtful() bool {
	numbered := c.layout.Form == CountFirst && len(c.wines) >= mapping.ShortestRun
	for i := 0; numbered && i < len(c.wines); i++ {
		numbered = int(c.wines[i].Bottles) == i+1
	}
	return numbered || c.yearsAsCounts*2 > c.rows
}

// lacksCounts reports whether a list failed without one likely count, or is headed as something else.
func (c *collector) lacksCounts() bool {
	headed := slices.ContainsFunc(c.layout.Above, func(cells []string) bool { return len(cells) > 0 && mapping.HeadsOtherNumbers(cells[0]) })
	_, mistyped := errors.AsType[cellar.NumberError](c.errors.Err())
	failed := !c.errors.Empty() && !mistyped && c.rows == c.yearsAsCounts && c.layout.Form != TwoLists
	return failed || headed && c.layout.Choices.Empty()
}

// ListAsSheet splits a list into a column of names and one of numbers, for a
// person to say what those are. Titles are left out.
func ListAsSheet(decoded text.Text) *sheet.Sheet {
	s, lines := &sheet.Sheet{IsList: true, Warnings: decoded.Warnings}, listLines(decoded)
	if isStacked(lines) {
		s.Rows = stackedRows(lines)
		return s
	}
	cutMarkers(lines)
	_, split := chooseOrder(lines)
	for _, line := range lines {
		p := split(line.Text)
		s.Uncounted = s.Uncounted || sheet.EndsInCurrency(p.name) || mapping.HeadsOtherNumbers(line.Text)
		opensWithTitle := len(s.Rows) == 0 && p.count == "" && sheet.IsTitleLike(line.Text)
		if opensWithTitle || isComment(line.Text) || mapping.IsHeading(line.Text) || mapping.HeadsOtherNumbers(line.Text) {
			s.Warnings.Add(line.Number, problem.TakenAsTitle.With(problem.Excerpt(line.Text)))
			continue
		}
		name := strings.TrimRightFunc(p.name, func(r rune) bool { return r == ' ' || unicode.Is(unicode.Sc, r) })
		s.Rows = append(s.Rows, sheet.Row{Line: line.Number, Cells: []string{name, p.count}})
	}
	return s
}

// chooseOrder reads counts first when more lines start with a likely count than
// end with one: "6 Barolo 2016" is six bottles.
func chooseOrder(lines []text.Line) (Form, func(string) pair) {
	lead := 0
	for _, line := range lines[:min(len(lines), sheet.SampleLines)] {
		if count := splitCountFirst(line.Text).count; count != "" && !sheet.IsYear(count) {
			lead++
		}
		if count := splitNameFirst(line.Text).count; count != "" && !sheet.IsYear(count) {
			lead--
		}
	}
	if lead > 0 {
		return CountFirst, splitCountFirst
	}
	return NameFirst, splitNameFirst
}

func (c *collector) readLines(ctx context.Context, lines []text.Line) {
	var split func(string) pair
	c.layout.Marker = cutMarkers(lines)
	c.layout.Form, split = chooseOrder(lines)
	started, doubted := false, false
	for i, line := range lines {
		if ctx.Err() != nil {
			return
		}
		p := split(line.Text)
		if isComment(line.Text) {
			p = pair{name: line.Text}
		}
		switch {
		case !started && sheet.IsNumeric(line.Text) && c.layout.WineCountRow == 0:
			c.keepWineCount(line.Number, line.Text)
		case !started && isTitle(p, len(lines)):
			doubted = c.keepTitle(line, p.count != "") || doubted
		case p.count == "" && mapping.IsHeading(line.Text): // repeated on each page
		case p.count == "" && (c.layout.Totals != nil || isComment(line.Text)):
			c.keepBelow(line.Number, line.Text)
		case p.count == "":
			c.errors.Add(line.Number, problem.NoCount.With(problem.Excerpt(line.Text)))
		default:
			if !started {
				started = true
				c.padAbove(line.Number)
				c.layout.Gap, c.layout.Unit = p.gap, p.unit
				if standsApart(lines[i:]) {
					c.warnings.Add(line.Number, problem.LikeTitle.With(problem.Excerpt(line.Text)))
				}
			}
			c.addPair(line.Number, p.name, p.count)
			c.doubtName(line.Number, p, len(lines) == 1)
		}
	}
	if !started && doubted && c.errors.Empty() {
		c.errors.Add(lines[0].Number, problem.NoWines)
	}
}

func isComment(line string) bool {
	return strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "//")
}

// standsApart reports whether a blank line follows the first line, and none the second.
func standsApart(lines []text.Line) bool {
	return len(lines) > 2 && lines[1].Number > lines[0].Number+1 && lines[2].Number == lines[1].Number+1
}

// innerCount is a small number between words, as in "Barolo 15, Chianti".
var innerCount = regexp.MustCompile(`\pL[ :]+\d{1,3}[,;]? +\pL`)

// doubtName warns of a name that may have swallowed part of the count, or other wines.
func (c *collector) doubtName(line int, p pair, alone bool) {
	if !strings.ContainsAny(p.name, "0123456789") {
		return
	}
	// "Barolo 1 200" may be 1,200 bottles.
	lastWord := p.name[strings.LastIndexByte(p.name, ' ')+1:]
	if len(p.count) == len("200") && p.gap == " " && len(lastWord) <= len("999") && sheet.IsNumeric(lastWord) {
		c.warnings.Add(line, problem.LikeThousands.With(problem.Excerpt(p.name), p.count))
	}
	if !strings.ContainsAny(strings.TrimRight(p.name, "0123456789"), "0123456789") {
		return // the usual case, a vintage at the end, is spared the regexp
	}
	if inner := innerCount.FindAllString(p.name, 2); len(inner) > 1 || len(inner) == 1 && (alone || strings.ContainsAny(inner[0], ",;")) {
		c.warnings.Add(line, problem.LikeSeveral.With(problem.Excerpt(p.name)))
	}
}

// isTitle reports whether a line above the data is not meant as a wine.
func isTitle(p pair, lines int) bool {
	if p.count != "" {
		counting := sheet.HasWordOf(p.name, []string{"numero", "number"}) && sheet.HasWordOf(p.name, []string{"vini", "wines"})
		return counting || lines > 1 && sheet.IsYear(p.count) && sheet.IsTitleLike(p.name)
	}
	lastWord := p.name[strings.LastIndexAny(p.name, " \t;,")+1:]
	return sheet.IsTitleLike(p.name) || !sheet.IsMistypedCount(lastWord)
}

// keepTitle keeps a title, with a warning unless it plainly is one.
func (c *collector) keepTitle(line text.Line, hasNumber bool) (doubted bool) {
	c.keepAbove(line.Number, line.Text)
	doubted = hasNumber || !mapping.IsHeading(line.Text) && !sheet.IsTitleLike(line.Text)
	if doubted {
		c.warnings.Add(line.Number, problem.TakenAsTitle.With(problem.Excerpt(line.Text)))
	}
	return doubted
}

func (c *collector) keepBelow(line int, cells ...string) {
	c.layout.Below = append(c.layout.Below, cells)
	c.warnings.Add(line, problem.TextIgnored.With(problem.Excerpt(strings.TrimSpace(strings.Join(cells, " ")))))
}
