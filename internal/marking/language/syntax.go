package language

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"tavoliere/internal/persist/text"
)

// Text is a source as UTF-8, with "\n" ending its lines.
func Text(source []byte) string {
	if decoded, err := text.Decode(source); err == nil {
		return decoded.Content
	}
	return strings.ToValidUTF8(string(source), "?")
}

// Kind is what a piece of a source is.
type Kind uint8

// A Character is a literal of one, in the languages that have those.
const (
	Comment Kind = iota
	Literal
	Character
)

// Piece is a stretch of a source that is not code. Start and End count bytes.
type Piece struct {
	Kind       Kind
	Start, End int
	// Value is a literal's, unescaped.
	Value string
	// from and to bound what lies between its quotes.
	from, to int
}

// form is one way to write a piece. A literal's pattern has one group, for what lies between the quotes.
type form struct {
	kind     Kind
	pattern  string
	unescape func(string) string
}

var (
	lineComment  = form{kind: Comment, pattern: `//[^\n]*`}
	blockComment = form{kind: Comment, pattern: `/\*(?s:.*?)\*/`}
	quoted       = form{Literal, `"((?:[^"\\\n]|\\(?s:.))*)"`, unescape}
	character    = form{Character, `'((?:[^'\\\n]|\\.){1,8})'`, unescape}
)

type syntax struct {
	forms []form
	any   func() *regexp.Regexp
}

func syntaxOf(forms ...form) *syntax {
	var patterns []string
	for _, f := range forms {
		if f.kind == Comment {
			f.pattern = "(" + f.pattern + ")"
		}
		patterns = append(patterns, f.pattern)
	}
	return &syntax{forms, lazily(strings.Join(patterns, "|"))}
}

// lazily compiles a pattern when it is first used, which keeps it out of the application's start.
func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Pieces lists a text's comments and literals, in order. All the rest is code.
func (l Language) Pieces(source string) (pieces []Piece) {
	if l == None {
		return nil
	}
	s := table[l].syntax
	for _, match := range s.any().FindAllStringSubmatchIndex(source, -1) {
		for index, f := range s.forms {
			if from, to := match[2*index+2], match[2*index+3]; from >= 0 {
				piece := Piece{Kind: f.kind, Start: match[0], End: match[1], from: from, to: to}
				if f.unescape != nil {
					piece.Value = f.unescape(source[from:to])
				}
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

// Code is a text with spaces for its comments and for the insides of its literals. Everything keeps its place.
func (l Language) Code(source string) string {
	code := []byte(source)
	for _, piece := range l.Pieces(source) {
		for i := piece.from; i < piece.to; i++ {
			if code[i] != '\n' {
				code[i] = ' '
			}
		}
	}
	return string(code)
}

func verbatim(body string) string { return body }

func undouble(quote string) func(string) string {
	return func(body string) string { return strings.ReplaceAll(body, quote+quote, quote) }
}

// unescape reads the escapes that C gave to most languages. One that it does not know keeps its backslash.
func unescape(body string) string {
	var value strings.Builder
	for body != "" {
		letter, _, rest, err := strconv.UnquoteChar(body, 0)
		switch {
		case strings.HasPrefix(body, `\"`), strings.HasPrefix(body, `\'`):
			letter, rest = rune(body[1]), body[2:]
		case strings.HasPrefix(body, "\\\n"):
			body = body[2:]
			continue
		case err != nil:
			letter, rest = rune(body[0]), body[1:]
		}
		value.WriteRune(letter)
		body = rest
	}
	return value.String()
}

// matching makes a test of a pattern.
func matching(pattern string) func(string) bool {
	compiled := lazily(pattern)
	return func(code string) bool { return compiled().MatchString(code) }
}

// outermost is code with spaces for all that lies within braces.
func outermost(code string) string {
	outer, depth := []byte(code), 0
	for i, b := range outer {
		if b == '}' {
			depth--
		}
		if depth > 0 && b != '\n' {
			outer[i] = ' '
		}
		if b == '{' {
			depth++
		}
	}
	return string(outer)
}
