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
	// Sheet is named only in a workbook of several.
	Sheet string
	// Row is the board's row, from 1, if the line is one.
	Row int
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
	l.insert(at, Problem{Line: line, Column: column, Cause: cause})
}

func (l *List) insert(at int, p Problem) {
	if at == Shown {
		l.More++
		return
	}
	l.Problems = slices.Insert(slices.Clip(l.Problems), at, p)
	if len(l.Problems) > Shown {
		l.Problems = l.Problems[:Shown]
		l.More++
	}
}

// Append puts another list's problems after these.
func (l *List) Append(other List) {
	for _, p := range other.Problems {
		l.insert(len(l.Problems), p)
	}
	l.More += other.More
}

// InSheet is the list with each problem placed in a sheet.
func (l List) InSheet(name string) List {
	l.Problems = slices.Clone(l.Problems)
	for i := range l.Problems {
		l.Problems[i].Sheet = name
	}
	return l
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
		count++
		if count > longest {
			return text[:at] + "…"
		}
	}
	return text
}

// Unreadable reports data that was not written, because it would not open again.
type Unreadable struct{ Cause error }

func (e Unreadable) Error() string { return "would not open again: " + e.Cause.Error() }

func (e Unreadable) Unwrap() error { return e.Cause }
