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

// row is the cells of a line, or of several when a quoted cell spans them.
type row struct {
	line  int
	cells []string
	// kinds goes with the cells of a workbook.
	kinds []cellKind
}

type cellKind uint8

// A mergedCell repeats the one above it, with which it is merged.
const (
	textCell cellKind = iota
	numberCell
	dateCell
	mergedCell
)

func (r row) kind(column int) cellKind {
	if column < 0 || column >= len(r.kinds) {
		return textCell
	}
	return r.kinds[column]
}

// cell is the trimmed text of a column; a row need not reach it.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column])
}

// filled counts the cells that are not blank, and gives the index past the last.
func (r row) filled() (count, width int) {
	for i := range r.cells {
		if r.cell(i) != "" {
			count, width = count+1, i+1
		}
	}
	return count, width
}

// sheet is a table before its columns have been given a meaning.
type sheet struct {
	rows     []row
	layout   Layout
	source   Source
	warnings problem.List
	// isList marks a list that was split into names and numbers.
	isList bool
	// uncounted marks a list whose numbers are known to be something else, such as prices.
	uncounted bool
	// name, number and hidden are those of a workbook's sheet.
	name   string
	number int32
	hidden bool
}

func (s *sheet) isNamed(name string) bool { return s.name != "" && strings.EqualFold(s.name, name) }

// sampleLines is how much of a file is examined to choose its form.
const sampleLines = 60

var (
	separators    = []string{";", "\t", "|", ","}
	separatorHint = regexp.MustCompile(`^"?sep=([;\t|,])"?\n`)
	decimalCount  = regexp.MustCompile(`^[^,]*\s-?\d{1,3}(,\d+)+$`)
)

// openTable splits a text into cells, or returns nil if it has no separator.
func openTable(decoded text.Text) *sheet {
	separator := chooseSeparator(decoded.Content)
	if separator == "" {
		return nil
	}
	table := &sheet{
		rows:     splitRows(decoded.Content, separator, -1),
		layout:   Layout{Style: decoded.Style, Separator: separator},
		warnings: decoded.Warnings,
	}
	table.layout.QuoteAll = strings.HasPrefix(decoded.Content, `"`) && strings.HasSuffix(strings.TrimSpace(decoded.Content), `"`)
	return table
}

func chooseSeparator(content string) string {
	if hint := separatorHint.FindStringSubmatch(content); hint != nil {
		return hint[1]
	}
	samples := map[string][]row{}
	for _, separator := range separators {
		rows := splitRows(content, separator, sampleLines)
		if separator == "\t" && isAlignedList(rows) {
			continue
		}
		if fullHeader(rows) >= 0 {
			return separator
		}
		samples[separator] = rows
	}
	for _, separator := range separators {
		if isHeadlessTable(samples[separator], separator) {
			return separator
		}
	}
	for _, separator := range separators {
		if isTableOfWords(samples[separator]) {
			return separator
		}
	}
	return ""
}

// isTableOfWords reports whether a header stands over rows that mostly have several cells, but no number.
func isTableOfWords(rows []row) bool {
	split := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) < 2 })
	return partialHeader(rows) >= 0 && len(split)*2 > len(rows)
}

// isAlignedList reports whether tabs only pad the space between name and count.
func isAlignedList(rows []row) bool {
	widths := map[int]bool{}
	for _, r := range rows {
		count, width := r.filled()
		if count > 2 {
			return false
		}
		if count == 2 {
			widths[width] = true
		}
	}
	_, unknownHeader := firstDataRow(rows)
	return len(widths) > 1 || fullHeader(rows) < 0 && partialHeader(rows) < 0 && unknownHeader < 0
}

// isHeadlessTable reports whether most rows have a number in a cell of its own.
// "Barolo 12,0" has not: its comma is a decimal mark.
func isHeadlessTable(rows []row, separator string) bool {
	tabular, others := 0, 0
	for _, r := range rows {
		count, _ := r.filled()
		switch {
		case isDataRow(r) && (separator != "," || !decimalCount.MatchString(strings.Join(r.cells, ","))):
			tabular++
		case count > 0 && splitNameFirst(strings.Join(r.cells, separator)).count != "":
			others++
		}
	}
	return tabular > 0 && tabular >= others
}

func isDataRow(r row) bool {
	count, _ := r.filled()
	return count >= 2 && slices.ContainsFunc(r.cells, isNumeric)
}

// splitRows splits up to limit rows, or all if limit is negative. A line whose
// quotes are not CSV's is split as it stands, so it cannot swallow its neighbours.
func splitRows(content, separator string, limit int) []row {
	var rows []row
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
			rows = append(rows, row{line: line, cells: cells})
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

// text is the row's cells in one line, for a message.
func (r row) text() string { return strings.TrimSpace(strings.Join(r.cells, " ")) }
