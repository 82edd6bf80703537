package seamatrix

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/persist/text"
)

// labelRuns are the ways to label eight rows or columns.
var labelRuns = [...]string{"12345678", "01234567", "ABCDEFGH"}

// row is a line of the file, split at its separators.
type row struct {
	text.Line
	values []string
}

var (
	// A spreadsheet may write 1 as "1.0", or as "1,00" between other separators.
	pointZero = regexp.MustCompile(`(\d)\.0+\b`)
	commaZero = regexp.MustCompile(`(\d),0+([;\t"]|$)`)
	date      = regexp.MustCompile(`\d+[-/.]\d\d[-/.]\d\d+`)
	sizeLine  = regexp.MustCompile(`^(\d{1,2})[ \t]*[xX×][ \t]*(\d{1,2})[;,]*$`)
)

func split(line text.Line) row {
	content := strings.TrimSpace(line.Text)
	if strings.Trim(content, "-=_+*#| \t") == "" {
		return row{Line: line}
	}
	content = sizeLine.ReplaceAllString(pointZero.ReplaceAllString(content, "$1"), "$1 $2")
	if strings.Count(content, ";")+strings.Count(content, "\t")+strings.Count(content, `"`) >= size-1 {
		content = commaZero.ReplaceAllString(content, "$1$2")
	}
	values := strings.FieldsFunc(content, func(r rune) bool { return strings.ContainsRune(" \t,;|:\"'()[]{}", r) })
	if len(values) > 1 {
		values[0] = strings.TrimSuffix(values[0], ".")
	}
	return row{line, slices.DeleteFunc(values, func(value string) bool { return value == "" })}
}

func (r row) digits() int {
	count := 0
	for _, char := range strings.Join(r.values, "") {
		if unicode.IsDigit(char) {
			count++
		}
	}
	return count
}

func (r row) isColumnLabels() bool {
	return slices.Contains(labelRuns[:], strings.ToUpper(strings.Join(r.values, "")))
}

func (r row) isSize() bool {
	isSide := func(value string) bool { return len(value) <= 2 && strings.Trim(value, "0123456789") == "" }
	return len(r.values) <= 2 && isSide(r.values[0]) && isSide(r.values[len(r.values)-1])
}

// isRow reports whether the line is mostly a board's digits. A row with a typo
// still is, so that it gets an error; a title or a date is not.
func (r row) isRow() bool {
	squares := 0
	cells := r.cells()
	for _, cell := range cells {
		if cell == "0" || cell == "1" || cell == "2" {
			squares++
		}
	}
	// At least half a row of them, and two thirds of the line.
	return squares >= size/2 && squares*3 >= len(cells)*2 && !date.MatchString(r.Text)
}

// cells is the row's values; where there are too few, its digits stand together.
func (r row) cells() []string {
	if len(r.values) >= size {
		return r.values
	}
	return strings.Split(strings.Join(r.values, ""), "")
}

// cutLabel takes one value off an end of the row.
func (r row) cutLabel(onRight bool) (label string, rest []string) {
	cells := r.cells()
	switch {
	case len(cells) == 0:
		return "", nil
	case onRight:
		return cells[len(cells)-1], cells[:len(cells)-1]
	}
	return cells[0], cells[1:]
}

// wrapped splits a whole matrix that was written on one line.
func (r row) wrapped() []row {
	var rows []row
	for cells := range slices.Chunk(r.cells(), size) {
		rows = append(rows, row{r.Line, cells})
	}
	return rows
}
