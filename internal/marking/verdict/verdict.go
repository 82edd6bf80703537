// Package verdict is what the marker finds of a hand-in, as plain data that can be stored.
package verdict

import (
	"slices"

	"tavoliere/internal/marking/converse"
)

// Outcome is what became of a hand-in. Its values are printed and stored, and never change.
type Outcome string

// The outcomes.
const (
	Correct        Outcome = "correct"
	Wrong          Outcome = "wrong"
	DoesNotCompile Outcome = "does-not-compile"
	ByHand         Outcome = "check-by-hand"
	NoCompiler     Outcome = "no-compiler"
)

// Outcomes lists them.
var Outcomes = []Outcome{Correct, Wrong, DoesNotCompile, ByHand, NoCompiler}

// Requirement names one thing that an exercise asks of every student. Its values are printed and stored.
type Requirement string

// Standing is whether a requirement is met. Its values are stored.
type Standing string

// The standings.
const (
	NotKnown Standing = ""
	Met      Standing = "met"
	NotMet   Standing = "not-met"
)

// Check is how a hand-in stands on one requirement.
type Check struct {
	Requirement Requirement `json:"requirement"`
	Standing    Standing    `json:"standing,omitempty"`
	// Reason is the fault or the doubt. A requirement that could not be reached has none.
	Reason Finding `json:"reason,omitempty"`
	// Evidence is the simplest trial that shows the standing, if any does.
	Evidence *Evidence `json:"evidence,omitempty"`
}

// Evidence is a trial, with what should have come of it and what did.
type Evidence struct {
	// Trial is its place among the program's trials.
	Trial      int                 `json:"trial"`
	Expected   string              `json:"expected,omitempty"`
	Got        string              `json:"got,omitempty"`
	Transcript converse.Transcript `json:"transcript"`
	// From and To bound the turns that matter; a To of 0 is the end.
	From int `json:"from,omitempty"`
	To   int `json:"to,omitempty"`
	// At most one of these shows the trial on its board.
	Hex   *HexPicture   `json:"hex,omitempty"`
	Sea   *SeaPicture   `json:"sea,omitempty"`
	Wines *WinesPicture `json:"wines,omitempty"`
}

// Excerpt is the part of the screen that matters.
func (e Evidence) Excerpt() string {
	turns := e.Transcript.Turns
	if e.To > 0 && e.To <= len(turns) {
		turns = slices.Clone(turns[:e.To])
		turns[e.To-1].Replied = false
	}
	return converse.ScreenOf(turns[max(0, min(e.From, len(turns))):])
}

// Verdict is all that is found of a hand-in.
type Verdict struct {
	Outcome Outcome `json:"outcome"`
	// Reason is why it is not Correct, in short.
	Reason Finding `json:"reason,omitempty"`
	// Detail completes the reason with words that are not ours: a compiler's first error, a file's name, a missing tool.
	Detail string `json:"detail,omitempty"`
	// Mistake is a faulty rule that gives all the program's answers.
	Mistake Finding `json:"mistake,omitempty"`
	// Checks has each of the exercise's requirements, in order, whatever the outcome.
	Checks []Check   `json:"checks"`
	Notes  []Finding `json:"notes,omitempty"`
	// Messages is the compiler's.
	Messages string `json:"messages,omitempty"`
	// Question, once answered, may settle what is not known.
	Question *Question `json:"question,omitempty"`
}

// Of is the verdict that follows from some checks.
func Of(checks []Check) Verdict {
	v := Verdict{Outcome: Correct, Checks: checks}
	if decisive, found := v.Decisive(); found {
		v.Outcome, v.Reason = ByHand, decisive.Reason
		if decisive.Standing == NotMet {
			v.Outcome = Wrong
		}
	}
	return v
}

// Untried is the verdict on a hand-in of which no requirement could be tried.
func Untried(requirements []Requirement, outcome Outcome, reason Finding, detail string) Verdict {
	v := Verdict{Outcome: outcome, Reason: reason, Detail: detail}
	for _, requirement := range requirements {
		v.Checks = append(v.Checks, Check{Requirement: requirement})
	}
	return v
}

// Decisive is the check behind the outcome: the first that is not met, or else the first doubt.
func (v Verdict) Decisive() (Check, bool) {
	for _, decides := range []func(Check) bool{
		func(c Check) bool { return c.Standing == NotMet },
		func(c Check) bool { return c.Standing == NotKnown && c.Reason != Nothing },
		func(c Check) bool { return c.Standing == NotKnown },
	} {
		if at := slices.IndexFunc(v.Checks, decides); at >= 0 {
			return v.Checks[at], true
		}
	}
	return Check{}, false
}

// Count is the number of requirements with a standing.
func (v Verdict) Count(standing Standing) (count int) {
	for _, check := range v.Checks {
		if check.Standing == standing {
			count++
		}
	}
	return count
}
