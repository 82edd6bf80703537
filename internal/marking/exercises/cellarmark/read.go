package cellarmark

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// reader finds the cases' wines in what a program writes.
type reader struct {
	// names has the longest first, since one may start like another.
	names        []string
	nameOrNumber *regexp.Regexp
}

func readerFor(cases []delivery) (r reader) {
	for _, c := range cases {
		for _, w := range c.after() {
			if !slices.Contains(r.names, w.Name) {
				r.names = append(r.names, w.Name)
			}
		}
	}
	slices.SortStableFunc(r.names, func(a, b string) int { return len(b) - len(a) })
	r.nameOrNumber = regexp.MustCompile(`(?i)` + strings.ReplaceAll(strings.Join(r.names, "|"), " ", "[ _]") + `|\d+`) // names have only letters and spaces
	return r
}

// mention is one of our wines in some text, with the numbers between it and its neighbours.
type mention struct {
	name          string
	before, after []cellar.Count
}

// mentionsIn ignores all words but our wines' names, so a list is read whatever its wording.
func (r reader) mentionsIn(text string) (mentions []mention) {
	const mostNumbers = 4
	var numbers []cellar.Count
	for _, token := range r.nameOrNumber.FindAllString(text, -1) {
		at := slices.IndexFunc(r.names, func(name string) bool { return strings.EqualFold(name, strings.ReplaceAll(token, "_", " ")) })
		if at >= 0 {
			mentions, numbers = append(mentions, mention{name: r.names[at], before: numbers[max(len(numbers)-mostNumbers, 0):]}), nil
			continue
		}
		number, _ := strconv.ParseInt(token, 10, 32) // one too large comes out as the largest
		if numbers = append(numbers, cellar.Count(number)); len(mentions) > 0 && len(numbers) <= mostNumbers {
			mentions[len(mentions)-1].after = numbers
		}
	}
	return mentions
}

// lists reports whether some text has the wines one after another, each with its count on the same side.
func (r reader) lists(text string, list wines) bool { return findList(r.mentionsIn(text), list, false) }

// listsInAnyOrder is for a program that sorts what it shows.
func (r reader) listsInAnyOrder(text string, list wines) bool {
	return findList(r.mentionsIn(text), list, true)
}

func findList(mentions []mention, list wines, anyOrder bool) bool {
	for start := 0; start+len(list) <= len(mentions) && len(list) > 0; start++ {
		for _, countLeads := range []bool{false, true} {
			window, wanted := slices.Clone(mentions[start:start+len(list)]), slices.Clone(list)
			if anyOrder {
				slices.SortStableFunc(window, func(a, b mention) int { return strings.Compare(a.name, b.name) })
				slices.SortStableFunc(wanted, func(a, b verdict.Wine) int { return strings.Compare(a.Name, b.Name) })
			}
			if slices.EqualFunc(window, wanted, func(m mention, w verdict.Wine) bool {
				return m.name == w.Name && (countLeads && slices.Contains(m.before, w.Bottles) || !countLeads && slices.Contains(m.after, w.Bottles))
			}) {
				return true
			}
		}
	}
	return false
}

// countListed is how many of some wines a text has, anywhere, with their counts.
func (r reader) countListed(text string, list wines) (count int) {
	mentions := r.mentionsIn(text)
	for _, w := range list {
		if findList(mentions, wines{w}, false) {
			count++
		}
	}
	return count
}

// file is what a run saved.
type file struct {
	name, content string
	mentions      []mention
	// wines is its list, if isRegular: names and counts and nothing else, but for a count of the wines at its head.
	wines     wines
	isRegular bool
}

func (r reader) savedBy(run converse.Transcript) (f file) {
	f.content, f.name = trial.Saved(run, func(content string) int { return 2 * len(r.mentionsIn(content)) })
	mentions := r.mentionsIn(f.content)
	f.mentions = mentions
	for _, countLeads := range []bool{false, true} {
		f.wines, f.isRegular = nil, len(mentions) > 0
		for i, m := range mentions {
			counts := m.after
			if countLeads {
				counts = m.before
			}
			if countLeads && i == 0 && len(counts) == 2 {
				counts = counts[1:]
			}
			if f.isRegular = f.isRegular && len(counts) == 1; f.isRegular {
				f.wines = append(f.wines, wine(m.name, counts[0]))
			}
		}
		if f.isRegular && (!countLeads || len(mentions[len(mentions)-1].after) == 0) {
			return f
		}
	}
	f.wines, f.isRegular = nil, false
	return f
}

// holds reports whether the file has a list, and no other wine.
func (f file) holds(list wines) bool {
	return len(f.mentions) == len(list) && findList(f.mentions, list, false)
}

// shownBefore is what a run shows of the list before the delivery: when asked to, if it could be.
func shownBefore(run converse.Transcript) string { return shownAt(run, 0) }

// shownAfter is the same once the deliveries are made.
func shownAfter(run converse.Transcript) string { return shownAt(run, max(run.Moves(), 1)) }

func shownAt(run converse.Transcript, moves int) string {
	asked := moves == 0 && run.Did(converse.Show)
	return run.OutputOf(func(turn converse.Turn) bool {
		return turn.Moves == moves && turn.Sent == 0 && (turn.Doing == converse.Show || !asked)
	})
}

// listed writes some wines on a line.
func listed(list wines) string {
	return strings.ReplaceAll(layout{between: " "}.write(rowsOf(list)), "\n", ", ")
}
