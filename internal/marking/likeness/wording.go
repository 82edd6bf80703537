package likeness

import (
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/marking/tokens"
)

// Kind is a kind of thing, other than code, that two hand-ins may have in common.
type Kind uint8

// The kinds, from the most telling.
const (
	WrongAnswer Kind = iota
	Comment
	Message
	Name
)

// phrase is a comment, a message, a name or a wrong answer, where it first appears.
type phrase struct {
	kind  Kind
	text  string
	place Lines
}

// shortest is how many letters it takes for a phrase not to be met by chance.
var shortest = map[Kind]int{Comment: 10, Message: 10, Name: 4}

// editorsPhrases are in the comments with which editors start a new file.
var editorsPhrases = []string{
	"todo auto generated", "todo code application logic", "to change this", "and open the template", "click nbfs", "param args",
	"run this program using", "press shift", "this file contains the main function", "questo file contiene la funzione main",
	"online c", "write your code in this editor", "code compile run and debug", "see https aka ms",
}

func (p *program) noteWording(file string, all []tokens.Token, own map[hash]bool) {
	for _, token := range all {
		place := Lines{File: file, First: token.Line, Last: token.Line}
		switch {
		case token.Kind == tokens.Comment:
			p.note(phrase{Comment, strings.Trim(token.Text, "/*#! \t"), place})
		case token.Kind == tokens.String:
			p.note(phrase{Message, token.Text, place})
		case token.Kind == tokens.Name && own[hashOf(token.Text)]:
			p.note(phrase{Name, token.Text, place})
		}
	}
}

func (p *program) noteWrongAnswers(answers []string) {
	for _, answer := range answers {
		p.note(phrase{kind: WrongAnswer, text: answer})
	}
}

// note keeps a phrase under its words, whatever their case and punctuation.
func (p *program) note(one phrase) {
	words := strings.Join(strings.FieldsFunc(strings.ToLower(one.text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
	if one.kind == WrongAnswer {
		words = one.text
	}
	isEditors := one.kind == Comment && slices.ContainsFunc(editorsPhrases, func(known string) bool { return strings.Contains(words, known) })
	key := hashOf(words).then(hash(one.kind))
	if _, known := p.wording[key]; !known && !isEditors && len(words) >= shortest[one.kind] {
		one.text = strings.Clone(one.text) // or it would keep its whole source in memory
		p.wording[key] = one
	}
}
