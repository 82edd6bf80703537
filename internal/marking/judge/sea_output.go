package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/battleship"
)

var (
	// Legends and tallies have the answers' words too.
	notAnAnswer = regexp.MustCompile(`legenda|legend|(affond|colp|acqua|segno|sunk|hit|miss)\w*\s*[:=]\s*\d+\s*($|\pL|[|/,])|\S\s*=\s*(acqua|nave|colp|water|ship)|(acqua|water)\s*=|\b(affondate|affondare|colpite|colpiti|rimast[ei]|rimanenti|sparati)\b|^\W*\w\s*[-.)\]]\s*\pL+.*(carica|mostra|salva|spara|esci)`)
	repeatWords = regexp.MustCompile(`\bgi(à|a\b|\x{FFFD})|already|ripetut`)
	afloatWords = regexp.MustCompile(`\b(non|not)\s+(\S+\s+){0,3}(affond|sunk)`)
	sunkWords   = regexp.MustCompile(`affond|sunk|\bsank|distrutt|a picco`)
	missWords   = regexp.MustCompile(`acqua|mancat|\bmiss|splash|\bwater|a vuoto|nessuna nave|non\s+(\S+\s+){0,2}colpit|niente`)
	hitWords    = regexp.MustCompile(`colpit|\bhit\b|centr(o|at)|\bpres[oa]\b|a segno|\bboom`)
)

// readShot finds the answer to a shot, and its line, among the program's boards and menus.
func readShot(output string, usual []string) (answer battleship.Answer, said string, found bool) {
	for line := range strings.Lines(output) {
		line = strings.TrimSpace(line)
		words, heard := strings.ToLower(line), battleship.Hit
		// A tally may follow the answer on its line.
		if at := notAnAnswer.FindStringIndex(words); at != nil {
			words = words[:max(strings.LastIndexAny(words[:at[0]], "!.("), 0)]
		}
		switch {
		case slices.Contains(usual, line):
			continue
		case repeatWords.MatchString(words):
			heard = battleship.AlreadyHit
		case afloatWords.MatchString(words):
		case sunkWords.MatchString(words):
			heard = battleship.Sunk
		case missWords.MatchString(words):
			heard = battleship.Miss
		case !hitWords.MatchString(words):
			continue
		}
		// "Colpito", and then on the next line "Affondata".
		if !found || answer == battleship.Hit && heard == battleship.Sunk {
			answer, said, found = heard, line, true
		}
	}
	return answer, said, found
}

// readMatrix finds the 64 digits that end a saved file.
func readMatrix(content string) (digits []int, found bool) {
	for line := range strings.Lines(content) {
		var row []int
		for _, number := range seaNumber.FindAllString(line, -1) {
			value, _ := strconv.Atoi(number)
			row = append(row, value)
		}
		if len(row) >= battleship.Size-1 {
			digits = append(digits, row...)
		}
	}
	return digits, len(digits) == battleship.Size*battleship.Size
}

var seaNumber = regexp.MustCompile(`-?\d`)
