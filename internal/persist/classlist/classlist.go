// Package classlist reads a class's names, one to a line.
package classlist

import (
	"regexp"
	"strings"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// LongestName is more than any person's: a longer line is not of a class list.
const LongestName = 100

var (
	rowNumber = regexp.MustCompile(`^\s*\d{1,3}[.)]?\s+(\pL)`)
	headings  = regexp.MustCompile(`(?i)^(\PL*\b(n|nr|no|num|cognome|nome|e|alunn[oi]|studente|surname|name|student))+\PL*$`)
)

// Parse skips blank lines. Cells pasted from a spreadsheet, such as a surname and a name, make one
// name, without the row's number; a first line of headings is no student.
func Parse(data []byte) ([]string, error) {
	decoded, err := text.Decode(data)
	if err != nil {
		return nil, err
	}
	var names []string
	var faults problem.List
	for line := range decoded.Lines() {
		switch name := strings.Join(strings.Fields(rowNumber.ReplaceAllString(line.Text, "$1")), " "); {
		case len(names) == 0 && headings.MatchString(name):
		case len([]rune(name)) > LongestName:
			faults.Add(line.Number, problem.LongName.With(LongestName))
		case name != "":
			names = append(names, name)
		}
	}
	if len(names) == 0 && faults.Empty() {
		return nil, problem.NoNames
	}
	return names, faults.Err()
}
