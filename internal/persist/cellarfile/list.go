package cellarfile

import (
	"context"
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

// pair is a line split into a name and a count; count is empty if it has none.
type pair struct{ name, gap, count, unit string }

func splitNameFirst(line string) pair {
	body, unit := cutUnit(line)
	at := strings.LastIndexAny(body, " \t:=;") + 1
	if dots := strings.LastIndex(body, ".."); dots >= at {
		at = dots + 2
	}
	if at == 0 || !isNumeric(body[at:]) {
		return pair{name: line}
	}
	name := strings.TrimRight(body[:at], " \t")
	for _, leader := range []string{":", "=", ";", ",", " -", " –", " x", "\t-"} {
		name = strings.TrimSuffix(name, leader)
	}
	if strings.HasSuffix(name, "..") {
		name = strings.TrimRight(name, ".")
	}
	name = strings.TrimRight(name, " \t")
	return pair{unquote(name), body[len(name):at], body[at:], unit}
}

func splitCountFirst(line string) pair {
	at := strings.IndexAny(line, " \t")
	if at < 0 || !isNumeric(line[:at]) {
		return pair{name: line}
	}
	name := strings.TrimLeft(line[at:], " \t")
	name = strings.TrimPrefix(strings.TrimPrefix(name, "x "), "- ")
	return pair{name: unquote(name), gap: line[at : len(line)-len(name)], count: line[:at]}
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
	c.layout.Form, split = chooseOrder(lines)
	started, doubted := false, false
	for _, line := range lines {
		if ctx.Err() != nil {
			return
		}
		p := split(line.Text)
		switch {
		case !started && isNumeric(line.Text) && c.layout.WineCountRow == 0:
			c.keepWineCount(line.Number, line.Text)
		case !started && isTitle(p, len(lines)):
			doubted = c.keepTitle(line, p.count != "") || doubted
		case p.count == "" && isHeading(line.Text): // repeated on each page
		case p.count == "" && (c.layout.Totals != nil || strings.HasPrefix(line.Text, "# ")):
			c.keepBelow(line.Number, line.Text)
		case p.count == "":
			c.errors.Add(line.Number, problem.NoCount.With(problem.Excerpt(line.Text)))
		default:
			if !started {
				started = true
				c.padAbove(line.Number)
				c.layout.Gap, c.layout.Unit = p.gap, p.unit
			}
			c.addPair(line.Number, p.name, p.count)
			if tail := p.name[strings.LastIndexByte(p.name, ' ')+1:]; len(p.count) == 3 && p.gap == " " && len(tail) <= 3 && isNumeric(tail) {
				c.warnings.Add(line.Number, problem.LikeThousands.With(problem.Excerpt(p.name), p.count))
			}
		}
	}
	if !started && doubted && c.errors.Empty() {
		c.errors.Add(lines[0].Number, problem.NoWines)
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
