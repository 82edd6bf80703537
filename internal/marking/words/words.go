// Package words looks for phrases in what a program writes. A vocabulary is plain data: lists
// of phrases with commas between them, in which a star stands for any ending of a word.
package words

import (
	"slices"
	"strings"
	"unicode"
)

// Words is some text in lower case, without accents, digits or punctuation.
type Words []string

var unaccented = strings.NewReplacer("à", "a", "á", "a", "ã", "a", "è", "e", "é", "e", "ì", "i", "í", "i", "ò", "o", "ó", "o", "ù", "u", "ú", "u")

// Of splits a text. An accent in a console's own encoding ends its word: "già" may come as "gi".
func Of(text string) Words {
	return strings.FieldsFunc(unaccented.Replace(strings.ToLower(text)), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
}

// Long is the words that are more than a symbol on a board or the name of a cell.
func (w Words) Long() Words {
	return slices.DeleteFunc(slices.Clone(w), func(word string) bool { return len(word) < 2 })
}

// IsProse reports whether there is a real word: a board's row may have letters, but only one or two different ones together.
func (w Words) IsProse() bool {
	return slices.ContainsFunc(w, func(word string) bool {
		letters := []byte(word)
		slices.Sort(letters)
		return len(slices.Compact(letters)) > 2
	})
}

func (w Words) String() string { return strings.Join(w, " ") }

// List is some phrases that come to the same thing.
type List []Words

// ListOf reads a list such as "caric*, da file".
func ListOf(phrases string) (list List) {
	for phrase := range strings.SplitSeq(phrases, ",") {
		list = append(list, strings.Fields(phrase))
	}
	return list
}

// At is the length of the list's longest phrase that starts at a word, or 0.
func (l List) At(text Words, start int) (length int) {
	for _, phrase := range l {
		if end := start + len(phrase); end <= len(text) && slices.EqualFunc(phrase, text[start:end], matches) {
			length = max(length, len(phrase))
		}
	}
	return length
}

func matches(pattern, word string) bool {
	if stem, open := strings.CutSuffix(pattern, "*"); open {
		return strings.HasPrefix(word, stem)
	}
	return pattern == word
}

// Index is the word at which the list's first phrase starts, or -1.
func (l List) Index(text Words) int {
	for start := range text {
		if l.At(text, start) > 0 {
			return start
		}
	}
	return -1
}

// In reports whether a text has any of the list's phrases.
func (l List) In(text Words) bool { return l.Index(text) >= 0 }

// InText is In for text that has not been split.
func (l List) InText(text string) bool { return l.In(Of(text)) }

// Sense is a meaning, and the phrases that have it.
type Sense[M any] struct {
	Meaning M
	Phrases List
}

// Table is some senses.
type Table[M any] []Sense[M]

// At is the sense of the longest phrase that starts at a word. Its length is 0 if there is none.
func (t Table[M]) At(text Words, start int) (meaning M, length int) {
	for _, sense := range t {
		if found := sense.Phrases.At(text, start); found > length {
			meaning, length = sense.Meaning, found
		}
	}
	return meaning, length
}

// First is the sense of the phrase that comes first in a text.
func (t Table[M]) First(text Words) (meaning M, found bool) {
	for start := range text {
		if meaning, length := t.At(text, start); length > 0 {
			return meaning, true
		}
	}
	return meaning, false
}

// Negations turn what follows them round. The "t" is that of "isn't".
var Negations = ListOf("non, nessun*, niente, senza, neanche, not, no, nobody, t")

// IsDenied reports whether a negation comes shortly before a word, as in "non è ancora affondata".
func IsDenied(text Words, at int) bool {
	const reach = 4
	return Negations.In(text[max(at-reach, 0):at])
}

// Complaints are a program's words for something that it will not take, or could not do.
var Complaints = ListOf(`error*, errat*, sbagliat*, invalid*, non valid*, non corrett*, non ammess*, non consentit*, non accett*, non esist*,
	non e valid*, non e corrett*, non e ammess*, non sono valid*, non puo, non possono, inesistent*, fuori, out of, riprov*, reinser*, ripeti, deve essere, devono essere, must be,
	compres*, scartat*, ignorat*, saltat*, rifiutat*, negativ*, impossibil*, attenzione, warning, corrott*, danneggiat*, wrong, bad, skip*, cannot,
	troppi, troppe, piena, too many, problem*, fallit*, failed`)
