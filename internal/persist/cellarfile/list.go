package cellarfile

import (
	"context"
	"regexp"
	"strings"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// readList reads the forms that have no separator.
func readList(ctx context.Context, decoded text.Text) (Document, problem.List, error) {
	var lines []text.Line
	numbers := 0
	for line := range decoded.Lines() {
		if line.Text = strings.TrimSpace(line.Text); strings.Trim(line.Text, "-=_*;,| \t") != "" {
			lines = append(lines, line)
			if isNumeric(line.Text) {
				numbers++
			}
		}
	}
	if len(lines) == 0 {
		return Document{Layout: NewLayout()}, problem.List{}, nil
	}
	c := newCollector(Layout{Style: decoded.Style, Gap: " "}, decoded.Warnings, len(lines))
	switch {
	case !isStacked(lines, numbers):
		c.readLines(ctx, lines)
	case hasTwoLists(lines):
		c.readTwoLists(lines)
	default:
		c.readAlternating(ctx, lines)
	}
	if err := ctx.Err(); err != nil {
		return Document{}, problem.List{}, err
	}
	return c.document()
}

// chooseOrder reads counts first when more lines start with a likely count than
// end with one: "6 Barolo 2016" is six bottles.
func chooseOrder(lines []text.Line) (Form, func(string) pair) {
	lead := 0
	for _, line := range lines[:min(len(lines), sampleLines)] {
		if count := splitCountFirst(line.Text).count; count != "" && !isYear(count) {
			lead++
		}
		if count := splitNameFirst(line.Text).count; count != "" && !isYear(count) {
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
		case !started && isNumeric(line.Text) && c.layout.WineCountRow == 0:
			c.keepWineCount(line.Number, line.Text)
		case !started && isTitle(p, len(lines)):
			doubted = c.keepTitle(line, p.count != "") || doubted
		case p.count == "" && isHeading(line.Text): // repeated on each page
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
	if tail := p.name[strings.LastIndexByte(p.name, ' ')+1:]; len(p.count) == 3 && p.gap == " " && len(tail) <= 3 && isNumeric(tail) {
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
		counting := hasWordOf(p.name, []string{"numero", "number"}) && hasWordOf(p.name, []string{"vini", "wines"})
		return counting || lines > 1 && isYear(p.count) && isTitleLike(p.name)
	}
	lastWord := p.name[strings.LastIndexAny(p.name, " \t;,")+1:]
	return isTitleLike(p.name) || !isMistypedCount(lastWord)
}

// keepTitle keeps a title, with a warning unless it plainly is one.
func (c *collector) keepTitle(line text.Line, hasNumber bool) (doubted bool) {
	c.keepAbove(line.Number, line.Text)
	if doubted = hasNumber || !isHeading(line.Text) && !isTitleLike(line.Text); doubted {
		c.warnings.Add(line.Number, problem.TakenAsTitle.With(problem.Excerpt(line.Text)))
	}
	return doubted
}

func (c *collector) keepBelow(line int, cells ...string) {
	c.layout.Below = append(c.layout.Below, cells)
	c.warnings.Add(line, problem.TextIgnored.With(problem.Excerpt(strings.TrimSpace(strings.Join(cells, " ")))))
}
