package trial

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// Sheet gathers what the trials show of each requirement. A failure outweighs
// a doubt, and a doubt a pass; among equals the first, which is the simplest, is kept.
type Sheet struct {
	Record
	checks   []verdict.Check
	question *verdict.Question
}

// NewSheet starts with nothing known.
func NewSheet(record Record, requirements []verdict.Requirement) *Sheet {
	return &Sheet{Record: record, checks: verdict.Untried(requirements, "", verdict.Nothing, "").Checks}
}

func weight(check verdict.Check) int {
	switch {
	case check.Standing == verdict.NotMet:
		return 3
	case check.Reason != verdict.Nothing:
		return 2
	case check.Standing == verdict.Met:
		return 1
	}
	return 0
}

func (s *Sheet) enter(check verdict.Check) {
	for i, held := range s.checks {
		if held.Requirement == check.Requirement && weight(check) > weight(held) {
			s.checks[i] = check
		}
	}
}

// Pass notes a trial in which a requirement was met.
func (s *Sheet) Pass(requirement verdict.Requirement, evidence verdict.Evidence) {
	s.enter(verdict.Check{Requirement: requirement, Standing: verdict.Met, Evidence: &evidence})
}

// Fail notes one in which it surely was not.
func (s *Sheet) Fail(requirement verdict.Requirement, reason verdict.Finding, evidence verdict.Evidence) {
	s.enter(verdict.Check{Requirement: requirement, Standing: verdict.NotMet, Reason: reason, Evidence: &evidence})
}

// Doubt notes one whose fault may be ours.
func (s *Sheet) Doubt(requirement verdict.Requirement, reason verdict.Finding, evidence verdict.Evidence) {
	s.enter(verdict.Check{Requirement: requirement, Reason: reason, Evidence: &evidence})
}

// FailIf is Fail if we are sure, and else Doubt.
func (s *Sheet) FailIf(sure bool, requirement verdict.Requirement, reason verdict.Finding, evidence verdict.Evidence) {
	if sure {
		s.Fail(requirement, reason, evidence)
	} else {
		s.Doubt(requirement, reason, evidence)
	}
}

// Standing is how a requirement stands so far.
func (s *Sheet) Standing(requirement verdict.Requirement) verdict.Standing {
	for _, check := range s.checks {
		if check.Requirement == requirement {
			return check.Standing
		}
	}
	return verdict.NotKnown
}

var breakdowns = map[converse.Ending]verdict.Finding{
	converse.Crashed: verdict.Crashes, converse.Hung: verdict.Hangs, converse.Flooded: verdict.WritesForEver,
	converse.OutOfMemory: verdict.FillsTheMemory, converse.Stalled: verdict.TooSlow,
}

// Breakdown is how a run came to no proper end, or Nothing.
func Breakdown(transcript converse.Transcript) verdict.Finding { return breakdowns[transcript.Ending] }

// IsBroken reports whether a run came to no proper end.
func IsBroken(transcript converse.Transcript) bool { return breakdowns[transcript.Ending] != "" }

// Broke notes a run that came to no proper end against a requirement, and reports whether it was one.
func (s *Sheet) Broke(requirement verdict.Requirement, evidence verdict.Evidence) bool {
	run := evidence.Transcript
	if IsBroken(run) {
		evidence.From, evidence.To = max(len(run.Turns)-3, 0), 0
		s.FailIf(run.Ending != converse.Stalled && !run.EndedOnAGuess(), requirement, breakdowns[run.Ending], evidence)
	}
	return IsBroken(run)
}

// Ask keeps the first question that the teacher has not answered already.
func (s *Sheet) Ask(question *verdict.Question) {
	if question != nil && !slices.ContainsFunc(s.Help.Answers, func(a verdict.Answer) bool { return a.Topic == question.Topic && a.About == question.About }) {
		s.question = cmp.Or(s.question, question)
	}
}

// AskWhichItem asks about an action, if a run had a menu.
func (s *Sheet) AskWhichItem(topic converse.Topic, run converse.Transcript, action converse.Action) {
	question := verdict.Question{Topic: verdict.WhichItem, About: string(action)}
	for _, item := range topic.ItemsOffered(run) {
		question.Items = append(question.Items, item.String())
	}
	if len(question.Items) > 0 {
		s.Ask(&question)
	}
}

