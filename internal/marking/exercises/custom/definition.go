// Package custom marks a teacher's own exercise: some inputs, and the answers to them. Wording is not judged.
package custom

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/verdict"
)

// Definition is an exercise, as it is stored.
type Definition struct {
	Title string `json:"title"`
	Cases []Case `json:"cases"`
	// Exact asks for the very same output, but for blanks at the ends of its lines.
	Exact bool `json:"exact,omitempty"`
	// Tolerance is how far a number may be from the right one.
	Tolerance float64 `json:"tolerance,omitempty"`
	// Solution is the teacher's sources, by name, if the answers come from running them.
	Solution converse.Files `json:"solution,omitempty"`
}

// Case is an input, and its answer.
type Case struct {
	Name string `json:"name"`
	// Requirement groups cases. One that names none is a requirement by itself.
	Requirement string         `json:"requirement,omitempty"`
	Input       string         `json:"input,omitempty"`
	Args        []string       `json:"args,omitempty"`
	Files       converse.Files `json:"files,omitempty"`
	Output      string         `json:"output,omitempty"`
	// Writes names a file that must be written, and Written is what it must hold.
	Writes  string `json:"writes,omitempty"`
	Written string `json:"written,omitempty"`
	// Hidden is left out of the students' copy.
	Hidden bool `json:"hidden,omitempty"`
	// Flipped lists the parts of the answer that the teacher has made count, or not count, against our choice.
	Flipped []PartID `json:"flipped,omitempty"`
}

// Channel is where an answer is given.
type Channel uint8

// The channels.
const (
	Screen Channel = iota
	File
)

var channels = []Channel{Screen, File}

// PartID is a part's place in an answer.
type PartID struct {
	Channel Channel `json:"channel,omitempty"`
	Index   int     `json:"index"`
}

func (c Case) answer(channel Channel) string {
	return asSeen([...]string{Screen: c.Output, File: c.Written}[channel])
}

// asSeen is some output without its colours, and with each accented letter in one form.
func asSeen(output string) string { return norm.NFC.String(converse.Plain(output)) }

func (c Case) requirement() verdict.Requirement {
	return verdict.Requirement(cmp.Or(c.Requirement, c.Name))
}

// given is all that a program is told in a case, which it may echo.
func (c Case) given() string { return strings.Join(c.Args, " ") + "\n" + c.Input }

func (c Case) plan() converse.Plan {
	input := strings.ReplaceAll(c.Input, "\r\n", "\n")
	return converse.Plan{Given: c.Files, Args: c.Args, Input: &input}
}

// ForStudents is the exercise without its solution and its hidden cases.
func (d Definition) ForStudents() Definition {
	d.Solution, d.Cases = nil, slices.DeleteFunc(slices.Clone(d.Cases), func(c Case) bool { return c.Hidden })
	return d
}

// What can be wrong with an exercise as a whole.
var (
	ErrTooFewCases = errors.New("an exercise needs two cases")
	ErrSameAnswers = errors.New("all the cases have the same answer")
	ErrTolerance   = errors.New("the tolerance is negative")
)

// Defect is what can be wrong with one case.
type Defect uint8

// The defects.
const (
	NoAnswer Defect = iota
	NoInput
	AnswerTooLong
	NameTaken
	FileOutside
	SolutionFails
	SolutionVaries
)

// CaseError names a case that cannot be used. Finding is how the solution failed, if it did.
type CaseError struct {
	Case    string
	Defect  Defect
	Finding verdict.Finding
}

func (e CaseError) Error() string { return fmt.Sprintf("case %q has defect %d", e.Case, e.Defect) }

// LongestAnswer is in bytes: a transcript keeps no more in one piece.
const LongestAnswer = 12 << 10

// Check says what would keep an exercise from telling right programs from wrong ones.
func (d Definition) Check() error {
	if err := d.checkCases(); err != nil {
		return err
	}
	differs := false
	for _, c := range d.Cases {
		switch {
		case strings.TrimSpace(c.Output+c.Written) == "", c.Writes != "" && strings.TrimSpace(c.Written) == "":
			return CaseError{Case: c.Name, Defect: NoAnswer}
		case max(len(c.Output), len(c.Written)) > LongestAnswer:
			return CaseError{Case: c.Name, Defect: AnswerTooLong}
		}
	}
	keys := []key{d.keyOf(Screen), d.keyOf(File)}
	for i := range d.Cases {
		differs = differs || slices.ContainsFunc(keys, func(k key) bool { return textOf(k.values[i]) != textOf(k.values[0]) })
	}
	if !differs {
		return ErrSameAnswers
	}
	return nil
}

// checkCases is what can be checked before there are answers.
func (d Definition) checkCases() error {
	switch {
	case len(d.Cases) < 2:
		return ErrTooFewCases
	case d.Tolerance < 0:
		return ErrTolerance
	}
	for i, c := range d.Cases {
		if c.Name == "" || slices.ContainsFunc(d.Cases[:i], func(other Case) bool { return other.Name == c.Name }) {
			return CaseError{Case: c.Name, Defect: NameTaken}
		}
		isOutside := c.Writes != "" && !filepath.IsLocal(c.Writes)
		for name := range c.Files {
			isOutside = isOutside || !filepath.IsLocal(name)
		}
		if isOutside {
			return CaseError{Case: c.Name, Defect: FileOutside}
		}
	}
	return nil
}
