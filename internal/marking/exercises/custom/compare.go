package custom

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tavoliere/internal/marking/verdict"
	"tavoliere/internal/marking/words"
)

// finding is how one answer compares with the right one. The zero value is a right one.
type finding struct {
	isWrong bool
	// doubt is why a person has to look, and form what all the answers that are doubtful in the same way share.
	doubt verdict.Finding
	form  string
}

var wrong = finding{isWrong: true}

func (f finding) isRight() bool { return f == finding{} }

// worse is the finding that weighs more.
func worse(a, b finding) finding {
	if a.isWrong || !b.isWrong && a.doubt != verdict.Nothing {
		return a
	}
	return b
}

// comparison holds a program's answers, read in one way, against a key. Answers are compared all together, since its wording is learnt from them.
type comparison struct {
	key
	within tolerance
	cases  []Case
	texts  []string
	said   [][]token
	// got is what was said, without the program's own wording.
	got [][]token
}

func (k key) compare(d Definition, channel Channel, texts []string, pattern *regexp.Regexp) []finding {
	c := comparison{key: k, within: tolerance(d.Tolerance), cases: d.Cases, texts: texts}
	for _, text := range texts {
		c.said = append(c.said, tokensOf(text, pattern))
	}
	findings := make([]finding, len(texts))
	switch {
	case d.Exact:
		for i := range texts {
			findings[i].isWrong = trimmedLines(texts[i]) != trimmedLines(d.Cases[i].answer(channel))
		}
		return findings
	case k.style == verbatim:
		return c.compareTexts(channel)
	}
	m := allValues(c.said)
	m.dropSharedEnds(c.said)
	m.dropLabels(c.said)
	for i := range texts {
		c.got = append(c.got, m.values(c.said, i))
	}
	findings = c.compareNumbers()
	for i := range findings {
		findings[i] = worse(findings[i], c.compareWords(i))
	}
	return findings
}

func trimmedLines(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimRight(line, " \t\r\n"))
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// formOf is an answer with a mark in place of each number, so that one question serves all who answer alike.
func formOf(tokens []token) string {
	var form []string
	for _, t := range tokens {
		switch t.kind {
		case number:
			form = append(form, "#")
		case word:
			form = append(form, strings.ToLower(t.text))
		}
	}
	return strings.Join(form, " ")
}

// numbersOf is each answer's numbers: with its echoes of the input, or without them if that makes more of them right.
func (c comparison) numbersOf() [][]token {
	all := make([][]token, len(c.got))
	for i := range all {
		all[i] = only(c.got[i], number)
	}
	bare := slices.Clone(all)
	for i, places := range echoes(all, c.inputs) {
		bare[i] = nil
		for place, t := range all[i] {
			if !slices.Contains(places, place) {
				bare[i] = append(bare[i], t)
			}
		}
	}
	if c.countRight(bare) >= c.countRight(all) {
		return bare
	}
	return all
}

func (c comparison) hasRightNumbers(i int, numbers []token) bool {
	// The teacher's own output will always do, with the numbers that do not count.
	whole := only(c.tokens[i], number)
	mayDiffer := func(got, right token) bool { return c.within.same(got, right) || !slices.Contains(c.values[i], right) }
	return slices.EqualFunc(numbers, only(c.values[i], number), c.within.same) || slices.EqualFunc(only(c.said[i], number), whole, mayDiffer) && len(only(c.values[i], number)) > 0
}

func (c comparison) countRight(numbers [][]token) (count int) {
	for i := range numbers {
		if c.hasRightNumbers(i, numbers[i]) {
			count++
		}
	}
	return count
}

func (c comparison) compareNumbers() (findings []finding) {
	numbers := c.numbersOf()
	isList := slices.ContainsFunc(c.values, func(values []token) bool {
		return len(only(values, number)) > 0 && len(only(values, number)) != len(only(c.values[0], number))
	})
	// A program that has given the very numbers wanted has shown that it prints no others as a habit.
	isTerse := slices.ContainsFunc(indexes(numbers), func(i int) bool { return len(numbers[i]) > 0 && c.hasRightNumbers(i, numbers[i]) })
	for i, got := range numbers {
		right, all := only(c.values[i], number), only(c.said[i], number)
		doubt := func(reason verdict.Finding) finding { return finding{doubt: reason, form: formOf(c.said[i])} }
		f := wrong
		switch {
		case c.hasRightNumbers(i, got), len(right) == 0:
			f = finding{}
		case len(got) > len(right) && isAmong(right, got, c.within.near):
			if !isTerse && !isList || !c.contradicts(i, got, right, isList) {
				f = doubt(verdict.StrayValues)
			}
		case slices.EqualFunc(got, right, c.within.near), c.isRunTogether(got, right):
			f = doubt(verdict.OtherForm)
		case len(got) < len(right) && !isTerse && isAmong(right, all, c.within.near):
			f = doubt(verdict.StrayValues) // we may have taken a value for wording, or for an echo
		case len(right) > 1 && c.isLabelledInAnotherOrder(numbers):
			f = doubt(verdict.OtherForm)
		case len(all) == 0 && len(only(c.got[i], word)) > 0 && !isTerse:
			f = finding{doubt: verdict.OtherWords, form: formOf(c.got[i]) + " = " + textOf(right)}
		}
		findings = append(findings, f)
	}
	return findings
}

