package judge

import (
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
	var endings []string
	for _, signs := range slips {
		plan.Moves = []drive.Move{slipMove(signs)}
		run, err := job.Bench.Drive(ctx, plan)
		if err != nil {
			return Verdict{}, err
		}
		cases, endings = append(cases, Case{Run: run}), append(endings, run.Since(run.Moves))
		if cases[len(cases)-1].isSlow() || len(cases) == giveUpAfter && !slices.ContainsFunc(endings, hasCounts) {
			break
		}
	}
	counted := make([]schedina.Counters, len(cases))
	for i := range cases {
		column, _ := schedina.Parse(slips[i])
		cases[i].Expected = job.Wording.SignCounts(column)
		// A line that is the same for every slip is no count, unless a count is stuck and there is no other.
		if changing := withoutUsualLines(endings[i], endings); hasCounts(changing) {
			cases[i], counted[i] = judgeSlip(cases[i], changing, column)
		} else {
			cases[i], counted[i] = judgeSlip(cases[i], endings[i], column)
		}
	}
	verdict := verdictOn(cases)
	verdict.Recipe, _ = plan.Recipe.Learn(cases[0].Run.Turns, slipMove(slips[0]), slipForms)
	if verdict.Outcome == Wrong {
		verdict.Mistake = slipMistake(counted)
		// With nothing right, a fault is the program's only if it asked for just five signs and then gave counts.
		misdriven := verdict.Passed == 0 && !asksFiveTimes(cases)
		if verdict.Mistake == Nothing && (misdriven || verdict.Reason == WrongAnswer && printsTrueCounts(endings)) {
			verdict.doubt()
		}
	}
	return verdict, nil
}

func hasCounts(output string) bool {
	_, _, found := readCounts(output)
	return found
}

func withoutUsualLines(output string, all []string) (changing string) {
	for line := range strings.Lines(output) {
		if slices.ContainsFunc(all, func(other string) bool { return !strings.Contains("\n"+other, "\n"+line) }) {
			changing += line
		}
	}
	return changing
}

var figure = regexp.MustCompile(`\d+`)

// printsTrueCounts reports whether each count is right at some fixed place among the last
// numbers printed, whatever their labels. If so, it may be the labels that we have misread.
func printsTrueCounts(endings []string) bool {
	const places = 16
	for _, sign := range schedina.Signs {
		misses := [places]bool{}
		for i, ending := range endings {
			column, _ := schedina.Parse(slips[i])
			numbers := figure.FindAllString(ending, -1)
			for place := range misses {
				misses[place] = misses[place] || place >= len(numbers) || numbers[len(numbers)-1-place] != strconv.Itoa(column.Count(sign))
			}
		}
		if !slices.Contains(misses[:], false) {
			return false
		}
	}
	return true
}

func asksFiveTimes(cases []Case) bool {
	return !slices.ContainsFunc(cases, func(c Case) bool { return c.Fault != WrongAnswer || len(c.Run.Prompts) != schedina.Matches })
}

func judgeSlip(c Case, ending string, column schedina.Column) (Case, schedina.Counters) {
	if c.broken() {
		return c, schedina.Counters{}
	}
	// One that stops asking early has lost a sign, or wanted them all on one line; the other forms will tell.
	counts, lines, found := readCounts(ending)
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
