package gtp

import (
	"bufio"
	"io"
	"iter"
)

// longestLine is far more than any command or reply needs.
const longestLine = 1 << 16

// lines yields the start of each line, and whether that is all of it. A line
// of any length is passed over in bounded memory, and does not end the reading.
func lines(in io.Reader) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		reader := bufio.NewReaderSize(in, longestLine)
		for {
			start, more, err := reader.ReadLine()
			if err != nil {
				return
			}
			line, whole := string(start), !more
			for more && err == nil {
				_, more, err = reader.ReadLine()
			}
			if !yield(line, whole) {
				return
			}
		}
	}
}
