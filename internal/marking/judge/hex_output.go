package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
)

// claim is what some output says of a player.
type claim uint8

const (
	unsaid claim = iota
	won
	notWon
)

var (
	// A line with a strong word outweighs any with a weak one, which debug lines use too.
	strongWord = regexp.MustCompile(`\b(vint[oa]|vinc\w+|vittori\w+|perso|perde|sconfitt\w+|won|wins?|winn\w+|lost|loses?|victory)\b`)
	weakWord   = regexp.MustCompile(`\b(percorso|cammino|catena|sequenza|strada|colleg\w+|conness\w+|unisc\w+|unit[oi]|path|chain|connect\w*)\b`)
	negation   = regexp.MustCompile(`\b(non|nessun\w*|niente|senza|not|no|nobody|false|falso)\b|n't\b`)
	defeat     = regexp.MustCompile(`\b(perso|perde|sconfitt\w+|lost|loses?)\b`)
	inProgress = regexp.MustCompile(`\b(verific|controll|cerc|ricerca|analiz|vediamo|prov[oi]|check|search|look|debug|per vincere|deve )|\?\s*$|\.\.\.\s*$`)
	bareAnswer = regexp.MustCompile(`^\W*(?:(?:risultato|esito|risposta|result)\W+)?(s[iì]|yes|true|no|false)\W*$`)
	namedSide  = regexp.MustCompile(`(?:giocatore|player|vinto|vince|vincitore|winner)\W+([xo])\b|^\W*([xo])\b`)
	boardRow   = regexp.MustCompile(`^\W*\d*([^\pL\d]*[xo.*#_-]){9}|^\W*a\W+b\W+c\W+d\W+e`)
	// A pair of numbers is a cell too, in one of four notations.
	namedCell    = regexp.MustCompile(`\b([a-j])(10|\d)\b|[(\[]\s*([a-j])\s*[,;-]\s*(10|\d)\s*[)\]]|\b(\d)([a-i])\b`)
	numberedCell = regexp.MustCompile(`\b(\d)\s*(?:[,;]|\]\[)\s*(\d)\b`)
)

// hexOutput is a program's lines, without any board that it echoes.
type hexOutput struct {
	lines []string
	claim claim
	// at is the line with the verdict. torn is set if another line says the opposite.
	at   int
	torn bool
}

func readHex(output string, player hex.Player) hexOutput {
	var read hexOutput
	for line := range strings.Lines(strings.ToLower(strings.ReplaceAll(output, hexFile, ""))) {
		if line = strings.TrimSpace(line); line != "" && !boardRow.MatchString(line) {
			read.lines = append(read.lines, line)
		}
	}
	for _, word := range []*regexp.Regexp{strongWord, bareAnswer, weakWord} {
		for i, line := range read.lines {
			if said := claimOf(line, word, player); said != unsaid && said != read.claim {
				read.torn = read.claim != unsaid
				read.claim, read.at = said, i
			}
		}
		if read.claim != unsaid {
			read.torn = read.torn || word == weakWord && read.claim == won && !namedCell.MatchString(strings.Join(read.lines[read.at:], " "))
			return read
		}
	}
	if last := len(read.lines) - 1; last >= 0 && len(namedCell.FindAllString(read.lines[last], -1)) >= hex.ExamSize {
		read.claim, read.at = won, last
	}
	return read
}

func claimOf(line string, word *regexp.Regexp, player hex.Player) claim {
	at := word.FindStringIndex(line)
	if at == nil {
		return unsaid
	}
	if asked := inProgress.FindStringIndex(line); asked != nil && (asked[0] < at[0] || asked[1] == len(line)) && !strings.Contains(line[asked[0]:max(at[0], asked[0])], ":") {
		return unsaid
	}
	clause, _, _ := strings.Cut(line[at[0]:], "(")
	denied := negation.MatchString(line[:at[0]]+clause) != defeat.MatchString(line)
	if side := namedSide.FindStringSubmatch(line); side != nil && side[1]+side[2] != player.String() {
		if denied {
			return unsaid
		}
		return notWon
	}
	if denied {
		return notWon
	}
	return won
}

// notation finds the cells in some text.
type notation func(text string) []grid.Cell

func lettered(text string) (cells []grid.Cell) {
	for _, match := range namedCell.FindAllStringSubmatch(text, -1) {
		row, _ := strconv.Atoi(match[2] + match[4] + match[5])
		cells = append(cells, grid.Cell{Col: int((match[1] + match[3] + match[6])[0] - 'a'), Row: row - 1})
	}
	return cells
}

func numbered(base int, rowFirst bool) notation {
	return func(text string) (cells []grid.Cell) {
		for _, match := range numberedCell.FindAllStringSubmatch(text, -1) {
			cell := grid.Cell{Col: int(match[1][0]-'0') - base, Row: int(match[2][0]-'0') - base}
			if rowFirst {
				cell = cell.Mirror()
			}
			cells = append(cells, cell)
		}
		return cells
	}
}

// notations starts with the exercise's own.
var notations = []notation{lettered, numbered(1, true), numbered(0, true), numbered(1, false), numbered(0, false)}

// chains lists what may be the program's chain, the likeliest first: the cells that
// follow its verdict, or else the last that came before it.
func (o hexOutput) chains(cellsIn notation) (chains [][]grid.Cell) {
	var blocks [][]grid.Cell
	var block []grid.Cell
	lines := o.lines[o.at:]
	if len(cellsIn(strings.Join(lines, " "))) == 0 {
		lines = o.lines[:o.at]
	}
	for _, line := range append(slices.Clone(lines), "") {
		cells := cellsIn(line)
		if len(cells) > 2 {
			chains = append(chains, cells)
		}
		// "From A5 to I5: A5, B5, …" names the ends before the chain.
		if _, after, found := strings.Cut(line, ":"); found && len(cellsIn(after)) > 2 {
			chains = append(chains, cellsIn(after))
		}
		if block = append(block, cells...); len(cells) == 0 && len(block) > 0 {
			blocks, block = append(blocks, block), nil
		}
	}
	if len(lines) == o.at && len(blocks) > 0 {
		blocks, chains = blocks[len(blocks)-1:], chains[max(len(chains)-1, 0):]
	}
	return append(chains, blocks...)
}
