package converse

import (
	"slices"
	"strings"
	"unicode"

	"tavoliere/internal/marking/words"
)

// Shape is a prompt without the numbers that change from turn to turn.
func Shape(prompt string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, prompt)), " ")
}

// yesAndNo finds what to type for each in "(s/n)", "[Y/N]", "(1/0)", "1=sì, 0=no" and "sì (1), no (2)".
func yesAndNo(output string) (yes, no string) {
	isYes := func(t token) bool { return t.is("si", "sì", "s\uFFFD", "yes") }
	tokens := slices.DeleteFunc(tokensOf(lastLines(output, 1)), func(t token) bool { return t.is("o", "or", "oppure") })
	if yes, no = keysBeside(tokens, isYes); yes != "" {
		return yes, no
	}
	for i := 1; i < len(tokens); i++ {
		first, second := tokens[i-1], tokens[i]
		if (isYes(first) || first.is("s", "y")) && second.is("n", "no") || first.is("1") && second.is("0") && first.after == "/" {
			return first.text, second.text
		}
	}
	// A small menu of the two takes a line for each, and one for its prompt.
	return keysBeside(tokensOf(lastLines(output, 3)), isYes)
}

func keysBeside(tokens []token, isYes func(token) bool) (yes, no string) {
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.is("per", "for", "se", "il") })
	isKey := func(at int) bool { return at >= 0 && at < len(tokens) && len(tokens[at].text) == 1 }
	yesAt, noAt := slices.IndexFunc(tokens, isYes), slices.IndexFunc(tokens, func(t token) bool { return t.is("no") })
	for _, side := range []int{-1, 1} {
		if yesAt >= 0 && noAt >= 0 && isKey(yesAt+side) && isKey(noAt+side) && tokens[yesAt+side].text != tokens[noAt+side].text {
			return tokens[yesAt+side].text, tokens[noAt+side].text
		}
	}
	return "", ""
}

// onOrOut reads "1 per continuare, 0 per uscire" as a question whether to go on.
func (t Topic) onOrOut(output string) (on, out string) {
	menu, after := t.listedIn(lastLines(output, 3), itemsIn)
	if len(menu) != 2 || after > 1 {
		return "", ""
	}
	for i, item := range menu {
		label, other := words.Of(item.Label), menu[1-i]
		if (againWords.In(label) || carryOnWords.In(label)) && !leavingWords.In(label) && leavingWords.InText(other.Label) {
			return item.Key, other.Key
		}
	}
	return "", ""
}

// isPause is true of "premi invio", and false of "scegli e premi invio" and "il nome del file, o invio".
func isPause(prompt words.Words) bool {
	isBare := len(prompt) <= 2 && !slices.Contains(prompt, "enter")
	return keyWords.In(prompt) && (pressWords.In(prompt) || onwardWords.In(prompt) || isBare) && !typingWords.In(prompt) && !fileWords.In(prompt)
}

// wayOut finds what a program has said will end its run of moves, as in "FINE per terminare" and "-1 = esci".
func wayOut(heard string) (line string, found bool) {
	for _, said := range slices.Backward(Lines(heard)) {
		tokens := tokensOf(said)
		for i := 1; i < len(tokens); i++ {
			at := i - 1
			switch {
			case leavingWords.At(words.Of(tokens[i].text), 0) == 0:
				continue
			case tokens[at].is("per", "to") && at > 0:
				at--
			case !strings.Contains(tokens[i].before, "="):
				continue
			}
			if at >= 2 && tokens[at-1].is("come", "as") {
				at -= 2 // "fine come nome per uscire"
			}
			return typedFor(tokens, at), true
		}
	}
	return "", false
}

func typedFor(tokens []token, at int) string {
	t := tokens[at]
	switch {
	case emptyLineWords.InText(t.text):
		return ""
	case strings.Contains(t.after, "*"):
		return "*"
	case t.isNumber() && strings.HasSuffix(t.before, "-"):
		t.text = "-" + t.text
	}
	if at > 0 && tokens[at-1].text == tokens[at].text {
		return t.text + " " + t.text
	}
	return t.text
}
