package slipmark

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tavoliere/internal/engine/schedina"
	"tavoliere/internal/marking/converse"
	"tavoliere/internal/marking/trial"
	"tavoliere/internal/marking/words"
)

var (
	labels = words.Table[schedina.Sign]{
		{Meaning: schedina.Home, Phrases: words.ListOf("casa, casaling*, intern*, local*, ospitant*, home")},
		{Meaning: schedina.Away, Phrases: words.ListOf("fuori, fuori casa, fuori di casa, fuoricasa, trasfert*, ospite, ospiti, estern*, away")},
		{Meaning: schedina.Draw, Phrases: words.ListOf("paregg*, pari, parita, parit, null*, draw*, tie, ties")},
	}
	// turning words make a home label an away one, and the other way round: "sconfitte in casa".
	turning = words.ListOf("sconfitt*, pers*, perd*, non, lost, loss*, defeat*")
	// plain is the words that leave a label's meaning as it is.
	plain = words.ListOf(`vitt*, vint*, vinc*, win*, numero, num, n, total*, tot, partit*, squadr*, risultat*, segn*, volt*, in, di, del*, la, le, i, il, gli,
		e, x, sono, ha, hanno, ci, stat*, of, the, number`)
	// signNames label a count where no word does, as in "X: 2".
	signNames = map[string]schedina.Sign{"1": schedina.Home, "uno": schedina.Home, "2": schedina.Away, "due": schedina.Away, "x": schedina.Draw, "ics": schedina.Draw}
	numerals  = map[string]int{"nessun": 0, "nessuna": 0, "nessuno": 0, "zero": 0, "un": 1, "una": 1, "uno": 1, "due": 2, "tre": 3, "quattro": 4, "cinque": 5}

	wordOrNumber = regexp.MustCompile(`[a-z]+|\d+(?:[.,]\d+)?\s*%|\d+`)
)

// ending is what a run wrote after the last sign that it took.
func ending(run converse.Transcript) string {
	last := -1
	for i, turn := range run.Turns {
		if turn.Asks == converse.Value && turn.Replied {
			last = i
		}
	}
	return converse.Transcript{Turns: run.Turns[last+1:]}.Output()
}

// piece is a label or a number on a line.
type piece struct {
	label schedina.Sign
	value int
}

func (p piece) isLabel() bool { return p.label != schedina.Blank }

// piecesOf also gives the line's wording, with the words' endings cut off, since they change with the count.
func piecesOf(line string) (pieces []piece, wording string) {
	tokens := words.Words(wordOrNumber.FindAllString(strings.ToLower(line), -1))
	_, hasLabel := labels.First(tokens)
	hasDigits := strings.ContainsAny(line, "0123456789")
	for at := 0; at < len(tokens); at++ {
		token := tokens[at]
		number, notNumber := strconv.Atoi(token)
		numeral, isNumeral := numerals[token]
		sign, length := labels.At(tokens, at)
		if sign != schedina.Draw && length > 0 && turning.In(tokens) {
			sign = schedina.Home + schedina.Away - sign
		}
		switch {
		case length > 0:
			if len(pieces) == 0 || pieces[len(pieces)-1].label != sign {
				pieces = append(pieces, piece{label: sign})
			}
			at += length - 1
		case number == schedina.Matches && at > 0 && (tokens[at-1] == "su" || tokens[at-1] == "of"):
		case notNumber == nil:
			pieces = append(pieces, piece{value: number})
		case isNumeral && hasLabel && (!hasDigits || numeral < 2):
			pieces = append(pieces, piece{value: numeral})
		case len(token) > 2 && !strings.HasSuffix(token, "%"):
			wording += token[:min(len(token)-1, 4)]
		}
	}
	if !hasLabel {
		return labelledBySigns(tokens, pieces), wording
	}
	return pieces, wording
}

// isPlain reports whether a line has only labels and words that we know, so that we cannot have read it the wrong way round.
func isPlain(line string) bool {
	said := words.Of(line)
	for at := range said {
		if _, length := labels.At(said, at); length == 0 && plain.At(said, at) == 0 {
			return false
		}
	}
	return true
}

// labelledBySigns reads "1: 3  X: 1  2: 1" and "3 volte il segno 1": a line of pairs, with a sign on the same side of each.
func labelledBySigns(tokens words.Words, unlabelled []piece) []piece {
	kept := slices.DeleteFunc(slices.Clone(tokens), func(token string) bool {
		_, notNumber := strconv.Atoi(token)
		return notNumber != nil && signNames[token] == schedina.Blank
	})
	signAt := 0
	if slices.Index(tokens, "volte") == 1 || slices.Index(tokens, "volta") == 1 || slices.Index(tokens, "segni") == 1 && len(kept) > 0 && tokens[0] == kept[0] {
		signAt = 1
	}
	var pieces []piece
	for pair := range slices.Chunk(kept, 2) {
		count, notNumber := strconv.Atoi(pair[(1-signAt)%len(pair)])
		if len(pair) < 2 || notNumber != nil || signNames[pair[signAt]] == schedina.Blank {
			return unlabelled
		}
		pieces = append(pieces, piece{label: signNames[pair[signAt]]}, piece{value: count})
	}
	return pieces
}

// slot is a place in a program's output, which holds a number for each slip.
type slot struct {
	label schedina.Sign
	// A slot is found by its line's wording, or else as the first or the last with its label.
	wording string
	isFirst bool
	index   int
}

// figure is a number in a slot, and its line.
type figure struct {
	value int
	line  string
}

type figures map[slot]figure