// contradicts reports whether an answer's extra numbers are given just as its right ones are: then they are answers too, and wrong ones.
func (c comparison) contradicts(i int, got, right []token, isList bool) bool {
	lineOf := func(t token) string {
		return formOf(only(slices.DeleteFunc(slices.Clone(c.said[i]), func(other token) bool { return other.line != t.line }), word))
	}
	var answerLines []string
	var extras []token
	for _, t := range got {
		if len(answerLines) < len(right) && c.within.near(t, right[len(answerLines)]) {
			answerLines = append(answerLines, lineOf(t))
		} else {
			extras = append(extras, t)
		}
	}
	return slices.ContainsFunc(extras, func(extra token) bool {
		isRepeat := !isList && slices.ContainsFunc(right, func(t token) bool { return c.within.near(extra, t) })
		isEcho := slices.ContainsFunc(c.inputs[i], func(t token) bool { return c.within.same(extra, t) })
		return !isRepeat && slices.Contains(answerLines, lineOf(extra)) && (!isEcho || !isList || lineOf(extra) == "")
	})
}

// isRunTogether is true of "123" for 1, 2 and 3, and the other way round.
func (c comparison) isRunTogether(got, right []token) bool {
	return len(got) != len(right) && strings.Join(textsOf(got), "") == strings.Join(textsOf(right), "")
}

// isLabelledInAnotherOrder is true of "max 5, min 1" for "min 1, max 5": the same numbers in every case, and words among them.
func (c comparison) isLabelledInAnotherOrder(numbers [][]token) bool {
	byValue := func(a, b token) int { return cmp.Compare(a.value(), b.value()) }
	return !slices.ContainsFunc(indexes(numbers), func(i int) bool {
		got, right := slices.Clone(numbers[i]), only(c.values[i], number)
		if len(got) < 2 {
			return !slices.EqualFunc(got, right, c.within.near)
		}
		between := c.said[i][slices.Index(c.said[i], got[0]):slices.Index(c.said[i], got[len(got)-1])]
		slices.SortFunc(got, byValue)
		slices.SortFunc(right, byValue)
		return len(only(between, word)) == 0 || !slices.EqualFunc(got, right, c.within.near)
	})
}

func phraseOf(tokens []token) string { return strings.ToLower(textOf(only(tokens, word))) }

// phrase is the words of a student's answer. Where a word is wanted, a number that is no echo may be one: 1 for yes.
func (c comparison) phrase(i int) string {
	phrase := phraseOf(c.got[i])
	if len(only(c.values[i], number)) == 0 {
		for _, t := range only(c.got[i], number) {
			if phraseOf(c.got[i]) == "" || !slices.ContainsFunc(c.inputs[i], func(input token) bool { return c.within.same(t, input) }) {
				phrase += " " + t.text
			}
		}
	}
	return strings.TrimSpace(phrase)
}

// hallmarks is the words that a case's right answer has, and no different one does.
func (c comparison) hallmarks(i int) []token {
	return slices.DeleteFunc(only(c.values[i], word), func(t token) bool {
		return slices.ContainsFunc(c.values, func(other []token) bool {
			return phraseOf(other) != phraseOf(c.values[i]) && slices.ContainsFunc(other, func(o token) bool { return sameWord(o, t) })
		})
	})
}

// sameWord minds the case of a single letter only, since "A" may be a grade and "a" an article.
func sameWord(a, b token) bool {
	return a.text == b.text || len(a.text) > 1 && stemOf(a.text) == stemOf(b.text)
}

// says reports whether a student's answer has the words that tell a case's right one from all others.
func (c comparison) says(i, model int) bool {
	got, hallmarks := only(c.got[i], word), c.hallmarks(model)
	has := func(t token) bool { return slices.ContainsFunc(got, func(o token) bool { return sameWord(o, t) }) }
	isDenied := words.Negations.InText(phraseOf(got)) != words.Negations.InText(phraseOf(c.values[model]))
	return phraseOf(got) == phraseOf(c.values[model]) || slices.ContainsFunc(hallmarks, has) && !isDenied
}

