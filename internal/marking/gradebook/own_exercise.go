package gradebook

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"tavoliere/internal/marking/exercises/custom"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
)

// Setting is what the teacher has added to the exercise. It stays with the class even while another exercise is chosen.
type Setting struct {
	Own *OwnExercise `json:"own_exercise,omitempty"`
	// Decisions is about the own exercise, and OwnCases about the built-in ones.
	Decisions []Decision      `json:"decisions,omitempty"`
	OwnCases  []trial.OwnCase `json:"own_cases,omitempty"`
}

// OwnExercise is a definition that has been checked. It never changes.
type OwnExercise struct {
	custom.Definition
	// Digest changes with whatever a verdict depends on.
	Digest string `json:"digest"`
	// IsExample is set for the bundled one, which is nobody's work.
	IsExample bool `json:"example,omitempty"`
}

// Decision is the teacher's word on a doubtful answer, for everybody who gives it.
type Decision struct {
	Question verdict.Question `json:"question"`
	Meaning  verdict.Meaning  `json:"meaning"`
}

// NewOwnExercise says why a definition cannot be used, if so.
func NewOwnExercise(d custom.Definition) (*OwnExercise, error) {
	if err := d.Check(); err != nil {
		return nil, err
	}
	marked := d
	marked.Title, marked.Solution, marked.Cases = "", nil, slices.Clone(d.Cases)
	for i := range marked.Cases {
		marked.Cases[i].Hidden = false
	}
	data, err := json.Marshal(marked)
	return &OwnExercise{Definition: d, Digest: fmt.Sprintf("%.12x", sha256.Sum256(data))}, err
}

// hasAnswer reports whether some case's answer is the one that a question quotes, perhaps cut short.
func (o *OwnExercise) hasAnswer(quoted string) bool {
	start, isCut := strings.CutSuffix(quoted, "…")
	matches := func(answer string) bool {
		answer = strings.Trim(answer, "\n")
		return answer == quoted || isCut && strings.HasPrefix(answer, start)
	}
	return slices.ContainsFunc(o.Cases, func(c custom.Case) bool { return matches(c.Output) || matches(c.Written) })
}

func (s Setting) isTeachers() bool {
	return s.Own != nil && !s.Own.IsExample || len(s.Decisions) > 0 || len(s.OwnCases) > 0
}

// IsOwn reports whether the class is marked by the teacher's own exercise.
func (c Class) IsOwn() bool { return c.Exercise == custom.Name && c.Own != nil }

func (c Class) ownExercise() (custom.Exercise, error) {
	var answers []verdict.Answer
	for _, d := range c.Decisions {
		answers = append(answers, verdict.Answer{Topic: verdict.IsItRight, About: d.Question.About, Meaning: d.Meaning})
	}
	return custom.New(c.Own.Definition, answers)
}

// terms is all of the setting that a verdict depends on.
func (c Class) terms() string {
	if !c.IsOwn() {
		cases, _ := json.Marshal(c.CasesInUse()) // they are only strings and numbers
		return string(cases)
	}
	terms := c.Own.Digest
	for _, d := range c.Decisions {
		terms += fmt.Sprintf("%q%s", d.Question.About, d.Meaning)
	}
	return terms
}

// WithOwn is the class for the teacher's exercise. Its verdicts go unless the marker would see no
// difference, and so do decisions about answers that it no longer has.
func (c Class) WithOwn(own *OwnExercise) Class {
	marksAlike := c.IsOwn() && c.Own.Digest == own.Digest
	c.Own = own
	if marksAlike {
		return c
	}
	c.Decisions = slices.DeleteFunc(slices.Clone(c.Decisions), func(d Decision) bool { return !own.hasAnswer(d.Question.Expected) })
	exercise, _ := c.ownExercise() // it has been checked
	return c.WithExercise(custom.Name, exercise.Requirements())
}

// Deciding files an answer for the whole class, and unmarks whoever has that doubt.
func (c Class) Deciding(question verdict.Question, meaning verdict.Meaning) Class {
	c.Decisions = append(slices.Clip(c.Decisions), Decision{question, meaning})
	return c.unmarking(func(v verdict.Verdict) bool {
		// A verdict has only its first question, and this one may be waiting behind it.
		mayWait := slices.ContainsFunc(v.Checks, func(check verdict.Check) bool {
			return check.Standing == verdict.NotKnown && check.Reason != verdict.Nothing && strings.HasPrefix(question.About, string(check.Reason))
		})
		return mayWait || v.Question != nil && v.Question.About == question.About
	})
}

// WithoutDecision takes one back. No verdict says which decisions it rests on, so every program that ran is unmarked.
func (c Class) WithoutDecision(index int) Class {
	c.Decisions = slices.Delete(slices.Clone(c.Decisions), index, index+1)
	return c.unmarking(hasRun)
}

func hasRun(v verdict.Verdict) bool { return v.Outcome != verdict.DoesNotCompile }

func (c Class) unmarking(isOutdated func(verdict.Verdict) bool) Class {
	outdated := c.Keys(func(s Student) bool { return s.Verdict != nil && isOutdated(*s.Verdict) })
	return c.WithEach(outdated, func(s *Student) { s.Verdict = nil })
}

// Hides reports whether a trial is of a case that students must not see.
func (c Class) Hides(evidence *verdict.Evidence) bool {
	return c.IsOwn() && evidence != nil && evidence.Trial >= 0 && evidence.Trial < len(c.Own.Cases) && c.Own.Cases[evidence.Trial].Hidden
}

// OpenFailure is a student's Failure among the cases that they may see.
func (c Class) OpenFailure(s Student) (verdict.Check, bool) {
	if s.Verdict != nil {
		s.Verdict = new(*s.Verdict)
		s.Verdict.Checks = slices.DeleteFunc(slices.Clone(s.Verdict.Checks), func(check verdict.Check) bool { return c.Hides(check.Evidence) })
	}
	return s.Failure()
}
