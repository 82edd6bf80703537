package cellarmark

import (
	"slices"
	"strings"

	"tavoliere/internal/engine/cellar"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

type judge struct {
	*trial.Sheet
	reader
	cases []delivery
	// usual is a run that was given nothing odd.
	usual converse.Transcript
	// sure is set if the file's layout and the menu's item are beyond doubt, so that a wrong list is the program's doing.
	sure bool
	// shows finds a list on the screen: in order, unless the program sorts it.
	shows func(text string, list wines) bool
}

// Judge reads the lists that the program shows and saves, by our wines' names and counts alone.
func (e Exercise) Judge(record trial.Record, _ trial.Wording) verdict.Verdict {
	j := judge{Sheet: trial.NewSheet(record, e.Requirements()), usual: record.Trials[0].Transcript}
	j.cases = casesOf(record)
	j.reader = readerFor(j.cases)
	j.shows = j.lists
	if record.Trials[0].Purpose == trial.Attempt {
		return j.NotLoaded(topic, Load)
	}
	j.sure = j.isLayoutItsOwn()
	if j.sorts() {
		j.shows = j.listsInAnyOrder
	}
	if !j.weighLoad() {
		return j.Verdict()
	}
	for _, place := range record.Places(delivering) {
		j.weighCase(place)
	}
	for _, place := range record.Places(rereading) {
		j.weighReload(place)
	}
	j.weighValidation()
	v := j.Verdict()
	if v.Outcome == verdict.Wrong && v.Reason == verdict.WrongDelivery {
		v.Mistake = j.mistake()
	}
	return v
}

// isLayoutItsOwn is true of a student's sample, and of a guess in which the program saves too.
func (j judge) isLayoutItsOwn() bool {
	given, _ := layoutOf(j.Way.Sample)
	saved, is := layoutOf(j.savedBy(j.usual).content)
	isSame := saved.between == given.between && saved.counted == given.counted && saved.bottlesFirst == given.bottlesFirst
	return j.Way.IsOwn || is && isSame || len(j.usual.Written) == 0 && j.lists(j.usual.Since(1), cases[0].after())
}

func (j judge) sorts() bool {
	return slices.ContainsFunc(j.Places(delivering), func(place int) bool {
		shown, before := shownBefore(j.Trials[place].Transcript), j.cases[j.Trials[place].Case].before
		return j.listsInAnyOrder(shown, before) && !j.lists(shown, before)
	})
}

// weighLoad reports whether the whole list was loaded, without which no other list can be right.
func (j judge) weighLoad() bool {
	evidence, other := j.Evidence(1), j.Trials[1].Transcript
	evidence.Expected, evidence.To = listed(threeWines), 1+other.FirstValue()
	saved := j.savedBy(other)
	// Reading once more at the end of a file repeats its last wine.
	repeated := append(slices.Clone(threeWines), threeWines[len(threeWines)-1])
	switch all := other.Output() + saved.content + j.usual.Output(); {
	case j.lists(other.Opening(), repeated) && j.lists(saved.content, repeated):
		j.FailIf(j.Way.IsOwn, Load, verdict.WrongLoad, evidence)
	case j.countListed(all, threeWines) < len(threeWines):
		// It may have been loaded, and then neither shown nor saved.
		j.FailIf(j.sure && saved.isRegular, Load, verdict.WrongLoad, evidence)
	default:
		j.Pass(Load, evidence)
	}
	return j.Standing(Load) == verdict.Met
}

func (j judge) weighCase(place int) {
	c, evidence := j.cases[j.Trials[place].Case], j.Evidence(place)
	run, after := evidence.Transcript, c.after()
	saved := j.savedBy(run)
	evidence.Expected, evidence.Got = listed(after), strings.TrimSpace(saved.content)
	if saved.isRegular {
		evidence.Wines = &verdict.WinesPicture{Right: after, Saved: saved.wines}
	}
	isMade := run.Moves() == len(c.coming)
	if c.optional && (!isMade || !saved.isRegular || trial.IsBroken(run) || j.complains(run.Output())) {
		return
	}
	if !c.optional && run.Moves()+run.Last().Sent > 0 {
		j.weighFirstShow(c, j.Evidence(place))
	}
	underWay := map[converse.Action]verdict.Requirement{converse.Start: Load, converse.Load: Load, converse.Show: Show, converse.Move: c.requirement(), converse.Save: Save, converse.Quit: Save}
	switch {
	case j.Broke(underWay[run.Last().Doing], evidence):
	case !isMade:
		j.CouldNotDrive(topic, c.requirement(), evidence)
	default:
		evidence.From = max(run.FirstValue(), 0)
		j.weighLists(c, evidence, saved)
	}
}

// complains reports whether some output has a complaint that the usual run has not.
func (j judge) complains(output string) bool {
	return words.Complaints.InText(strings.Join(trial.NewLines(output, j.usual.Output()+j.Trials[1].Output()), "\n"))
}

func (j judge) weighFirstShow(c delivery, evidence verdict.Evidence) {
	run := evidence.Transcript
	shown := shownBefore(run)
	evidence.Expected, evidence.To = listed(c.before), 1+run.FirstValue()
	switch {
	case j.shows(shown, c.before):
		j.Pass(Show, evidence)
	case len(j.mentionsIn(shown)) == 0 && j.Standing(Show) == verdict.NotKnown:
		// A recipe's lines may simply not ask for it.
		j.FailIf(slices.Contains(j.Way.Lacks, converse.Show) && j.Help.Recipe == nil && !j.hasOtherNames(shown), Show, verdict.ShowsNothing, evidence)
	default:
		j.FailIf(j.sure && j.isShownShort(shown, c.before), Show, verdict.WrongDisplay, evidence)
	}
}

// hasOtherNames reports whether some output has our counts, so that it may be a list with its names cut short.
func (j judge) hasOtherNames(output string) bool {
	return strings.Contains(output, "20") && strings.Contains(output, "15") && strings.Contains(output, "32")
}

// isShownShort reports whether a wine is missing from a display that has the others.
func (j judge) isShownShort(shown string, list wines) bool {
	return j.shows(shown, list[1:]) || j.shows(shown, list[:len(list)-1])
}

// weighLists tells the three requirements apart: the delivery is right if either list is, and each list is right if it is the other.
func (j judge) weighLists(c delivery, evidence verdict.Evidence, saved file) {
	run, after, requirement := evidence.Transcript, c.after(), c.requirement()
	shown := shownAfter(run)
	isSaved, isShown := saved.holds(after), j.shows(shown, after)
	// The exercise leaves it open which counts are valid, and a menu may have one item for new wines and one for known.
	sure := j.sure && run.Ending == converse.Exited && !j.complains(run.Output())
	oneItem := !j.Way.HasRival || slices.ContainsFunc(j.Help.Answers, func(a verdict.Answer) bool { return a.About == string(converse.Move) })
	switch {
	case isSaved:
		j.Pass(requirement, evidence)
		j.Pass(Save, evidence)
		j.weighSecondShow(evidence, shown, after)
	case saved.isRegular && j.shows(shown, saved.wines) && (!isShown || len(saved.wines) >= len(after)):
		reason := verdict.WrongDelivery
		if j.listsInAnyOrder(saved.content, after) && len(saved.wines) == len(after) {
			reason = verdict.WrongOrder
		}
		j.FailIf(sure && oneItem, requirement, reason, evidence)
		if !oneItem {
			j.AskWhichItem(topic, run, converse.Move)
		}
	case isShown:
		j.Pass(requirement, evidence)
		j.Pass(ShowResult, evidence)
		j.weighBadSave(evidence, saved, sure)
	case saved.name == "":
		j.NothingSaved(topic, Save, evidence)
		j.Doubt(requirement, verdict.CannotRead, evidence)
	default:
		// Both lists are wrong. If the file is regular, at least that is the program's doing.
		j.FailIf(sure && oneItem && saved.isRegular && !slices.Equal(saved.wines, c.before), requirement, verdict.WrongDelivery, evidence)
	}
}

func (j judge) weighSecondShow(evidence verdict.Evidence, shown string, after wines) {
	evidence.Got, evidence.Wines = "", nil
	run, c := evidence.Transcript, j.cases[j.Trials[evidence.Trial].Case]
	untouched := slices.DeleteFunc(slices.Clone(after), func(w verdict.Wine) bool { return !slices.Contains(c.before, w) })
	switch {
	case j.shows(shown, after):
		j.Pass(ShowResult, evidence)
	case len(untouched) == 0:
	case j.countListed(shown, untouched) == 0:
		wasAsked := run.Did(converse.Show) || len(topic.ItemsOffered(run)) == 0 || slices.Contains(j.Way.Lacks, converse.Show)
		j.FailIf(wasAsked && run.Ending == converse.Exited && j.Help.Recipe == nil && !j.hasOtherNames(shown), ShowResult, verdict.ShowsNothing, evidence)
	default:
		// Our reading of its lists must be seen to work before one is called wrong.
		j.FailIf(j.sure && (j.shows(shownBefore(run), c.before) || j.isShownShort(shown, after)), ShowResult, verdict.WrongList, evidence)
	}
}

func (j judge) weighBadSave(evidence verdict.Evidence, saved file, sure bool) {
	switch {
	case saved.name == "":
		j.NothingSaved(topic, Save, evidence)
	case evidence.Transcript.Ending != converse.Exited:
		j.CouldNotDrive(topic, Save, evidence)
	case saved.isRegular, strings.TrimSpace(saved.content) == "":
		// A second file may hold what the first lacks.
		j.FailIf(sure && len(evidence.Transcript.Written) == 1, Save, verdict.WrongSave, evidence)
	default:
		j.Doubt(Save, verdict.CannotRead, evidence)
	}
}

// weighReload gives a program the file that it saved, if that was right and so was this delivery on our own file.
func (j judge) weighReload(place int) {
	if !j.savedBy(j.Trials[1].Transcript).holds(cases[1].after()) || !j.savedBy(j.usual).holds(cases[0].after()) {
		return
	}
	evidence, after := j.Evidence(place), delivery{before: cases[1].after(), coming: cases[0].coming}.after()
	saved := j.savedBy(evidence.Transcript)
	if evidence.Expected, evidence.Got = listed(after), strings.TrimSpace(saved.content); !saved.holds(after) {
		j.FailIf(evidence.Transcript.Ending != converse.Stalled && !evidence.Transcript.EndedOnAGuess(), Save, verdict.CannotReload, evidence)
	}
}

// weighValidation asks only that a negative count be noticed, since which data are invalid is left open.
// It fails only a program that notices nothing at all.
func (j judge) weighValidation() {
	evidence := j.Evidence(j.Places(badFile)[0])
	run := evidence.Transcript
	all := run.Output() + j.savedBy(run).content
	evidence.Got, evidence.To = "Barolo "+badCounts[0], 1+run.FirstValue()
	isKept := strings.Contains(all, badCounts[0]) && j.listsInAnyOrder(all, threeWines) || slices.ContainsFunc(j.mentionsIn(all), isWrappedRound)
	switch {
	case j.complains(run.Opening()):
		j.Pass(Validate, evidence)
	case trial.IsBroken(run), run.Ending == converse.Lost && !isKept:
		j.Doubt(Validate, verdict.ValidatesInPart, evidence)
	case !isKept:
		j.Pass(Validate, evidence)
	case j.noticesAnything():
		j.Doubt(Validate, verdict.ValidatesInPart, evidence)
	default:
		j.FailIf(j.sure, Validate, verdict.TakesBadData, evidence)
	}
}

// isWrappedRound is true of a negative count that an unsigned variable has made huge.
func isWrappedRound(m mention) bool {
	const huge = 60_000
	return m.name == "Barolo" && slices.ContainsFunc(slices.Concat(m.before, m.after), func(count cellar.Count) bool { return count > huge })
}

// noticesAnything reports whether any bad data made the program say something new, pass over a row, or refuse a delivery.
func (j judge) noticesAnything() bool {
	usual := j.usual.Output() + j.Trials[1].Output()
	return slices.ContainsFunc(j.Places(badFile, otherBadData), func(place int) bool {
		t := j.Trials[place]
		switch {
		case trial.IsBroken(t.Transcript):
			return false
		case t.Purpose == otherBadData && t.Case == 1:
			return j.complains(t.Output()) || !j.listsInAnyOrder(t.Since(1)+j.savedBy(t.Transcript).content, wines{wine("Barolo", 10)})
		}
		saysMore := slices.ContainsFunc(trial.NewLines(t.Opening(), usual), func(line string) bool {
			return words.Of(line).IsProse() && len(j.mentionsIn(line)) == 0 && !strings.Contains(strings.ToLower(line), filler)
		})
		givesUp := t.Ending == converse.Exited && t.Moves() == 0
		return saysMore || givesUp || j.complains(t.Opening()) || t.Case == 1 && j.lists(t.Opening(), wines{threeWines[0], threeWines[2]})
	})
}

func (j judge) mistake() verdict.Finding {
	for _, mistake := range []verdict.Finding{verdict.CountReplaced, verdict.AlwaysAppends, verdict.NeverAppends} {
		if !slices.ContainsFunc(j.Places(delivering), func(place int) bool {
			c := j.cases[j.Trials[place].Case]
			return !c.optional && !slices.Equal(j.savedBy(j.Trials[place].Transcript).wines, c.deliveredWrongly(mistake))
		}) {
			return mistake
		}
	}
	return verdict.Nothing
}
