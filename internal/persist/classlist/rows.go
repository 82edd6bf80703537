package classlist

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// separators may part a line's cells. Of two that fit as well, the earlier is taken.
const separators = "\t;|,"

// row is a line of text or of a sheet, with its cells tidied.
type row struct {
	line  int
	cells []string
}

func newRow(line int, cells []string) row {
	isGap := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\u200b' || r == '\ufeff' || strings.ContainsRune(separators, r)
	}
	for i, cell := range cells {
		cells[i] = norm.NFC.String(strings.Join(strings.FieldsFunc(cell, isGap), " "))
	}
	return row{line, cells}
}

// cell is empty for a column that the row does not have.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

func (r row) text() string { return strings.Join(r.filled(), " ") }

// splitText takes the separator that makes a row of headings, or else the one that most lines have.
func splitText(content string) (best []row) {
	if first, rest, _ := strings.Cut(content, "\n"); strings.HasPrefix(first, "sep=") {
		content = "\n" + rest // a hint that is meant for Excel
	}
	mostSplit := -1
	for _, separator := range separators {
		rows, split := splitAt(content, separator), 0
		for _, r := range rows {
			if len(r.cells) < 2 {
				continue
			}
			if columnsOf(r).found() {
				return rows
			}
			split++
		}
		if split > mostSplit {
			best, mostSplit = rows, split
		}
	}
	return best
}

func splitAt(content string, separator rune) (rows []row) {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows
		}
		if err != nil {
			return splitTyped(content, separator)
		}
		line, _ := reader.FieldPos(0)
		rows = append(rows, newRow(line, cells))
	}
}

// splitTyped is for text that is not CSV, where an open quote must not swallow the pupils after it.
func splitTyped(content string, separator rune) (rows []row) {
	for i, line := range strings.Split(content, "\n") {
		rows = append(rows, newRow(i+1, strings.Split(line, string(separator))))
	}
	return rows
}
