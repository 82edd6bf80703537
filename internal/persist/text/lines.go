package text

import (
	"iter"
	"strings"
	"unicode"
)

// Line is a line that is not blank. Number counts from 1.
type Line struct {
	Number int
	Text   string
}

// Lines yields the lines that have something on them. Odd spaces and invisible
// marks become plain spaces, one for one, so that columns keep their numbers.
func (t Text) Lines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := 0
		for line := range strings.SplitSeq(t.Content, "\n") {
			number++
			line = strings.TrimRight(strings.Map(plainSpace, line), " \t")
			if line != "" && !yield(Line{number, line}) {
				return
			}
		}
	}
}

func plainSpace(r rune) rune {
	if r != '\t' && unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' {
		return ' '
	}
	return r
}
