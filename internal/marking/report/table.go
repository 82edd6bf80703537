package report

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"tavoliere/internal/marking/verdict"
)

// The columns that hold numbers, from 0.
const passedColumn, casesColumn = 3, 4

func (r Report) table() [][]string {
	const longest = 2000
	labels := r.Words.ReportLabels()
	table := [][]string{{labels.HandIn, labels.Outcome, labels.Why, labels.Passed, labels.Cases, labels.Expected, labels.Got, labels.Notes, labels.Remark}}
	for _, row := range r.Rows {
		var expected, got string
		if row.Shown() != nil {
			expected, got = row.Shown().Expected, strings.ToValidUTF8(row.Shown().Got[:min(len(row.Shown().Got), longest)], "")
		}
		table = append(table, []string{
			row.Student, r.outcomeOf(row), r.Words.Summary(row.Verdict), strconv.Itoa(row.Count(verdict.Met)), strconv.Itoa(len(row.Checks)),
			expected, got, strings.Join(notesOf(r.Words, row), "; "), row.Remark,
		})
	}
	return table
}

// csv is as an Italian Excel expects it. An apostrophe keeps a student's text from being run as a formula.
func (r Report) csv() ([]byte, error) {
	table := r.table()
	for _, row := range table {
		for i, cell := range row {
			if start := strings.TrimSpace(cell); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
				row[i] = "'" + cell
			}
		}
	}
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.Comma, writer.UseCRLF = ';', true
	err := writer.WriteAll(table)
	return out.Bytes(), err
}

func (r Report) workbook() ([]byte, error) {
	book := excelize.NewFile()
	sheet := book.GetSheetName(0)
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	err = errors.Join(err, book.SetRowStyle(sheet, 1, 1, bold), book.SetColWidth(sheet, "A", "I", 24), book.SetColWidth(sheet, "C", "C", 52), book.SetColWidth(sheet, "D", "E", 13))
	for y, row := range r.table() {
		for x, text := range row {
			cell, _ := excelize.CoordinatesToCellName(x+1, y+1) // both are from 1
			if number, notNumber := strconv.ParseInt(text, 10, 64); notNumber == nil && (x == passedColumn || x == casesColumn) {
				err = errors.Join(err, book.SetCellInt(sheet, cell, number))
			} else {
				err = errors.Join(err, book.SetCellStr(sheet, cell, text))
			}
		}
	}
	var out bytes.Buffer
	err = errors.Join(err, book.Write(&out), book.Close())
	return out.Bytes(), err
}
