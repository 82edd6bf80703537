// Package problem says what is wrong with a file, and where, without words.
package problem

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Cause is a code with the values that its sentence quotes.
type Cause struct {
	Code   Code
	Values []any
}

func (c Cause) Error() string { return fmt.Sprint(c.Code, c.Values) }

// Unwrap lets errors.Is match the code.
func (c Cause) Unwrap() error { return c.Code }

// Problem is a cause at a place. Line and Column count from 1; 0 is unknown.
type Problem struct {
	Line, Column int
	Cause        error
}

func (p Problem) Error() string { return fmt.Sprintf("%d:%d: %v", p.Line, p.Column, p.Cause) }

func (p Problem) Unwrap() error { return p.Cause }

// Shown is how many of a file's problems are reported.
const Shown = 20

// List is a file's errors, or its warnings: the first few, and a count of the rest.
type List struct {
	Problems []Problem
	More     int
}

// Add notes a problem with a line.
func (l *List) Add(line int, cause error) { l.AddAt(line, 0, cause) }

// AddAt notes a problem with a character, keeping the list in line order.
func (l *List) AddAt(line, column int, cause error) {
	at, _ := slices.BinarySearchFunc(l.Problems, line+1, func(p Problem, line int) int { return cmp.Compare(p.Line, line) })
	l.Problems = slices.Insert(l.Problems, at, Problem{line, column, cause})
	if len(l.Problems) > Shown {
		l.Problems = l.Problems[:Shown]
		l.More++
	}
}

// Merge adds another list's problems.
func (l *List) Merge(other List) {
	for _, p := range other.Problems {
		l.AddAt(p.Line, p.Column, p.Cause)
	}
	l.More += other.More
}

// Empty reports whether nothing was noted.
func (l List) Empty() bool { return len(l.Problems) == 0 }

// Err is the list as an error, or nil if it is empty.
func (l List) Err() error {
	if l.Empty() {
		return nil
	}
	return l
}

func (l List) Error() string {
	lines := make([]string, len(l.Problems))
	for i, p := range l.Problems {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

func (l List) Unwrap() []error {
	errs := make([]error, len(l.Problems))
	for i, p := range l.Problems {
		errs[i] = p
	}
	return errs
}

// FileError names the file that an error is about.
type FileError struct {
	Path string
	Err  error
}

func (e FileError) Error() string { return e.Path + ": " + e.Err.Error() }

func (e FileError) Unwrap() error { return e.Err }

// In names the file of an error, if there is one.
func In(path string, err error) error {
	if err == nil {
		return nil
	}
	return FileError{path, err}
}

// Excerpt shortens a file's text for quoting in a message.
func Excerpt(text string) string {
	const longest = 60
	count := 0
	for at := range text {
		if count++; count > longest {
			return text[:at] + "…"
		}
	}
	return text
}
