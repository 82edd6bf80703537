package cellar

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

var apostrophes = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "´", "'")

// usualLength is a constant, so that the buffer for most texts stays on the stack.
const usualLength = 128

// TidyName trims a name and turns each odd kind of space into a plain one.
func TidyName(name string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '\u200b' || r == '\ufeff':
			return -1
		}
		return r
	}, name))
}

// needsNormalising is false for ASCII and the accented letters of Latin-1, which
// have one form and one lower case.
func needsNormalising(r rune) bool { return r >= utf8.RuneSelf && (r < 'À' || r > 'ÿ' || r == 'ß') }

// nameKey is equal for names that differ only in case, spacing or Unicode form.
// A space between digits counts: "Lotto 1 23" is not "Lotto 12 3".
func nameKey(name string) string {
	plain := !strings.ContainsFunc(name, needsNormalising)
	if !plain {
		name = norm.NFKC.String(cases.Fold().String(norm.NFKC.String(apostrophes.Replace(name))))
	}
	key := make([]byte, 0, usualLength)
	var previous rune
	spaced := false
	for _, r := range name {
		if lower := r | ('a' - 'A'); 'a' <= lower && lower <= 'z' {
			key, previous, spaced = append(key, byte(lower)), lower, false
			continue
		}
		if unicode.IsSpace(r) || !plain && unicode.Is(unicode.Cf, r) {
			spaced = true
			continue
		}
		if plain {
			r = unicode.ToLower(r)
		}
		if spaced && unicode.IsDigit(previous) && unicode.IsDigit(r) {
			key = append(key, ' ')
		}
		key, previous, spaced = utf8.AppendRune(key, r), r, false
	}
	return string(key)
}

var plainLetters = map[rune]string{'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'ł': "l", 'đ': "d", '’': "'", '‘': "'"}

// Fold drops case and accents, for searching.
func Fold(text string) string { return string(appendFolded(make([]byte, 0, usualLength), text)) }

func appendFolded(folded []byte, text string) []byte {
	start := len(folded)
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf:
			folded = append(folded, byte(unicode.ToLower(r)))
		case r <= unicode.MaxLatin1:
			folded = append(folded, foldedLatin1()[r]...)
		default:
			return append(folded[:start], foldAny(text)...)
		}
	}
	return folded
}

var foldedLatin1 = sync.OnceValue(func() (folded *[unicode.MaxLatin1 + 1]string) {
	folded = new([unicode.MaxLatin1 + 1]string)
	for r := range folded {
		folded[r] = foldAny(string(rune(r)))
	}
	return folded
})

func foldAny(text string) string {
	folded := make([]byte, 0, len(text))
	for _, r := range norm.NFKD.String(text) {
		r = unicode.ToLower(r)
		if r < utf8.RuneSelf {
			folded = append(folded, byte(r))
		} else if plain, special := plainLetters[r]; special {
			folded = append(folded, plain...)
		} else if !unicode.Is(unicode.Mn, r) {
			folded = utf8.AppendRune(folded, r)
		}
	}
	return string(folded)
}

// typos counts the letters added, dropped, changed or exchanged with a
// neighbour that turn one word into the other.
func typos(a, b []rune) int {
	twoBack, back, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		twoBack, back, row = back, row, twoBack
		row[0] = i + 1
		for j := range b {
			changed := back[j]
			if a[i] != b[j] {
				changed++
			}
			row[j+1] = min(changed, back[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], twoBack[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
