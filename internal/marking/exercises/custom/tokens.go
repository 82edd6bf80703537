package custom

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	symbol kind = iota
	word
	number
)

// token is a number, a word or any other character of some output.
type token struct {
	kind        kind
	text        string
	start, line int
}

// "1,5" is one number or two, so each output is read both ways.
var (
	commaParts = regexp.MustCompile(`-?\d+(?:\.\d+)?(?:[eE][-+]\d+)?|[\pL\pM]+|\S`)
	commaJoins = regexp.MustCompile(`-?\d+(?:[.,]\d+)?(?:[eE][-+]\d+)?|[\pL\pM]+|\S`)
)

func tokensOf(text string, pattern *regexp.Regexp) (tokens []token) {
	line, counted := 0, 0
	for _, place := range pattern.FindAllStringIndex(text, -1) {
		line, counted = line+strings.Count(text[counted:place[0]], "\n"), place[0]
		t := token{symbol, text[place[0]:place[1]], place[0], line}
		last, _ := utf8.DecodeLastRuneInString(t.text)
		before, _ := utf8.DecodeLastRuneInString(text[:t.start])
		switch {
		case last >= '0' && last <= '9':
			if t.kind = number; t.text[0] == '-' && (unicode.IsDigit(before) || before == '-') { // a dash, as in "3-5"
				tokens = append(tokens, token{symbol, "-", t.start, line})
				t.text, t.start = t.text[1:], t.start+1
			}
		case unicode.IsLetter(last) || unicode.IsMark(last):
			t.kind = word
		}
		tokens = append(tokens, t)
	}
	return tokens
}

func (t token) value() float64 {
	value, _ := strconv.ParseFloat(strings.Replace(t.text, ",", ".", 1), 64) // its pattern is a number's
	return value
}

func (t token) isOneOf(symbols string) bool {
	return t.kind == symbol && strings.Contains(symbols, t.text)
}

// decimals counts the digits after the point.
func (t token) decimals() int {
	if at := strings.IndexAny(t.text, ".,"); at >= 0 && !strings.ContainsAny(t.text, "eE") {
		return len(t.text) - at - 1
	}
	return 0
}

func only(tokens []token, wanted kind) []token {
	return slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.kind != wanted })
}

func textsOf(tokens []token) (texts []string) {
	for _, t := range tokens {
		texts = append(texts, t.text)
	}
	return texts
}

func textOf(tokens []token) string { return strings.Join(textsOf(tokens), " ") }

func sameText(a, b token) bool { return a.text == b.text }

// tolerance is how far apart two numbers may be.
type tolerance float64

// isRounded reports whether the number with fewer decimals, if it has at least some, is the other one rounded.
func isRounded(a, b token, leastDecimals int) bool {
	fewer := min(a.decimals(), b.decimals())
	return a.decimals() != b.decimals() && fewer >= leastDecimals && math.Abs(a.value()-b.value()) <= 0.5000001*math.Pow10(-fewer)
}

// same takes 6, 6.0 and 6,00 for one number, and 3.33 for 3.3333. Whole numbers are compared digit by digit.
func (within tolerance) same(got, right token) bool {
	const floatNoise, leastDecimals = 2e-7, 2
	apart := math.Abs(got.value() - right.value())
	if !strings.ContainsAny(got.text+right.text, ".,eE") && within == 0 {
		return apart == 0 && strings.TrimLeft(got.text, "-0") == strings.TrimLeft(right.text, "-0")
	}
	return apart <= float64(within)*(1+floatNoise) || apart <= floatNoise*math.Abs(right.value()) || isRounded(got, right, leastDecimals)
}

// near is true of a number that may be right but for its rounding: 3.3 for 3.33, or one in the last of its decimals.
func (within tolerance) near(got, right token) bool {
	lastDigit := math.Pow10(-max(got.decimals(), right.decimals()))
	return within.same(got, right) || isRounded(got, right, 1) || min(got.decimals(), right.decimals()) > 1 && math.Abs(got.value()-right.value()) < 1.01*lastDigit
}

// isAmong reports whether some tokens are all there, in order, perhaps with others between them.
func isAmong(wanted, all []token, same func(got, right token) bool) bool {
	for _, t := range all {
		if len(wanted) > 0 && same(t, wanted[0]) {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}