// compareWords finds an answer wrong only if the program said the very same where another was right, or said just what another's answer says.
func (c comparison) compareWords(i int) finding {
	right, hasNumbers := phraseOf(c.values[i]), len(only(c.values[i], number)) > 0
	others := slices.DeleteFunc(indexes(c.values), func(other int) bool { return phraseOf(c.values[other]) == right })
	saysRight := c.says(i, i)
	saysOther := slices.ContainsFunc(others, func(other int) bool { return phraseOf(c.values[other]) != "" && c.says(i, other) })
	isTwin := func(other int) bool { return c.phrase(other) == c.phrase(i) && len(only(c.values[other], number)) == 0 }
	switch {
	case right == "" && (hasNumbers || len(c.values[i]) == 0) && !saysOther:
		return finding{}
	case saysRight && !saysOther && (hasNumbers || len(only(c.got[i], number)) == 0 || c.phrase(i) == phraseOf(c.got[i])):
		return finding{}
	case !hasNumbers && c.phrase(i) == "" && c.isStuckOn(i):
		return finding{}
	case !hasNumbers && !saysRight && slices.ContainsFunc(others, isTwin):
		return wrong
	case !saysRight && slices.ContainsFunc(others, func(other int) bool {
		return phraseOf(c.values[other]) != "" && phraseOf(c.values[other]) == phraseOf(c.got[i])
	}):
		return wrong
	case !hasNumbers && len(c.got[i]) == 0 && slices.ContainsFunc(indexes(c.got), func(other int) bool { return len(c.got[other]) > 0 && c.says(other, other) }):
		return wrong // it says nothing here, where elsewhere it answers
	case !hasNumbers && saysRight && saysOther && slices.ContainsFunc(others, isTwin):
		return wrong
	}
	return finding{doubt: verdict.OtherWords, form: c.phrase(i) + " = " + right}
}

// isStuckOn is true of a program that gives one answer to every case, where this case's is that one.
func (c comparison) isStuckOn(i int) bool {
	said, right := c.said[i], only(c.values[i], word)
	return !slices.ContainsFunc(c.got, func(got []token) bool { return len(got) > 0 }) && len(right) > 0 && len(said) >= len(right) &&
		slices.EqualFunc(said[len(said)-len(right):], right, sameWord)
}

// compareTexts looks for each right text in one piece. What is around it is wording if it is the same in most cases, or the input.
func (c comparison) compareTexts(channel Channel) (findings []finding) {
	frames, commonest, votes := make([]string, len(c.said)), "", map[string]int{}
	found := make([]bool, len(c.said))
	for i := range c.said {
		if frames[i], found[i] = c.frameOf(i); found[i] {
			votes[frames[i]]++
			if votes[frames[i]] > votes[commonest] {
				commonest = frames[i]
			}
		}
	}
	isSettled := votes[commonest] > 1 && (commonest == noFrame || words.Of(commonest).IsProse())
	for i := range c.said {
		right := c.cases[i].answer(channel)
		doubt := finding{doubt: verdict.OtherForm, form: frames[i]}
		switch {
		case found[i] && (frames[i] == noFrame || frames[i] == commonest && isSettled):
			if c.hasRightSpacing(i, right) {
				doubt = finding{}
			}
			findings = append(findings, doubt)
		case found[i] && (!isSettled || words.Of(frames[i]).IsProse()) && !isDrawing(c.values[i]), withoutBlanks(c.texts[i]) == withoutBlanks(right):
			findings = append(findings, doubt)
		default:
			findings = append(findings, wrong)
		}
	}
	return findings
}

const noFrame = "…"

// frameOf is what a student prints around the right text, without any echo of the input.
func (c comparison) frameOf(i int) (frame string, found bool) {
	said, right := c.said[i], c.values[i]
	for start := len(said) - len(right); start >= 0; start-- {
		if slices.EqualFunc(said[start:start+len(right)], right, sameText) {
			frame = textOf(said[:start]) + noFrame + textOf(said[start+len(right):])
			if echo := textOf(tokensOf(c.cases[i].given(), commaParts)); echo != "" && len(only(said[:start], word)) > len(words.Of(echo)) {
				frame = strings.Replace(frame, echo, "", 1)
			}
			return frame, true
		}
	}
	return "", false
}

// hasRightSpacing reports whether the right text has its own blanks within it, and in front of its lines.
func (c comparison) hasRightSpacing(i int, answer string) bool {
	values := c.values[i]
	if len(values) == 0 || len(values) != slices.Index(c.tokens[i], values[len(values)-1])-slices.Index(c.tokens[i], values[0])+1 {
		return true // the teacher has picked parts of it
	}
	last := values[len(values)-1]
	return strings.Contains(trimmedLines(c.texts[i]), trimmedLines(answer[values[0].start:last.start+len(last.text)]))
}

func isDrawing(tokens []token) bool { return len(only(tokens, word)) == 0 }

func withoutBlanks(text string) string { return strings.Join(strings.Fields(text), "") }
