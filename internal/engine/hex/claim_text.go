package hex

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/engine/grid"
)

var (
	verdictWord = regexp.MustCompile(`(?i)\b(vint[oa]|vince|vincitore|vincente|vittoria|perso|won|wins?|winner|lost)\b`)
	denial      = regexp.MustCompile(`\b(non|nessun[oa]?|not|no|nobody)\b|n't\b`)
	defeat      = regexp.MustCompile(`\b(perso|lost)\b`)
	// A lone "o" is also Italian for "or", so one that is called a player is believed first.
	calledPlayer = regexp.MustCompile(`\b(?:giocatore|player)\W+([xo])\b`)
	lonePlayer   = regexp.MustCompile(`\b([xo])\b`)
	// bracketedCell is a cell written as (A,5) or [A 5].
	bracketedCell = regexp.MustCompile(`[(\[]\s*([a-zA-Z])[\s,;-]+(\d+)\s*[)\]]`)
	boardSize     = regexp.MustCompile(`^\d+[xX]\d+$`)
	joiningWords  = strings.Fields("e poi and then to")
)

// ParseClaim reads an answer as a program prints it: a verdict in its own words,
// some cells, or both. A word among the cells may be a mistyped one, so it is an error.
func ParseClaim(text string) (Claim, error) {
	var claim Claim
	lines := strings.Split(bracketedCell.ReplaceAllString(text, " $1$2 "), "\n")
	at, words := slices.IndexFunc(lines, verdictWord.MatchString), wordsOf(lines)
	if at >= 0 {
		claim.Player, claim.NoWin = readVerdict(strings.ToLower(lines[at]))
		// Cells after the verdict beat any before it, which may be a file's name.
		if after := words[max(slices.IndexFunc(words, verdictWord.MatchString), 0):]; slices.ContainsFunc(after, mayBeCell) {
			words = after
		}
	}
	first := slices.IndexFunc(words, mayBeCell)
	if first < 0 && at >= 0 {
		return claim, nil
	}
	inProse := at >= 0 || first > 0
	words = words[max(first, 0):]
	for inProse && !mayBeCell(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	for _, word := range words {
		if slices.Contains(joiningWords, word) {
			continue
		}
		cell, err := grid.Parse(word)
		if err != nil {
			return Claim{}, err
		}
		claim.Sequence = append(claim.Sequence, cell)
	}
	return claim, nil
}

func readVerdict(line string) (about Player, noWin bool) {
	named := calledPlayer.FindStringSubmatch(line)
	if named == nil {
		named = lonePlayer.FindStringSubmatch(line)
	}
	if named != nil {
		about, _ = ParsePlayer(named[1])
	}
	return about, denial.MatchString(line) != defeat.MatchString(line)
}

func wordsOf(lines []string) []string {
	return strings.FieldsFunc(strings.Join(lines, " "), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// mayBeCell is also true of "5A" and "AA5", which are then refused and not passed over as words.
func mayBeCell(word string) bool {
	const longest = 4
	return len(word) <= longest && strings.ContainsFunc(word, unicode.IsDigit) && strings.ContainsFunc(word, unicode.IsLetter) && !boardSize.MatchString(word)
}
