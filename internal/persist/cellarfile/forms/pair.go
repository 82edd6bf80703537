package forms

import (
	"regexp"
	"strings"

	"tavoliere/internal/persist/cellarfile/sheet"
)

// pair is a line split into a name and a count; count is empty if it has none.
type pair struct{ name, gap, count, unit string }

func splitNameFirst(line string) pair {
	body, unit := sheet.CutUnit(line)
	at := strings.LastIndexAny(body, " \t:=;") + 1
	if dots := strings.LastIndex(body, ".."); dots >= at {
		at = dots + 2
	}
	if at == 0 || !sheet.IsNumeric(body[at:]) {
		return pair{name: line}
	}
	name := cutCountLabel(strings.TrimRight(body[:at], " \t"))
	for _, leader := range []string{":", "=", ";", ",", " -", " –", " x", "\t-"} {
		name = strings.TrimSuffix(name, leader)
	}
	if strings.HasSuffix(name, "..") {
		name = strings.TrimRight(name, ".")
	}
	name = strings.TrimRight(name, " \t")
	return pair{unquote(name), body[len(name):at], body[at:], unit}
}

var countLabels = strings.Fields("bottiglie bottles bott. bt. n. n° nr. nr num. quantità qtà q.tà qty")

// cutCountLabel takes "bottiglie" or "n." off the end of a name.
func cutCountLabel(name string) string {
	at := strings.LastIndexAny(name, " \t")
	if total, _ := sheet.Totalness(name); total || at < 0 {
		return name
	}
	for _, label := range countLabels {
		if strings.EqualFold(strings.TrimSuffix(name[at+1:], ":"), label) {
			return cutCountLabel(strings.TrimRight(name[:at], " \t"))
		}
	}
	return name
}

var afterCount = regexp.MustCompile(`(?i)^(?:x |- |(?:bottigli[ae]|bottles?|bt\.?) +(?:di +|of +)?)`)

func splitCountFirst(line string) pair {
	at := strings.IndexAny(line, " \t")
	if at < 0 || !sheet.IsNumeric(line[:at]) {
		return pair{name: line}
	}
	name := strings.TrimLeft(line[at:], " \t")
	name = name[len(afterCount.FindString(name)):]
	return pair{name: unquote(name), gap: line[at : len(line)-len(name)], count: line[:at]}
}
