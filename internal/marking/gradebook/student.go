package gradebook

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/project"
	"tavoliere/internal/marking/verdict"
)

// Key stands for a student for as long as they are in a class. None is 0.
type Key int

// Student is one row: a pupil of the roster, a hand-in, or both.
type Student struct {
	Key Key `json:"key"`
	// Name is the roster's if the student is Listed there, and else the hand-in's.
	Name   string `json:"name"`
	Listed bool   `json:"listed,omitempty"`
	// Work is nil until they hand in, and Verdict until that has been marked.
	Work    *Work            `json:"work,omitempty"`
	Verdict *verdict.Verdict `json:"verdict,omitempty"`
	// Maybe lists the students that this hand-in may be from, until the teacher says.
	Maybe []Key `json:"maybe,omitempty"`
	// Changed is set if other sources have come since the student had a grade. Before is that grade, if it was decided.
	Changed bool        `json:"changed,omitempty"`
	Before  grade.Value `json:"before,omitempty"`
	// Member is their part in the group project. It stays with them when a hand-in does not.
	Member project.Member `json:"member,omitzero"`
	Said
}

// Said is the teacher's word on a student.
type Said struct {
	Remark      string                      `json:"remark,omitempty"`
	LineRemarks []LineRemark                `json:"line_remarks,omitempty"`
	Ruling      Ruling                      `json:"ruling,omitzero"`
	Help        verdict.Help                `json:"help,omitzero"`
	Levels      map[grade.RowID]grade.Level `json:"levels,omitempty"`
	Typed       grade.Typed                 `json:"grade,omitzero"`
}

// Ruling overrules the marker's outcome, for the sources that have a digest and no later ones.
type Ruling struct {
	Outcome verdict.Outcome `json:"outcome"`
	Digest  string          `json:"digest"`
}

// Rulings is the outcomes that a teacher can give. A missing compiler is the PC's state, and no verdict.
var Rulings = []verdict.Outcome{verdict.Correct, verdict.Wrong, verdict.DoesNotCompile, verdict.ByHand}

func (s Said) isEmpty() bool { return reflect.ValueOf(s).IsZero() }

// joined is what was said of two rows that have turned out to be one student. Where both cannot hold, the later does.
func (s Said) joined(later Said) Said {
	s.Remark = withParagraph(s.Remark, later.Remark)
	s.LineRemarks = slices.Concat(s.LineRemarks, later.LineRemarks)
	s.Help.Answers = slices.Concat(s.Help.Answers, later.Help.Answers)
	if later.Help.Recipe != nil {
		s.Help.Recipe = later.Help.Recipe
	}
	if later.Ruling.Outcome != "" {
		s.Ruling = later.Ruling
	}
	if later.Typed.Text != "" {
		s.Typed = later.Typed
	}
	for row, level := range later.Levels {
		s.Tick(row, level)
	}
	return s
}

// Tick gives a level on a row. An open one gives the row back to the marker.
func (s *Said) Tick(row grade.RowID, level grade.Level) {
	levels := map[grade.RowID]grade.Level{}
	maps.Copy(levels, s.Levels)
	levels[row] = level
	maps.DeleteFunc(levels, func(_ grade.RowID, given grade.Level) bool { return given == grade.Open })
	s.Levels = nil
	if len(levels) > 0 {
		s.Levels = levels
	}
}

// AddRemark puts a remark after those there are, unless it is among them.
func (s *Said) AddRemark(remark string) { s.Remark = withParagraph(s.Remark, remark) }

func withParagraph(text, paragraph string) string {
	switch {
	case strings.TrimSpace(text) == "":
		return paragraph
	case paragraph == "", strings.Contains("\n"+text+"\n", "\n"+paragraph+"\n"):
		return text
	}
	return strings.TrimRight(text, "\n") + "\n" + paragraph
}

// TypeGrade gives a grade by hand, or with no text takes the proposal again. Either is a fresh look at the work.
func (s *Student) TypeGrade(text string, kind grade.Kind) {
	s.Typed = grade.Typed{}
	s.Confirm()
	if text != "" {
		s.Typed = grade.Typed{Text: text, Kind: kind}
	}
}

// Confirm says that the grade holds for the present sources.
func (s *Student) Confirm() { s.Changed, s.Before = false, 0 }

// Overrule gives an outcome by hand, or with none takes the marker's again.
func (s *Student) Overrule(outcome verdict.Outcome) {
	s.Ruling = Ruling{}
	if outcome != "" && s.Work != nil {
		s.Ruling = Ruling{outcome, s.Work.Digest}
	}
}

// Answer files what the teacher said to the marker's question. The hand-in is then to be marked again.
func (s *Student) Answer(answer verdict.Answer) {
	s.Help.Answers, s.Verdict = append(slices.Clip(s.Help.Answers), answer), nil
}

// HasHelp reports whether the teacher has said anything of how to use the program.
func (s Student) HasHelp() bool { return len(s.Help.Answers) > 0 || s.Help.Recipe != nil }

// Overruled is the teacher's outcome for the present sources, or empty.
func (s Student) Overruled() verdict.Outcome {
	if s.Work == nil || s.Ruling.Digest != s.Work.Digest {
		return ""
	}
	return s.Ruling.Outcome
}

// Outcome is the one that stands. It is empty if there is none yet.
func (s Student) Outcome() verdict.Outcome {
	if s.Overruled() != "" || s.Verdict == nil {
		return s.Overruled()
	}
	return s.Verdict.Outcome
}

// HandedIn reports whether there is work.
func (s Student) HandedIn() bool { return s.Work != nil }

// Unmarked reports whether there is work that the marker has yet to see, or that a PC's trouble kept it from trying.
func (s Student) Unmarked() bool {
	return s.Work != nil && (s.Verdict == nil || isAboutThePC(*s.Verdict))
}

// InDoubt reports whether the teacher has yet to say whose hand-in this is.
func (s Student) InDoubt() bool { return len(s.Maybe) > 0 }

// Check is how the student stands on a requirement, as the marker found.
func (s Student) Check(requirement verdict.Requirement) verdict.Check {
	if s.Verdict != nil {
		if at := slices.IndexFunc(s.Verdict.Checks, func(c verdict.Check) bool { return c.Requirement == requirement }); at >= 0 {
			return s.Verdict.Checks[at]
		}
	}
	return verdict.Check{Requirement: requirement}
}

// found is the marker's levels. A program that the teacher calls correct meets every requirement.
func (s Student) found() map[grade.RowID]grade.Level {
	levels := map[grade.RowID]grade.Level{}
	if s.Verdict == nil {
		return levels
	}
	for _, check := range s.Verdict.Checks {
		levels[grade.RowID(check.Requirement)] = grade.LevelOf(check.Standing)
		if s.Overruled() == verdict.Correct {
			levels[grade.RowID(check.Requirement)] = grade.Full
		}
	}
	return levels
}

// Failure is the simplest check that still counts against the student, once the teacher has had their say.
func (s Student) Failure() (verdict.Check, bool) {
	if s.Verdict == nil || s.Overruled() == verdict.Correct {
		return verdict.Check{}, false
	}
	for _, check := range s.Verdict.Checks {
		if check.Standing == verdict.NotMet && s.Levels[grade.RowID(check.Requirement)] != grade.Full {
			return check, true
		}
	}
	return verdict.Check{}, false
}
