package cli

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// terminal is the one way out for text. It spells out control characters, which
// a file could otherwise use to drive the terminal, and keeps the first failure.
type terminal struct {
	to      io.Writer
	failure error
}

func isUnsafe(r rune) bool {
	return r != '\n' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
}

func (t *terminal) Write(data []byte) (int, error) {
	t.print(string(data))
	return len(data), t.failure
}

func (t *terminal) print(text string) {
	if t.failure == nil {
		_, t.failure = io.WriteString(t.to, harmless(text))
	}
}

func (t *terminal) line(text string) { t.print(text + "\n") }

// harmless escapes as JSON does, so that JSON output stays valid and exact.
func harmless(text string) string {
	text = strings.ToValidUTF8(text, "\ufffd")
	if !strings.ContainsFunc(text, isUnsafe) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		if isUnsafe(r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
