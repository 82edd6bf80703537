package custom

import (
	"slices"
	"strings"
)

// style is what an exercise's answers are made of.
type style uint8

const (
	// figures is numbers, or one of a few phrases, among any wording.
	figures style = iota
	// verbatim is a text or a drawing, in which every character counts.
	verbatim
)

// key is the right answers on one channel, cut into tokens.
type key struct {
	style  style
	tokens [][]token
	counts marks
	values [][]token
	// inputs is each case's own numbers.
	inputs [][]token
}

func (d Definition) keyOf(channel Channel) key {
	k := key{tokens: make([][]token, len(d.Cases)), inputs: make([][]token, len(d.Cases))}
	pattern := commaParts
	if d.hasDecimalCommas(channel) {
		pattern = commaJoins
	}
	for i, c := range d.Cases {
		k.tokens[i], k.inputs[i] = tokensOf(c.answer(channel), pattern), only(tokensOf(c.given(), commaParts), number)
	}
	k.counts = allValues(k.tokens)
	if !d.Exact {
		k.counts.dropSharedEnds(k.tokens)
		if k.style = k.styleOf(d); k.style == figures {
			k.counts.dropLabels(k.tokens)
			k.dropEchoes()
		}
	}
	for i, c := range d.Cases {
		for _, part := range c.Flipped {
			if part.Channel == channel && part.Index >= 0 && part.Index < len(k.counts[i]) && !d.Exact {
				k.counts[i][part.Index] = !k.counts[i][part.Index]
			}
		}
		k.values = append(k.values, k.counts.values(k.tokens, i))
	}
	return k
}

// hasDecimalCommas is true unless some answer has a decimal point, or a list such as "1,2,3".
func (d Definition) hasDecimalCommas(channel Channel) bool {
	return !slices.ContainsFunc(d.Cases, func(c Case) bool {
		tokens := tokensOf(c.answer(channel), commaJoins)
		return slices.ContainsFunc(indexes(tokens), func(at int) bool {
			t := tokens[at]
			goesOn := at+2 < len(tokens) && tokens[at+1].text == "," && tokens[at+2].kind == number && tokens[at+2].start == t.start+len(t.text)+1
			return t.kind == number && (goesOn || strings.Contains(t.text, "."))
		})
	})
}

// styleOf is verbatim if the answers are drawings or symbols, or are made out of the inputs' own letters.
func (k key) styleOf(d Definition) style {
	trial := slices.Clone(k.counts)
	for i := range trial {
		trial[i] = slices.Clone(trial[i])
	}
	trial.dropLabels(k.tokens)
	phrases, drawn, reworked := map[string]bool{}, 0, 0
	for i, c := range d.Cases {
		all, values := k.counts.values(k.tokens, i), trial.values(k.tokens, i)
		if len(values) == 0 && len(only(all, symbol)) == len(all) && len(all) > 0 {
			return verbatim
		}
		said := strings.ToLower(textOf(only(values, word)))
		phrases[said] = true
		if len(all) > 0 && len(only(all, symbol)) > 2*(len(only(all, word))+len(only(all, number))) {
			drawn++
		}
		if said != "" && strings.Trim(said, " "+strings.ToLower(c.given())) == "" {
			reworked++
		}
	}
	if 2*drawn > len(d.Cases) || 2*reworked > len(d.Cases) && 2*len(phrases) > len(d.Cases) {
		return verbatim
	}
	return figures
}

// dropEchoes leaves out the inputs that the answers repeat, unless that is all that there is to them.
func (k key) dropEchoes() {
	numbers := make([][]token, len(k.tokens))
	for i := range k.tokens {
		numbers[i] = only(k.counts.values(k.tokens, i), number)
	}
	places := echoes(numbers, k.inputs)
	for i := range places {
		slices.Sort(places[i])
		if len(slices.Compact(places[i])) == len(k.counts.values(k.tokens, i)) {
			return
		}
	}
	for i := range places {
		for _, place := range places[i] {
			k.counts[i][slices.Index(k.tokens[i], numbers[i][place])] = false
		}
	}
}

// Part is a piece of a right answer.
type Part struct {
	ID PartID
	// Before is the blanks and line ends in front of Text.
	Before, Text string
	Counts       bool
}

// Parts cuts each case's answer into pieces, and says which of them a student has to give.
func (d Definition) Parts() [][]Part {
	parts := make([][]Part, len(d.Cases))
	for _, channel := range channels {
		k := d.keyOf(channel)
		for i, c := range d.Cases {
			end := 0
			for at, t := range k.tokens[i] {
				parts[i] = append(parts[i], Part{PartID{channel, at}, c.answer(channel)[end:t.start], t.text, k.counts[i][at]})
				end = t.start + len(t.text)
			}
		}
	}
	return parts
}

// WithFlipped changes whether a part counts: in its own case, and in the others whose answers are laid out alike.
func (d Definition) WithFlipped(index int, part PartID) Definition {
	k := d.keyOf(part.Channel)
	d.Cases = slices.Clone(d.Cases)
	for i, c := range d.Cases {
		isAlike := slices.EqualFunc(k.tokens[i], k.tokens[index], func(a, b token) bool { return a.kind == b.kind })
		if !isAlike || k.counts[i][part.Index] != k.counts[index][part.Index] {
			continue
		}
		if d.Cases[i].Flipped = slices.DeleteFunc(slices.Clone(c.Flipped), func(other PartID) bool { return other == part }); !slices.Contains(c.Flipped, part) {
			d.Cases[i].Flipped = append(d.Cases[i].Flipped, part)
		}
	}
	return d
}
