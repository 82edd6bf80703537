package hexmark

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/grid"
	"tavoliere/internal/engine/hex"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/read"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// A line with a word for winning outweighs any with a word for a chain, which a program's workings use too.
var (
	winning = words.Table[verdict.Meaning]{
		{Meaning: verdict.Won, Phrases: words.ListOf("vinto, vinta, vince, vincente, vincitore, vittoria, won, win, wins, winner, winning, victory")},
		{Meaning: verdict.NotWon, Phrases: words.ListOf("perso, perde, sconfitt*, lost, loses")},
	}
	joining = words.Table[verdict.Meaning]{
		{Meaning: verdict.Won, Phrases: words.ListOf("percorso, cammino, catena, sequenza, strada, colleg*, conness*, unisc*, unito, uniti, path, chain, connect*, true")},
		{Meaning: verdict.NotWon, Phrases: words.ListOf("false, falso")},
	}
	opposite = map[verdict.Meaning]verdict.Meaning{verdict.Won: verdict.NotWon, verdict.NotWon: verdict.Won}
)

// claimsOf is what a line may say. A negation elsewhere in it, as in "vittoria non trovata", may or may not bear on it.
func claimsOf(line words.Words, table words.Table[verdict.Meaning]) []verdict.Meaning {
	for at := range line {
		meaning, length := table.At(line, at)
		switch {
		case length == 0:
		case words.IsDenied(line, at):
			return []verdict.Meaning{opposite[meaning]}
		case words.Negations.In(line):
			return []verdict.Meaning{opposite[meaning], meaning}
		default:
			return []verdict.Meaning{meaning}
		}
	}
	return nil
}

func vocabulary(lines []words.Words) (possible []verdict.Meaning) {
	for _, table := range []words.Table[verdict.Meaning]{winning, joining} {
		for _, line := range slices.Backward(lines) {
			for _, claim := range claimsOf(line, table) {
				if !slices.Contains(possible, claim) {
					possible = append(possible, claim)
				}
			}
		}
		if possible != nil {
			break
		}
	}
	return possible
}

// about lists the phrases that say whom a line is about.
func about(player hex.Player) words.List {
	return words.ListOf(strings.ReplaceAll("giocatore P, player P, P ha, P non, P has, P wins, P vince, vinto P, vince P, vincitore P, winner P", "P", player.String()))
}

// remarkIn is the part of some output that bears on a player's verdict.
func remarkIn(output string, player hex.Player) string {
	var all, telling []string
	mine, theirs := about(player), about(player.Opponent())
	for _, line := range converse.Lines(output) {
		said := words.Of(line)
		claims := claimsOf(said, winning)
		if claims != nil && theirs.In(said) && !mine.In(said) {
			if claims[0] == verdict.NotWon {
				continue
			}
			line += " (non ha vinto)" // the opponent's win is a way to say so
			said = words.Of(line)
		}
		if all = append(all, line); claimsOf(said, winning) != nil {
			telling = append(telling, line)
		}
	}
	// A line that is the same whoever has won, such as a title, is set aside by the phrasebook; then the others are needed.
	return strings.Join(append(telling, slices.DeleteFunc(all, func(line string) bool { return !isShort(line) || slices.Contains(telling, line) })...), "\n")
}

// isShort is true of a line that is no part of a program's workings, which name cells or count things.
func isShort(line string) bool {
	return !strings.ContainsAny(line, "0123456789") || claimsOf(words.Of(line), joining) != nil
}

// answer is what a program said of a case.
type answer struct {
	Case
	read.Reading
	place       int
	chain       []grid.Cell
	chainIsTrue bool
}

func outputOf(record trial.Record, place int) string {
	output := record.Trials[place].Output()
	for _, name := range record.Way.Names {
		output = strings.ReplaceAll(output, name, "")
	}
	return output
}

