package judge

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/schedina"
)

var (
	// "Fuori casa" is away, so it is tried before "casa".
	countLabel = regexp.MustCompile(`(fuori\s+casa|trasfert|ospit|estern|fuori|away)|(casa|intern|home|local)|(paregg|\bpari|draw|\bties?\b|\bnull)|(-?\d+)`)
	signLabel  = regexp.MustCompile(`\b(?:([12x])|(uno|due|ics))\b[^\d\n]*?(?:[:=>]|\s)\s*(-?\d+)\b`)
	timesLabel = regexp.MustCompile(`(\d+)\s+(?:volt[ae]|segn[io])\D*?\b([12x])\b`)
	// asides hold numbers that are no counts: a sign beside its label, a share, a total.
	asides        = regexp.MustCompile(`\(?\s*\d+([.,]\d+)?\s*%\s*\)?|\b(su|of)\s+5\b|/\s*5\b`)
	namedSign     = regexp.MustCompile(`[(\['"]\s*(segn[io]\s+)?[12x]\s*[)\]'"]|\bsegn[io]\s+[12x]\b|^\W*[12x]\s*([-=:)]+|\()\s*`)
	wholeSlip     = regexp.MustCompile(`\b[12x](\W*[12x]){4}\b`)
	signThenCount = regexp.MustCompile(`[12x]\W?\s*[:=]\s*\d`)
	oneMatch      = regexp.MustCompile(`\b(partita|incontro|gara|match|game)\W+(n\W*)?\d`)
)

// readCounts finds the last count that is given for each sign, with the lines that give them.
func readCounts(output string) (counts schedina.Counters, lines []string, found bool) {
	var sources [len(counts)]string
	var waiting []schedina.Sign // labels whose numbers are on the next line
	for line := range strings.Lines(output) {
		words := asides.ReplaceAllString(strings.ToLower(line), " ")
		if oneMatch.MatchString(words) || strings.Trim(words, " \t\n-=+|_*") == "" {
			continue
		}
		signs, numbers := labelsAndNumbers(words)
		if len(signs) > 0 && len(numbers) > len(signs) {
			signs, numbers = labelsAndNumbers(namedSign.ReplaceAllString(words, " "))
		}
		if len(signs) == 0 && len(numbers) == len(waiting) {
			signs = waiting
		} else if len(signs) == 0 {
			signs, numbers = signsAndNumbers(words)
		}
		if waiting = nil; len(numbers) == 0 {
			waiting = signs
		}
		for i, sign := range signs {
			if len(signs) == len(numbers) {
				counts[sign], sources[sign] = numbers[i], strings.Join(strings.Fields(line), " ")
			}
		}
	}
	lines = slices.Compact([]string{sources[schedina.Home], sources[schedina.Away], sources[schedina.Draw]})
	if slices.Contains(lines, "") {
		return counts, nil, false
	}
	return counts, lines, true
}

func labelsAndNumbers(words string) (signs []schedina.Sign, numbers []int) {
	for _, match := range countLabel.FindAllStringSubmatch(words, -1) {
		if number, err := strconv.Atoi(match[4]); err == nil {
			numbers = append(numbers, number)
		} else if at := slices.IndexFunc(match[1:4], func(label string) bool { return label != "" }); at >= 0 {
			signs = append(signs, []schedina.Sign{schedina.Away, schedina.Home, schedina.Draw}[at])
		}
	}
	return slices.Compact(signs), numbers
}

// signsAndNumbers reads counts whose only label is the sign, as in "1: 3".
func signsAndNumbers(words string) (signs []schedina.Sign, numbers []int) {
	if strings.Count(words, ":")+strings.Count(words, "=") < 2 && wholeSlip.MatchString(words) {
		return nil, nil
	}
	note := func(label, digits string) {
		number, _ := strconv.Atoi(digits)
		signs, numbers = append(signs, schedina.SignOf(rune(cmp.Or(map[string]string{"uno": "1", "due": "2", "ics": "x"}[label], label)[0]))), append(numbers, number)
	}
	if !signThenCount.MatchString(words) {
		for _, match := range timesLabel.FindAllStringSubmatch(words, -1) {
			note(match[2], match[1])
		}
	}
	if signs == nil {
		for _, match := range signLabel.FindAllStringSubmatch(words, -1) {
			note(match[1]+match[2], match[3])
		}
	}
	return signs, numbers
}
