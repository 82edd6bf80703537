package cellarmark

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/marking/verdict"
)

// layout is how a program's file is written.
type layout struct {
	// title is a first line that is no wine, and counted a line with the number of wines.
	title   string
	counted bool
	// between parts a name from its bottles, and after follows each wine on its line.
	between, after string
	bottlesFirst   bool
	// endsLine is set if the last wine's line is ended too.
	endsLine bool
	// phrases is set if a name may have spaces.
	phrases bool
}

// row is a wine as a file has it, whose count need not be a number.
type row struct{ name, bottles string }

func rowsOf(wines []verdict.Wine) (rows []row) {
	for _, wine := range wines {
		rows = append(rows, row{wine.Name, strconv.Itoa(int(wine.Bottles))})
	}
	return rows
}

func (l layout) write(rows []row) string {
	var lines []string
	if l.title != "" {
		lines = append(lines, l.title)
	}
	if l.counted {
		lines = append(lines, strconv.Itoa(len(rows)))
	}
	for _, r := range rows {
		parts := slices.DeleteFunc([]string{r.name, r.bottles}, func(part string) bool { return part == "" })
		if l.bottlesFirst {
			slices.Reverse(parts)
		}
		lines = append(lines, strings.Join(parts, l.between)+l.after)
	}
	if l.endsLine && len(lines) > 0 {
		lines = append(lines, "")
	}
	return strings.Join(lines, "\n")
}

const (
	namePattern      = `([\pL"][^\n;,:|\t#=]*?)`
	separatorPattern = `(\n|[ \t]*[;,:|#=/*-][ \t]*|[ \t]+)`
	endPattern       = `([;,]?)[ \t]*(?:\n+|$)`
)

var (
	nameThenBottles = regexp.MustCompile(`^` + namePattern + separatorPattern + `\d+` + endPattern)
	bottlesThenName = regexp.MustCompile(`^\d+` + separatorPattern + namePattern + endPattern)
)

// layoutOf finds the layout in which most of a sample is written. Students put in a few bad lines, to try their checks.
func layoutOf(sample string) (best layout, is bool) {
	sample = strings.ReplaceAll(sample, "\r", "")
	body := strings.TrimSpace(sample)
	first, rest, _ := strings.Cut(body, "\n")
	count, notCount := strconv.Atoi(strings.TrimSpace(first))
	fewestBad := -1
	for _, l := range []layout{{counted: true}, {counted: true, bottlesFirst: true}, {title: first}, {}, {bottlesFirst: true}} {
		entries := body
		if l.counted || l.title != "" {
			entries = rest
		}
		l.endsLine = strings.HasSuffix(sample, "\n")
		good, bad := l.learn(entries)
		fits := (!l.counted || notCount == nil && count >= good && count <= good+bad) && (l.title == "" || !strings.ContainsAny(first, "0123456789"))
		if fits && good > bad && (fewestBad < 0 || bad < fewestBad) {
			best, fewestBad = l, bad
		}
	}
	return best, fewestBad >= 0
}

// learn counts a text's entries and its other lines, and notes the form of the first entry.
func (l *layout) learn(text string) (good, bad int) {
	pattern, name, between := nameThenBottles, 1, 2
	if l.bottlesFirst {
		pattern, name, between = bottlesThenName, 2, 1
	}
	for text != "" {
		match := pattern.FindStringSubmatch(text)
		if match == nil {
			_, text, _ = strings.Cut(text, "\n")
			bad++
			continue
		}
		good++
		if good == 1 {
			l.between, l.after = match[between], match[3]
		}
		l.phrases = l.phrases || strings.Contains(match[name], " ") && strings.Trim(l.between, " ") != ""
		text = text[len(match[0]):]
	}
	return good, bad
}

func isWineList(sample string) bool {
	_, is := layoutOf(sample)
	return is
}

// commonLayouts is tried on a program that came with no sample.
func commonLayouts() (layouts []layout) {
	for _, bottlesFirst := range []bool{false, true} {
		for _, between := range []string{" ", ";", "\n", ",", ":", "|", "\t", " - "} {
			for _, counted := range []bool{false, true} {
				layouts = append(layouts, layout{between: between, bottlesFirst: bottlesFirst, counted: counted})
			}
		}
	}
	return layouts
}
