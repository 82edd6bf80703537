package hextext

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/text"
)

// symbol is a character that stands for a cell, at a column counted from 1.
type symbol struct {
	char   rune
	column int
}

func (s symbol) owner() (hex.Player, bool) {
	switch unicode.ToLower(s.char) {
	case '.', '·', '•':
		return hex.Nobody, true
	case 'x', '×':
		return hex.X, true
	case 'o':
		return hex.O, true
	}
	return hex.Nobody, false
}

// line is a line of the file, with the row numbers at its ends taken off.
type line struct {
	text.Line
	// labels holds the numbers found on the left and on the right.
	labels  []int
	symbols []symbol
}

const separators = " \t,;|\"\\/"

var (
	// "3", "3)" and "3:" are labels; so is "3." when the caller says that it is.
	leftLabel  = regexp.MustCompile(`^[ \t,;|"]*(\d{1,2})[):]?`)
	rightLabel = regexp.MustCompile(`[ \t,;|"\\/]([1-9]\d?)[ \t,;|"]*$`)
	sizeLine   = regexp.MustCompile(`^[ \t]*(\d{1,3})(?:[ \t,;]*[xX× \t,;][ \t]*\d{1,3})?[,;]*$`)
)

// mohexStones is for rows as MoHex prints them, between backslashes.
var mohexStones = strings.NewReplacer("B", "o", "W", "x")

func split(source text.Line) line {
	l := line{Line: source}
	from, to := 0, len(source.Text)
	if at := leftLabel.FindStringSubmatchIndex(source.Text); at != nil {
		number, _ := strconv.Atoi(source.Text[at[2]:at[3]])
		l.labels, from = append(l.labels, number), at[1]
	}
	if at := rightLabel.FindStringSubmatchIndex(source.Text[from:]); at != nil {
		number, _ := strconv.Atoi(source.Text[from+at[2] : from+at[3]])
		l.labels, to = append(l.labels, number), from+at[0]
	}
	cells := source.Text[from:to]
	if strings.Count(source.Text, `\`) == 2 {
		cells = mohexStones.Replace(cells)
	}
	for i, char := range []rune(cells) {
		switch {
		case char == '…': // a word processor's three dots
			dot := symbol{'.', from + i + 1}
			l.symbols = append(l.symbols, dot, dot, dot)
		case !strings.ContainsRune(separators, char):
			l.symbols = append(l.symbols, symbol{char, from + i + 1})
		}
	}
	return l
}

// isLetters reports whether the line is the column labels A, B, C…
func (l line) isLetters() bool {
	for i, s := range l.symbols {
		if unicode.ToUpper(s.char) != 'A'+rune(i) {
			return false
		}
	}
	return len(l.symbols) >= hex.MinSize && len(l.labels) == 0
}

// isRow reports whether the line is mostly cells. A row with a typo still is,
// so that it gets an error and is not skipped as a title.
func (l line) isRow() bool {
	cells := 0
	for _, s := range l.symbols {
		if _, ok := s.owner(); ok {
			cells++
		}
	}
	return cells*2 > len(l.symbols) && !sizeLine.MatchString(l.Text)
}

// isRule reports whether the line only decorates, like "-----" or ";;;".
func (l line) isRule() bool { return strings.Trim(l.Text, separators+"-=_+*#") == "" }

// stride is the distance between the symbols, or 0 if it varies.
func stride(symbols []symbol) int {
	if len(symbols) < 2 {
		return 0
	}
	step := symbols[1].column - symbols[0].column
	for i := 1; i < len(symbols); i++ {
		if symbols[i].column-symbols[i-1].column != step {
			return 0
		}
	}
	return step
}

// withoutStrays splits an over-long row into the full row that stands at
// regular positions and the symbols squeezed between, if only one split does.
func (l line) withoutStrays(size, step int) (regular, strays []symbol, ok bool) {
	splits := 0
	for offset := range step {
		var on, off []symbol
		for _, s := range l.symbols {
			if s.column%step == offset {
				on = append(on, s)
			} else {
				off = append(off, s)
			}
		}
		if len(on) == size && stride(on) == step {
			regular, strays = on, off
			splits++
		}
	}
	return regular, strays, splits == 1
}