// CouldNotDrive notes a run that did not get as far as a requirement, and asks what may get it further.
func (s *Sheet) CouldNotDrive(topic converse.Topic, requirement verdict.Requirement, evidence verdict.Evidence) {
	s.Doubt(requirement, verdict.CannotDrive, evidence)
	run := evidence.Transcript
	menu := topic.ItemsOffered(run)
	for _, action := range []converse.Action{converse.Load, converse.Move} {
		if len(topic.Meaning(menu, action)) != 1 && run.Moves() == 0 && (action == converse.Move || len(run.Given) > 0) {
			s.AskWhichItem(topic, run, action)
		}
	}
	for _, turn := range run.Turns {
		if isStuck := !turn.Replied && run.Ending == converse.Lost && turn.Asks != converse.Choice; (turn.Guessed || isStuck) && turn.Prompt() != "" {
			meanings := []verdict.Meaning{verdict.WantsMove, verdict.WantsEnter}
			if len(run.Given) > 0 {
				meanings = append(meanings, verdict.WantsFile)
			}
			s.Ask(&verdict.Question{Topic: verdict.WhatToType, About: converse.Shape(turn.Prompt()), Quote: turn.Prompt(), Meanings: meanings})
		}
	}
}

// NotLoaded is the verdict on a program of which there is only an Attempt. It is its fault only if it has no way to open a file.
func (s *Sheet) NotLoaded(topic converse.Topic, load verdict.Requirement) verdict.Verdict {
	if s.Source.OpensFiles {
		s.CouldNotDrive(topic, load, s.Evidence(0))
	} else {
		s.Fail(load, verdict.NeverLoads, s.Evidence(0))
	}
	return s.Verdict()
}

var savingWords = words.ListOf("salvat*, scritt*, memorizzat*, saved, written")

// NothingSaved weighs a run that wrote no file. It is the program's fault if it ran to its end, has no
// item left that might save, and says neither that it has saved nor that it could not.
func (s *Sheet) NothingSaved(topic converse.Topic, requirement verdict.Requirement, evidence verdict.Evidence) {
	run := evidence.Transcript
	since, opening := run.Since(run.Moves()), run.Opening()
	said := strings.Join(NewLines(since, opening), "\n")
	afterwards := strings.Join(NewLines(run.OutputOf(func(turn converse.Turn) bool { return turn.Doing == converse.Save }), opening), "\n")
	if run.Ending == converse.Exited && slices.Contains(s.Way.Lacks, converse.Save) && !savingWords.InText(said) && !words.Complaints.InText(afterwards) {
		s.Fail(requirement, verdict.NeverSaves, evidence)
		return
	}
	s.Doubt(requirement, verdict.NothingSaved, evidence)
	if !run.Did(converse.Save) {
		s.AskWhichItem(topic, run, converse.Save)
	}
}

// Verdict follows from the sheet. The question stands only while something is not known.
func (s *Sheet) Verdict() verdict.Verdict {
	v := verdict.Of(s.checks)
	if v.Count(verdict.NotKnown) > 0 {
		v.Question = s.question
	}
	return v
}

// NewLines lists the lines of some output that another does not have, whatever their numbers.
func NewLines(output, usual string) []string {
	known := map[string]bool{}
	for _, line := range converse.Lines(usual) {
		known[converse.Shape(line)] = true
	}
	return slices.DeleteFunc(converse.Lines(output), func(line string) bool { return known[converse.Shape(line)] })
}

// Saved is the written file that ranks highest, which tells it from a log. A backup of the old one ranks last.
func Saved(run converse.Transcript, rankOf func(content string) int) (content, name string) {
	best := -1
	for _, written := range slices.Sorted(maps.Keys(run.Written)) {
		saved := strings.ReplaceAll(run.Written[written], "\r", "")
		rank := rankOf(saved)
		if slices.Contains(slices.Collect(maps.Values(run.Given)), saved) {
			rank = min(rank, 1)
		}
		if rank > best {
			content, name, best = saved, written, rank
		}
	}
	return content, name
}
