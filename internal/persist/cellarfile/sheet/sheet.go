// Package sheet is a cellar's file as rows of cells, with what can be told of a cell by itself.
package sheet

import (
	"strings"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// Sheet is a table before its columns have been given a meaning.
type Sheet struct {
	Rows []Row
	// Style, Separator and QuoteAll are how a text file was written.
	Style     text.Style
	Separator string
	QuoteAll  bool
	Source    Source
	Warnings  problem.List
	// IsList marks a list that was split into names and numbers.
	IsList bool
	// Uncounted marks a list whose numbers are known to be something else, such as prices.
	Uncounted bool
	// Name, Number and hidden are those of a workbook's sheet.
	Name   string
	Number int32
	Hidden bool
}

// IsNamed reports whether this is a workbook's sheet of that name.
func (s *Sheet) IsNamed(name string) bool { return s.Name != "" && strings.EqualFold(s.Name, name) }

// SampleLines is how much of a file is examined to choose its form.
const SampleLines = 60

// Source is what wrote a file. Only Own files are saved in place.
type Source uint8

// The sources.
const (
	Own Source = iota
	Workbook
	CellarTracker
	Vivino
	// Partial is any other file that is read only in part, so that saving over it would lose the rest.
	Partial
)
