package marktab

import (
	"strings"
	"unicode/utf8"

	"tavoliere/internal/gui/paint"
	"tavoliere/internal/marking/exhibit"
	"tavoliere/internal/marking/gradebook"
	"tavoliere/internal/marking/tokens"
)

type rowKind uint8

const (
	codeRow rowKind = iota
	errorRow
	warningRow
	remarkRow
)

// listingRow is one row on the screen: part of a line of code, or of something said of that line.
type listingRow struct {
	kind rowKind
	line int
	// numbered is set on the first row of a line.
	numbered bool
	pieces   []tokens.Token
	remark   gradebook.LineRemark
}

// listing folds a source at a column, with what the compiler and the teacher said under each line.
// Remarks whose line has gone come first.
func listing(source []tokens.Token, complaints []exhibit.Complaint, remarks []gradebook.LineRemark, columns int) (rows []listingRow) {
	said, last := map[int][]listingRow{}, source[len(source)-1].Line
	for _, complaint := range complaints {
		row := listingRow{kind: errorRow, line: min(complaint.Line, last)}
		if complaint.IsWarning {
			row.kind = warningRow
		}
		said[row.line] = append(said[row.line], wrapped(row, complaint.Text, columns)...)
	}
	for _, remark := range remarks {
		row, text := listingRow{kind: remarkRow, line: min(remark.Line, last), remark: remark}, remark.Text
		if remark.Line == 0 {
			text = "«" + remark.Code + "» " + text
		}
		said[row.line] = append(said[row.line], wrapped(row, text, columns)...)
	}
	rows = said[0]
	for line := 1; line <= last; line++ {
		count := 0
		for count < len(source) && source[count].Line == line {
			count++
		}
		rows = append(append(rows, folded(line, source[:count], columns)...), said[line]...)
		source = source[count:]
	}
	return rows
}

// folded breaks a line between tokens, or within one that is longer than a row. What follows a break is indented.
func folded(line int, pieces []tokens.Token, columns int) []listingRow {
	rows, used, indent := []listingRow{{line: line, numbered: true}}, 0, 2
	for i, piece := range pieces {
		text := strings.ReplaceAll(piece.Text, "\t", "    ")
		if i == 0 {
			indent = min(indent+len(text)-len(strings.TrimLeft(text, " ")), columns/2)
		}
		for text != "" {
			fitting, rest := paint.CutAfter(text, columns-used)
			if rest != "" && used > indent && utf8.RuneCountInString(text) <= columns-indent {
				fitting, rest = "", text
			}
			row := &rows[len(rows)-1]
			row.pieces, used, text = append(row.pieces, tokens.Token{Kind: piece.Kind, Text: fitting}), used+utf8.RuneCountInString(fitting), rest
			if rest != "" {
				rows, used = append(rows, listingRow{line: line, pieces: []tokens.Token{{Text: strings.Repeat(" ", indent)}}}), indent
			}
		}
	}
	return rows
}

// wrapped breaks some words into rows like a first one. Their type is narrower than the code's.
func wrapped(like listingRow, text string, columns int) (rows []listingRow) {
	columns += columns / 8
	for text != "" {
		fitting, rest := paint.CutAfter(text, columns)
		if space := strings.LastIndexByte(fitting, ' '); rest != "" && space > 0 {
			fitting = fitting[:space+1]
		}
		like.pieces, text = []tokens.Token{{Text: fitting}}, text[len(fitting):]
		rows = append(rows, like)
	}
	return rows
}
