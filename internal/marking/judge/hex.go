package judge

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/marking/handin"
	"tavoliere/internal/marking/toolchain"
)

const hexFile = "scacchiera.txt"

// Hex judges a program that is given a board's file and a player.
func Hex(ctx context.Context, job Job) (Verdict, error) {
	var cases []Case
	var outputs []hexOutput
	for _, question := range HexCases() {
		run, err := job.Bench.Call(ctx, handin.Files{hexFile: []byte(question.File())}, hexFile, question.Player.String())
		if err != nil {
			return Verdict{}, err
		}
		c := Case{Run: run, Hex: &question, Expected: job.Wording.HexVerdict(question.Board.Check(question.Player))}
		cases, outputs = append(cases, c), append(outputs, readHex(run.Output(), question.Player))
		if c.isSlow() {
			break
		}
	}
	if !slices.ContainsFunc(outputs, func(o hexOutput) bool { return o.claim != unsaid }) {
		return byHand(CannotRead, cases[0].Run), nil
	}
	cellsIn, anyValid := bestNotation(cases, outputs)
	learnPhrases(cases, outputs, cellsIn)
	for i := range cases {
		cases[i] = judgeHex(cases[i], outputs[i], cellsIn, anyValid)
	}
	verdict := verdictOn(cases)
	if verdict.Outcome == Wrong {
		verdict.Mistake = hexMistake(cases, outputs)
	}
	verdict.Notes = hexNotes(job.Work, cases[0])
	return verdict, nil
}

// phrase is the words of a program's verdict, without what changes from board to board.
func (o hexOutput) phrase() string {
	if len(o.lines) == 0 {
		return ""
	}
	line := o.lines[o.at]
	if o.claim == unsaid {
		line = o.lines[len(o.lines)-1]
	}
	return strings.Join(phraseWord.FindAllString(line, -1), " ")
}

var phraseWord = regexp.MustCompile(`\pL{2,}`)

// learnPhrases goes by how a program uses its words, rather than by what we take them to mean. The phrase for
// most boards with no win is its denial, unless it also comes with a true chain. And a verdict in words that the
// program never uses rightly may have been misread.
func learnPhrases(cases []Case, outputs []hexOutput, cellsIn notation) {
	onLost, withChain, lost := map[string]int{}, map[string]bool{}, 0
	for i, c := range cases {
		if !c.Hex.hasWon() {
			lost++
			onLost[outputs[i].phrase()]++
		} else if _, valid := validChain(c, outputs[i], cellsIn); valid && outputs[i].claim == won {
			withChain[outputs[i].phrase()] = true
		}
	}
	phrases, usedRightly := make([]string, len(cases)), map[string]bool{}
	for i, c := range cases {
		phrases[i] = outputs[i].phrase()
		if 2*onLost[phrases[i]] > lost && len(withChain) > 0 && !withChain[phrases[i]] {
			outputs[i].claim = notWon
		}
		usedRightly[phrases[i]] = usedRightly[phrases[i]] || (outputs[i].claim == won) == c.Hex.hasWon()
	}
	for i := range outputs {
		outputs[i].torn = outputs[i].torn || !usedRightly[phrases[i]]
	}
}

func (c HexCase) hasWon() bool { return c.Board.Check(c.Player).Won() }

func validChain(c Case, output hexOutput, cellsIn notation) ([]grid.Cell, bool) {
	chains := output.chains(cellsIn)
	for _, chain := range chains {
		if c.Hex.Board.Verify(c.Hex.Player, chain) == nil {
			return chain, true
		}
	}
	return append(chains, nil)[0], false
}

// bestNotation is the one in which most chains are true.
func bestNotation(cases []Case, outputs []hexOutput) (best notation, anyValid bool) {
	best, most := lettered, 0
	for _, cellsIn := range notations {
		count := 0
		for i, c := range cases {
			if _, valid := validChain(c, outputs[i], cellsIn); valid {
				count++
			}
		}
		if count > most {
			best, most = cellsIn, count
		}
	}
	return best, most > 0
}

func judgeHex(c Case, output hexOutput, cellsIn notation, anyValid bool) Case {
	if c.broken() {
		return c
	}
	if len(output.lines) > 0 {
		c.Got = originalLine(c.Run.Output(), output.lines[output.at])
	}
	chain, valid := validChain(c, output, cellsIn)
	if output.claim == won {
		c.Hex.Chain = chain
	}
	hasWon := c.Hex.hasWon()
	switch {
	case output.claim == unsaid:
		return c.doubting(CannotRead)
	case (output.claim == won) != hasWon:
		c.Doubtful = output.torn
		return c.failing(WrongAnswer)
	case !hasWon || valid:
		return c
	case len(chain) == 0:
		return c.doubting(CannotRead)
	}
	if !strings.Contains(strings.ToUpper(c.Got), chain[len(chain)-1].String()) {
		c.Got += " " + grid.Join(chain)
	}
	// A program that never gives a true chain may mean its cells otherwise, unless they are the first case's with one missing.
	c.Doubtful = !anyValid && !isShortOfAnEnd(c.Hex, chain) || output.torn
	return c.failing(BadChain)
}

func isShortOfAnEnd(c *HexCase, chain []grid.Cell) bool {
	return slices.ContainsFunc(c.Board.Cells(c.Player), func(end grid.Cell) bool {
		return c.Board.Verify(c.Player, append(slices.Clone(chain), end)) == nil || c.Board.Verify(c.Player, append([]grid.Cell{end}, chain...)) == nil
	})
}

// originalLine gives a line its capitals back.
func originalLine(output, lowered string) string {
	for line := range strings.Lines(output) {
		if line = strings.TrimSpace(line); strings.EqualFold(line, lowered) {
			return line
		}
	}
	return lowered
}

func hexMistake(cases []Case, outputs []hexOutput) Finding {
	if !slices.ContainsFunc(cases, func(c Case) bool { return c.Fault == WrongAnswer }) || cases[len(cases)-1].isSlow() {
		return Nothing
	}
	for _, rule := range faultyHexRules() {
		agrees := true
		for i, c := range cases {
			agrees = agrees && c.Fault != Crashes && rule.wins(*c.Hex) == (outputs[i].claim == won)
		}
		if agrees {
			return rule.mistake
		}
	}
	return Nothing
}

// nameLine is the exam's first line: //Surname Name number.
var nameLine = regexp.MustCompile(`^(\x{FEFF})?//\s*\S+(\s+\S+)+\s+\w*\d+\s*$`)

func hexNotes(work handin.HandIn, first Case) (notes []Finding) {
	source := work.Files[work.Main()]
	firstLine, _, _ := strings.Cut(string(source), "\n")
	if !strings.Contains(first.Run.Output(), "ha vinto con la sequenza") {
		notes = append(notes, OwnWording)
	}
	if !nameLine.MatchString(firstLine) {
		notes = append(notes, NoNameLine)
	}
	if toolchain.MainClass(source) != "Esercizio" {
		notes = append(notes, NotEsercizio)
	}
	if len(work.Sources()) > 1 {
		notes = append(notes, SeveralSources)
	}
	return notes
}
