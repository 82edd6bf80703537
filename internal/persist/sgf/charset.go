package sgf

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"tavoliere/internal/persist/problem"
	"tavoliere/internal/persist/text"
)

// charsetProperty is a CA that follows a node's start or another property, and so is not in a comment.
var charsetProperty = regexp.MustCompile(`([;\]]\s*CA\s*\[)([\w:. -]+)\]`)

// decode reads each game of a file in the character set that its CA names. A
// game that is valid UTF-8 is that, since editors convert a file and leave its CA.
func decode(data []byte) (text.Text, error) {
	found := charsetProperty.FindAllSubmatchIndex(data, -1)
	if len(found) == 0 {
		return text.Decode(data)
	}
	starts := make([]int, len(found), len(found)+1)
	for i := 1; i < len(found); i++ {
		starts[i] = max(bytes.LastIndex(data[:found[i][0]+1], []byte("(;")), found[i-1][1])
	}
	starts = append(starts, len(data))
	var converted []byte
	for i, at := range found {
		game, name := data[starts[i]:starts[i+1]], string(data[at[4]:at[5]])
		if !utf8.Valid(game) {
			var err error
			game, err = convert(game, name)
			if err != nil {
				return text.Text{}, problem.Problem{Line: 1 + bytes.Count(data[:at[4]], []byte("\n")), Cause: err}
			}
		}
		converted = append(converted, game...)
	}
	return text.Decode(converted)
}

func convert(game []byte, charsetName string) ([]byte, error) {
	charset, err := htmlindex.Get(charsetName)
	switch {
	case err != nil:
		return nil, problem.UnknownCharset.With(charsetName)
	case charset == unicode.UTF8:
		return game, nil // Notepad saved it as Windows-1252, which text.Decode reads
	}
	return charset.NewDecoder().Bytes(game)
}

// declaringUTF8 corrects the CA of games that have been decoded, and will be saved as UTF-8.
func declaringUTF8(games string) string { return charsetProperty.ReplaceAllString(games, "${1}UTF-8]") }
