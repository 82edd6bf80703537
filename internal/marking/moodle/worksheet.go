// Package moodle writes grades into Moodle's grading worksheet, and leaves every other byte of it alone.
//
// Its headings are in the teacher's language, so the columns are known by their shape, which is the
// same in all: the first names a participant by number, and the grade stands just before the maximum.
package moodle

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/names"
	"tavoliere/internal/persist/text"
)

// Why a worksheet cannot be filled.
var (
	ErrNotAWorksheet = errors.New("not a grading worksheet with a maximum grade")
	ErrNobodyFound   = errors.New("none of the graded students is in the worksheet")
)

// Grade is a student's. ID is the number in the names of their files, if they came from Moodle.
type Grade struct {
	ID, Student string
	Value       grade.Value
}

// Filled is a worksheet with grades in it.
type Filled struct {
	Data []byte
	// Count is how many were written, out of a Maximum, and Replaced how many of those took the place of another.
	Count, Replaced int
	Maximum         grade.Value
	// Missing is the students who have a grade and no row.
	Missing []string
}

// row is a participant's cells, and the byte at which each starts.
type row struct {
	id     string
	cells  []string
	starts []int
}

var participant = regexp.MustCompile(`^\s*\D+?(\d+)\s*$`)

// Fill writes grades, which are out of top, as the same share of the worksheet's maximum.
func Fill(data []byte, grades []Grade, top grade.Value) (Filled, error) {
	decoded, err := text.Decode(data)
	if err != nil {
		return Filled{}, ErrNotAWorksheet
	}
	if style := decoded.Style; style.Encoding == text.UTF16LE || style.Encoding == text.UTF16BE || style.Newline == "\r" {
		data = []byte(decoded.Content) // as Moodle wrote it, and reads it
	}
	for _, separator := range ",;\t" {
		rows := participantsIn(data, separator)
		if column := maximumColumn(rows); column > 0 {
			return fill(data, rows, column, separator, grades, top)
		}
	}
	return Filled{}, ErrNotAWorksheet
}

func participantsIn(data []byte, separator rune) (rows []row) {
	lineStarts := []int{0}
	for line := range bytes.Lines(data) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows
		} else if err != nil {
			return nil
		}
		// Moodle's importer needs the participant, the grade and its date; the maximum is a fourth.
		const fewestCells = 4
		number := participant.FindStringSubmatch(cells[0])
		if number == nil || len(cells) < fewestCells || strings.TrimSpace(strings.Join(cells[1:], "")) == "" {
			continue
		}
		found := row{id: number[1], cells: cells}
		for i := range cells {
			line, column := reader.FieldPos(i)
			found.starts = append(found.starts, lineStarts[line-1]+column-1)
		}
		rows = append(rows, found)
	}
}

// maximumColumn is the last that has the same number in every row, with a grade or nothing before it. It is 0 if none has.
func maximumColumn(rows []row) int {
	if len(rows) == 0 {
		return 0
	}
	for column := len(rows[0].cells) - 1; column > 1; column-- {
		maximum, err := grade.ParseValue(rows[0].cells[column])
		if err == nil && maximum > 0 && !slices.ContainsFunc(rows, func(r row) bool { return !r.gradedOutOf(column, maximum) }) {
			return column
		}
	}
	return 0
}

func (r row) gradedOutOf(column int, maximum grade.Value) bool {
	if column >= len(r.cells) {
		return false
	}
	own, err := grade.ParseValue(r.cells[column])
	_, notAGrade := grade.ParseValue(r.cells[column-1])
	return err == nil && own == maximum && (notAGrade == nil || strings.TrimSpace(r.cells[column-1]) == "")
}

func fill(data []byte, rows []row, column int, separator rune, grades []Grade, top grade.Value) (Filled, error) {
	var filled Filled
	filled.Maximum, _ = grade.ParseValue(rows[0].cells[column]) // the column was chosen for being a number
	mark := "."
	if strings.Contains(rows[0].cells[column], ",") {
		mark = ","
	}
	var byRow map[int]Grade
	byRow, filled.Missing = assign(grades, rows)
	copied := 0
	for i, r := range rows {
		given, graded := byRow[i]
		if !graded {
			continue
		}
		value := given.Value.Rescaled(top, filled.Maximum)
		if old, err := grade.ParseValue(r.cells[column-1]); err == nil && old != value {
			filled.Replaced++
		}
		cell := value.Format(mark)
		if strings.ContainsRune(cell, separator) {
			cell = `"` + cell + `"`
		}
		filled.Data = append(append(filled.Data, data[copied:r.starts[column-1]]...), cell...)
		copied = r.starts[column] - 1 // from the separator on
		filled.Count++
	}
	if filled.Count == 0 {
		return Filled{}, ErrNobodyFound
	}
	filled.Data = append(filled.Data, data[copied:]...)
	return filled, nil
}

// assign goes by Moodle's number, which differs from one assignment to the next. Only
// a student who has none is found by name, and only if nobody else has that name.
func assign(grades []Grade, rows []row) (byRow map[int]Grade, missing []string) {
	var graded, listed []names.Name
	for _, given := range grades {
		graded = append(graded, names.Of(given.Student))
	}
	for _, r := range rows {
		name, _ := text.Decode([]byte(r.cells[1])) // the whole file was text
		listed = append(listed, names.Of(name.Content))
	}
	byRow, byName := map[int]Grade{}, names.Match(graded, listed)
	for i, given := range grades {
		at, found := byName[i]
		if given.ID != "" {
			at = slices.IndexFunc(rows, func(r row) bool { return r.id == given.ID })
			found = at >= 0
		} else if found {
			found = !slices.ContainsFunc(grades, func(other Grade) bool { return other.ID == rows[at].id })
		}
		if _, taken := byRow[at]; found && !taken {
			byRow[at] = given
		} else {
			missing = append(missing, given.Student)
		}
	}
	return byRow, missing
}
