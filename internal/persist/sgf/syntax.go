package sgf

import (
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/engine/hex"
	"tavoliere/internal/persist/problem"
)

// The limits of a record: variations inside variations, and nodes in all.
const (
	MaxNesting = 500
	MaxNodes   = 50_000
)

// rawNode is a node as the grammar gives it, before any Hex is read into it.
type rawNode struct {
	line       int
	properties []hex.Property
	children   []*rawNode
}

func (n *rawNode) value(name string) (string, bool) {
	for _, property := range n.properties {
		if property.Name == name {
			return strings.TrimSpace(property.Values[0]), true
		}
	}
	return "", false
}

type parser struct {
	rest        string
	line, nodes int
}

func (p *parser) advance(n int) {
	p.line += strings.Count(p.rest[:n], "\n")
	p.rest = p.rest[n:]
}

// take skips white space, then consumes the character if it comes next.
func (p *parser) take(char byte) bool {
	p.advance(len(p.rest) - len(strings.TrimLeft(p.rest, " \t\n\v\f\u00a0")))
	found := p.rest != "" && p.rest[0] == char
	if found {
		p.advance(1)
	}
	return found
}

func (p *parser) fail(cause error) error { return problem.Problem{Line: p.line, Cause: cause} }

func (p *parser) syntaxError() error {
	near, _, _ := strings.Cut(p.rest, "\n")
	return p.fail(problem.SGFSyntax.With(problem.Excerpt(near)))
}

// tree reads what follows an opening bracket, and hangs it from parent.
func (p *parser) tree(parent *rawNode, depth int) error {
	if depth > MaxNesting {
		return p.fail(problem.TooDeep.With(MaxNesting))
	}
	for p.take(';') {
		p.nodes++
		if p.nodes > MaxNodes {
			return p.fail(problem.TooLong.With(MaxNodes))
		}
		node := &rawNode{line: p.line}
		if err := p.properties(node); err != nil {
			return err
		}
		parent.children = append(parent.children, node)
		parent = node
	}
	for p.take('(') {
		if err := p.tree(parent, depth+1); err != nil {
			return err
		}
	}
	if !p.take(')') {
		return p.syntaxError()
	}
	return nil
}

func (p *parser) properties(node *rawNode) error {
	for {
		p.take(0)
		length := strings.IndexFunc(p.rest, func(r rune) bool { return (r < 'A' || r > 'Z') && (r < 'a' || r > 'z') })
		if length <= 0 {
			return nil
		}
		property := hex.Property{Name: propertyName(p.rest[:length])}
		p.advance(length)
		for p.take('[') {
			value, err := p.value(slices.Contains(nameProperties, property.Name))
			if err != nil {
				return err
			}
			property.Values = append(property.Values, value)
		}
		if len(property.Values) == 0 {
			return p.syntaxError()
		}
		node.properties = append(node.properties, property)
	}
}

// propertyName keeps the capitals of an old long name: "AddBlack" is "AB".
func propertyName(word string) string {
	capitals := strings.Map(func(r rune) rune {
		if r > 'Z' {
			return -1
		}
		return r
	}, word)
	if capitals == "" {
		return strings.ToUpper(word)
	}
	return capitals
}

// nameProperties hold names, in which Little Golem does not escape a "]".
var nameProperties = []string{"PB", "PW", "BT", "WT", "EV", "GN", "GC", "PC", "RO"}

// afterValue is what can follow the end of a value: another value, a property, a node, a variation, or its end.
var afterValue = regexp.MustCompile(`^\s*(\[|;|[A-Za-z]*[A-Z]\s*\[|\(\s*;|\)\s*($|[();\n])|$)|^[ \t]*\n|^[a-z]{1,2}\[`)

// value reads up to the closing bracket. Escapes stay as they are, so that a
// property we do not know is written back exactly. In a name, a bracket that
// cannot be the closing one is part of the name, and gets the escape it lacks.
func (p *parser) value(isName bool) (string, error) {
	var value strings.Builder
	from := 0
	for i := 0; i < len(p.rest); i++ {
		switch {
		case p.rest[i] == '\\':
			i++
		case p.rest[i] != ']':
		case isName && !afterValue.MatchString(p.rest[i+1:]) && bracketFollows(p.rest[i+1:]):
			value.WriteString(p.rest[from:i] + `\`)
			from = i
		default:
			value.WriteString(p.rest[from:i])
			p.advance(i + 1)
			return value.String(), nil
		}
	}
	return "", p.syntaxError()
}

// bracketFollows reports whether another "]" comes soon, on the same line.
func bracketFollows(rest string) bool {
	const longestName = 100
	line, _, _ := strings.Cut(rest[:min(len(rest), longestName)], "\n")
	return strings.Contains(line, "]")
}

var escaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

// unescape turns a value into text; a backslash before a line end joins the lines.
func unescape(value string) string {
	var text strings.Builder
	for i := 0; i < len(value); i++ {
		if value[i] == '\\' && i+1 < len(value) {
			i++
			if value[i] == '\n' {
				continue
			}
		}
		text.WriteByte(value[i])
	}
	return text.String()
}
