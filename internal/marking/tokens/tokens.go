// Package tokens cuts a source into words and signs, for colouring it and for comparing it.
package tokens

import (
	"cmp"
	"context"
	"path"
	"strings"

	// Version 2 reads all its lexers when the application starts, which slows every command by a quarter.
	"github.com/alecthomas/chroma/v3"
	"github.com/alecthomas/chroma/v3/lexers"

	"tavoliere/internal/marking/language"
)

// Kind is what a token is.
type Kind uint8

// The kinds. A Sign is an operator or punctuation, and a Directive a line of the preprocessor.
const (
	Space Kind = iota
	Comment
	Directive
	Keyword
	Type
	Name
	Number
	String
	Sign
)

// Token is a piece of one line. Those of a line, joined, are the line.
type Token struct {
	Kind Kind
	Text string
	// Line counts from 1.
	Line int
}

// Of cuts up a file in any usual encoding. Its name tells the language; in none, it is all Space.
// It takes about a second for 300 kB, so it is not for the window's own thread. Its only error is the context's.
func Of(ctx context.Context, fileName string, source []byte) ([]Token, error) {
	text := language.Text(source)
	cut := cutter{text: text, line: 1, end: len(text)}
	lexer := lexerFor(fileName)
	if lexer == nil {
		cut.take(Space, len(text))
		return cut.tokens, ctx.Err()
	}
	for _, end := range portionEnds(cmp.Or(language.Of(fileName), language.CPlusPlus), text) {
		cut.end = end
		// Some lexers know a comment only by the end of its line.
		if pieces, err := lexer.Tokenise(nil, text[cut.at:end]+"\n"); err == nil {
			for piece := range pieces {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				cut.take(kindOf(piece), len(piece.Value))
			}
		}
		cut.take(Space, len(text))
	}
	return cut.tokens, ctx.Err()
}

// portionEnds divides a text between its comments and literals, at the ends of lines if it can.
// A lexer looks ahead from each word, so that given a whole essay it would take hours.
func portionEnds(l language.Language, text string) (ends []int) {
	const usual, longest = 500, 1000
	pieces, start := l.Pieces(text), 0
	for at := 0; at < len(text); at++ {
		if len(pieces) > 0 && at >= pieces[0].Start {
			at, pieces = pieces[0].End-1, pieces[1:]
		} else if text[at] == '\n' && at-start > usual || text[at] == ' ' && at-start > longest {
			start = at + 1
			ends = append(ends, start)
		}
	}
	return append(ends, len(text))
}

// Knows says whether a file is a source or a header.
func Knows(fileName string) bool { return lexerFor(fileName) != nil }

func lexerFor(fileName string) chroma.Lexer {
	name := language.Of(fileName).String()
	switch strings.ToLower(path.Ext(fileName)) {
	case ".c", ".h", ".hpp", ".hh", ".hxx", ".h++", ".inl", ".tpp": // a MAIN.C often holds C++
		name = "c++"
	case ".f", ".for", ".f77", ".ftn":
		name = "fortranfixed"
	}
	if name == "" {
		return nil
	}
	return lexers.Get(name)
}

func kindOf(piece chroma.Token) Kind {
	switch kind := piece.Type; {
	case kind.InSubCategory(chroma.CommentPreproc):
		return Directive
	case kind.InCategory(chroma.Comment), kind == chroma.LiteralStringDoc:
		return Comment
	case kind.InSubCategory(chroma.LiteralString):
		return String
	case strings.TrimSpace(piece.Value) == "":
		return Space
	case kind == chroma.KeywordType:
		return Type
	case kind.InCategory(chroma.Keyword), kind == chroma.OperatorWord:
		return Keyword
	case kind.InCategory(chroma.Name):
		return Name
	case kind.InSubCategory(chroma.LiteralNumber):
		return Number
	}
	return Sign
}

// cutter takes tokens off a text, so that none of it is lost whatever a lexer does.
type cutter struct {
	text   string
	tokens []Token
	line   int
	// at is how far it has come, and start where the last token began.
	at, start int
	// end is that of the portion which the lexer was given.
	end int
}

func (c *cutter) take(kind Kind, length int) {
	for end := min(c.at+length, c.end); c.at < end; {
		part, _, endsLine := strings.Cut(c.text[c.at:end], "\n")
		if part != "" {
			c.add(kind, len(part))
		}
		if endsLine {
			c.at++
			c.line++
		}
	}
}

// add joins the parts in which a lexer gives one string, comment or directive.
func (c *cutter) add(kind Kind, length int) {
	last := len(c.tokens) - 1
	joins := kind == Space || kind == String || kind == Comment || kind == Directive
	if !joins || last < 0 || c.tokens[last].Kind != kind || c.tokens[last].Line != c.line {
		c.tokens = append(c.tokens, Token{Kind: kind, Line: c.line})
		c.start, last = c.at, last+1
	}
	c.at += length
	c.tokens[last].Text = c.text[c.start:c.at]
}
