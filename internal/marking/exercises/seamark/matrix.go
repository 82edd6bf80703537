package seamark

import (
	"regexp"
	"strconv"
	"strings"

	"tavoliere/internal/engine/battleship"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/persist/seamatrix"
)

// layout is how a program's matrix is written.
type layout struct{ header, between string }

var commonLayouts = []layout{{between: " "}, {}, {between: ","}, {between: ";"}, {"8 8\n", " "}, {"8\n", " "}}

func (l layout) write(board battleship.Board) string {
	return l.header + strings.ReplaceAll(seamatrix.Format(board), " ", l.between)
}

var matrixRow = regexp.MustCompile(`^\s*\d(\D{0,3}?)\d(\D{0,3}\d){6}\W*$`)

func layoutOf(sample string) (l layout, is bool) {
	lines := converse.Lines(sample)
	if len(lines) < battleship.Size || len(lines) > battleship.Size+2 {
		return l, false
	}
	for _, line := range lines[:len(lines)-battleship.Size] {
		l.header += line + "\n"
	}
	match := matrixRow.FindStringSubmatch(lines[len(lines)-1])
	if match == nil {
		return l, false
	}
	l.between = match[1]
	return l, true
}

func isMatrix(sample string) bool {
	_, is := layoutOf(sample)
	return is
}

var digit = regexp.MustCompile(`-?\d`)

// digitsIn is those of a file's rows, without any shorter line, such as its size or a score.
func digitsIn(content string) (digits []int) {
	for line := range strings.Lines(content) {
		if row := digit.FindAllString(line, -1); len(row) >= battleship.Size-1 {
			for _, number := range row {
				value, _ := strconv.Atoi(number)
				digits = append(digits, value)
			}
		}
	}
	return digits
}

// savedBy is the written file that has most digits.
func savedBy(run converse.Transcript) (content, name string) {
	return trial.Saved(run, func(content string) int { return len(digitsIn(content)) })
}
