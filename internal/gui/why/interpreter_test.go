package why_test

import (
	"strings"

	"pgregory.net/rapid"

	"tavoliere/internal/i18n"
)

// meaning is what one line of pseudocode does. It calls body to run the lines that depend on it,
// and stops if that reports a return.
type meaning func(body func() (returned bool))

type meanings map[string]meaning

func do(action func()) meaning { return func(func() bool) { action() } }

func when(holds func() bool) meaning {
	return func(body func() bool) {
		if holds() {
			body()
		}
	}
}

func while(holds func() bool) meaning {
	return func(body func() bool) {
		for holds() {
			if body() {
				return
			}
		}
	}
}

func each[T any](variable *T, values func() []T) meaning {
	return func(body func() bool) {
		for _, *variable = range values() {
			if body() {
				return
			}
		}
	}
}

func depthOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// interpreter takes the order and the nesting from the pseudocode itself, and only each line's meaning from a test.
type interpreter struct {
	t        rapid.TB
	meanings meanings
	result   string
	linesRun int
}

// run gives what the English pseudocode returns.
func run(t rapid.TB, code i18n.Message, known meanings) string {
	machine := interpreter{t: t, meanings: known}
	machine.block(strings.Split(i18n.English.T(code), "\n"))
	return machine.result
}

func (m *interpreter) block(lines []string) (returned bool) {
	for len(lines) > 0 && m.result == "" {
		end := 1
		for end < len(lines) && depthOf(lines[end]) > depthOf(lines[0]) {
			end++
		}
		head, inline, _ := strings.Cut(strings.TrimSpace(lines[0]), ":")
		body := lines[1:end]
		if inline != "" {
			body = []string{inline}
		}
		m.line(head, body)
		lines = lines[end:]
	}
	return m.result != ""
}

func (m *interpreter) line(head string, body []string) {
	const endless = 10_000
	m.linesRun++
	switch value, returns := strings.CutPrefix(head, "return "); {
	case returns:
		m.result = value
	case m.linesRun > endless:
		m.t.Fatalf("%q never ends", head)
	case m.meanings[head] == nil:
		m.t.Fatalf("%q has no meaning", head)
	default:
		m.meanings[head](func() bool { return m.block(body) })
	}
}
