// Package names tells whether two spellings are of one person, and keeps names out of texts.
package names

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Name is a name's words in plain small letters, so that "D'Angelo Niccolò" is "niccolo_dangelo".
type Name []string

// Of takes a name apart. Figures are words too: s01 is not s02.
func Of(written string) Name {
	var words Name
	for _, place := range wordsIn(written) {
		words = append(words, place.word)
	}
	return words
}

// place is a word, and the bytes of a text that it came from.
type place struct {
	word       string
	start, end int
}

func isApostrophe(r rune) bool { return strings.ContainsRune("'’`´", r) }

func wordsIn(text string) (places []place) {
	start := -1
	for at, r := range text + " " {
		within := unicode.IsLetter(r) || unicode.IsDigit(r) || start >= 0 && (unicode.IsMark(r) || isApostrophe(r))
		if within && start < 0 {
			start = at
		} else if !within && start >= 0 {
			places, start = append(places, place{plain(text[start:at]), start, at}), -1
		}
	}
	return places
}

func plain(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) || isApostrophe(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(word))
}

// Same reports whether two names have the same letters in the same order, whichever word comes first:
// "De Luca Anna" is "Anna DeLuca".
func (n Name) Same(other Name) bool {
	joined := strings.Join(other, "")
	for first := range n {
		if strings.Join(n[first:], "")+strings.Join(n[:first], "") == joined {
			return true
		}
	}
	return false
}

// Likeness counts the words of a name that are in another, give or take a slip of the keyboard.
// It is a reason to ask, and never a match.
func (n Name) Likeness(other Name) (shared int) {
	for _, word := range n {
		if slices.ContainsFunc(other, func(theirs string) bool { return resemble(word, theirs) }) {
			shared++
		}
	}
	return shared
}

func resemble(a, b string) bool {
	const shortest, shortestWithASlip = 2, 5
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) < shortestWithASlip {
		return a == b && len(a) >= shortest
	}
	return strings.Contains(b, a) || oneSlipApart(a, b)
}

// oneSlipApart allows for a letter added or changed, or two exchanged. The first word is not the longer.
func oneSlipApart(a, b string) bool {
	for a != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// Match pairs each of some names with the one other that is the Same, if it too has no second partner.
// The result has the other's place for each that is paired.
func Match(some, others []Name) map[int]int {
	pairs, claims := map[int]int{}, make([]int, len(others))
	for i, name := range some {
		partners := 0
		for j, other := range others {
			if name.Same(other) {
				pairs[i], partners = j, partners+1
				claims[j]++
			}
		}
		if partners > 1 {
			delete(pairs, i)
		}
	}
	for i, j := range pairs {
		if claims[j] > 1 {
			delete(pairs, i)
		}
	}
	return pairs
}
