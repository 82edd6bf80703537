package cellarfile

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// Row is the cells of a line, or of several when a quoted cell spans them.
type Row struct {
	Line  int
	Cells []string
}

// Cell is the trimmed text of a column; a row need not reach it.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return strings.TrimSpace(r.Cells[column])
}

// filled counts the cells that are not blank, and gives the index past the last.
func (r Row) filled() (count, width int) {
	for i := range r.Cells {
		if r.Cell(i) != "" {
			count, width = count+1, i+1
		}
	}
	return count, width
}

// Sheet is a table before its columns have been given a meaning.
type Sheet struct {
	Rows     []Row
	layout   Layout
	workbook bool
	warnings problem.List
}

// sampleLines is how much of a file is examined to choose its form.
const sampleLines = 60

var (
	separators    = []string{";", "\t", "|", ","}
	separatorHint = regexp.MustCompile(`^"?sep=([;\t|,])"?\n`)
	decimalCount  = regexp.MustCompile(`^[^,]*\s-?\d{1,3}(,\d+)+$`)
)

// openTable splits a text into cells, or returns nil if it has no separator.
func openTable(decoded text.Text) *Sheet {
	separator := chooseSeparator(decoded.Content)
	if separator == "" {
		return nil
	}
	sheet := &Sheet{
		Rows:     splitRows(decoded.Content, separator, -1),
		layout:   Layout{Style: decoded.Style, Separator: separator},
		warnings: decoded.Warnings,
	}
	sheet.layout.QuoteAll = strings.HasPrefix(decoded.Content, `"`) && strings.HasSuffix(strings.TrimSpace(decoded.Content), `"`)
	return sheet
}

func chooseSeparator(content string) string {
	if hint := separatorHint.FindStringSubmatch(content); hint != nil {
		return hint[1]
	}
	samples := map[string][]Row{}
	for _, separator := range separators {
		rows := splitRows(content, separator, sampleLines)
		if separator == "\t" && isAlignedList(rows) {
			continue
		}
		if headerRow(rows) >= 0 {
			return separator
		}
		samples[separator] = rows
	}
	for _, separator := range separators {
		if isHeadlessTable(samples[separator], separator) {
			return separator
		}
	}
	return ""
}

// isAlignedList reports whether tabs only pad the space between name and count.
func isAlignedList(rows []Row) bool {
	widths := map[int]bool{}
	for _, row := range rows {
		count, width := row.filled()
		if count > 2 {
			return false
		}
		if count == 2 {
			widths[width] = true
		}
	}
	return len(widths) > 1 || headerRow(rows) < 0
}

// isHeadlessTable reports whether most rows have a number in a cell of its own.
// "Barolo 12,0" has not: its comma is a decimal mark.
func isHeadlessTable(rows []Row, separator string) bool {
	tabular, others := 0, 0
	for _, row := range rows {
		count, _ := row.filled()
		switch {
		case isDataRow(row) && (separator != "," || !decimalCount.MatchString(strings.Join(row.Cells, ","))):
			tabular++
		case count > 0 && splitNameFirst(strings.Join(row.Cells, separator)).count != "":
			others++
		}
	}
	return tabular > 0 && tabular >= others
}

func isDataRow(row Row) bool {
	count, _ := row.filled()
	return count >= 2 && slices.ContainsFunc(row.Cells, isNumeric)
}

// splitRows splits up to limit rows, or all if limit is negative. A line whose
// quotes are not CSV's is split as it stands, so it cannot swallow its neighbours.
func splitRows(content, separator string, limit int) []Row {
	var rows []Row
	buffer := bufio.NewReader(nil)
	for line := 1; content != "" && len(rows) != limit; {
		record, rest, _ := strings.Cut(content, "\n")
		var cells []string
		if strings.Contains(record, `"`) {
			quoted := quotedRecord(content)
			buffer.Reset(strings.NewReader(quoted))
			reader := csv.NewReader(buffer)
			reader.Comma, reader.TrimLeadingSpace = rune(separator[0]), separator != "\t"
			if parsed, err := reader.Read(); err == nil {
				record, cells, rest = quoted, parsed, strings.TrimPrefix(content[len(quoted):], "\n")
			}
		}
		if cells == nil {
			cells = strings.Split(record, separator)
			for i, cell := range cells {
				if strings.Contains(cell, `"`) {
					cells[i] = unquote(strings.TrimSpace(cell))
				}
			}
		}
		if strings.TrimSpace(record) != "" {
			rows = append(rows, Row{line, cells})
		}
		line, content = line+1+strings.Count(record, "\n"), rest
	}
	return rows
}

// quotedRecord is the lines up to the first that leaves no quote open.
func quotedRecord(content string) string {
	const mostLines = 200
	quotes, end, lines := 0, 0, 0
	for line := range strings.Lines(content) {
		quotes, end, lines = quotes+strings.Count(line, `"`), end+len(line), lines+1
		if quotes%2 == 0 || lines == mostLines {
			break
		}
	}
	return strings.TrimSuffix(content[:end], "\n")
}

func unquote(cell string) string {
	if len(cell) > 2 && cell[0] == '"' && cell[len(cell)-1] == '"' && strings.Count(cell, `"`) == 2 {
		return cell[1 : len(cell)-1]
	}
	return cell
}
