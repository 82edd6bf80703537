package judge

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/marking/drive"
)

// slips has every three counts that there are, and each sign in each place.
var slips = strings.Fields(`1X211 11111 XXXXX 22222 1111X 21111 X1111 11112 2222X 12222 XXXX2 1XXXX 11X1X 21211 XX1X1 X2X2X 22X2X 12122
	XX12X 2X221 1X2X1 X1221 2XX21 2X1X2`)

var slipForms = [][]string{{"{1}", "{2}", "{3}", "{4}", "{5}"}, {"{1}{2}{3}{4}{5}"}, {"{1} {2} {3} {4} {5}"}, {"{1},{2},{3},{4},{5}"}}

func slipMove(signs string) drive.Move {
	move := drive.Move{}
	for i, sign := range signs {
		move[fmt.Sprintf("{%d}", i+1)] = string(sign)
	}
	return move
}

// Schedina judges a program that reads five signs, and prints three counts.
func Schedina(ctx context.Context, job Job) (Verdict, error) {
	plans := []drive.Plan{}
	for _, form := range slipForms {
		plans = append(plans, drive.Plan{Topic: drive.Slip, Recipe: drive.Recipe{Move: form}})
	}
	if job.Taught != nil {
		plans = []drive.Plan{{Recipe: *job.Taught, Taught: true}}
	}
	var best Verdict
	for i, plan := range plans {
		verdict, err := trySlips(ctx, job, plan)
		if err != nil || verdict.Outcome == Correct {
			return verdict, err
		}
		if i == 0 || verdict.Passed > best.Passed || verdict.Passed == best.Passed && best.Outcome == ByHand && verdict.Outcome == Wrong {
			best = verdict
		}
	}
	return best, nil
}

func trySlips(ctx context.Context, job Job, plan drive.Plan) (Verdict, error) {
	const giveUpAfter = 4
	var cases []Case
	var counted []schedina.Counters
	for _, signs := range slips {
		plan.Moves = []drive.Move{slipMove(signs)}
		run, err := job.Bench.Drive(ctx, plan)
		if err != nil {
			return Verdict{}, err
		}
		column, _ := schedina.Parse(signs)
		c, counts := judgeSlip(Case{Run: run, Expected: job.Wording.SignCounts(column)}, column)
		cases, counted = append(cases, c), append(counted, counts)
		if c.isSlow() || len(cases) == giveUpAfter && !slices.ContainsFunc(cases, func(c Case) bool { return c.Got != "" }) {
			break
		}
	}
	verdict := verdictOn(cases)
	verdict.Recipe, _ = plan.Recipe.Learn(cases[0].Run.Turns, slipMove(slips[0]), slipForms)
	if verdict.Outcome == Wrong {
		verdict.Mistake = slipMistake(counted)
		// With nothing right, a fault is the program's only if it asked for just five signs and then gave counts.
		if verdict.Passed == 0 && verdict.Mistake == Nothing && !asksFiveTimes(cases) {
			verdict.doubt()
		}
	}
	return verdict, nil
}

func asksFiveTimes(cases []Case) bool {
	return !slices.ContainsFunc(cases, func(c Case) bool { return c.Fault != WrongAnswer || len(c.Run.Prompts) != schedina.Matches })
}

func judgeSlip(c Case, column schedina.Column) (Case, schedina.Counters) {
	if c.broken() {
		return c, schedina.Counters{}
	}
	// One that stops asking early has lost a sign, or wanted them all on one line; the other forms will tell.
	counts, lines, found := readCounts(c.Run.Since(c.Run.Moves))
	c.Got = strings.Join(lines, " · ")
	switch {
	case !found && c.Run.Moves == 0:
		return c.doubting(CannotDrive), counts
	case !found:
		return c.doubting(CannotRead), counts
	case counts != column.Tally()[schedina.Matches-1]:
		return c.failing(WrongAnswer), counts
	}
	return c, counts
}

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
	note := func(label, figure string) {
		number, _ := strconv.Atoi(figure)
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

func slipMistake(counted []schedina.Counters) Finding {
	reproduces := func(rule func(schedina.Column) schedina.Counters) bool {
		for i, signs := range slips {
			if column, _ := schedina.Parse(signs); i >= len(counted) || rule(column) != counted[i] {
				return false
			}
		}
		return true
	}
	for _, one := range schedina.Signs {
		other := one%schedina.Away + 1
		if reproduces(func(column schedina.Column) schedina.Counters {
			counts := column.Tally()[schedina.Matches-1]
			counts[one], counts[other] = counts[other], counts[one]
			return counts
		}) {
			return CountsExchanged
		}
	}
	for _, skipped := range []int{0, schedina.Matches - 1} {
		if reproduces(func(column schedina.Column) schedina.Counters {
			counts := column.Tally()[schedina.Matches-1]
			counts[column[skipped]]--
			return counts
		}) {
			return SkipsASign
		}
	}
	return Nothing
}