// readAll reads the cases in the notation in which most chains are true.
func readAll(record trial.Record) (best []answer) {
	var remarks []read.Remark
	places, cases := record.Places(asking), casesOf(record)
	for _, place := range places {
		index := record.Trials[place].Case
		c, truth := cases[index], verdict.NotWon
		if c.hasWon() {
			truth = verdict.Won
		}
		remarks = append(remarks, read.Remark{Text: remarkIn(outputOf(record, place), c.Player), Truth: truth, Simple: index < simpleCases && !trial.IsBroken(record.Trials[place].Transcript)})
	}
	book, mostTrue := read.Learn(remarks, vocabulary, record.Help.Answers), -1
	for _, cellsIn := range notations {
		answers, trueChains := make([]answer, len(places)), 0
		for i, place := range places {
			a := answer{Case: cases[record.Trials[place].Case], Reading: book.Read(remarks[i].Text), place: place}
			if a.chain, a.chainIsTrue = chainIn(outputOf(record, place), a.Case, cellsIn); a.chainIsTrue {
				trueChains++
			}
			answers[i] = a
		}
		if trueChains > mostTrue {
			best, mostTrue = answers, trueChains
		}
	}
	return best
}

// notation finds the cells in some text.
type notation func(text string) []grid.Cell

var (
	letterFirst = regexp.MustCompile(`(?i)\b([a-j])(10|\d)\b`)
	letterApart = regexp.MustCompile(`(?i)\b([a-j])(?:\s*[,;-]\s*|\s)(10|\d)\b`)
	letterLast  = regexp.MustCompile(`(?i)\b(10|\d)[,;-]?\s?([a-j])\b`)
	twoNumbers  = regexp.MustCompile(`\b(\d)\s*(?:[,;]|\]\[)\s*(\d)\b`)
)

func lettered(pattern *regexp.Regexp, letter, number int) notation {
	return func(text string) (cells []grid.Cell) {
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			row, _ := strconv.Atoi(match[number])
			cells = append(cells, grid.Cell{Col: int(strings.ToLower(match[letter])[0] - 'a'), Row: row - 1})
		}
		return cells
	}
}

func numbered(first byte, rowFirst bool) notation {
	return func(text string) (cells []grid.Cell) {
		for _, match := range twoNumbers.FindAllStringSubmatch(text, -1) {
			cell := grid.Cell{Col: int(match[1][0]) - int(first), Row: int(match[2][0]) - int(first)}
			if rowFirst {
				cell = cell.Mirror()
			}
			cells = append(cells, cell)
		}
		return cells
	}
}

// notations starts with the exam's own.
var notations = []notation{
	lettered(letterFirst, 1, 2), lettered(letterApart, 1, 2), lettered(letterLast, 2, 1),
	numbered('1', true), numbered('0', true), numbered('1', false), numbered('0', false),
}

// chainIn is the program's chain: a true one if any of its lists of cells is, and else the likeliest.
func chainIn(output string, c Case, cellsIn notation) (chain []grid.Cell, isTrue bool) {
	lists := listsIn(fromVerdict(converse.Lines(output), cellsIn), cellsIn)
	for _, list := range lists {
		if c.Board.Verify(c.Player, list) == nil {
			return list, true
		}
		if len(list) > len(chain) {
			chain = list
		}
	}
	return chain, false
}

// fromVerdict leaves out the workings before the last verdict that has cells with it or after it.
func fromVerdict(lines []string, cellsIn notation) []string {
	hasCells := 0
	for i, line := range slices.Backward(lines) {
		if hasCells += len(cellsIn(line)); hasCells > 2 && claimsOf(words.Of(line), winning) != nil {
			return lines[i:]
		}
	}
	return lines
}

// listsIn is the cells of each line, and of each run of lines.
func listsIn(lines []string, cellsIn notation) (lists [][]grid.Cell) {
	var run []grid.Cell
	for _, line := range append(slices.Clone(lines), "") {
		cells := cellsIn(line)
		// "Da A5 a I5: A5, B5, …" names the ends before the chain.
		_, afterColon, _ := strings.Cut(line, ":")
		lists = append(lists, cells, cellsIn(afterColon))
		if run = append(run, cells...); len(cells) == 0 {
			lists, run = append(lists, run), nil
		}
	}
	return lists
}