func (f figures) note(label schedina.Sign, wording string, values []int, line string) {
	for i, value := range values {
		f[slot{label: label, wording: "=" + wording, index: i}] = figure{value, line}
		f[slot{label: label, index: i}] = figure{value, line}
		if first := (slot{label: label, isFirst: true, index: i}); f[first].line == "" {
			f[first] = figure{value, line}
		}
	}
}

// figuresIn gives each number to the label that it stands beside, or under.
func figuresIn(output string) figures {
	const mostLines = 200
	found, lines := figures{}, converse.Lines(output)
	var headings []piece
	for _, line := range lines[:min(len(lines), mostLines)] {
		pieces, wording := piecesOf(line)
		if len(pieces) == 0 {
			continue
		}
		named := slices.DeleteFunc(slices.Clone(pieces), func(p piece) bool { return !p.isLabel() })
		values := valuesOf(pieces)
		switch {
		case len(named) == 0 && len(headings) == len(values):
			found.noteInOrder(headings, wording, values, line)
		case len(named) == len(values):
			found.noteInOrder(named, wording, values, line)
		case len(named) == 0:
			found.note(schedina.Blank, wording, values, line)
		case len(named) == 1:
			found.note(named[0].label, wording, values, line)
		default:
			// Which number is whose is a guess here, so each is also noted as nobody's.
			found.noteEach(pieces, wording, line)
			found.note(schedina.Blank, wording, values, line)
		}
		if headings = nil; len(values) == 0 {
			headings = named
		}
	}
	return found
}

func valuesOf(pieces []piece) (values []int) {
	for _, p := range pieces {
		if !p.isLabel() {
			values = append(values, p.value)
		}
	}
	return values
}

func (f figures) noteInOrder(named []piece, wording string, values []int, line string) {
	for i, name := range named {
		f.note(name.label, wording, values[i:i+1], line)
	}
}

// noteEach is for a line with several labels, and more numbers or fewer. Counts come before their
// labels if nothing follows the last; if nothing comes before the first either, there is no telling.
func (f figures) noteEach(pieces []piece, wording, line string) {
	if pieces[0].isLabel() && pieces[len(pieces)-1].isLabel() {
		return
	}
	if pieces[len(pieces)-1].isLabel() {
		pieces = slices.Clone(pieces)
		slices.Reverse(pieces)
	}
	for i, p := range pieces {
		if p.isLabel() {
			rest := append(slices.Clone(pieces[i+1:]), piece{label: schedina.Home})
			f.note(p.label, wording, valuesOf(rest[:slices.IndexFunc(rest, piece.isLabel)]), line)
		}
	}
}

// figuresOfAll is by case. A run that broke down before it printed anything has none.
func figuresOfAll(record trial.Record) []figures {
	all := make([]figures, len(record.Trials))
	for _, t := range record.Trials {
		if found := figuresIn(ending(t.Transcript)); len(found) > 0 || !trial.IsBroken(t.Transcript) {
			all[t.Case] = found
		}
	}
	return all
}

// count is how well a slot follows the number of a sign.
type count struct {
	slot slot
	// filled counts the slips that have a number there. One that has none is right if the count is 0, which some leave unsaid.
	right, filled, tried int
	// stated counts the right ones that are no such silence.
	stated int
}

func (c count) isAlwaysRight() bool { return c.right == c.tried && c.filled > 0 }

// countOf is the slot with a sign's label that is most often right.
func countOf(all []figures, columns []schedina.Column, sign schedina.Sign) count {
	return bestSlot(all, columns, sign, sign)
}

func bestSlot(all []figures, columns []schedina.Column, label, sign schedina.Sign) (best count) {
	slots := map[slot]bool{}
	for _, found := range all {
		for s := range found {
			slots[s] = slots[s] || s.label == label
		}
	}
	for _, s := range slices.SortedFunc(maps.Keys(slots), compareSlots) {
		c := count{slot: s}
		for i, found := range all {
			f, filled := found[s]
			if found != nil {
				c.tried++
			}
			if filled {
				c.filled++
			}
			if found != nil && f.value == columns[i].Count(sign) {
				c.right++
				if filled {
					c.stated++
				}
			}
		}
		if slots[s] && (c.right > best.right || c.right == best.right && c.filled > best.filled) {
			best = c
		}
	}
	return best
}

func compareSlots(a, b slot) int {
	key := func(s slot) string {
		return strconv.Itoa(s.index) + s.wording + strconv.FormatBool(s.isFirst) + s.label.String()
	}
	return strings.Compare(key(a), key(b))
}

// symbolsIn is every digit of some output, and every x that is no part of a word.
func symbolsIn(output string) (symbols []schedina.Sign) {
	for _, token := range wordOrNumber.FindAllString(strings.ToLower(output), -1) {
		if strings.Trim(token, "0123456789x") == "" {
			for _, symbol := range token {
				symbols = append(symbols, schedina.SignOf(symbol))
			}
		}
	}
	return symbols
}

// placeOfMatch is where among its symbols every output has a match's sign, counted from the start or else from the end.
func placeOfMatch(outputs map[int][]schedina.Sign, columns []schedina.Column, match int) (place int, found bool) {
	const mostPlaces = 200
	for _, fromEnd := range []bool{false, true} {
		for place := range mostPlaces {
			found = true
			for index, symbols := range outputs {
				at := place
				if fromEnd {
					at = len(symbols) - mostPlaces + place
				}
				found = found && at >= 0 && at < len(symbols) && isSign(symbols[at], columns[index][match])
			}
			if found {
				return place, true
			}
		}
	}
	return 0, false
}

// isSign takes any other digit for a draw, since a program that is typed 0 for one prints it so.
func isSign(symbol, sign schedina.Sign) bool {
	return symbol == sign || symbol == schedina.Blank && sign == schedina.Draw
}
