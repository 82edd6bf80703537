// Package shape recognises the files that are not cellars. A cellar in text has
// no shape of its own: nearly any lines that end in numbers make one.
package shape

import (
	"strings"

	"tavoliere/internal/persist/hextext"
	"tavoliere/internal/persist/lessonfile"
	"tavoliere/internal/persist/navalfile"
	"tavoliere/internal/persist/seamatrix"
	"tavoliere/internal/persist/sgf"
	"tavoliere/internal/persist/slipfile"
	"tavoliere/internal/persist/text"
)

// Shape is what a file looks like, whether or not it is valid.
type Shape uint8

// The shapes.
const (
	None Shape = iota
	Hex
	Lessons
	Sea
	Slip
)

// Sample is the text at the start of a file, which is enough to recognise it.
func Sample(data []byte) (text.Text, error) {
	return text.Decode(data[:min(len(data), 16<<10)])
}

// Of is the shape of a file.
func Of(data []byte) Shape {
	if lessonfile.Resembles(data) {
		return Lessons
	}
	sample, err := Sample(data)
	switch {
	case err != nil:
		return None
	case namesFormat(sample, slipfile.Format.Name):
		return Slip
	case namesFormat(sample, navalfile.Format.Name):
		return Sea
	case sgf.Resembles(sample), hextext.Resembles(sample):
		return Hex
	case seamatrix.Resembles(sample):
		return Sea
	}
	return None
}

// namesFormat does not parse the JSON, so that a damaged file is recognised too.
func namesFormat(sample text.Text, name string) bool {
	return strings.HasPrefix(strings.TrimSpace(sample.Content), "{") && strings.Contains(sample.Content, `"`+name+`"`)
}
