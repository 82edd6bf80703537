package report

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/marking/grade"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/verdict"
)

// cell is text, which a workbook holds as a number if it has one.
type cell struct {
	text   string
	number *float64
}

func texts(all ...string) (cells []cell) {
	for _, text := range all {
		cells = append(cells, cell{text: text})
	}
	return cells
}

func countCell(count int) cell { return cell{strconv.Itoa(count), new(float64(count))} }

func (r Report) gradeCell(value grade.Value, decided bool) cell {
	if !decided {
		return cell{}
	}
	return cell{r.Words.Points(value), new(value.Float())}
}

// table is in the roster's order. Grades, if there are any, stand beside the names.
func (r Report) table() [][]cell {
	labels := r.Words.ReportLabels()
	table := [][]cell{texts(labels.HandIn, labels.Outcome, labels.Why, labels.Passed, labels.Cases, labels.Expected, labels.Got, labels.Notes, labels.Remark)}
	grades := texts(labels.Grade)
	for _, s := range r.Class.Students {
		table = append(table, slices.Concat(texts(s.Name, r.outcomeOf(s)), r.findingsOf(s.Verdict), texts(s.Remark)))
		grades = append(grades, r.gradeCell(r.gradeOf(s)))
	}
	if r.Class.Grading {
		for i := range table {
			table[i] = slices.Insert(table[i], 1, grades[i])
		}
	}
	return table
}

func (r Report) outcomeOf(s gradebook.Student) string {
	switch labels := r.Words.ReportLabels(); {
	case !s.HandedIn():
		return labels.NotHandedIn
	case s.Overruled() != "":
		return r.Words.Outcome(s.Overruled()) + " (" + labels.Overruled + ")"
	}
	return r.Words.Outcome(s.Outcome())
}

// findingsOf is the columns from Why to Notes.
func (r Report) findingsOf(found *verdict.Verdict) []cell {
	const columns, longest = 6, 2000
	if found == nil {
		return make([]cell, columns)
	}
	var expected, got string
	if shown := shownOf(*found); shown != nil {
		expected, got = shown.Expected, strings.ToValidUTF8(shown.Got[:min(len(shown.Got), longest)], "")
	}
	return slices.Concat(texts(r.Words.Summary(*found)), []cell{countCell(found.Count(verdict.Met)), countCell(len(found.Checks))},
		texts(expected, got, strings.Join(r.notesOf(*found), "; ")))
}

// inert puts an apostrophe before a text that a spreadsheet would run as a formula.
func inert(text string) string {
	if start := strings.TrimSpace(text); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
		return "'" + text
	}
	return text
}

// Register is a line for each student, to paste: the name, a tab and the grade. A pupil
// with no grade has a line too, so that the rest stay level with the register's.
func (r Report) Register() string {
	var lines strings.Builder
	for _, s := range r.Class.Students {
		name := strings.Join(strings.Fields(strings.ReplaceAll(s.Name, `"`, " ")), " ")
		lines.WriteString(inert(name) + "\t" + r.gradeCell(r.gradeOf(s)).text + "\n")
	}
	return lines.String()
}

// csv is as an Italian Excel expects it.
func (r Report) csv() ([]byte, error) {
	var records [][]string
	for _, row := range r.table() {
		var record []string
		for _, cell := range row {
			record = append(record, inert(cell.text))
		}
		records = append(records, record)
	}
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.Comma, writer.UseCRLF = ';', true
	err := writer.WriteAll(records)
	return out.Bytes(), err
}

func (r Report) workbook() ([]byte, error) {
	book, labels, table := excelize.NewFile(), r.Words.ReportLabels(), r.table()
	sheet := book.GetSheetName(0)
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	err = errors.Join(err, book.SetRowStyle(sheet, 1, 1, bold))
	for x, heading := range table[0] {
		column, _ := excelize.ColumnNumberToName(x + 1) // it is from 1
		width := 24.0
		switch heading.text {
		case labels.Why:
			width = 52
		case labels.Grade, labels.Passed, labels.Cases:
			width = 13
		}
		err = errors.Join(err, book.SetColWidth(sheet, column, column, width))
	}
	for y, row := range table {
		for x, cell := range row {
			name, _ := excelize.CoordinatesToCellName(x+1, y+1) // both are from 1
			if cell.number != nil {
				err = errors.Join(err, book.SetCellFloat(sheet, name, *cell.number, -1, 64))
			} else {
				err = errors.Join(err, book.SetCellStr(sheet, name, cell.text))
			}
		}
	}
	var out bytes.Buffer
	err = errors.Join(err, book.Write(&out), book.Close())
	return out.Bytes(), err
}
