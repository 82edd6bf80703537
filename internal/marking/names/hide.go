package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Veil keeps some people's names out of texts.
type Veil struct {
	// pairs is every two words of one name, and words every word by itself that is hidden too.
	pairs map[[2]string]bool
	words map[string]bool
}

// VeilOf hides the names of some people wherever two of a name's words stand together, apart or
// joined. One word alone stays, since "rossi" is also said of wines. Nothing of the reader's own name is hidden.
func VeilOf(people []Name, reader Name) Veil {
	v := Veil{pairs: map[[2]string]bool{}, words: map[string]bool{}}
	for _, name := range people {
		for i, first := range name {
			for j, second := range name {
				if i != j && (!slices.Contains(reader, first) || !slices.Contains(reader, second)) {
					v.pairs[[2]string{first, second}], v.words[first+second] = true, true
				}
			}
		}
	}
	return v
}

// shortestName leaves out particles such as "di".
const shortestName = 3

// Closely also hides each word of one name by itself.
func (v Veil) Closely(name Name) Veil {
	for _, word := range name {
		if len(word) >= shortestName {
			v.words[word] = true
		}
	}
	return v
}

// Over is a text with an ellipsis for each hidden word.
func (v Veil) Over(text string) string {
	var veiled strings.Builder
	places, copied := wordsIn(text), 0
	for i, here := range places {
		afterItsPair := i > 0 && v.pairs[[2]string{places[i-1].word, here.word}]
		beforeItsPair := i+1 < len(places) && v.pairs[[2]string{here.word, places[i+1].word}]
		if v.words[here.word] || afterItsPair || beforeItsPair {
			veiled.WriteString(text[copied:here.start] + "…")
			copied = here.end
		}
	}
	return veiled.String() + text[copied:]
}

// Mention is a word with a capital letter that is part of somebody else's name, or empty if a text has none.
func Mention(text string, people []Name, reader Name) string {
	for _, here := range wordsIn(text) {
		first, _ := utf8.DecodeRuneInString(text[here.start:])
		if unicode.IsUpper(first) && len(here.word) >= shortestName && !slices.Contains(reader, here.word) &&
			slices.ContainsFunc(people, func(name Name) bool { return slices.Contains(name, here.word) }) {
			return text[here.start:here.end]
		}
	}
	return ""
}
