package custom

import (
	"slices"
	"strings"
)

// What is the same in every case is wording. These functions tell it from the values, in a teacher's answers and in a student's alike.

// marks says, for each token of each case, whether it is a value.
type marks [][]bool

func allValues(outputs [][]token) marks {
	m := make(marks, len(outputs))
	for i, tokens := range outputs {
		m[i] = slices.Repeat([]bool{true}, len(tokens))
	}
	return m
}

func (m marks) values(outputs [][]token, index int) (values []token) {
	for at, t := range outputs[index] {
		if m[index][at] {
			values = append(values, t)
		}
	}
	return values
}

// sharedEnds counts the tokens with which all the outputs start, and end. An empty output is left out of that.
func sharedEnds(outputs [][]token) (model []token, head, tail int) {
	for _, tokens := range outputs {
		if model == nil {
			model, head, tail = tokens, len(tokens), len(tokens)
		}
		if len(tokens) == 0 {
			continue
		}
		sameHead, sameTail := 0, 0
		for sameHead < min(head, len(tokens)) && tokens[sameHead].text == model[sameHead].text {
			sameHead++
		}
		for sameTail < min(tail, len(tokens)) && tokens[len(tokens)-1-sameTail].text == model[len(model)-1-sameTail].text {
			sameTail++
		}
		head, tail = sameHead, sameTail
	}
	return model, head, tail
}

// isInSentence is true of the 3 in "Inserisci 3 numeri" and of the 10 in "(da 1 a 10)", and not of the 1 in "minimo: 1".
func isInSentence(shared []token, at int) bool {
	line := func(t token) bool { return t.line == shared[at].line }
	before := slices.DeleteFunc(slices.Clone(shared[:at]), func(t token) bool { return !line(t) })
	after := slices.DeleteFunc(slices.Clone(shared[at+1:]), func(t token) bool { return !line(t) })
	if len(only(before, word)) == 0 && len(only(after, word)) == 0 || len(before) > 0 && before[len(before)-1].isOneOf(":=") {
		return false
	}
	isBracketed := strings.Count(textOf(before), "(") > strings.Count(textOf(before), ")") && strings.Contains(textOf(after), ")")
	return isBracketed || len(after) > 0 && (after[0].kind == word || after[0].isOneOf(":?") && len(only(before, word)) > 0)
}

// dropSharedEnds takes away the sentences with which every output starts and ends. Bare numbers and drawings stay.
func (m marks) dropSharedEnds(outputs [][]token) {
	model, head, tail := sharedEnds(outputs)
	isWording := func(shared []token, at int) bool {
		hasWords := slices.ContainsFunc(shared, func(t token) bool { return t.kind == word && t.line == shared[at].line })
		return hasWords && (shared[at].kind != number || isInSentence(shared, at))
	}
	for at := range head {
		if isWording(model[:head], at) {
			m.dropEach(outputs, func(int) int { return at })
		}
	}
	for at := range tail {
		if isWording(model[len(model)-tail:], at) {
			m.dropEach(outputs, func(length int) int { return length - tail + at })
		}
	}
}

func (m marks) dropEach(outputs [][]token, place func(length int) int) {
	for i, tokens := range outputs {
		if len(tokens) > 0 {
			m[i][place(len(tokens))] = false
		}
	}
}

// dropLabels takes away the symbols, and the words that every output has. A case with no numbers, such as an error, need not have the others' labels.
func (m marks) dropLabels(outputs [][]token) {
	m.dropPrompts(outputs)
	withNumbers := slices.DeleteFunc(indexes(outputs), func(i int) bool { return len(only(m.values(outputs, i), number)) == 0 })
	everywhere, besideNumbers := m.sharedWords(outputs, indexes(outputs)), m.sharedWords(outputs, withNumbers)
	for i, tokens := range outputs {
		for at, t := range tokens {
			isLabel := everywhere[stemOf(t.text)] || len(withNumbers) > 1 && slices.Contains(withNumbers, i) && besideNumbers[stemOf(t.text)]
			m[i][at] = m[i][at] && (t.kind == number || t.kind == word && !isLabel)
		}
	}
}

// promptsIn lists where the pieces of an output that end as a prompt does start and end, by their words.
func promptsIn(tokens []token) map[string][][2]int {
	prompts, start := map[string][][2]int{}, 0
	for at, t := range tokens {
		if t.line != tokens[start].line {
			start = at
		}
		if t.isOneOf(":?>") {
			if said := phraseOf(tokens[start:at]); said != "" {
				prompts[said] = append(prompts[said], [2]int{start, at})
			}
			start = min(at+1, len(tokens)-1)
		}
	}
	return prompts
}

// dropPrompts takes away a prompt that every output has, however often a loop repeats it, and the number that counts its turns.
func (m marks) dropPrompts(outputs [][]token) {
	var all []map[string][][2]int
	for _, tokens := range outputs {
		all = append(all, promptsIn(tokens))
	}
	for said := range all[0] {
		isEverywhere := !slices.ContainsFunc(all, func(prompts map[string][][2]int) bool { return prompts[said] == nil })
		if !isEverywhere || !slices.ContainsFunc(all, func(prompts map[string][][2]int) bool { return len(prompts[said]) > 1 }) {
			continue
		}
		for i, prompts := range all {
			for turn, span := range prompts[said] {
				for at := span[0]; at < span[1]; at++ {
					t := outputs[i][at]
					m[i][at] = m[i][at] && t.kind == number && t.value() != float64(turn+1)
				}
			}
		}
	}
}

// stemOf takes a singular and a plural for one word.
func stemOf(text string) string {
	const shortest = 5
	if text = strings.ToLower(text); len(text) >= shortest {
		return strings.TrimRight(text, "aeios")
	}
	return text
}

func (m marks) sharedWords(outputs [][]token, among []int) map[string]bool {
	counts, shared := map[string]int{}, map[string]bool{}
	for _, i := range among {
		seen := map[string]bool{}
		for _, t := range only(m.values(outputs, i), word) {
			seen[stemOf(t.text)] = true
		}
		for stem := range seen {
			counts[stem]++
			shared[stem] = counts[stem] == len(among)
		}
	}
	return shared
}

func indexes[T any](list []T) (all []int) {
	for i := range list {
		all = append(all, i)
	}
	return all
}

// echoes lists the places among each case's numbers that repeat one of its inputs, the same one every time.
// A program may also repeat its whole input first, however long that is.
func echoes(numbers, inputs [][]token) (places [][]int) {
	places = make([][]int, len(numbers))
	same := tolerance(0).same
	for _, skipped := range []int{0, 1} { // the first input often only counts the others
		if !slices.ContainsFunc(indexes(numbers), func(i int) bool {
			input := inputs[i][min(skipped, len(inputs[i])):]
			return len(input) == 0 || len(numbers[i]) < len(input) || !slices.EqualFunc(numbers[i][:len(input)], input, same)
		}) {
			for i := range numbers {
				places[i] = indexes(inputs[i][skipped:])
			}
			break
		}
	}
	const mostPlaces = 16
	for place := range mostPlaces {
		for source := range mostPlaces {
			if !slices.ContainsFunc(indexes(numbers), func(i int) bool {
				return len(numbers[i]) != len(numbers[0]) || place >= len(numbers[i]) || source >= len(inputs[i]) || !same(numbers[i][place], inputs[i][source])
			}) {
				for i := range places {
					places[i] = append(places[i], place)
				}
			}
		}
	}
	return places
}
