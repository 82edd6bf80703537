// Package text turns bytes into text as Notepad, Excel and students' programs
// write it, and back again. Every text format reads through it.
package text

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tavoliere/internal/persist/problem"
)

// Encoding is a character encoding.
type Encoding uint8

// The encodings.
const (
	UTF8 Encoding = iota
	UTF16LE
	UTF16BE
	Windows1252
)

var (
	codecs = [...]encoding.Encoding{
		UTF8:        encoding.Nop,
		UTF16LE:     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		UTF16BE:     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		Windows1252: charmap.Windows1252,
	}
	marks = [...]string{UTF8: "\xef\xbb\xbf", UTF16LE: "\xff\xfe", UTF16BE: "\xfe\xff", Windows1252: ""}
)

// Style is how a file spells its text.
type Style struct {
	Encoding Encoding
	BOM      bool
	Newline  string
}

// Spreadsheet is the style that Excel opens correctly in any locale.
var Spreadsheet = Style{Encoding: UTF8, BOM: true, Newline: "\r\n"}

// Text is a decoded file, with "\n" ending its lines.
type Text struct {
	Content  string
	Style    Style
	Warnings problem.List
}

// Decode works out the encoding, and refuses what is not text.
func Decode(data []byte) (Text, error) {
	var t Text
	t.Style, data = sniff(data)
	if t.Style.Encoding != UTF8 {
		decoded, err := codecs[t.Style.Encoding].NewDecoder().Bytes(data)
		if err != nil {
			return Text{}, problem.Binary
		}
		data = decoded
	}
	content := strings.TrimSuffix(string(data), "\x1a") // DOS marked the end of a file so
	if isBinary(content) {
		return Text{}, problem.Binary
	}
	t.Content, t.Style.Newline = unifyNewlines(content)
	if !utf8.ValidString(t.Content) {
		t.decodeLegacy()
	}
	return t, nil
}

func sniff(data []byte) (Style, []byte) {
	for _, encoding := range []Encoding{UTF8, UTF16LE, UTF16BE} {
		if rest, marked := bytes.CutPrefix(data, []byte(marks[encoding])); marked {
			return Style{Encoding: encoding, BOM: true}, rest
		}
	}
	// Unmarked UTF-16 in a Latin script has a zero in every other byte.
	head := data[:min(len(data), 512)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch most := len(head) / 3; {
	case zeros[1] > most && zeros[0] == 0:
		return Style{Encoding: UTF16LE}, data
	case zeros[0] > most && zeros[1] == 0:
		return Style{Encoding: UTF16BE}, data
	}
	return Style{Encoding: UTF8}, data
}

// isBinary tolerates the odd control character, such as a pasted colour code.
func isBinary(content string) bool {
	head := content[:min(len(content), 4096)]
	controls := 0
	for i := range len(head) {
		if b := head[i]; b < ' ' && (b < '\t' || b > '\r') && b != '\x1b' {
			controls++
		}
	}
	return controls > 3+len(head)/50 || strings.HasPrefix(content, "%PDF-") || strings.Contains(content, "\x00")
}

func unifyNewlines(content string) (unified, newline string) {
	switch {
	case strings.Contains(content, "\r\n"):
		newline = "\r\n"
	case strings.Contains(content, "\r"):
		newline = "\r"
	default:
		return content, "\n"
	}
	return strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n"), newline
}

// decodeLegacy reads as Windows-1252 each line that is not UTF-8, so that a
// file edited by two programs keeps the accents of both.
func (t *Text) decodeLegacy() {
	var content strings.Builder
	content.Grow(len(t.Content) + len(t.Content)/8)
	modern, firstLegacy, number := t.Style.BOM, 0, 0
	for line := range strings.Lines(t.Content) {
		number++
		if utf8.ValidString(line) {
			modern = modern || utf8.RuneCountInString(line) != len(line)
			content.WriteString(line)
			continue
		}
		if firstLegacy == 0 {
			firstLegacy = number
		}
		for i := range len(line) {
			content.WriteRune(charmap.Windows1252.DecodeByte(line[i]))
		}
	}
	t.Content = content.String()
	if modern {
		t.Warnings.Add(firstLegacy, problem.MixedEncoding)
	} else {
		t.Style.Encoding = Windows1252
	}
}

// Encode writes text in the style, or reports false if a character has no place in it.
func (s Style) Encode(content string) ([]byte, bool) {
	if s.Newline != "" {
		content = strings.ReplaceAll(content, "\n", s.Newline)
	}
	data, err := codecs[s.Encoding].NewEncoder().Bytes([]byte(content))
	if s.BOM {
		data = append([]byte(marks[s.Encoding]), data...)
	}
	return data, err == nil
}
