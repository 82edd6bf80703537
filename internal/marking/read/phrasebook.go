// Package read learns what a program's own phrases mean, from situations whose answers are known.
// Words only confirm that: where the two disagree, the reading is not known.
package read

import (
	"fmt"
	"slices"
	"strings"

	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// Remark is what a program said, and what it should have meant.
type Remark struct {
	Text  string
	Truth verdict.Meaning
	// Simple is set if the situation was too plain for most faulty programs to get wrong.
	Simple bool
}

// Vocabulary lists what some lines may mean by their words alone, the likeliest first.
type Vocabulary func(lines []words.Words) []verdict.Meaning

// Phrase is the lines of a remark that tell it from others, without their numbers and punctuation.
type Phrase string

func (p Phrase) lines() (lines []words.Words) {
	for line := range strings.Lines(string(p)) {
		lines = append(lines, words.Of(line))
	}
	return lines
}

// usage is the truths for which a phrase was said.
type usage struct{ ever, simply []verdict.Meaning }

// Phrasebook is one program's phrases.
type Phrasebook struct {
	vocabulary Vocabulary
	// usual counts the lines that come with every remark, such as a menu's.
	usual map[string]int
	uses  map[Phrase]usage
	told  map[Phrase]verdict.Meaning
	// alike is the truths for which it simply says phrases whose words allow the same meanings, or none.
	// If there are two, the program might have exchanged them and we could not tell.
	alike map[string][]verdict.Meaning
}

// Learn makes a phrasebook. A teacher's answers outweigh all else.
func Learn(remarks []Remark, vocabulary Vocabulary, answers []verdict.Answer) Phrasebook {
	book := Phrasebook{vocabulary: vocabulary, usual: usualLines(remarks), uses: map[Phrase]usage{}, told: map[Phrase]verdict.Meaning{}, alike: map[string][]verdict.Meaning{}}
	for _, answer := range answers {
		if answer.Topic == verdict.WhatItMeans {
			book.told[Phrase(answer.About)] = answer.Meaning
		}
	}
	for _, remark := range remarks {
		phrase, _ := book.phraseOf(remark.Text)
		use := book.uses[phrase]
		use.ever = including(use.ever, remark.Truth)
		if remark.Simple {
			use.simply = including(use.simply, remark.Truth)
			if kind := fmt.Sprint(vocabulary(phrase.lines())); book.told[phrase] == "" {
				book.alike[kind] = including(book.alike[kind], remark.Truth)
			}
		}
		book.uses[phrase] = use
	}
	return book
}

func including(meanings []verdict.Meaning, meaning verdict.Meaning) []verdict.Meaning {
	if slices.Contains(meanings, meaning) {
		return meanings
	}
	return append(meanings, meaning)
}

// keyOf is a line's words, or empty for a row of a board or a rule.
func keyOf(line string) string {
	if said := words.Of(line); said.IsProse() {
		return said.Long().String()
	}
	return ""
}

// usualLines is those that all the simple remarks share, unless that is all that they ever say.
func usualLines(remarks []Remark) (usual map[string]int) {
	longest := 0
	for _, remark := range remarks {
		if !remark.Simple {
			continue
		}
		counts, lines := map[string]int{}, 0
		for _, line := range converse.Lines(remark.Text) {
			if key := keyOf(line); key != "" {
				counts[key]++
				lines++
			}
		}
		if longest = max(longest, lines); usual == nil {
			usual = counts
		}
		for key := range usual {
			usual[key] = min(usual[key], counts[key])
		}
	}
	for _, count := range usual {
		longest -= count
	}
	if longest == 0 {
		return nil
	}
	return usual
}

// phraseOf also gives the phrase's lines as the program wrote them.
func (b Phrasebook) phraseOf(text string) (phrase Phrase, quote string) {
	var keys, quoted []string
	seen := map[string]int{}
	for _, line := range converse.Lines(text) {
		key := keyOf(line)
		seen[key]++
		if key != "" && seen[key] > b.usual[key] {
			keys, quoted = append(keys, key), append(quoted, line)
		}
	}
	const mostQuoted = 4
	return Phrase(strings.Join(keys, "\n")), strings.Join(quoted[:min(len(quoted), mostQuoted)], "\n")
}

// Reading is what a remark comes to.
type Reading struct {
	// Meaning is empty if it is not known. Seeming is what the words alone suggest.
	Meaning, Seeming verdict.Meaning
	Phrase           Phrase
	Quote            string
}

// Read gives a meaning only to a phrase that the program has also used truly with that meaning. So a remark
// is found false only if the program said the very same where it was true: no wording can make both right.
func (b Phrasebook) Read(text string) Reading {
	phrase, quote := b.phraseOf(text)
	reading, use, possible := Reading{Phrase: phrase, Quote: quote}, b.uses[phrase], b.vocabulary(phrase.lines())
	if len(possible) > 0 {
		reading.Seeming = possible[0]
	}
	isLearnt := len(use.simply) == 1
	switch {
	case b.told[phrase] != "":
		reading.Meaning = b.told[phrase]
	case isLearnt && len(possible) != 1 && len(b.alike[fmt.Sprint(possible)]) > 1:
	case isLearnt && (len(possible) == 0 || slices.Contains(possible, use.simply[0])):
		reading.Meaning = use.simply[0]
	case !isLearnt && slices.Contains(use.ever, reading.Seeming):
		reading.Meaning = reading.Seeming
	}
	return reading
}

// Question asks the teacher which of some meanings the reading has.
func (r Reading) Question(meanings ...verdict.Meaning) *verdict.Question {
	if r.Quote == "" {
		return nil
	}
	return &verdict.Question{Topic: verdict.WhatItMeans, About: string(r.Phrase), Quote: r.Quote, Meanings: meanings}
}
