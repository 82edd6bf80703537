package slipmark

import (
	"slices"
	"strings"

	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

var requirementFor = map[schedina.Sign]verdict.Requirement{schedina.Home: Home, schedina.Away: Away, schedina.Draw: Draws}

type judge struct {
	*trial.Sheet
	wording trial.Wording
	columns []schedina.Column
	figures []figures
	counts  map[schedina.Sign]count
}

// Judge finds each count by how it follows the slips, and lets its label confirm it.
func (e Exercise) Judge(record trial.Record, wording trial.Wording) verdict.Verdict {
	j := judge{Sheet: trial.NewSheet(record, e.Requirements()), wording: wording, columns: columnsOf(record), figures: figuresOfAll(record), counts: map[schedina.Sign]count{}}
	for _, sign := range schedina.Signs {
		j.counts[sign] = countOf(j.figures, j.columns, sign)
	}
	if !j.weighReading() {
		return j.Verdict()
	}
	j.weighPrinting()
	for _, sign := range schedina.Signs {
		j.weighCount(sign)
	}
	for place := range record.Trials {
		// Once it has printed, a program that breaks down is no longer reading.
		if evidence := j.evidence(place); j.figures[place] == nil {
			j.Broke(Read, evidence)
		} else {
			j.Broke(Print, evidence)
		}
	}
	v := j.Verdict()
	if v.Outcome == verdict.Wrong && v.Reason == verdict.WrongAnswer {
		v.Mistake = j.mistake()
	}
	return v
}

func (j judge) evidence(place int) verdict.Evidence {
	evidence := j.Evidence(place)
	var lines []string
	for _, sign := range []schedina.Sign{schedina.Home, schedina.Away, schedina.Draw} {
		if line := strings.Join(strings.Fields(j.figures[place][j.counts[sign].slot].line), " "); line != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	evidence.Expected, evidence.Got = j.wording.SignCounts(j.columns[place]), strings.Join(lines, " · ")
	return evidence
}

// weighReading reports whether the program took each slip whole, and what it then wrote depends on it.
func (j judge) weighReading() bool {
	first, endings := j.Trials[0].Transcript, map[string]bool{}
	for _, t := range j.Trials {
		endings[ending(t.Transcript)] = true
	}
	prompts := first.Prompts(1)
	isOneByOne := len(j.Way.Form) == schedina.Matches && len(prompts) > 1 && converse.Shape(prompts[0]) == converse.Shape(prompts[1])
	hasCounts := j.counts[schedina.Home].filled > 0 && j.counts[schedina.Away].filled > 0
	// A sixth prompt is numbered like the others; one that asks again for a sign that it has refused is not.
	sixth := first.Last().Prompt()
	asksSixth := first.Moves() == 1 && first.Last().Asks == converse.Value && !slices.Contains(prompts, sixth) && len(slices.Compact(slices.Clone(prompts))) == schedina.Matches
	switch {
	case isOneByOne && (first.Moves() == 0 && hasCounts && !trial.IsBroken(first) || asksSixth) && !words.Complaints.InText(strings.Join(trial.NewLines(first.Output(), first.Opening()+ending(first)), "\n")):
		j.Fail(Read, verdict.NotFiveSigns, j.evidence(0))
		return false
	case len(endings) == 1 && first.Moves() == 1 && isOneByOne && trial.IsBroken(first):
		return !j.Broke(Read, j.evidence(0))
	case len(endings) == 1, len(j.Way.Form) == 1 && asksForEach(first):
		j.CouldNotDrive(topic, Read, j.evidence(0))
		return false
	}
	for place, t := range j.Trials {
		if (t.Moves() == 0 || t.Last().Asks == converse.Value && len(j.figures[place]) == 0) && !trial.IsBroken(t.Transcript) {
			j.CouldNotDrive(topic, Read, j.evidence(place))
			return false
		}
	}
	j.Pass(Read, j.evidence(0))
	return true
}

// asksForEach is true of a program that took a whole slip from one line while asking for its signs one by one. Typed as it asks, it did worse.
func asksForEach(run converse.Transcript) bool {
	prompt := converse.Shape(strings.Join(run.Prompts(1), ""))
	return words.Of(prompt).IsProse() && strings.Count(converse.Shape(ending(run)), prompt) >= schedina.Matches-1
}

func (j judge) weighPrinting() {
	outputs, anywhere := map[int][]schedina.Sign{}, map[int][]schedina.Sign{}
	for place, t := range j.Trials {
		if j.figures[place] != nil {
			outputs[place], anywhere[place] = symbolsIn(ending(t.Transcript)), symbolsIn(t.Output())
		}
	}
	var places []int
	echoes := 0
	for match := range schedina.Matches {
		if place, found := placeOfMatch(outputs, j.columns, match); found {
			places = append(places, place)
		}
		if _, found := placeOfMatch(anywhere, j.columns, match); found {
			echoes++
		}
	}
	evidence := j.evidence(0)
	evidence.Expected, evidence.Got = j.columns[0].String(), ""
	// The first two slips differ only in their order.
	ignoresOrder := len(j.Trials) > 1 && j.figures[1] != nil && ending(j.Trials[0].Transcript) == ending(j.Trials[1].Transcript)
	switch {
	case len(places) == schedina.Matches && slices.IsSorted(places), j.printsInARow(outputs):
		j.Pass(Print, evidence)
	case echoes < schedina.Matches && j.Trials[0].Ending == converse.Exited && !j.hasUntriedItems() && (ignoresOrder || len(places) == schedina.Matches-1):
		j.Fail(Print, verdict.SignsNotShown, evidence)
	default:
		j.Doubt(Print, verdict.CannotRead, evidence)
	}
}

// printsInARow is for output in which the signs are together, but not always in the same place.
func (j judge) printsInARow(outputs map[int][]schedina.Sign) bool {
	for index, symbols := range outputs {
		column, found := j.columns[index], false
		for start := 0; start+schedina.Matches <= len(symbols); start++ {
			found = found || slices.Equal(symbols[start:start+schedina.Matches], column[:])
		}
		if !found {
			return false
		}
	}
	return len(outputs) > 1
}

// hasUntriedItems reports whether the menu has items whose words say nothing, which may print what is missing.
func (j judge) hasUntriedItems() bool {
	return len(topic.Meaning(topic.ItemsOffered(j.Trials[0].Transcript), converse.Start)) > 0
}

func (j judge) weighCount(sign schedina.Sign) {
	requirement, own := requirementFor[sign], j.counts[sign]
	unlabelled := bestSlot(j.figures, j.columns, schedina.Blank, sign)
	// A right number under another label is the program's mistake only if that label is plain, and has no right number of its own.
	isMisread := slices.ContainsFunc(schedina.Signs[:], func(other schedina.Sign) bool {
		elsewhere := bestSlot(j.figures, j.columns, other, sign)
		return other != sign && elsewhere.isAlwaysRight() && (j.counts[other].isAlwaysRight() || !isPlain(j.figures[0][elsewhere.slot].line))
	})
	wrong := slices.IndexFunc(j.Trials, func(t trial.Trial) bool {
		f, filled := j.figures[t.Case][own.slot]
		return filled && f.value != j.columns[t.Case].Count(sign)
	})
	switch {
	case own.isAlwaysRight(), own.filled == 0 && (unlabelled.isAlwaysRight() || isMisread) && j.othersAreRight(sign):
		j.Pass(requirement, j.evidence(0))
	case own.filled == 0:
		j.FailIf(j.othersAreRight(sign) && !j.mentions(sign) && !j.hasUntriedItems() && j.Trials[0].Ending == converse.Exited && !j.hasOtherFigures(), requirement, verdict.CountMissing, j.evidence(0))
	case wrong < 0 || unlabelled.isAlwaysRight() || isMisread || 2*own.filled <= own.tried:
		j.Doubt(requirement, verdict.CannotRead, j.evidence(max(wrong, 0)))
	default:
		j.FailIf(j.isSeenToCount(), requirement, verdict.WrongAnswer, j.evidence(wrong))
	}
}

func (j judge) othersAreRight(sign schedina.Sign) bool {
	return !slices.ContainsFunc(schedina.Signs[:], func(other schedina.Sign) bool { return other != sign && !j.counts[other].isAlwaysRight() })
}

func (j judge) mentions(sign schedina.Sign) bool {
	return slices.ContainsFunc(labels, func(sense words.Sense[schedina.Sign]) bool {
		return sense.Meaning == sign && sense.Phrases.InText(ending(j.Trials[0].Transcript))
	})
}

// hasOtherFigures reports whether a line with no label changes with the counts: it may be the missing one.
func (j judge) hasOtherFigures() bool {
	const allHome, allDrawn = 2, 3
	if len(j.Trials) <= allDrawn {
		return true
	}
	changed := slices.DeleteFunc(converse.Lines(ending(j.Trials[allDrawn].Transcript)), func(line string) bool {
		_, hasLabel := labels.First(words.Of(line))
		return hasLabel || slices.Contains(converse.Lines(ending(j.Trials[allHome].Transcript)), line) || slices.Contains(symbolsIn(line), schedina.Draw)
	})
	return len(changed) > 0
}

// isSeenToCount reports whether the signs reached the program as we meant them: it prints them, or gets some count right.
func (j judge) isSeenToCount() bool {
	return j.Standing(Print) == verdict.Met || slices.ContainsFunc(schedina.Signs[:], func(sign schedina.Sign) bool {
		return 2*j.counts[sign].right > j.counts[sign].tried
	})
}

func (j judge) mistake() verdict.Finding {
	reproduces := func(rule func(schedina.Column, schedina.Counters) schedina.Counters) bool {
		for i, found := range j.figures {
			counts := rule(j.columns[i], j.columns[i].Tally()[schedina.Matches-1])
			if slices.ContainsFunc(schedina.Signs[:], func(sign schedina.Sign) bool { return found[j.counts[sign].slot].value != counts[sign] }) {
				return false
			}
		}
		return true
	}
	for _, one := range schedina.Signs {
		other := one%schedina.Away + 1
		if reproduces(func(_ schedina.Column, counts schedina.Counters) schedina.Counters {
			counts[one], counts[other] = counts[other], counts[one]
			return counts
		}) {
			return verdict.CountsExchanged
		}
	}
	for _, skipped := range []int{0, schedina.Matches - 1} {
		if reproduces(func(column schedina.Column, counts schedina.Counters) schedina.Counters {
			counts[column[skipped]]--
			return counts
		}) {
			return verdict.SkipsASign
		}
	}
	return verdict.Nothing
}
