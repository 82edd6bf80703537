package cellar

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Tally is the bottles of each wine, by its label.
type Tally map[string]Count

// Tally counts the cellar.
func (c Cellar) Tally() Tally {
	tally := make(Tally, len(c.rows))
	for _, r := range c.rows {
		tally[r.Label()] += r.Bottles
	}
	return tally
}

// HasOpening reports whether a history says what stock it starts from.
func HasOpening(history []Movement) bool {
	return slices.ContainsFunc(history, func(m Movement) bool { return m.is(opening) })
}

// Opening is the entry that states the stock as it was before a ledger led to this cellar.
func (c Cellar) Opening(ledger Ledger, now time.Time) Movement {
	stock := c.Tally()
	for _, m := range slices.Backward(ledger) {
		if m.is(renamed) {
			stock[m.Wine] -= m.About.Bottles
			stock[m.About.Was] += m.About.Bottles
		} else if m.Change != 0 {
			stock[m.Wine] -= m.Change
		}
	}
	entry := newMovement(opening, "", 0, now)
	entry.About = &Reference{Stock: stock}
	return entry
}

// Balance is the stock that a history adds up to, from its last opening.
func Balance(history ...[]Movement) Tally {
	balance := Tally{}
	for _, part := range history {
		for _, m := range part {
			switch {
			case m.is(opening):
				balance = make(Tally, len(m.About.Stock))
				maps.Copy(balance, m.About.Stock)
			case m.is(renamed):
				bottles := balance[m.About.Was]
				delete(balance, m.About.Was)
				balance[m.Wine] += bottles
			case m.Change != 0:
				balance[m.Wine] += m.Change
			}
		}
	}
	return balance
}

// Audit lists the entries that bring a history, given in parts, into agreement with the cellar:
// a correction for each wine whose count differs, after any renames that were made elsewhere.
// The history must have an opening.
func (c Cellar) Audit(now time.Time, history ...[]Movement) (entries []Movement) {
	surplus := Balance(history...)
	var appeared []string
	present := make([]string, len(c.rows))
	for i, r := range c.rows {
		present[i] = r.Label()
		if _, known := surplus[present[i]]; !known {
			appeared = append(appeared, present[i])
		}
		surplus[present[i]] -= r.Bottles
	}
	differences := Tally{}
	for _, label := range present {
		if bottles := surplus[label]; bottles != 0 {
			differences[label] = bottles
		}
		delete(surplus, label)
	}
	// What is left of the surplus is the wines that have gone.
	gone := slices.Sorted(maps.Keys(surplus))
	renames := likelyRenames(gone, appeared)
	for _, was := range gone {
		if label, found := renames[was]; found {
			entries = append(entries, newRename(was, label, surplus[was], now))
		}
		differences[cmp.Or(renames[was], was)] += surplus[was]
	}
	for _, label := range slices.Sorted(maps.Keys(differences)) {
		if differences[label] != 0 {
			entries = append(entries, newMovement(Drifted, label, -differences[label], now))
		}
	}
	return entries
}

// likelyRenames pairs the labels that have gone with those that have appeared, where each is like only the other.
func likelyRenames(gone, appeared []string) map[string]string {
	const mostPairs = 250_000
	renames := map[string]string{}
	if len(gone)*len(appeared) > mostPairs || len(appeared) == 0 {
		return renames
	}
	newWords, claims := make([][]string, len(appeared)), map[string]int{}
	for i, label := range appeared {
		newWords[i] = wordsOf(label)
	}
	for _, was := range gone {
		var alike []string
		oldWords := wordsOf(was)
		for i, label := range appeared {
			if sameWine(oldWords, newWords[i]) {
				alike = append(alike, label)
				claims[label]++
			}
		}
		if len(alike) == 1 {
			renames[was] = alike[0]
		}
	}
	maps.DeleteFunc(renames, func(_, label string) bool { return claims[label] > 1 })
	return renames
}

func wordsOf(label string) []string {
	return strings.FieldsFunc(Fold(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// sameWine reports whether one label only adds words to the other, or mends a typo in one word. Another number is another wine.
func sameWine(a, b []string) bool {
	lacking := func(words, others []string) []string {
		return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(others, word) })
	}
	onlyA, onlyB := lacking(a, b), lacking(b, a)
	if len(onlyA) == 0 || len(onlyB) == 0 {
		return true
	}
	if len(onlyA) > 1 || len(onlyB) > 1 || strings.ContainsAny(onlyA[0]+onlyB[0], "0123456789") {
		return false
	}
	return typos([]rune(onlyA[0]), []rune(onlyB[0])) <= min(2, len(onlyB[0])/4)
}
