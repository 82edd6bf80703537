package forms

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/persist/cellarfile/mapping"
	"tavoliere/internal/persist/cellarfile/sheet"
	"tavoliere/internal/persist/text"
)

var (
	separators    = []string{";", "\t", "|", ","}
	separatorHint = regexp.MustCompile(`^"?sep=([;\t|,])"?\n`)
	decimalCount  = regexp.MustCompile(`^[^,]*\s-?\d{1,3}(,\d+)+$`)
)

// OpenTable splits a text into cells, or returns nil if it has no separator.
func OpenTable(decoded text.Text) *sheet.Sheet {
	separator := chooseSeparator(decoded.Content)
	if separator == "" {
		return nil
	}
	table := &sheet.Sheet{
		Rows:  splitRows(decoded.Content, separator, -1),
		Style: decoded.Style, Separator: separator,
		Warnings: decoded.Warnings,
	}
	table.QuoteAll = strings.HasPrefix(decoded.Content, `"`) && strings.HasSuffix(strings.TrimSpace(decoded.Content), `"`)
	return table
}

func chooseSeparator(content string) string {
	if hint := separatorHint.FindStringSubmatch(content); hint != nil {
		return hint[1]
	}
	samples := map[string][]sheet.Row{}
	for _, separator := range separators {
		rows := splitRows(content, separator, sheet.SampleLines)
		if separator == "\t" && isAlignedList(rows) {
			continue
		}
		if mapping.FullHeader(rows) >= 0 {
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
func isTableOfWords(rows []sheet.Row) bool {
	split := slices.DeleteFunc(slices.Clone(rows), func(r sheet.Row) bool { return len(r.Cells) < 2 })
	return mapping.PartialHeader(rows) >= 0 && len(split)*2 > len(rows)
}

// isAlignedList reports whether tabs only pad the space between name and count.
func isAlignedList(rows []sheet.Row) bool {
	widths := map[int]bool{}
	for _, r := range rows {
		count, width := r.Filled()
		if count > 2 {
			return false
		}
		if count == 2 {
			widths[width] = true
		}
	}
	_, unknownHeader := mapping.FirstDataRow(rows)
	return len(widths) > 1 || mapping.FullHeader(rows) < 0 && mapping.PartialHeader(rows) < 0 && unknownHeader < 0
}

// isHeadlessTable reports whether most rows have a number in a cell of its own.
// "Barolo 12,0" has not: its comma is a decimal mark.
func isHeadlessTable(rows []sheet.Row, separator string) bool {
	tabular, others := 0, 0
	for _, r := range rows {
		count, _ := r.Filled()
		switch {
		case sheet.IsDataRow(r) && (separator != "," || !decimalCount.MatchString(strings.Join(r.Cells, ","))):
			tabular++
		case count > 0 && splitNameFirst(strings.Join(r.Cells, separator)).count != "":
			others++
		}
	}
	return tabular > 0 && tabular >= others
}

// splitRows splits up to limit rows, or all if limit is negative. A line whose
// quotes are not CSV's is split as it stands, so it cannot swallow its neighbours.
func splitRows(content, separator string, limit int) []sheet.Row {
	var rows []sheet.Row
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
			rows = append(rows, sheet.Row{Line: line, Cells: cells})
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

// StartsWithHeader reports whether a text's very first cell begins a header of
// wines and bottles, which makes it a cellar whatever else it holds.
func StartsWithHeader(sample text.Text) bool {
	return slices.ContainsFunc(separators, func(separator string) bool {
		first := splitRows(sample.Content, separator, 1)
		if mapping.FullHeader(first) != 0 {
			return false
		}
		_, known := mapping.MeaningOf(first[0].Cells[0])
		return known
	})
}
