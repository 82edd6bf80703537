package sandbox

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// A signal is written among a program's output, so it comes after all that was printed
// before it. It is the prefix, a letter and a byte of detail. The languages' support
// files write them.
const (
	signalPrefix = "\x00\x1e~"
	signalLength = len(signalPrefix) + 2

	wantsLine   = 'L'
	wantsKey    = 'K'
	hasCrashed  = 'C'
	lacksMemory = 'M'
	// hasFinished ends one run of several. Its detail is the exit status.
	hasFinished = 'E'
	// isBlocked is written by us, once the system says so. Its detail is the turn.
	isBlocked = 'B'
)

// cutSignal splits off the text before the first signal. With no whole signal the letter is 0, and what may start one is left.
func cutSignal(data []byte) (text []byte, letter, detail byte, rest []byte) {
	at := bytes.Index(data, []byte(signalPrefix))
	if at < 0 {
		at = max(len(data)-len(signalPrefix), 0)
		for !strings.HasPrefix(signalPrefix, string(data[at:])) {
			at++
		}
	}
	if end := at + signalLength; end <= len(data) {
		return data[:at], data[end-2], data[end-1], data[end:]
	}
	return data[:at], 0, 0, data[at:]
}

// decode takes a byte that is not UTF-8 as an Italian Windows console would.
func decode(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		letter, size := utf8.DecodeRune(data)
		if letter == utf8.RuneError && size == 1 {
			letter = charmap.CodePage850.DecodeByte(data[0])
		}
		text.WriteRune(letter)
		data = data[size:]
	}
	return text.String()
}
